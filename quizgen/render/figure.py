"""Plots as images. Series differ in line, marker and hatching as well as colour, for greyscale printing."""

import io
import re
import warnings
from functools import cache, lru_cache
from itertools import count
from typing import TYPE_CHECKING, Any

from quizgen.render.axes import axes, bar_width, categories, points
from quizgen.render.math_typst import literal
from quizgen.render.spelling import printable
from quizgen.text.document import Plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

WIDTH, HEIGHT = 324, 216  # in points, without the legend

_COLOURS = ("#12355b", "#c4500f", "#3f8f5f", "#7a5195", "#666666")
_FILLS = ("#9db7d5", "#fbe3cf", "#5f9c78", "#ffffff", "#bbbbbb")
_HATCHES = ("", "///", "", "...", "xx")
_MARKERS = "os^Dv"
_LINES: tuple[Any, ...] = ("-", (0, (6, 1.5, 1, 1.5)), (0, (1, 1.2)), (0, (9, 2)), (0, (5, 1, 1, 1, 1, 1)))
_DASHES: tuple[Any, ...] = ((0, (4, 3)), (0, (2, 2)), (0, (7, 4)), (0, (1, 3)), (0, (4, 2, 2, 2)))
_SETTINGS: Any = {
    "font.size": 9,
    "svg.fonttype": "none",
    "svg.hashsalt": "quizgen",
    "text.parse_math": False,
    "hatch.linewidth": 0.5,
}


@lru_cache(maxsize=256)
def svg(plot: Plot) -> str:
    """An `<svg>` element, the same for the same plot."""
    import matplotlib.style

    # Text is set by whatever shows the image, so matplotlib's own font need not have every letter.
    with matplotlib.style.context(["default", _SETTINGS]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        frame = _frame()
        _draw(frame, plot)
        output = io.StringIO()
        blank = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        frame.figure.canvas.print_svg(output, metadata=blank)  # type: ignore[attr-defined]
    image = output.getvalue()
    image = re.sub(r"'DejaVu Sans'[^;\"<>]*", "'New Computer Modern', 'Times New Roman', serif", image)
    return re.sub(r"\s*\n\s*", " ", image[image.index("<svg") :]).strip()


def png(plot: Plot, ppi: int = 192) -> bytes:
    from quizgen.render.typesetter import Typesetter

    source = f"#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes({literal(svg(plot))}))"
    with Typesetter() as typesetter:
        return typesetter.png(source, ppi)


@cache
def _frame() -> "Axes":
    """Making the axes and their ticks is most of a plot's cost, so one set serves all."""
    from matplotlib.backends.backend_svg import FigureCanvasSVG
    from matplotlib.figure import Figure

    figure = Figure()
    FigureCanvasSVG(figure)
    frame = figure.add_axes((0, 0, 1, 1), axisbelow=True)
    frame.spines[["top", "right"]].set_visible(False)
    frame.grid(color="#bdbdbd", linewidth=0.45)
    return frame


def _draw(frame: "Axes", plot: Plot) -> None:
    for artist in (*frame.lines, *frame.patches, *frame.collections, *frame.figure.legends):
        artist.remove()
    frame.containers.clear()
    x, y = axes(plot, 10, 10)
    if sum(map(len, x.labels)) > 48:
        x, y = axes(plot, 5, 10)
    drawn = _draw_series(frame, plot)
    named = [(artist, printable(s.label)) for artist, s in zip(drawn, plot.series, strict=True) if s.label]
    longest_x = max(map(len, x.labels), default=0)
    slanted = longest_x * len(x.labels) > 56
    frame.set_xticks(
        x.ticks, map(printable, x.labels), rotation=40 * slanted, ha="right" if slanted else "center"
    )
    frame.set_yticks(y.ticks, y.labels)
    frame.set(xlim=(x.low, x.high), ylim=(y.low, y.high))
    frame.set(xlabel=printable(plot.x_label), ylabel=printable(plot.y_label))
    frame.xaxis.grid(not categories(plot))

    # Margins come from the labels' lengths: asking matplotlib for them would draw everything twice.
    columns = max(1, min(len(named), 52 // (8 + max((len(label) for _, label in named), default=0))))
    top = 8 + 14 * -(-len(named) // columns) + 4 * bool(named)
    left = 14 + 5.2 * max(map(len, y.labels), default=0) + 14 * bool(plot.y_label)
    bottom = 20 + 14 * bool(plot.x_label) + slanted * 3.2 * min(longest_x, 30)
    height = HEIGHT - 42 + top + bottom
    frame.figure.set_size_inches(WIDTH / 72, height / 72)  # type: ignore[union-attr]
    frame.set_position((left / WIDTH, bottom / height, 1 - (left + 18) / WIDTH, (HEIGHT - 42) / height))
    frame.xaxis.set_label_coords(0.5, (15 - bottom) / (HEIGHT - 42))
    frame.yaxis.set_label_coords((13 - left) / (WIDTH - left - 18), 0.5)
    if named:
        artists, labels = zip(*named, strict=True)
        frame.figure.legend(
            artists, labels, loc="upper center", ncols=columns, frameon=False, borderaxespad=0
        )


def _draw_series(frame: "Axes", plot: Plot) -> list[Any]:
    turns = {kind: count() for kind in ("bar", "scatter", "dashed", "line")}
    drawn: list[Any] = []
    for index, series in enumerate(plot.series):
        xs, ys = points(plot, series)
        turn = next(turns.get(series.kind, turns["line"])) % 5
        colour = _COLOURS[index % 5]
        if series.kind == "bar":
            look: Any = {"color": _FILLS[turn], "hatch": _HATCHES[turn], "edgecolor": "#222222"}
            drawn.append(frame.bar(xs, ys, bar_width(plot), linewidth=0.6, **look))
        elif series.kind == "scatter":
            # Unclipped when the axes hold every point, so that one on the edge shows whole.
            clip = bool(plot.x_range or plot.y_range)
            face = "white" if turn % 2 else colour
            drawn += frame.plot(xs, ys, _MARKERS[turn], color=colour, mfc=face, ms=4, clip_on=clip, zorder=4)
        else:
            style = (_DASHES if series.kind == "dashed" else _LINES)[turn]
            weight = 1.1 if series.kind == "dashed" else 1.7
            drawn += frame.plot(xs, ys, color=colour, linestyle=style, linewidth=weight, zorder=3)
    return drawn
