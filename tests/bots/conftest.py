import pytest

from langur_burja.bots.solving.user_folder import look_in


@pytest.fixture(autouse=True)
def solved(tmp_path):
    """The folder of solved tables, empty at first, so that no test meets the user's own."""
    look_in(lambda: tmp_path)
    yield tmp_path
    look_in(None)
