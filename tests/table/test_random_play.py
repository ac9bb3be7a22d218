"""One suite for both games: random commands, legal or not, under random settings."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from langur_burja import PAYOUTS, MatchSettings, Refusal, Symbol, settle
from langur_burja.table.evolve import replay
from langur_burja.table.record import record_of
from langur_burja.table.state import Table
from langur_burja.table.verify import first_flaw, read_record
from langur_burja.table.views import table_view, your_view
from tests.table.evening import Evening

PEOPLE = ["a", "b", "c", "d", "e", "f"]
PLAY = ["lay"] * 6 + ["done"] * 3 + ["throw", "throw", "clear", "repeat", "close"]
FOR_A_SEAT = ["top-up", "top-up", "stand-in", "take-back", "take-back", "leave"]


def random_match(rng):
    chosen = {name: rng.choice(values) for name, values in MatchSettings.offered.items()}
    settings = {**chosen, "game": "match", "difficulty": rng.choice(["easy", "medium", "perfect"])}
    guests = [rng.choice([name, None]) for name in PEOPLE[1 : settings["players"]]]
    return {"people": ["a", *guests], "settings": settings}


def random_house_game(rng):
    payout = {"gains": PAYOUTS[rng.choice(["house", "lenient", "strict", "every-die"])].gains}
    least, most, purse = rng.choice([(1, 100, 1000), (5, 25, 30), (10, 10, 10)])
    settings = {"game": "house", "payout": payout, "least": least, "most": most, "purse": purse}
    return {"people": ["a", "b", None], "settings": settings, "house": rng.choice([None, "f"])}


def random_command(rng, evening):
    """Mostly from whoever may act, so that the game gets on."""
    game, table = evening.game, evening.table
    seat = rng.choice([*game.staking * 3, game.dealer, rng.randrange(len(table.seats))])
    device, kind = table.seats[seat].device or "a", rng.choice(PLAY)
    if rng.random() < 0.04:
        return evening.send(rng.choice([device, table.host]), rng.choice(FOR_A_SEAT), seat=seat)
    if rng.random() < 0.02:
        return evening.send(name := rng.choice(PEOPLE), "sit", name=name)
    fields = {"symbol": rng.choice(list(Symbol))} if kind in ("lay", "clear") else {}
    fields |= {"amount": rng.choice([1, 5, 5, 10, 25])} if kind == "lay" else {}
    fields |= {"word": rng.randbytes(4).hex()} if kind in ("done", "throw") else {}
    legal = game.legal(seat)
    for_computer = kind == "close" and device == table.host
    allowed = kind in legal.moves and (for_computer or not table.seats[seat].automatic)
    if kind == "lay":
        fits = fields["amount"] <= legal.room and (game.settings.banked or fields["amount"] in legal.chips)
        allowed = allowed and fits and fields["symbol"] in legal.symbols
    try:
        evening.move(device, kind, seat=seat, **fields)
    except Refusal:
        assert not allowed or (kind == "clear" and not game.stakes[seat][fields["symbol"]])
    else:
        assert allowed
    return None


def check_card(card, before, settings):
    assert card.dealer == (0 if settings.banked else (card.round - 1) % settings.players)
    for line in card.lines:
        pile, staked = before[line.seat], line.stake.total
        assert min(settings.least, pile) <= staked <= min(settings.most, pile)
        assert len(line.stake.stacks) <= getattr(settings, "symbols", 6)
        assert line.gain == sum(settle(line.stake, card.faces, settings.payout).values())
        assert line.pile == pile + line.gain >= 0


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("choose_game", [random_match, random_house_game])
def test_random_play(choose_game, seed):
    rng = Random(seed)
    chosen = choose_game(rng)
    evening = Evening(*chosen.pop("people"), seed=seed, clock=rng.choice([0, 30]), **chosen)
    for _ in range(5000):
        if evening.game.over or evening.game.round > 12:
            break
        with suppress(Refusal):
            random_command(rng, evening)
        evening.wait(rng.choice([0, 0, 1, 5]))
        if seal := evening.table.seal:
            views = [table_view(evening.table), your_view(evening.table, "a")]
            assert seal.secret not in msgspec.json.encode(views).decode() + repr(evening.table)
    assert evening.game.cards

    log, table = evening.saved_log(), None
    for entry in log:
        before, table = table and table.game, replay([entry], table)
        game = table.game
        if before and game.cards != before.cards:
            card = game.cards[-1]
            check_card(card, before.piles, game.settings)
            gains = {line.seat: line.gain for line in card.lines}
            players = range(game.settings.banked, len(game.piles))
            assert all(game.piles[seat] == before.piles[seat] + gains.get(seat, 0) for seat in players)
        if game and (ledger := game.ledger):
            assert ledger.house == game.piles[0] == -sum(account.winnings for account in ledger.accounts)
            assert all(a.purse == game.settings.purse + a.winnings + a.top_ups for a in ledger.accounts)
    assert table == evening.table == msgspec.json.decode(msgspec.json.encode(table), type=Table)
    assert first_flaw(read_record(msgspec.json.encode(record_of(log)))) is None
