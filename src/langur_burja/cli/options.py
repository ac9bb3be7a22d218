"""The options that commands of different kinds share."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import update_wrapper
from inspect import Parameter, Signature
from random import SystemRandom
from typing import Annotated, TypeVar

import typer

from langur_burja.odds.reading import read_whole
from langur_burja.rules.errors import Refusal
from langur_burja.rules.reading import quoted

from .output import as_text

T = TypeVar("T")

Painting = Annotated[
    str | None, typer.Option("--cloth", metavar="NAME", help='monkey or crown. It decides what "flag" means.')
]
Seed = Annotated[
    str | None, typer.Option(metavar="N", help="The same seed repeats a run. A new one unless given.")
]


def asked_seed(seed: str | None) -> int:
    return SystemRandom().randrange(10**6) if seed is None else read_whole(seed)


def whole(least: int, most: int) -> Callable[[object], int]:
    """A parser for an option, so that it takes numbers as all the others do. Typer names the option."""

    def parse(typed: object) -> int:
        with suppress(Refusal):
            if least <= (number := read_whole(str(typed))) <= most:
                return number
        raise typer.BadParameter(
            f"“{as_text(quoted(str(typed)))}” is not a whole number from {least} to {most}."
        )

    return parse


def as_command(
    run: Callable[..., T], described: Callable[..., object], options: Iterable[Parameter]
) -> Callable[..., T]:
    """Typer reads a command's options from its signature, so shared ones are added by giving it a new one."""
    update_wrapper(run, described)
    vars(run)["__signature__"] = Signature([each.replace(kind=each.KEYWORD_ONLY) for each in options])
    return run
