"""Draw the pictures of docs/strategy.md from the shipped table. It needs the plot extra.

Example: python scripts/draw_strategy.py
"""

from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from langur_burja.bots.solving import table_files
from langur_burja.bots.solving.arrays import FIVE
from langur_burja.odds.display.drawing import BLACK, COTTON, INDIGO, MARIGOLD, VERMILION

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
STYLE = {
    "figure.facecolor": COTTON,
    "axes.facecolor": COTTON,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "legend.frameon": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "strategy",  # So that drawing again changes nothing.
}
SOLUTION = table_files.shipped_solution()
PILE = 100 // FIVE


def rounds(axes):
    lengths = range(1, 11)
    for parity, colour, label in ((0, VERMILION, "It stakes last"), (1, INDIGO, "It stakes first")):
        chosen = [length for length in lengths if length % 2 == parity]
        scores = [SOLUTION.score(length, (PILE, PILE), 0) for length in chosen]
        bars = axes.bar(chosen, scores, color=colour, label=f"{label} in the last round")
        axes.bar_label(bars, fmt="%.3f", label_type="center", color=COTTON)
    axes.axhline(0.5, color=BLACK, linestyle=":")
    axes.set(title="The first seat's score under best play", xlabel="Rounds", xticks=lengths, ylim=(0, 0.7))
    axes.legend(ncols=2, loc="upper left")


def leads(axes):
    gaps = range(-PILE - 4, PILE + 5)
    piles = [(2 * PILE + gap, 2 * PILE) for gap in gaps]
    first = [SOLUTION.score(1, (own, other), 0) for own, other in piles]
    last = [SOLUTION.score(1, (other, own), 1) for own, other in piles]
    for scores, colour, label in ((last, VERMILION, "You stake last"), (first, INDIGO, "You stake first")):
        axes.plot(
            [gap * FIVE for gap in gaps], scores, ".-", color=colour, label=label, drawstyle="steps-mid"
        )
    axes.set(title="Your score with one round left", xlabel="Your lead in chips")
    axes.legend()


def openings(axes):
    gaps = range(PILE + 3)
    for gap in gaps:
        stacks = [amount * FIVE for amount in SOLUTION.opening(1, PILE + gap, PILE) if amount]
        for number, stack in enumerate(stacks):
            colour = MARIGOLD if len(stacks) > 1 else INDIGO
            axes.bar(gap * FIVE, stack, 4, bottom=sum(stacks[:number]), color=colour, edgecolor=BLACK)
    axes.set(
        title="Master's stake when it is first in the last round. Each block is a symbol",
        xlabel="Its lead in chips",
        ylabel="Chips staked",
        xticks=[gap * FIVE for gap in gaps[::2]],
    )


if __name__ == "__main__":
    with rc_context(STYLE):
        for draw in (rounds, leads, openings):
            figure = Figure(figsize=(8, 3.6), layout="constrained")
            draw(figure.subplots())
            figure.savefig(PICTURES / f"strategy-{draw.__name__}.svg", metadata={"Date": None})
