"""A plot's marks with numbers for every place, and the look that tells each from the others."""

import math
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from quizgen.figures.marks import Point
from quizgen.text.document import Mark, Plot, Series

# Marks of a family are told apart by their turn: a dash pattern, a marker or a hatching.
_FAMILIES = {"step": "line", "path": "line", "bar": "boxes"}


class Stroke(NamedTuple):
    """Bars have become boxes, and steps a line. `colour` is None for ink."""

    kind: Mark
    points: list[Point]
    texts: tuple[str, ...]
    label: str
    colour: int | None
    turn: int
    follows: bool  # it belongs with the stroke before it


def categories(plot: Plot) -> tuple[list[str], list[str]]:
    """The names along each axis, which stand at 1, 2, 3 and so on."""
    across = [*plot.x_names, *_new_names([x for series in plot.series for x in series.xs], plot.x_names)]
    return across, [*plot.y_names, *_new_names([y for one in plot.series for y in one.ys], plot.y_names)]


def _new_names(places: list[float | str], known: tuple[str, ...]) -> list[str]:
    return [name for name in dict.fromkeys(places) if isinstance(name, str) and name not in known]


def strokes(plot: Plot) -> list[Stroke]:
    x_places, y_places = ({name: at for at, name in enumerate(names, 1)} for names in categories(plot))

    def points_of(series: Series) -> list[Point]:
        xs = (x_places[x] if isinstance(x, str) else x for x in series.xs)
        ys = (y_places[y] if isinstance(y, str) else y for y in series.ys)
        return [(x, y) for x, y in zip(xs, ys, strict=True) if math.isfinite(x) and math.isfinite(y)]

    bars = [points_of(series) for series in plot.series if series.kind == "bar"]
    boxes = iter(_side_by_side(bars, bool(y_places), plot))
    turns: Counter[str] = Counter()
    colour = turn = 0
    found = []
    for series in plot.series:
        kind, points = series.kind, points_of(series)
        if series.look == "own":
            family = _FAMILIES.get(kind, kind)
            colour, turn = turns.total(), turns[family]
            turns[family] += 1
        if kind == "bar":
            kind, points = "boxes", next(boxes)
        elif kind == "step":
            corners = [point for start, end in pairwise(points) for point in ((end[0], start[1]), end)]
            kind, points = "line", points[:1] + corners
        shade, pattern = (None, 0) if series.look == "ink" else (colour, turn)
        if points:
            found.append(
                Stroke(kind, points, series.texts, series.label, shade, pattern, series.look == "same")
            )
    return found


def _side_by_side(bars: list[list[Point]], lying: bool, plot: Plot) -> list[list[Point]]:
    """Two opposite corners of each bar. On a log axis, a bar rises from a power of ten below them all."""
    if lying:
        bars = [[(y, x) for x, y in points] for points in bars]
    place_is_log, height_is_log = (plot.y_log, plot.x_log) if lying else (plot.x_log, plot.y_log)
    if place_is_log:
        bars = [[(math.log10(x), y) for x, y in points] for points in bars]
    places = sorted({x for points in bars for x, _ in points})
    width = 0.76 * min((high - low for low, high in pairwise(places)), default=1) / max(len(bars), 1)
    least = min((y for points in bars for _, y in points), default=1)
    foot = 10.0 ** math.ceil(math.log10(least) - 1.01) if height_is_log else 0
    boxes = []
    for index, points in enumerate(bars):
        shift = (index - len(bars) / 2) * width
        corners = [corner for x, y in points for corner in ((x + shift, foot), (x + shift + width, y))]
        corners = [(10**x if place_is_log else x, y) for x, y in corners]
        boxes.append([(y, x) for x, y in corners] if lying else corners)
    return boxes
