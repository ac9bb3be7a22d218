"""`langur-burja verify`: check a downloaded record."""

from pathlib import Path
from typing import Annotated

import typer

from .output import JsonFlag, fail, print_json

_FAULTS = {
    "move": "it has a move that the rules do not allow",
    "proof": "its throw has no secret",
    "secret": "its secret does not match the hash",
    "words": "its words are not those of a fair throw",
    "faces": "its faces do not follow from the secret and the words",
    "stakes": "the stakes on its card are not the ones that were laid",
    "card": "the gains or piles on its card do not follow from the throw",
    "result": "the seats, piles, winners or ledger do not follow from the rounds",
}


def verify(
    file: Annotated[Path, typer.Argument(help="A record, downloaded as JSON.")], as_json: JsonFlag = False
) -> None:
    """Replay a record and check every throw, gain and pile. Exit 1 if it is wrong, 2 if it is no record.

    Example: langur-burja verify game.json
    """
    from langur_burja.table.verify import MOST_BYTES, first_flaw, read_record

    try:
        with file.open("rb") as opened:
            record = read_record(opened.read(MOST_BYTES + 1))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    flaw, rounds = first_flaw(record), len(record.rounds)
    if as_json:
        wrong = flaw and flaw._asdict()
        print_json({"right": not flaw, "rounds": rounds, "real_dice": record.real_dice, "flaw": wrong})
    elif flaw:
        print(f"{f'Round {flaw.round}' if flaw.round else 'The result'} is wrong: {_FAULTS[flaw.fault]}.")
    elif record.real_dice:
        print(
            f"Rounds: {rounds}. Every gain and pile is right. The throws were entered and cannot be checked."
        )
    else:
        print(f"Rounds: {rounds}. Every throw, gain and pile is right.")
    raise typer.Exit(1 if flaw else 0)
