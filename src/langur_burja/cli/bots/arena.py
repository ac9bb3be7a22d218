"""`langur-burja arena`: bots against bots. Only this command ever loads a bot of the user's own."""

import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from langur_burja.bots import BOTS, Bot
from langur_burja.bots.arena import MOST_MATCHES, IllegalStake, Standings, interval, play
from langur_burja.odds.reading import read_whole
from langur_burja.rules.errors import Refusal
from langur_burja.rules.reading import plain, quoted
from langur_burja.rules.settings import MatchSettings

from ..options import Seed, asked_seed
from ..output import JsonFlag, fail, print_json, print_table
from ..progress import progress
from . import match_options as options


@dataclass(eq=False)
class NoSuchBot(Refusal):
    name: str
    choices: str


@dataclass(eq=False)
class BotNotLoaded(Refusal):
    name: str
    detail: str


@options.with_settings
def arena(
    bots: Annotated[list[str], typer.Argument(help=f"2 to 6 of: {', '.join(BOTS)}, or module:name.")],
    matches: Annotated[str, typer.Option(metavar="N", help=f"1 to {MOST_MATCHES:,}.")] = "1,000",
    seed: Seed = None,
    *,
    settings: MatchSettings,
    as_json: JsonFlag = False,
) -> None:
    """Play bots against each other, rotating the seats.

    \b
    Example: langur-burja arena master perfect perfect --matches 4000 --seed 1
    """
    count, chosen = read_whole(matches), asked_seed(seed)
    names = [name if ":" in name else plain(name) for name in bots]
    try:
        # Whatever a user's bot prints must stay out of the answer.
        with redirect_stdout(sys.stderr), progress("Playing", count) as report:
            found = [_load(name) if ":" in name else _built_in(name) for name in bots]
            standings = play(found, settings, matches=count, seed=chosen, names=names, progress=report)
    except IllegalStake as illegal:
        from langur_burja.words.sentences import explain

        fail(f"{explain(illegal)} {explain(illegal.broken)}")
    if as_json:
        print_json({"settings": options.as_options(settings), "seed": chosen, **_json(names, standings)})
    else:
        print(f"{count:,} matches, seed {chosen}: {options.describe(settings)}.")
        _print_standings(names, standings)


def _built_in(name: str) -> Bot:
    if plain(name) not in BOTS:
        raise NoSuchBot(quoted(name), ", ".join(BOTS))
    return BOTS[plain(name)]


def _load(name: str) -> Bot:
    module, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))  # An installed command does not look there by itself.
    try:
        bot: Bot = getattr(import_module(module.removesuffix(".py")), attribute)
    except Exception as error:
        raise BotNotLoaded(name, f"{type(error).__name__}: {error}") from error
    if not callable(bot):
        raise BotNotLoaded(name, f"{attribute} is not a function")
    return bot


def _json(names: list[str], standings: Standings) -> dict[str, object]:
    columns = zip(names, standings.wins, standings.intervals, standings.scores, strict=True)
    bots = [dict(zip(("name", "wins", "interval", "score"), row, strict=True)) for row in columns]
    return {"matches": standings.matches, "bots": bots, "draws": standings.draws}


def _print_standings(names: list[str], standings: Standings) -> None:
    matches = standings.matches
    rows = [
        (name, f"{wins:,}", f"{wins / matches:.1%}", _span(wins, matches), f"{score:.3f}")
        for name, wins, score in zip(names, standings.wins, standings.scores, strict=True)
    ]
    draws = standings.draws
    rows.append(("Draws", f"{draws:,}", f"{draws / matches:.1%}", _span(draws, matches), ""))
    print_table(("Bot", "Wins", "Share", "95% interval", "Score, draws shared"), rows)


def _span(wins: int, matches: int) -> str:
    return " to ".join(f"{share:.1%}" for share in interval(wins, matches))
