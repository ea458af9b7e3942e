"""Plots as images. Series differ in line, marker and hatching as well as colour, for greyscale printing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement, tostring

from quizgen.output.axes import Axis, axes, bar_width, categories, points
from quizgen.output.pdf.math_typst import literal
from quizgen.output.spelling import printable
from quizgen.text.document import Plot
from quizgen.text.mathml import text_width

# All lengths are in points, and y runs down the image.
WIDTH = 324
_FRAME_HEIGHT, _FONT_SIZE, _LEGEND_ROW = 174, 9, 14
_FAR = 1e6  # beyond which a viewer may lose a line that runs out of the frame

_COLOURS = ("#12355b", "#c4500f", "#3f8f5f", "#7a5195", "#666666")
_FILLS = ("#9db7d5", "#fbe3cf", "#5f9c78", "#ffffff", "#bbbbbb")
_HATCHES = ("", "M0 4L4 0M-1 1l2-2M3 5l2-2", "", "M1.5 2h1", "M0 0L4 4M0 4L4 0")
_MARKERS = (
    "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0z",
    "m-2-2h4v4h-4z",
    "m0-2.4l2.3 4.2h-4.6z",
    "m0-2.7l2.7 2.7l-2.7 2.7l-2.7-2.7z",
    "m0 2.4l2.3-4.2h-4.6z",
)
_LINES = ("none", "10 2.5 1.7 2.5", "1.7 2", "15 3.4", "8.5 1.7 1.7 1.7 1.7 1.7")
_DASHES = ("4.4 3.3", "2.2 2.2", "7.7 4.4", "1.1 3.3", "4.4 2.2 2.2 2.2")

Point = tuple[float, float]


@dataclass(frozen=True)
class _Frame:
    x: Axis
    y: Axis
    left: float
    top: float
    right: float
    bottom: float

    def place(self, x: float, y: float) -> Point:
        across = self.left + (x - self.x.low) / (self.x.high - self.x.low) * (self.right - self.left)
        down = self.bottom - (y - self.y.low) / (self.y.high - self.y.low) * (self.bottom - self.top)
        return max(-_FAR, min(across, _FAR)), max(-_FAR, min(down, _FAR))


@lru_cache(maxsize=256)
def svg(plot: Plot) -> str:
    """An `<svg>` element. It is written directly, as plotting libraries are slow to load."""
    x, y = axes(plot, 10, 10)
    if sum(map(len, x.labels)) > 48:
        x, y = axes(plot, 5, 10)
    longest_x = max(map(len, x.labels), default=0)
    slanted = longest_x * len(x.labels) > 56
    names = [series.label for series in plot.series if series.label]
    column = 42 + _FONT_SIZE * max(map(text_width, names), default=0)
    columns = max(1, min(len(names), int(WIDTH / column)))
    top = 8 + _LEGEND_ROW * -(-len(names) // columns) + 4 * bool(names)
    left = 14 + 5.2 * max(map(len, y.labels), default=0) + 14 * bool(plot.y_label)
    frame = _Frame(x, y, left, top, WIDTH - 18, top + _FRAME_HEIGHT)
    height = frame.bottom + 20 + 14 * bool(plot.x_label) + slanted * 3.2 * min(longest_x, 30)

    image = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {WIDTH} {height:g}")
    image.attrib |= {"width": f"{WIDTH}pt", "height": f"{height:g}pt", "font-size": str(_FONT_SIZE)}
    image.set("font-family", "'New Computer Modern', 'Times New Roman', serif")
    _add(image, "rect", width=WIDTH, height=height, fill="#ffffff")
    _draw_axes(image, frame, plot, slanted)
    _text(image, plot.x_label, (left + frame.right) / 2, height - 7)
    _text(image, plot.y_label, 11, top + _FRAME_HEIGHT / 2, turn=-90)
    start = max(0, (WIDTH - columns * column + 12) / 2)
    legend: list[Point] = [
        (start + column * (at % columns), 8 + _LEGEND_ROW * (at // columns)) for at in range(len(names))
    ]
    _draw_series(image, frame, plot, legend)
    return tostring(image, "unicode")


def png(plot: Plot, ppi: int = 192) -> bytes:
    from quizgen.output.pdf.typesetter import Typesetter

    source = f"#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes({literal(svg(plot))}))"
    with Typesetter() as typesetter:
        return typesetter.png(source, ppi)


def _add(parent: Element, tag: str, **values: str | float) -> Element:
    texts = {name: value if isinstance(value, str) else f"{value:.6g}" for name, value in values.items()}
    return SubElement(parent, tag, {name.replace("_", "-"): text for name, text in texts.items()})


def _text(image: Element, text: str, x: float, y: float, anchor: str = "middle", turn: int = 0) -> None:
    if text:
        place = f"translate({x:.2f} {y:.2f}) rotate({turn})"
        _add(image, "text", transform=place, text_anchor=anchor).text = printable(text)


def _path(*lines: Sequence[Point]) -> str:
    return "".join("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in line) for line in lines if line)


def _draw_axes(image: Element, frame: _Frame, plot: Plot, slanted: bool) -> None:
    left, top, right, bottom = frame.left, frame.top, frame.right, frame.bottom
    xs = [frame.place(tick, frame.y.low)[0] for tick in frame.x.ticks]
    ys = [frame.place(frame.x.low, tick)[1] for tick in frame.y.ticks]
    upright = [] if categories(plot) else [[(x, top), (x, bottom)] for x in xs]
    grid = _path(*upright, *([(left, y), (right, y)] for y in ys))
    _add(image, "path", d=grid, stroke="#bdbdbd", stroke_width=0.45)
    ticks = [[(x, bottom), (x, bottom + 3.5)] for x in xs] + [[(left - 3.5, y), (left, y)] for y in ys]
    edges = _path([(left, top), (left, bottom), (right, bottom)], *ticks)
    _add(image, "path", d=edges, fill="none", stroke="#000000", stroke_width=0.8)
    for x, label in zip(xs, frame.x.labels, strict=True):
        _text(
            image,
            label,
            x + 2 * slanted,
            bottom + 14 - 2 * slanted,
            "end" if slanted else "middle",
            -40 * slanted,
        )
    for y, label in zip(ys, frame.y.labels, strict=True):
        _text(image, label, left - 6, y + 3, "end")


def _draw_series(image: Element, frame: _Frame, plot: Plot, legend: list[Point]) -> None:
    # The margin lets a point on the edge show whole.
    edge = _add(image, "clipPath", id="frame")
    _add(
        edge,
        "rect",
        x=frame.left - 3,
        y=frame.top - 3,
        width=frame.right - frame.left + 6,
        height=_FRAME_HEIGHT + 6,
    )
    bars, lines, dots = (_add(image, "g", clip_path="url(#frame)") for _ in range(3))
    turns: Counter[str] = Counter()
    for index, series in enumerate(plot.series):
        kind = "line" if series.kind == "step" else series.kind
        turn, colour = turns[kind] % 5, _COLOURS[index % 5]
        turns[kind] += 1
        pairs = list(zip(*points(plot, series), strict=True))
        if kind == "bar":
            half, low, high = bar_width(plot) / 2, frame.y.low, frame.y.high
            spans = [(x - half, x + half, max(low, min(0, high)), max(low, min(y, high))) for x, y in pairs]
            places = [frame.place(*corner) for a, b, foot, y in spans for corner in ((a, foot), (b, y))]
        else:
            places = [frame.place(x, y) for x, y in pairs]
        _mark({"bar": bars, "scatter": dots}.get(kind, lines), kind, turn, colour, places)
        if series.label:
            x, y = legend.pop(0)
            sample = {"bar": [(x, y - 3.5), (x + 22, y + 3.5)], "scatter": [(x + 11, y)]}
            _mark(image, kind, turn, colour, sample.get(kind, [(x, y), (x + 22, y)]))
            _text(image, series.label, x + 28, y + 3, "start")


def _mark(layer: Element, kind: str, turn: int, colour: str, places: list[Point]) -> None:
    """For bars, `places` has two opposite corners of each."""
    if kind == "bar":
        corners = zip(places[::2], places[1::2], strict=True)
        shape = "".join(_path([(a, b), (a, d), (c, d), (c, b)]) + "z" for (a, b), (c, d) in corners)
        _add(layer, "path", d=shape, fill=_FILLS[turn], stroke="#222222", stroke_width=0.6)
        if _HATCHES[turn]:
            hatch = _add(
                layer, "pattern", id=f"hatch{turn}", width=4, height=4, patternUnits="userSpaceOnUse"
            )
            _add(hatch, "path", d=_HATCHES[turn], stroke="#222222", stroke_width=0.5)
            _add(layer, "path", d=shape, fill=f"url(#hatch{turn})")
    elif kind == "scatter":
        shape = "".join(_path([place]) + _MARKERS[turn] for place in places)
        _add(layer, "path", d=shape, fill="#ffffff" if turn % 2 else colour, stroke=colour)
    else:
        dashes, weight = (_DASHES[turn], 1.1) if kind == "dashed" else (_LINES[turn], 1.7)
        line = _add(layer, "path", d=_path(places), fill="none", stroke=colour, stroke_width=weight)
        line.attrib |= {"stroke-dasharray": dashes, "stroke-linejoin": "round"}
