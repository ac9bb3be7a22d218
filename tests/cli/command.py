"""Running the command in this process."""

import shlex
import sys
from collections import namedtuple
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from unittest.mock import patch

import pytest

from langur_burja.cli import main

Printed = namedtuple("Printed", "out err")


def run(words, status=0):
    """What `langur-burja WORDS` prints to standard output, and to standard error."""
    with (
        patch.object(sys, "argv", ["langur-burja", *shlex.split(words)]),
        redirect_stdout(StringIO()) as out,
        redirect_stderr(StringIO()) as err,
        pytest.raises(SystemExit) as ended,
    ):
        main()
    assert ended.value.code == status, err.getvalue()
    return Printed(out.getvalue(), err.getvalue())
