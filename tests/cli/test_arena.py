import csv
import json
import re
import sys
from pathlib import Path

import pytest

from tests.cli.command import run

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"
MY_BOTS = """
from langur_burja import Stake

number = 7

def greedy(match, seat, rng):
    return Stake(heart=55)

def chatty(match, seat, rng):
    print("Thinking")
    return Stake(heart=match.floor(seat))

def broken(match, seat, rng):
    return 1 / 0

def late(match, seat, rng):
    late.given = match
    return Stake(heart=5 // (match.round < 3 or not match.done))
"""


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """The user's folder, with their bots in it."""
    (tmp_path / "my_bots.py").write_text(MY_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUR_BURJA_DATA", str(tmp_path))
    monkeypatch.setattr(sys, "path", [*sys.path])


def test_json_lists_the_bots_in_order_and_a_seed_repeats_the_run():
    words = "arena Master perfect easy --matches 30 --rounds 3 --most 25 --json"
    out, _ = run(words)
    answer = json.loads(out)
    assert [bot["name"] for bot in answer["bots"]] == ["master", "perfect", "easy"]
    assert sum(bot["wins"] for bot in answer["bots"]) + answer["draws"] == 30
    assert (answer["settings"]["rounds"], answer["settings"]["most"]) == (3, 25)
    assert run(f"{words} --seed {answer['seed']}")[0] == out


def test_the_table_has_an_interval_for_each_bot_and_for_draws():
    out, _ = run("arena easy medium --matches 20 --seed 1")
    assert len(re.findall(r"\d% to [\d.]+%", out)) == 3


def test_the_bot_in_the_docs_plays(tmp_path):
    source = re.search(r"```python\n(# copycat\.py.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    (tmp_path / "copycat.py").write_text(source)
    copycat, perfect = json.loads(run("arena copycat:copycat perfect --matches 600 --seed 1 --json")[0])[
        "bots"
    ]
    assert len(source.splitlines()) <= 10
    assert copycat["wins"] > perfect["wins"]


def test_what_a_bot_prints_stays_out_of_the_json():
    out, err = run("arena my_bots:chatty easy --matches 2 --json")
    assert json.loads(out)["bots"][0]["name"] == "my_bots:chatty"
    assert "Thinking" in err


@pytest.mark.parametrize("command", ["arena perfect", "exploit"])
def test_a_crash_shows_its_traceback_and_code_that_reaches_its_position(command):
    _, err = run(f"{command} my_bots:late --most 25 --seed 7", status=2)
    assert re.findall(r'File ".*?(\w+\.py)", line \d+, in (\w+)', err) == [("my_bots.py", "late")]
    assert "Round 3 of 5" in err and "The seed was 7." in err
    names = {}
    exec(re.search(r"To see it again:\n(.*?)\n\n", err, re.DOTALL)[1], names)
    assert names["match"] == sys.modules["my_bots"].late.given


@pytest.mark.parametrize("source", ["x = 1\ndef bot(:\n", "x = 1\nimport no_such_module\n"])
def test_a_file_that_cannot_be_loaded_shows_its_line(tmp_path, source):
    (tmp_path / "drafts").mkdir()
    (tmp_path / "drafts" / "draft.py").write_text(source)
    assert 'draft.py", line 2' in run("arena easy drafts/draft.py:bot", status=2)[1]


def test_exploit_gives_one_answer_as_text_json_csv_and_a_picture(tmp_path, monkeypatch):
    monkeypatch.setattr("langur_burja.bots.exploit.trial._SCOUTED", 100)
    words = "exploit my_bots:chatty --rounds 2 --matches 100 --seed 1"
    answer = json.loads(run(f"{words} --json --plot leaks.svg")[0])
    assert 0.6 < answer["interval"][0] <= answer["score"] <= answer["interval"][1]
    assert answer["leaks"][0]["stake"] == {"heart": 5}
    assert "Behind, staking last" in (tmp_path / "leaks.svg").read_text("utf-8")
    rows = csv.DictReader(run(f"{words} --csv")[0].splitlines())
    assert sum(float(row["cost"]) for row in rows) == pytest.approx(sum(answer["costs"].values()))
    text = run(words)[0]
    assert f"scores {answer['score']:.3f}" in text and "It staked: heart 5" in text


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (
            "easy my_bots:greedy",
            "“my_bots:greedy” made an illegal stake in round 1: Stake(heart=55). "
            "That is over this round's limit",
        ),
        ("easy my_bots:broken", "“my_bots:broken” failed: ZeroDivisionError"),
        ("easy my_bots:absent", "“my_bots:absent” could not be loaded"),
        ("easy my_bots:number", "number is not a function"),
        ("easy no_such_module:bot", "No module named"),
        ("easy :", "could not be loaded"),
        ("easy grandmaster", "easy, medium, perfect, master"),
        ("easy", "number of bots must be from 2 to 6"),
        ("easy " * 7, "number of bots must be from 2 to 6"),
        ("easy easy --matches 0", "matches must be from 1 to 1000000"),
        ("easy easy --seed -1", "seed must be from 0"),
        ("easy easy --symbols 7", "“symbols” cannot be 7"),
    ],
)
def test_a_refusal_names_its_cause(words, cause):
    out, err = run(f"arena {words} --json", status=2)
    assert not out
    assert cause in err
