"""Charts as Matplotlib figures, in the colours of the cloth."""

from textwrap import fill
from typing import Any

from matplotlib import rc_context
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from .charts import EXPECTED_GAIN, Bars, Cells, Chart, Payouts, Trends

COTTON, BLACK, VERMILION, MARIGOLD, INDIGO = "#f3e9d2", "#231a14", "#c5321c", "#f2a20c", "#27406b"

STYLE: dict[Any, Any] = {
    **dict.fromkeys(("figure.facecolor", "axes.facecolor"), COTTON),
    **dict.fromkeys(("text.color", "axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"), BLACK),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "legend.frameon", "text.parse_math"), False),
    "axes.titlesize": "medium",
    "legend.fontsize": 9,
    "svg.hashsalt": "langur-burja",  # With no date either, the same chart is the same file.
}


def draw(chart: Chart, title: str) -> Figure:
    with rc_context(STYLE):
        figure = Figure(figsize=(8, 5), layout="constrained")
        figure.suptitle("\n".join(fill(line, 84) for line in title.splitlines()))
        match chart:
            case Bars():
                _bars(figure, chart)
            case Payouts():
                _payouts(figure, chart)
            case Trends():
                _trends(figure, chart)
            case Cells():
                _cells(figure, chart)
    return figure


def _bars(figure: Figure, chart: Bars) -> None:
    axes = figure.subplots()
    for ahead, colour, label in ((False, VERMILION, "behind or level"), (True, INDIGO, "ahead")):
        if bands := [band for band in chart.bands if (band.low > (chart.start or 0)) == ahead]:
            middles, heights = [band.middle for band in bands], [band.chance * 100 for band in bands]
            # The outline keeps a very thin bar in sight.
            axes.bar(
                middles,
                heights,
                bands[0].width * 0.75,
                fc=colour,
                ec=colour,
                label=f"The player ends {label}",
            )
    axes.set(xlabel=chart.x_label, ylabel="Chance (%)")
    figure.legend(loc="outside lower center", ncols=2)


def _payouts(figure: Figure, chart: Payouts) -> None:
    count = len(chart.panels)
    columns = 2 if count == 4 else min(count, 3)
    rows = -(-count // columns)
    figure.set_figheight(max(4, 1 + 2.2 * rows))
    first = None
    for place, (heading, payout) in enumerate(chart.panels.items(), 1):
        axes = figure.add_subplot(rows, columns, place, sharey=first)
        first = first or axes
        gains = [float(gain) for gain in payout.gains]
        bars = axes.bar(range(len(gains)), gains, color=[INDIGO if gain > 0 else VERMILION for gain in gains])
        if len(gains) <= 11:
            axes.bar_label(bars, fmt="{:.4g}", fontsize="small", padding=2)
        axes.axhline(0, color=BLACK, linewidth=0.8)
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))
        axes.margins(y=0.15)
        axes.set_title(heading)
    figure.supxlabel("Dice showing the symbol", fontsize="medium")
    figure.supylabel("Player's gain per chip", fontsize="medium")


def _trends(figure: Figure, chart: Trends) -> None:
    axes = figure.subplots()
    for each, colour in zip(chart.series, (VERMILION, INDIGO, BLACK, MARIGOLD), strict=False):
        axes.plot(list(each.points), list(each.points.values()), ".-", ms=3, color=colour, label=each.name)
        axes.axhline(each.limit, color=colour, linestyle=":", linewidth=1)
    if chart.interval:
        lows, highs = zip(*chart.interval.values(), strict=True)
        axes.fill_between(list(chart.interval), lows, highs, color=MARIGOLD, alpha=0.4, label="95% interval")
    axes.set(xlabel=chart.x_label, ylabel=chart.y_label)
    if chart.logarithmic:
        axes.set_xscale("log")
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.tick_params(axis="x", which="minor", labelbottom=False)
    figure.legend(loc="outside lower center", ncols=2)


def _cells(figure: Figure, chart: Cells) -> None:
    axes = figure.subplots()
    faces, dice = list(chart.gains), list(chart.gains[2])
    gains = [list(row.values()) for row in chart.gains.values()]
    colours = LinearSegmentedColormap.from_list("edge", (VERMILION, COTTON, INDIGO))
    across, up = ([counts[0] - 0.5, *(count + 0.5 for count in counts)] for counts in (dice, faces))
    cells = axes.pcolormesh(across, up, gains, cmap=colours, norm=Normalize(-100, 100))
    figure.colorbar(cells, label=EXPECTED_GAIN, extend="max")
    # The House's edge never comes back with more dice, so one line parts its cells from the rest.
    ends = [sum(gain < 0 for gain in row) + 0.5 for row in gains]
    axes.stairs(ends, up, orientation="horizontal", baseline=None, color=BLACK, linewidth=2)
    if len(dice) <= 14 and len(faces) <= 20:
        for face, row in chart.gains.items():
            for die, gain in row.items():
                ink = COTTON if abs(gain) > 65 else BLACK
                axes.text(die, face, f"{gain:+.0f}", ha="center", va="center", fontsize="small", color=ink)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(14, integer=True, min_n_ticks=1))
    axes.set(xlabel="Dice", ylabel="Faces on each die")
