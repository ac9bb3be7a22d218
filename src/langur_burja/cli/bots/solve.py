"""`langur-burja solve`: the two-seat match under best play by both."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

from langur_burja.rules.settings import MatchSettings

from ..folders import solved_folder
from ..output import JsonFlag, fail, fail_without, print_json, print_table
from ..progress import progress
from . import match_options as options

if TYPE_CHECKING:
    from langur_burja.bots.solving.arrays import RoundRules
    from langur_burja.bots.solving.solver import Opening
    from langur_burja.bots.solving.two_seats import Solution

_OPENINGS_SHOWN = 8


@options.with_settings
def solve(settings: MatchSettings, as_json: JsonFlag = False) -> None:
    """Solve the two-seat match.

    The solved table is kept for Master and the coach.

    Example: langur-burja solve --most 25 --pays once
    """
    try:
        from langur_burja.bots.solving import solver, table_files
    except ImportError:
        fail_without("solver", "Solving")
    from langur_burja.bots.solving.arrays import FIVE, RoundRules

    rules, folder = RoundRules.of(settings), solved_folder()
    path = folder / table_files.file_name(rules, settings.rounds)
    try:
        solution = table_files.kept(folder, rules, settings.rounds) or _solve_into(
            path, rules, settings.rounds
        )
    except OSError as error:
        fail(f"Cannot keep the table in {folder}: {error.strerror}. Set LANGUR_BURJA_DATA to another folder.")
    except KeyboardInterrupt:
        fail("Stopped. No table was written.", status=130)
    openings = solver.best_openings(solution, settings.rounds, settings.chips // FIVE, _OPENINGS_SHOWN)
    (_print_json if as_json else _print_text)(settings, openings, path)


def _solve_into(path: Path, rules: "RoundRules", rounds: int) -> "Solution":
    from langur_burja.bots.solving import solver, table_files
    from langur_burja.bots.solving.two_seats import Layout

    path.parent.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=path.parent).close()  # Better refused now than after an hour.
    layout = Layout(rules, rounds)
    wait = _in_words(solver.seconds_needed(layout))
    print(f"Solving {layout.unsolved:,} positions. Estimated time: {wait}. Ctrl+C stops it.", file=sys.stderr)
    with progress("Solving", layout.unsolved) as report:
        solution = solver.solve(rules, rounds, report)
    _write_whole(path, table_files.pack(path.name, solution.data))
    return solution


def _write_whole(path: Path, data: bytes) -> None:
    """A running server sees the whole file or none of it."""
    draft = path.with_suffix(f".{os.getpid()}.draft")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _in_words(seconds: float) -> str:
    if seconds < 10:
        return "a few seconds"
    return f"about {round(seconds, -1):.0f} seconds" if seconds < 100 else f"about {seconds / 60:.0f} minutes"


def _print_json(settings: MatchSettings, openings: Sequence["Opening"], path: Path) -> None:
    value = openings[0].score
    best = [opening.stacks for opening in openings if opening.score == value]
    print_json(
        {"settings": options.as_options(settings), "value": value, "openings": best, "table": str(path)}
    )


def _print_text(settings: MatchSettings, openings: Sequence["Opening"], path: Path) -> None:
    value = openings[0].score
    best = sum(opening.score == value for opening in openings)
    print(f"Two seats: {options.describe(settings)}.")
    print(f"Under best play the first seat scores {value:.9f}, where a win is 1 and a draw is 1/2.")
    rows = [(" + ".join(map(str, o.stacks)), f"{o.score:.9f}") for o in openings[:_OPENINGS_SHOWN]]
    print_table(("Opening, by symbol", "Score against the best reply"), rows)
    print(f"Openings that reach the best score: {best:,}. The table is kept in {path}")
