"""Shouts and chat. They are passed on and never logged."""

from typing import Literal

from msgspec import Struct

from . import errors
from .commands import ForSeat
from .seats import tidy
from .state import Table

MOST_CHAT = 200

Cry = Literal["come-on", "well-done", "oh-no", "hurry-up", "ha-ha", "happy-festival"]


class Shout(ForSeat, frozen=True):
    cry: Cry


class Say(ForSeat, frozen=True):
    text: str


class Talk(Struct, frozen=True, omit_defaults=True, tag="talk"):
    """What everyone at the table receives."""

    seat: int
    cry: Cry | None = None
    text: str | None = None


def hear(table: Table, device: str, message: Shout | Say) -> Talk:
    """Only those who sit may talk."""
    if message.seat not in table.held_by(device):
        raise errors.NotYourSeat
    if isinstance(message, Shout):
        return Talk(message.seat, cry=message.cry)
    if not table.switches.chat:
        raise errors.ChatOff
    if text := tidy(message.text, MOST_CHAT):
        return Talk(message.seat, text=text)
    raise errors.NothingTyped
