"""A person's moves."""

from typing import Literal

from langur_burja.rules import moves
from langur_burja.rules.errors import BettingClosed, NotYourTurn
from langur_burja.table import commands, errors
from langur_burja.table.events import Hinted, Hurried, Spoken
from langur_burja.table.seals import Word

from .draft import Draft


def play(draft: Draft, device: str, command: commands.PlayCommand) -> None:
    table, game, seat = draft.table, draft.game, command.seat
    # The host may close the betting for the computer, so that a phone left awake blocks nobody.
    for_computer = isinstance(command, commands.Close) and device == table.host and draft.seat(seat).automatic
    if not for_computer and draft.own_seat(seat, device).stand_in and not isinstance(command, commands.Hurry):
        raise errors.BotIsPlaying
    if command.round != game.round or command.game not in (None, table.games):
        late_bet = table.traits.at_once and command.round < game.round and isinstance(command, commands.Lay)
        raise BettingClosed if late_bet else errors.WrongRound
    match command:
        case commands.Lay():
            draft.move(moves.Lay(seat, command.symbol, command.amount))
        case commands.Done():
            draft.move(moves.Done(seat))
            _speak(draft, seat, "done", command.word)
        case commands.Throw():
            _speak(draft, seat, "throw", command.word)
            draft.throw(seat, command.faces)
        case commands.Clear():
            draft.move(moves.Clear(seat, command.symbol))
        case commands.Repeat():
            draft.move(moves.Repeat(seat))
        case commands.Close():
            draft.move(moves.Close(seat))
        case commands.Hurry():
            draft.add(Hurried())
        case commands.Hint():
            if not table.offers_hints:
                raise errors.HintsOff
            if seat not in game.staking:
                raise NotYourTurn
            draft.add(Hinted(seat))


def _speak(draft: Draft, seat: int, move: Literal["done", "throw"], word: str | None) -> None:
    if word and draft.table.seal:
        draft.add(Spoken(Word(seat, move, word)))
