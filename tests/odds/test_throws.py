import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from langur_burja import Cloth, Refusal, Symbol, odds

SHEETS = Path(__file__).with_name("sheets")
CLEAN = (SHEETS / "clean.csv").read_text("utf-8")
NAMES = [panel.name for panel in Cloth.CROWN.panels]
ROWS = [line.split(",")[1:] for line in CLEAN.splitlines()[1:]]
NUMBERS = [[NAMES.index(name) + 1 for name in row] for row in ROWS]


def sheet(rows, mark=",", above=""):
    return above + "".join(mark.join(map(str, row)) + "\n" for row in rows)


def renamed(names):
    return [[names.split()[number - 1] for number in row] for row in NUMBERS]


def tally(counts):
    return odds.throws(dict(zip(Symbol, counts, strict=True)))


@pytest.mark.parametrize(
    "counts", [(10,) * 6, (30, 20, 25, 19, 41, 22), (0, 0, 3, 0, 0, 0), (900, 500, 400, 5, 0, 7)]
)
def test_the_test_and_the_intervals_are_scipys(counts):
    found, theirs = tally(counts), stats.chisquare(counts)
    assert (found.chi_square, found.p_value) == pytest.approx(tuple(theirs), rel=1e-9, abs=0)
    for face in found.faces.values():
        interval = stats.binomtest(face.count, sum(counts)).proportion_ci(method="wilson")
        assert (face.low, face.high) == pytest.approx(tuple(interval))


def test_the_edge_is_that_of_dice_so_loaded():
    face = tally((14, 30, 14, 14, 14, 14)).faces[Symbol.HEART]
    for chance, gain in ((0.3, face.expected_gain), (face.low, face.gain_low), (face.high, face.gain_high)):
        loaded = odds.one_bet("house", loaded=odds.Loaded("paan", round(chance, 6)))
        assert gain == pytest.approx(float(loaded.expected_gain), abs=1e-5)


def test_fair_dice_are_accused_one_time_in_twenty_and_the_stated_bias_is_found_four_in_five():
    rng, bias = np.random.default_rng(1), tally((200,) * 6).detectable
    for heavy, share in ((1 / 6, 0.05), (bias, 0.8)):
        trials = rng.multinomial(1200, [heavy, *[(1 - heavy) / 5] * 5], 200)
        assert np.mean([tally(counts).verdict == "uneven" for counts in trials]) == pytest.approx(
            share, abs=0.045
        )


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ((12, 0, 0, 0, 0, 0), "too-few"),
        ((9,) * 6, "too-few"),
        ((60, 0, 0, 0, 0, 0), "uneven"),
        ((43,) * 6, "no-sign-of-bias"),
    ],
)
def test_verdicts(counts, verdict):
    assert tally(counts).verdict == verdict


