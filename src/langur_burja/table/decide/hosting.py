"""What only the host may do."""

from msgspec.structs import replace

from langur_burja.rules import moves
from langur_burja.rules.errors import NotInThisGame
from langur_burja.table import commands, errors
from langur_burja.table.events import Barred, Readmitted, Switched

from . import games
from .banking import computer, pass_house, with_house
from .draft import Draft
from .seating import come_back, seat_one, vacate


def handle(draft: Draft, device: str, command: commands.HostCommand) -> None:
    table = draft.table
    draft.check_host(device)
    if table.game and isinstance(command, commands.Configure | commands.Start):
        raise errors.AlreadyStarted
    match command:
        case commands.AddBot():
            seat_one(draft, "", None)
        case commands.Remove():
            _remove(draft, command)
        case commands.Readmit():
            _readmit(draft, command.person)
        case commands.StandIn():
            index = draft.meant(command)
            if table.setup.real_dice and index == table.house:
                raise errors.RealDiceNeedPerson
            draft.change_seat(index, stand_in=draft.seat(index).device is not None)
        case commands.TopUp():
            draft.move(moves.TopUp(draft.meant(command), command.amount))
        case commands.SetLimits():
            draft.move(moves.SetLimits(draft.game.dealer, command.least, command.most))
        case commands.Bank():
            _bank(draft, command.seat if command.person is None else draft.seat_of(command.person))
        case commands.Configure():
            games.configure(draft, command.setup)
        case commands.Switch():
            asked = {name: getattr(command, name) for name in table.switches.__struct_fields__}
            draft.add(
                Switched(replace(table.switches, **{k: on for k, on in asked.items() if on is not None}))
            )
        case commands.Start():
            games.begin(draft)
        case commands.End():
            draft.move(moves.End(draft.game.dealer))
        case commands.CarryOn() if draft.is_current(command):
            games.carry_on(draft)
        case commands.Abandon() | commands.Rematch() if (
            table.game and table.game.ledger and device != table.founder
        ):
            raise errors.PursesStay
        case commands.Abandon() if table.game and draft.is_current(command):
            games.reopen(draft)
        case commands.Rematch() if draft.is_current(command):
            if table.game is None or not table.game.over:
                raise errors.NotOver
            (games.reopen if command.lobby else games.rematch)(draft)


def _remove(draft: Draft, command: commands.Remove) -> None:
    table = draft.table
    guest = next((guest for guest in table.guests if guest.id == command.person), None)
    who = guest or draft.seat(draft.meant(command))
    if who.device == table.founder != table.host:
        raise errors.FounderStays
    if not guest:
        vacate(draft, draft.meant(command))
    if who.device and who.device != table.host and not draft.table.held_by(who.device):
        draft.add(Barred(who.device, who.person))


def _readmit(draft: Draft, person: int) -> None:
    """With their seat and their pile, if those are still to be had."""
    table = draft.table
    device = next((device for device, who in table.removed.items() if who.id == person), None)
    if device is None:
        return
    draft.add(Readmitted(device))
    for index, seat in enumerate(table.seats):
        if seat.id == person and seat.left and not seat.gone:
            draft.change_seat(index, device=device, left=None)
        elif seat.id == person and seat.gone and seat.device and len(table.seated) < table.settings.seats:
            come_back(draft, index)


def _bank(draft: Draft, index: int | None) -> None:
    table = draft.table
    if table.house is None:
        raise errors.AlreadyStarted if table.game else NotInThisGame
    if table.game:
        pass_house(draft, index)
    elif index is not None or not table.seats[table.house].is_computer:
        games.arrange(draft, with_house(table, computer(table) if index is None else draft.seat(index)))
