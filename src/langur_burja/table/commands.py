"""What a device may ask of a table. docs/protocol.md describes each."""

from typing import Annotated

from msgspec import Meta, Struct

from langur_burja.rules.errors import hyphenated
from langur_burja.rules.symbols import Symbol

from .seats import Picture
from .state import Setup

Id = Annotated[str, Meta(min_length=1, max_length=64)]
Small = Annotated[int, Meta(ge=0, le=10**12)]
RandomWord = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z]{1,64}\Z")]
Key = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z_-]{22,64}\Z")]


class Message(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag=hyphenated):
    """`id` is the sender's own. A command with an id that was already applied is not applied again."""

    id: Id


class ForSeat(Message, frozen=True):
    seat: Small


class ForPerson(ForSeat, frozen=True, kw_only=True):
    """With `person`, a seat's `id`, it reaches that person wherever they now sit, or nobody."""

    person: Small | None = None


class ForGame(Message, frozen=True, kw_only=True):
    """With `game`, it does nothing once the table has moved on from that game."""

    game: Small | None = None


class InRound(ForSeat, frozen=True, kw_only=True):
    """A move. It is refused if its round has passed, or its game, where it names one."""

    round: Small
    game: Small | None = None


class Lay(InRound, frozen=True):
    symbol: Symbol
    amount: Annotated[int, Meta(ge=-(10**12), le=10**12)]


class Clear(InRound, frozen=True):
    symbol: Symbol


class Repeat(InRound, frozen=True):
    pass


class Done(InRound, frozen=True):
    word: RandomWord | None = None


class Close(InRound, frozen=True):
    pass


class Throw(InRound, frozen=True):
    word: RandomWord | None = None
    faces: tuple[Symbol, ...] | None = None


class Hint(InRound, frozen=True):
    pass


class Hurry(InRound, frozen=True):
    pass


class Shake(InRound, frozen=True):
    pass


class Unready(InRound, frozen=True):
    pass


class Undo(InRound, frozen=True):
    pass


class Sit(Message, frozen=True):
    name: str


class Rename(ForPerson, frozen=True):
    name: str


class ChoosePicture(ForPerson, frozen=True):
    picture: Picture


class Leave(ForPerson, frozen=True):
    pass


class Offer(ForPerson, frozen=True):
    """Let whoever shows `key` take the seat, once."""

    key: Key


class Claim(Message, frozen=True):
    key: Key


class TakeBack(ForPerson, frozen=True):
    pass


class Introduce(Message, frozen=True):
    """A watcher gives their name or, with none, says that they are typing it."""

    name: str = ""


class RequestSeat(ForPerson, frozen=True):
    """That is my seat."""


class Again(ForGame, frozen=True):
    """Ask for the next game."""


class AddBot(Message, frozen=True):
    pass


class Remove(ForPerson, frozen=True):
    pass


class StandIn(ForPerson, frozen=True):
    pass


class TopUp(ForPerson, frozen=True):
    amount: Small | None = None


class Readmit(Message, frozen=True):
    person: Small


class Answer(Message, frozen=True):
    """Grant or refuse a request for a seat."""

    request: Small
    grant: bool


class SetLimits(Message, frozen=True):
    least: Small
    most: Small


class Bank(Message, frozen=True):
    """Make this seat the House, or with no seat, the computer."""

    seat: Small | None = None
    person: Small | None = None


class Configure(Message, frozen=True):
    setup: Setup


class Switch(Message, frozen=True):
    locked: bool | None = None
    chat: bool | None = None
    hints: bool | None = None


class Start(Message, frozen=True):
    pass


class End(Message, frozen=True):
    pass


class CarryOn(ForGame, frozen=True):
    pass


class Abandon(ForGame, frozen=True):
    """Go back to the lobby, leaving the game unfinished."""


class Rematch(ForGame, frozen=True):
    """Play again at once, or go back to the lobby first."""

    lobby: bool = False


PlayCommand = Lay | Clear | Repeat | Done | Close | Throw | Hint | Hurry | Shake | Unready | Undo
SeatCommand = Sit | Rename | ChoosePicture | Leave | TakeBack | Introduce | Again
HandoverCommand = Offer | Claim | RequestSeat | Answer
HostCommand = (
    AddBot
    | Remove
    | StandIn
    | TopUp
    | Bank
    | Configure
    | Switch
    | Start
    | End
    | Rematch
    | Readmit
    | SetLimits
    | CarryOn
    | Abandon
)
Command = PlayCommand | SeatCommand | HandoverCommand | HostCommand


class NewSeat(Struct, frozen=True, forbid_unknown_fields=True):
    """A bot, or a person at the device that opens the table."""

    name: str = ""
    bot: bool = False


class Opening(Struct, frozen=True, forbid_unknown_fields=True):
    """A new table. In the House game the first seat is the House. Without `start` it waits in its lobby."""

    setup: Setup = Setup()
    seats: Annotated[tuple[NewSeat, ...], Meta(max_length=64)] = ()
    start: bool = False
