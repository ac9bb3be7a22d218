"""What devices are shown. Nothing is hidden in these games, so all share one view and add a small part."""

from collections.abc import Container
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from langur_burja.rules.cards import Card, Ledger
from langur_burja.rules.game import Legal
from langur_burja.rules.settings import Settings
from langur_burja.rules.stakes import Stake
from langur_burja.rules.symbols import Cloth, Symbol
from langur_burja.rules.traits import Traits, traits

from .decide.seating import why_not_sit
from .due import clock_ends
from .seals import Proof, Word
from .seats import Alias, Role, aliases
from .state import Switches, Table

Phase = Literal["lobby", "staking", "throwing", "over"]


class Terms(Struct, frozen=True):
    """What follows from the settings. `expected_gain` is the player's, per chip."""

    payout: tuple[int, ...]
    expected_gain: str
    sizes: tuple[int, ...]
    seats: int
    banked: bool  # For other people's clients. Ours reads `traits`.
    traits: Traits


class SeatView(Struct, frozen=True, omit_defaults=True):
    name: str
    number: int
    role: Role
    alias: Alias | None = None
    bot: bool = False
    stand_in: bool = False
    gone: bool = False
    away: bool = False
    host: bool = False
    wins: int = 0


class PlayView(Struct, frozen=True, omit_defaults=True):
    """`seal` is the hash of this round's secret. `card` and `proof` are of the latest throw."""

    round: int
    dealer: int
    piles: tuple[int, ...]
    stakes: tuple[Stake, ...]
    staking: tuple[int, ...]
    ready: tuple[int, ...]
    throws: list[tuple[Symbol, ...]]
    words: tuple[Word, ...]
    seal: str | None = None
    card: Card | None = None
    proof: Proof | None = None
    clock_ends: float | None = None
    hinted: int | None = None
    hurried: bool = False
    winners: tuple[int, ...] | None = None
    ledger: Ledger | None = None


class TableView(Struct, frozen=True):
    id: str
    seq: int
    phase: Phase
    game: int
    settings: Settings
    terms: Terms
    cloth: Cloth
    clock: int
    real_dice: bool
    switches: Switches
    hints: bool
    seats: list[SeatView]
    play: PlayView | None


class Hand(Struct, frozen=True):
    seat: int
    legal: Legal


class You(Struct, frozen=True):
    """One device's part: its seats with what each may do, and why it cannot take another."""

    hands: list[Hand]
    host: bool
    cannot_sit: str | None


def phase(table: Table) -> Phase:
    game = table.game
    return "lobby" if game is None else "over" if game.over else "throwing" if game.closed else "staking"


def seat_views(table: Table, away: Container[str | None] = ()) -> list[SeatView]:
    host, house = table.host, table.house
    return [
        SeatView(
            s.name, s.number, "house" if index == house else "player", alias, s.device is None, s.stand_in,
            s.gone, s.device in away, s.device == host, s.wins,
        )
        for index, (s, alias) in enumerate(zip(table.seats, aliases(table.seats, house), strict=True))
    ]  # fmt: skip


def table_view(table: Table, away: Container[str | None] = ()) -> TableView:
    settings, setup = table.settings, table.setup
    return TableView(
        table.id, table.seq, phase(table), table.games, settings, terms(settings), table.cloth, setup.clock,
        setup.real_dice, table.switches, table.offers_hints, seat_views(table, away), _play_view(table),
    )  # fmt: skip


def your_view(table: Table, device: str) -> You:
    game, refusal = table.game, why_not_sit(table, device)
    hands = [
        Hand(seat, game.legal(seat) if game and not table.seats[seat].stand_in else Legal())
        for seat in table.held_by(device)
    ]
    return You(hands, device == table.host, refusal.code if refusal else None)


@lru_cache(maxsize=1024)
def terms(settings: Settings) -> Terms:
    payout = settings.payout
    gain = str(payout.expected_gain())
    return Terms(payout.gains, gain, settings.sizes, settings.seats, settings.banked, traits(settings))


def _play_view(table: Table) -> PlayView | None:
    game = table.game
    if game is None:
        return None
    cards, over = game.cards, game.over
    return PlayView(
        round=game.round,
        dealer=game.dealer,
        piles=game.piles,
        stakes=game.stakes,
        staking=game.staking,
        ready=game.ready,
        throws=[card.faces for card in cards],
        words=table.words,
        seal=table.seal.hash if table.seal else None,
        card=cards[-1] if cards else None,
        proof=table.proof,
        clock_ends=clock_ends(table),
        hinted=table.hinted,
        hurried=table.hurried,
        winners=game.winners if over else None,
        ledger=game.ledger if over else None,
    )
