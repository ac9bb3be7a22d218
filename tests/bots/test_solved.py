import pytest

from langur_burja import Match, MatchSettings, Stake, Symbol
from langur_burja.bots import coach
from langur_burja.bots import solved as tables
from langur_burja.bots.solving import table_files
from langur_burja.bots.solving.arrays import RoundRules
from langur_burja.bots.solving.solver import solve
from tests.bots import reference

SMALL = MatchSettings(players=2, rounds=2, chips=15, most=10, pays="once")


@pytest.fixture
def table(tmp_path):
    rules = RoundRules.of(SMALL)
    path = tmp_path / "mine" / table_files.file_name(rules, 2)
    path.parent.mkdir()
    path.write_bytes(table_files.pack(path.name, solve(rules, 2).data))
    return path


def test_the_standard_rules_need_no_folder():
    assert tables.scores(Match.start(MatchSettings(players=2))) == pytest.approx((0.421672149, 0.578327851))


def test_a_table_serves_the_library_while_it_is_in_use(table):
    match = Match.start(SMALL)
    for named in (table, str(table.parent)):
        tables.use(named)
        assert coach.hint(match).exact
        tables.use(None)
        assert not coach.hint(match).exact
    with pytest.raises(tables.NotSolved):
        tables.scores(match)


def test_scores_agree_with_brute_force_at_every_step_of_a_match(table):
    tables.use(table)
    match, opening, reply = Match.start(SMALL), Stake(heart=10), Stake(heart=5, club=5)
    for dealer, left in enumerate((2, 1)):
        piles = match.piles[dealer], match.piles[1 - dealer]
        after = {
            r: reference.score(SMALL, left, *piles, opening, r)
            for r in reference.legal_stakes(SMALL, piles[1])
        }
        steps = match, match.stake(opening), match.stake(opening).stake(reply)
        exact = reference.value(SMALL, left, *piles), min(after.values()), after[reply]
        assert [tables.scores(step)[dealer] for step in steps] == pytest.approx(exact, abs=1e-12)
        match = steps[-1].throw([Symbol.HEART, Symbol.SPADE, Symbol.SPADE])
    assert (match.piles, tables.scores(match)) == ((25, 25), (0.5, 0.5))


def test_three_seats_and_a_folder_without_tables_are_refused(tmp_path):
    with pytest.raises(tables.NotSolved):
        tables.scores(Match.start())
    with pytest.raises(tables.NoTables, match="absent"):
        tables.use(tmp_path / "absent")
