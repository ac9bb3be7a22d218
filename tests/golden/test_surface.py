import re
from importlib import import_module
from pathlib import Path

from tests.golden.surface import MODULES, released, surface

DOCS = Path(__file__).parents[2] / "docs"


def test_nothing_that_was_released_has_gone():
    assert sorted(set(released()) - set(surface())) == []


def test_nothing_has_become_public_unnoticed():
    """If it is meant, run: python -m tests.golden.surface"""
    assert sorted(set(surface()) - set(released())) == []


def test_the_manual_lists_every_public_name():
    listed = set(re.findall(r"`([\w.]+)`", (DOCS / "library.md").read_text("utf-8")))
    for module in (import_module(f"langur_burja{name}") for name in MODULES):
        names = [] if module.__name__.endswith("errors") else module.__all__
        assert {module.__name__, *names} - {"errors"} - listed == set()
