"""From a command to its entry in the log, or to a refusal."""

from langur_burja.table import commands, errors
from langur_burja.table.events import Opened
from langur_burja.table.evolve import evolve
from langur_burja.table.names import MOST_NAME, tidy
from langur_burja.table.seals import Dice, digest
from langur_burja.table.state import Table

from . import games, handover, hosting, seating
from .draft import Decision, Draft
from .playing import play


def open_table(table_id: str, device: str, opening: commands.Opening, now: float, dice: Dice) -> Decision:
    """The first entry of a new table, whose host is `device`."""
    games.check_setup(opening.setup)
    opened = Opened(table_id, digest(dice.secret()), opening.setup, device)
    draft = Draft(evolve(None, opened, now), now, dice)
    draft.events.append(opened)
    computer_house = (commands.NewSeat(bot=True),) * draft.table.traits.has_house
    for seat in opening.seats or computer_house:
        seating.seat_one(draft, tidy(seat.name, MOST_NAME), None if seat.bot else device)
    if opening.start:
        games.begin(draft)
    return draft.decision()


def decide(table: Table, device: str, command: commands.Command, now: float, dice: Dice) -> Decision | None:
    """What `command` causes, or None if it was applied before. Raises a `Refusal`."""
    check_admitted(table, device)
    if command.id in table.recent.get(device, ()):
        return None
    draft = Draft(table, now, dice)
    if isinstance(command, commands.PlayCommand):
        play(draft, device, command)
    elif isinstance(command, commands.SeatCommand):
        seating.handle(draft, device, command)
    elif isinstance(command, commands.HandoverCommand):
        handover.handle(draft, device, command)
    else:
        hosting.handle(draft, device, command)
    return draft.decision(device, command.id)


def check_admitted(table: Table, device: str) -> None:
    """Refuse a device that the host removed. It may not even watch."""
    if device in table.removed:
        raise errors.Removed
