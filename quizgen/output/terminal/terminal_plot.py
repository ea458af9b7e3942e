"""A plot in characters. Series differ by marker and not by colour, so it reads the same when piped."""

from itertools import count, pairwise
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from quizgen.output.axes import Axis, axes, bar_width, points
from quizgen.output.spelling import printable, spelled
from quizgen.text.document import Plot

# plotext's marker, and how the legend shows it.
_MARKERS = {
    "line": (("braille", "⠒⠒"), ("*", "**"), ("#", "##"), ("%", "%%")),
    "dashed": (("-", "--"), ("=", "=="), ("~", "~~")),
    "scatter": (("o", "o"), ("x", "x"), ("@", "@"), ("^", "^")),
    "bar": (("█", "█"), ("░", "░"), ("▒", "▒"), ("#", "#")),
}
_ASCII_BARS = (("#", "#"), (":", ":"), ("%", "%"))
# A faint grid, so that the curves stand out without colour.
_QUIET_GRID = str.maketrans("─│┼", "  ·")


def plot_text(plot: Plot, room: int, encoding: str) -> RenderableType:
    import plotext

    def shown(text: str) -> str:
        return spelled(" ".join(printable(text).split()), encoding)

    x, y = axes(plot, 10 if room >= 72 else 5, 10)
    if sum(map(len, x.labels)) > 44:
        x, y = axes(plot, 5, 10)
    margin = max(map(len, y.labels), default=0) + 2
    columns, rows = _cells(x, max(min(room, 76) - margin - 2, 20)), _cells(y, 21)
    names = [shown(label) for label in x.labels]
    crowded = max(map(len, names), default=0) >= columns * _step(x) - 1
    notes = [f"{place} = {name}" for place, name in enumerate(names, 1)] if crowded else []

    plotext.terminal.limit(False, False)
    figure = plotext.figure
    figure.clear()
    figure.plot_size(columns + margin, rows + 3)
    figure.ruler("x").lim(x.low, x.high)
    figure.ruler("x").ticks(list(x.ticks), [str(n + 1) for n in range(len(names))] if crowded else names)
    figure.ruler("y").lim(y.low, y.high)
    figure.ruler("y").ticks(list(y.ticks), [shown(label) for label in y.labels])
    figure.ruler("both").grid(True)
    legend = _draw(figure, plot, encoding.startswith("utf"))
    lines = [line.rstrip() for line in figure.build().string(colorless=True).splitlines()]
    for index in range(1, rows + 1):
        line = lines[index]
        lines[index] = line[: margin - 1] + line[margin - 1 : -1].translate(_QUIET_GRID) + line[-1:]

    pieces = [Text(shown(plot.y_label))] if plot.y_label else []
    pieces.append(Text(spelled("\n".join(lines), encoding), no_wrap=True, overflow="crop"))
    if plot.x_label:
        pieces.append(Text(shown(plot.x_label).center(columns + 2 * margin - 2).rstrip()))
    pieces += [Text("   ".join(map(shown, items))) for items in (notes, legend) if items]
    return Group(*pieces, Text(shown(plot.alt), "italic"))


def _step(axis: Axis) -> float:
    """The distance between ticks, as a share of the axis."""
    return next((b - a for a, b in pairwise(axis.ticks)), axis.high - axis.low) / (axis.high - axis.low)


def _cells(axis: Axis, most: int) -> int:
    """A size at which ticks fall evenly on whole cells."""
    return min(most, round(max(int((most - 1) * _step(axis) + 1e-9), 1) / _step(axis)) + 1)


def _draw(figure: Any, plot: Plot, unicode: bool) -> list[str]:
    turns = {kind: count() for kind in _MARKERS}
    legend = []
    # Later signals cover earlier ones, and reference lines matter least.
    for series in sorted(plot.series, key=lambda one: {"bar": 0, "dashed": 1, "scatter": 3}.get(one.kind, 2)):
        kind = "line" if series.kind == "step" else series.kind
        markers = _MARKERS[kind]
        if not unicode:
            markers = {"line": markers[1:], "bar": _ASCII_BARS}.get(kind, markers)
        marker, sample = markers[next(turns[kind]) % len(markers)]
        xs, ys = points(plot, series)
        if kind == "bar":
            half = 0.45 * bar_width(plot)
            for x, y in zip(xs, ys, strict=True):
                if y:
                    figure.draw(figure.rectangle((x - half, x + half), (0, y), marker=marker))
        elif xs:
            figure.draw(figure.signal(xs, ys, marker=marker).lines(kind != "scatter"))
        if series.label:
            legend.append(f"{sample} {series.label}")
    return legend
