"""`langur-burja odds` and its subcommands: one module for each kind of question."""

import typer

from .answer import answering
from .bets import bet, compare
from .betting import bank, goal
from .evening import evening
from .fair import fair
from .simulate import simulate
from .sweeps import grid, sweep
from .throws import throws

odds = typer.Typer(rich_markup_mode=None, subcommand_metavar="[COMMAND [OPTIONS]]")
odds.callback(invoke_without_command=True)(answering(bet))
for _command in (compare, sweep, grid, fair, evening, simulate, throws, goal, bank):
    odds.command()(answering(_command))
