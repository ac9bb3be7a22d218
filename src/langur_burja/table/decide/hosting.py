"""What only the host may do."""

from msgspec.structs import replace

from langur_burja.rules import moves
from langur_burja.rules.errors import NotInThisGame
from langur_burja.rules.settings import check_offered
from langur_burja.rules.start import start
from langur_burja.rules.traits import traits
from langur_burja.table import commands, errors
from langur_burja.table.events import Arranged, Barred, Configured, Hosted, Reopened, Started, Switched
from langur_burja.table.seats import Seat
from langur_burja.table.state import Setup, Table

from .draft import Draft
from .seating import computer, seat_one, vacate


def handle(draft: Draft, device: str, command: commands.HostCommand) -> None:
    table = draft.table
    if device != table.host:
        raise errors.NotTheHost
    if table.game and isinstance(command, commands.Bank | commands.Configure | commands.Start):
        raise errors.AlreadyStarted
    match command:
        case commands.AddBot():
            seat_one(draft, "", None)
        case commands.Remove():
            _remove(draft, command.seat)
        case commands.StandIn():
            if table.setup.real_dice and command.seat == draft.game.dealer:
                raise errors.RealDiceNeedPerson
            draft.change_seat(command.seat, stand_in=draft.seat(command.seat).device is not None)
        case commands.TopUp():
            draft.move(moves.TopUp(command.seat))
        case commands.Bank():
            _bank(draft, command.seat)
        case commands.Configure():
            _configure(draft, command.setup)
        case commands.Switch():
            asked = {name: getattr(command, name) for name in table.switches.__struct_fields__}
            draft.add(
                Switched(replace(table.switches, **{k: on for k, on in asked.items() if on is not None}))
            )
        case commands.Start():
            begin(draft)
        case commands.End():
            draft.move(moves.End(draft.game.dealer))
        case commands.Rematch():
            if table.game is None or not table.game.over:
                raise errors.NotOver
            draft.add(Reopened())
            if not command.lobby:
                begin(draft)


def check_setup(setup: Setup) -> None:
    check_offered(setup.settings)
    if setup.real_dice and not traits(setup.settings).has_house:
        raise errors.RealDiceNeedPerson


def begin(draft: Draft) -> None:
    seats, setup = _sitting(draft.table), draft.table.setup
    if len(seats) < 2:
        raise errors.TooFewPlayers
    if setup.real_dice and seats[0].automatic:
        raise errors.RealDiceNeedPerson
    if len(seats) < len(draft.table.seats):
        draft.add(Arranged(seats))
    draft.add(Started(start(setup.settings, len(seats))))
    draft.seal()


def _sitting(table: Table) -> tuple[Seat, ...]:
    return tuple(seat for seat in table.seats if not seat.gone)


def _remove(draft: Draft, index: int) -> None:
    device, host = draft.seat(index).device, draft.table.host
    vacate(draft, index)
    if device and device != host and not draft.table.held_by(device):
        draft.add(Barred(device))
        if device == draft.table.founder:
            draft.add(Hosted(host, host))


def _bank(draft: Draft, index: int | None) -> None:
    if draft.table.house is None:
        raise NotInThisGame
    house = computer(draft.table) if index is None else draft.seat(index)
    old, *players = _sitting(draft.table)
    others = [*players, old] if old.device else players
    _arrange(draft, (house, *(seat for seat in others if seat is not house)))


def _configure(draft: Draft, setup: Setup) -> None:
    check_setup(setup)
    seats = _sitting(draft.table)
    had_house, has_house = draft.table.traits.has_house, traits(setup.settings).has_house
    if has_house and not had_house:
        seats = (computer(draft.table), *seats)
    elif had_house and not has_house and seats[0].device is None:
        seats = seats[1:]
    draft.add(Configured(setup))
    _arrange(draft, seats)


def _arrange(draft: Draft, seats: tuple[Seat, ...]) -> None:
    if len(seats) > draft.table.settings.seats:
        raise errors.TooManySeated(len(seats))
    if seats != draft.table.seats:
        draft.add(Arranged(seats))
