"""Fixtures for the tests of the store, the service, the web and `serve`. Their conftests import these."""

import pytest

from tests.phone import Phones
from tests.postgres import shared_postgres
from tests.serving import served

__all__ = ["db", "phones", "postgres_db", "server"]


@pytest.fixture
def phones():
    with Phones() as made:
        yield made


@pytest.fixture
def postgres_db():
    return shared_postgres().new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    """The location of an empty database of each kind."""
    return tmp_path / "games.db" if request.param == "sqlite" else request.getfixturevalue("postgres_db")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """For tests that need nothing special of it. Each opens tables of its own."""
    with served(tmp_path_factory.mktemp("server")) as running:
        yield running
