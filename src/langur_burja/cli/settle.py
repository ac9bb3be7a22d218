"""`langur-burja settle`: pay one throw at a real cloth."""

from typing import Annotated

import typer

from langur_burja.odds.reading import choose_cloth
from langur_burja.rules import payouts
from langur_burja.rules.reading import read_faces, read_stake

from .options import Painting
from .output import JsonFlag, print_json, print_table


def settle(
    stake: Annotated[
        list[str],
        typer.Option(metavar="STACKS", help="The stacks, such as paan=10,eet=5. It may be repeated."),
    ],
    throw: Annotated[list[str], typer.Option(metavar="FACES", help="The faces, one for each die.")],
    rules: Annotated[
        str, typer.Option(metavar="NAME", help=f"One of: {', '.join(payouts.PAYOUTS)}.")
    ] = "house",
    cloth: Painting = None,
    as_json: JsonFlag = False,
) -> None:
    """Pay one throw.

    \b
    Example: langur-burja settle --rules house --stake paan=10,eet=5 --throw paan,paan,paan,eet,surat,burja
    """
    name = payouts.rules_name(rules)
    payout = payouts.PAYOUTS[name]
    painting = choose_cloth(cloth, payout.dice)
    laid, faces = read_stake(";".join(stake), painting), read_faces(";".join(throw), painting)
    gains = payouts.settle(laid, faces, payout)
    total = sum(gains.values())
    stacks = [
        {
            "symbol": symbol,
            "name": painting.panel(symbol).name,
            "amount": laid[symbol],
            "showing": faces.count(symbol),
            "gain": gain,
            "back": laid[symbol] + gain,
        }
        for symbol, gain in gains.items()
    ]
    if as_json:
        print_json({"rules": name, "cloth": painting, "faces": faces, "stacks": stacks, "gain": total})
        return
    rows = [
        (f"{s['name']} ({s['symbol']})", s["amount"], s["showing"], f"{s['gain']:+}", s["back"])
        for s in stacks
    ]
    rows.append(("Total", laid.total, "", f"{total:+}", laid.total + total))
    print_table(("Symbol", "Staked", "Dice showing", "Gain", "Handed back"), rows)
