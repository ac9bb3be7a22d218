"""A decision in the making: each event is applied as it is added, so the next check sees it."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from langur_burja.rules import moves
from langur_burja.rules.errors import GameOver, NoSuchSeat
from langur_burja.rules.start import AnyGame
from langur_burja.rules.symbols import Symbol
from langur_burja.table import commands, errors
from langur_burja.table.events import Entry, Event, Moved, Sealed, Seated, Thrown
from langur_burja.table.evolve import counted, evolve
from langur_burja.table.seals import Dice
from langur_burja.table.seats import Seat
from langur_burja.table.state import Table


class Decision(NamedTuple):
    """The entry to append as number `table.seq`, and the table once it is saved."""

    entry: Entry
    table: Table


class Draft:
    def __init__(self, table: Table, now: float, dice: Dice) -> None:
        self.table, self.now, self.dice = table, now, dice
        self.events: list[Event] = []

    def add(self, event: Event) -> None:
        self.table = evolve(self.table, event, self.now)
        self.events.append(event)

    def decision(self, device: str | None = None, command_id: str = "") -> Decision:
        entry = Entry(self.now, tuple(self.events), device, command_id)
        return Decision(entry, counted(self.table, entry))

    @property
    def game(self) -> AnyGame:
        """The game in play."""
        game = self.table.game
        if game is None:
            raise errors.NotStarted
        if game.over:
            raise GameOver
        return game

    def seat(self, index: int) -> Seat:
        seats = self.table.seats
        if index >= len(seats) or seats[index].gone:
            raise NoSuchSeat(index)
        return seats[index]

    def meant(self, command: commands.ForPerson) -> int:
        """The seat that a command is aimed at."""
        return command.seat if command.person is None else self.seat_of(command.person)

    def seat_of(self, person: int) -> int:
        index = self.table.seat_of(person)
        if index is None:
            raise errors.NoSuchPerson
        return index

    def check_host(self, device: str) -> None:
        if device != self.table.host:
            raise errors.NotTheHost

    def is_current(self, command: commands.ForGame) -> bool:
        """A second press, or one that crossed another's, finds that it has nothing left to do."""
        return command.game is None or (self.table.game is not None and command.game == self.table.games)

    def own_seat(self, index: int, device: str) -> Seat:
        seat = self.seat(index)
        if seat.device != device:
            raise errors.NotYourSeat
        return seat

    def change_seat(self, index: int, **changes: Any) -> None:
        self.add(Seated(index, replace(self.seat(index), **changes)))

    def move(self, move: moves.Move) -> None:
        self.game.apply(move)
        self.add(Moved(move))

    def throw(self, seat: int, entered: tuple[Symbol, ...] | None = None) -> None:
        game, seal = self.game, self.table.seal
        if seal and entered is not None:
            raise errors.FacesNotYours
        words = [spoken.word for spoken in self.table.words]
        faces = self.dice.faces(seal.secret, words, game.settings.payout.dice) if seal else entered or ()
        self.add(Thrown(game.apply(moves.Throw(seat, faces)).cards[-1]))
        self.seal()

    def seal(self) -> None:
        """Commit to the round's secret in the same entry that opens its staking."""
        if self.table.playing and not self.table.setup.real_dice:
            self.add(Sealed(self.dice.seal()))