VARIANTS = {
    **{path.name: path.read_bytes() for path in SHEETS.iterdir()},
    "no header": sheet(ROWS),
    "spaces": sheet(ROWS, " ", "Dashain 2081, day 3\n").upper(),
    "a throw in one cell": sheet(
        [(f"2024-10-{day}", " ".join(row)) for day, row in enumerate(ROWS, 10)], ";"
    ),
    "numbers": sheet(NUMBERS, "\t"),
    "numbers, numbered": sheet([(n, *row) for n, row in enumerate(NUMBERS, 1)]),
    "numbers under their dice's": sheet(
        [(n, *row) for n, row in enumerate(NUMBERS, 1)], above="No,1,2,3,4,5,6\n"
    ),
    "numbers beside others": sheet([(2, *row, 5) for row in NUMBERS], above="Table,D1,D2,D3,D4,D5,D6,Bet\n"),
    "names under the dice's numbers": sheet(ROWS, above="1,2,3,4,5,6\n"),
    "dice of two colours": sheet(NUMBERS, above="Red 1,Red 2,Red 3,Blue 1,Blue 2,Blue 3\n"),
    "a slip in the header": sheet(ROWS, above="Die 1,Die 2,Die 3,Die 4,Die 5,Dice 6\n"),
    "a symbol that was backed": sheet([("paan", *row) for row in ROWS], above="Bet,d1,d2,d3,d4,d5,d6\n"),
    "two evenings": CLEAN.replace("\n7,", "\n\nSecond evening,,,,,,\n" + CLEAN.split("\n")[0] + "\n7,")
    + "13,,,,,,\n",
    "Nepali": sheet(renamed("झण्डी बुर्जा ईट पान सुरत चिडी")).encode("utf-16"),
    "Windows": f"Dashain – the café’s dice\r\n{CLEAN}".replace("Paan", "Paan\xa0").encode("cp1252"),
    "Nepali digits": sheet(renamed("१ २ ३ ४ ५ ६")).encode(),
    "Crown and Anchor": sheet(renamed("anchor crown diamonds hearts spades clubs"), ", "),
    "a flag": sheet(renamed("flag crown ♦ ♥ ♠ ♣")),
    "pandas": pd.DataFrame(NUMBERS, dtype=float).to_csv(),
    "a frame": pd.DataFrame(ROWS),
    "an array": np.array(NUMBERS),
    "lists": ROWS,
    "an open file": io.StringIO(CLEAN),
    "a path": SHEETS / "clean.csv",
    "a file's name": str(SHEETS / "clean.csv"),
    **{
        f"{title!r} over {kind}": sheet(rows, mark, f"{title}\n")
        for title in ("Langur Burja", "JHANDI MUNDA throws,,,,,\n", "Crown and Anchor, day 2", "लङ्गुर बुर्जा")
        for kind, rows, mark in (("names", ROWS, " "), ("numbers", NUMBERS, ","))
    },
    "games and their rounds": sheet(
        [(n // 5 + 1, n % 5 + 1, *row) for n, row in enumerate(NUMBERS)], above="Game,Round,A,B,C,D,E,F\n"
    ),
    "decimal commas": pd.DataFrame(NUMBERS, dtype=float).to_csv(sep=";", decimal=",", index=False),
    "typed on a phone": sheet(renamed("Anchors Crowns इँट ♥\ufe0f ♠\ufe0f ♣\ufe0f")),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_every_variant_gives_the_clean_sheets_answer(name):
    found = odds.throws(VARIANTS[name])
    assert (found.throws, found.dice) == (12, 6)
    assert list(found.counts.values()) == [CLEAN.count(name) for name in NAMES]
    assert found == odds.throws(CLEAN)


@pytest.mark.parametrize(
    "rows", [[[1, 2, 3], [2, 2, 6], [3, 1, 1]], [1, 2, 3, 4], ["paan"], "4\n4\n1\n", b"3,5,1"]
)
def test_short_lists_lose_no_throw(rows):
    found = odds.throws(rows)
    assert found.throws * found.dice == (np.size(rows) if isinstance(rows, list) else 3)


def workbook():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        book.writestr("xl/workbook.xml", CLEAN)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "code", "row"),
    [
        ("paan,eat,eet\npaan,eet,eet\nchidi,eet,eet", "not-a-face", 1),
        ("paan paan eet surat burja chiddi", "not-a-face", 1),
        ("pahn, eet, eet", "not-a-face", 1),
        ("a,b,c\n\n2,2,1\n3,7,1\n5,4,4", "not-a-face", 4),
        ("7,8,1\n3,2,1\n5,4,4", "not-a-face", 1),
        ("2,2,1\n3,2²,1\n5,4,4", "not-a-face", 2),
        ("2,2,1\nvoid,void,void\n5,4,4", "not-a-face", 2),
        ("2,2,1\n3,,1\n5,4,4", "uneven-throw", 2),
        ("2\n3,3,1\n5,4,4", "uneven-throw", 1),
        ("2,2,1\n3,3,1,6\n5,4,4", "uneven-throw", 2),
        ("a,b,c\n2,2,1\n3,3,1,6\n5,4,4", "uneven-throw", 3),
        ("paan,eet,eet\npaan,3,eet\neet,eet,eet", "names-and-numbers", 2),
        ("paan,eet,chidi\n2,1,3\n1,1,4", "names-and-numbers", 2),
        ("burja,langur,eet\npaan,flag,eet", "ambiguous-flag", 2),
        ("1,2,3\n4,4,1\n6,2,2", "ambiguous-header", 1),
        ("1,4,4,2\n2,6,1,1\n3,5,5,2", "ambiguous-column", 1),
        (b"", "no-throws", None),
        ("Dashain\n", "no-throws", None),
        (workbook(), "not-a-sheet", None),
        (json.dumps({"rounds": []}), "not-a-sheet", None),
        ('{"a":' * 100_000, "not-a-sheet", None),
        (b"1,2,2\n" * 400_000, "sheet-too-large", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_in_doubt_is_refused_with_its_row(data, code, row):
    with pytest.raises(Refusal) as refused:
        odds.throws(data)
    assert (refused.value.code, refused.value.figures.get("row")) == (code, row)


def test_only_the_caller_names_a_file():
    with pytest.raises(FileNotFoundError):
        odds.throws("My throws.csv")
    with pytest.raises(odds.errors.NoThrows):
        odds.throws(io.StringIO(str(SHEETS / "clean.csv")))


@pytest.mark.parametrize("text", ["langur burja eet\npaan paan eet", "langur burja\npaan eet"])
def test_a_throw_that_spells_the_game_is_counted(text):
    assert odds.throws(text).throws == 2


COUNTS = odds.throws(CLEAN).counts


@pytest.mark.parametrize(
    "counted",
    [
        sheet([*zip(NAMES, COUNTS.values(), strict=True), ("Total", 72)], above="Symbol,Count\n"),
        sheet(enumerate(COUNTS.values(), 1), ";"),
        dict(enumerate(COUNTS.values(), 1)),
        pd.Series(COUNTS.values(), NAMES),
        pd.DataFrame(ROWS).stack().value_counts(),
        pd.DataFrame(NUMBERS).stack().value_counts(),
    ],
    ids=range(6),
)
def test_counts_are_not_taken_for_six_throws(counted):
    assert odds.throws(counted).counts == COUNTS


def test_the_cloth_decides_the_flag_and_the_numbers():
    assert odds.throws("burja,langur,flag", cloth="crown").counts[Symbol.LANGUR] == 2
    assert [odds.throws("1,1,1", cloth=cloth).counts[Symbol.SPADE] for cloth in (None, "crown")] == [3, 0]
