import json

import pytest

from langur_burja import PAYOUTS
from tests.cli.command import run

THROW = "--throw paan,paan,paan,eet,surat,burja"


def answer(words):
    return json.loads(run(f"settle {words} --json")[0])


def test_the_gain_and_each_stack():
    paid = answer(f"--rules house --stake paan=10,eet=5 {THROW}")
    assert paid["gain"] == 25
    stacks = [(stack["symbol"], stack["showing"], stack["gain"], stack["back"]) for stack in paid["stacks"]]
    assert stacks == [("heart", 3, 30, 40), ("diamond", 1, -5, 0)]


def test_a_stake_given_twice_drops_no_bet():
    assert answer(f"--stake paan=10 --stake eet=5 {THROW}")["gain"] == 25


def test_the_table():
    assert "+25" in run(f"settle --stake ' पान = १० , EET=5' {THROW}")[0]


@pytest.mark.parametrize("name", PAYOUTS)
def test_every_payout(name):
    faces = ",".join(["paan"] * PAYOUTS[name].dice)
    assert answer(f"--rules {name.upper()} --stake paan=1 --throw {faces}")["gain"] == PAYOUTS[name].gains[-1]


@pytest.mark.parametrize(
    ("words", "symbol"),
    [
        (THROW, "langur"),
        (f"{THROW} --cloth Monkey", "burja"),
        ("--rules match --throw paan,paan,eet", "burja"),
    ],
)
def test_the_flag_follows_the_cloth(words, symbol):
    assert answer(f"--stake flag=1 {words}")["stacks"][0]["symbol"] == symbol


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (f"--stake moon=1 {THROW}", "moon"),
        (f"--stake paan=1.5 {THROW}", "1.5"),
        (f"--stake paan {THROW}", "paan"),
        (f"--stake paan=1 {THROW} --rules generous", "generous"),
        ("--stake paan=1 --throw paan,paan", "6 dice, not 2"),
    ],
)
def test_bad_input_is_named(words, named):
    out, err = run(f"settle {words} --json", status=2)
    assert (out, named in err) == ("", True)
