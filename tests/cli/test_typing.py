"""What people type, in any command."""

import json
import os

import pytest

from langur_burja.store.opening import open_database
from tests.cli.command import run

ESCAPE = "\x1b[2J"


@pytest.fixture
def db(tmp_path):
    with open_database(tmp_path / "games.db"):
        return (tmp_path / "games.db").as_posix()


@pytest.mark.parametrize(("typed", "amount"), [("1,000", 1000), ("1,00,000", 100_000)])
def test_thousands_may_be_marked(typed, amount, db):
    paid = json.loads(run(f"settle --rules match --stake paan={typed} --throw eet,eet,eet --json")[0])
    asked = json.loads(run(f"odds --rules match --stake {typed} --json")[0])
    assert (paid["gain"], sum(asked["stake"].values())) == (-amount, amount)
    assert run(f"prune --days {typed} --db '{db}'")[0] == "Tables removed: 0.\n"
    assert run(f"tables --most {typed} --db '{db}'")[0] == "There are no tables.\n"


@pytest.mark.parametrize("words", ["prune --days 1,5", "tables --most 10²", "serve --port 65,536"])
def test_a_bad_number_is_quoted_with_its_option_and_its_range(words):
    _, option, typed = words.split()
    said = run(words, status=2)[1]
    assert option in said and f"“{typed}” is not a whole number from" in said


@pytest.mark.parametrize(
    "words", ["@", "odds --@", "odds --rules @", "verify @", "serve --port @", "settle --stake @ --throw eet"]
)
def test_a_refusal_shows_an_escape_as_text(words):
    said = run(words.replace("@", ESCAPE), status=2)[1]
    assert "\x1b" not in said and r"\x1b[2J" in said


@pytest.mark.skipif(os.name != "posix", reason="Windows allows no escape in a file's name")
def test_so_does_an_answer(db, tmp_path):
    assert run(f"backup '{tmp_path}/{ESCAPE}' --db '{db}'")[0].endswith("/\\x1b[2J: 0.\n")
