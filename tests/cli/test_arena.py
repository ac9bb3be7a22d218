import json
import re
import sys
from pathlib import Path

import pytest

from tests.cli.command import run

STRATEGY = Path(__file__).parents[2] / "docs" / "strategy.md"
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
    source = re.search(r"```python\n(# copycat\.py.*?)```", STRATEGY.read_text("utf-8"), re.DOTALL)[1]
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


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (
            "easy my_bots:greedy",
            "“my_bots:greedy” made an illegal stake in round 1: Stake(heart=55). That would go over",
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
