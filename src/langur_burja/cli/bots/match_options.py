"""The settings of the match as options. Each field of `MatchSettings` is one, unless the bots decide it."""

from collections.abc import Callable
from inspect import Parameter, signature
from typing import Annotated, Any, TypeVar

import typer

from langur_burja.odds.reading import read_whole
from langur_burja.rules.reading import plain
from langur_burja.rules.settings import MatchSettings
from langur_burja.words.labels import SETTINGS

from ..options import as_command

T = TypeVar("T")

# These come first, and say how much more they allow than a table does. Any other is explained by its label.
_HELP = {
    "rounds": "Rounds, 1 to 10.",
    "chips": "Chips each, in fives up to 1000.",
    "least": "The least per round, in fives.",
    "most": "The most per round, in fives up to 100.",
    "symbols": "Symbols backed at once, 1 to 6.",
    "pays": "A symbol pays for each die showing it, or once.",
    "triple": "Whether three alike pay double.",
}
_STANDARD = {
    name: getattr(MatchSettings(), name)
    for name in (*_HELP, *MatchSettings.__struct_fields__)
    if name not in ("players", "difficulty")
}


def with_settings(command: Callable[..., T]) -> Callable[..., T]:
    """The command's `settings` are asked for as an option each."""

    def run(**asked: Any) -> T:
        values: dict[str, Any] = {
            name: (read_whole if isinstance(standard, int) else plain)(asked.pop(name))
            for name, standard in _STANDARD.items()
        }
        return command(settings=MatchSettings(**values), **asked)

    own = signature(command).parameters
    at, options = list(own).index("settings"), list(own.values())
    return as_command(run, command, [*options[:at], *map(_option, _STANDARD), *options[at + 1 :]])


def _option(name: str) -> Parameter:
    standard = _STANDARD[name]
    metavar = "N" if isinstance(standard, int) else "|".join(map(str, MatchSettings.offered[name]))
    option = typer.Option(metavar=metavar, help=_HELP.get(name) or SETTINGS[name].line)
    return Parameter(name, Parameter.KEYWORD_ONLY, default=str(standard), annotation=Annotated[str, option])


def as_options(settings: MatchSettings) -> dict[str, int | str]:
    return {name: getattr(settings, name) for name in _STANDARD}


def describe(settings: MatchSettings) -> str:
    return ", ".join(f"{name} {value}" for name, value in as_options(settings).items())
