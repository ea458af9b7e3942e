"""Finding clear places for labels. Lengths are in points, with y running down."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from quizgen.figures.labels import label_height, label_width
from quizgen.figures.marks import Point
from quizgen.figures.scales import evenly
from quizgen.output.drawing import svg
from quizgen.output.drawing.strokes import Stroke

_CELL = 2.5
_WAYS = tuple(math.radians(degrees) for degrees in (0, -90, 180, 90, -45, -135, 45, 135))
_DISTANCES = (3.5, 10, 19, 30)  # beyond the first, a line leads to the label


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def cells(self) -> Iterable[tuple[int, int]]:
        left, top, right, bottom = (int(edge / _CELL) for edge in self)
        return product(range(left, right + 1), range(top, bottom + 1))


def _around(label: str, x: float, y: float) -> Box:
    across, down = label_width(label) / 2, label_height(label) / 2 - 2
    return Box(x - across, y - down, x + across, y + down)


def _cells_along(start: Point, end: Point) -> list[tuple[int, int]]:
    steps = min(int(math.dist(start, end) / _CELL) + 1, 200)
    xs, ys = (evenly(one / _CELL, other / _CELL, steps) for one, other in zip(start, end, strict=True))
    return [(int(x), int(y)) for x, y in zip(xs[1:], ys[1:], strict=True)]


def _ink(drawn: Sequence[Stroke], frame: Box) -> Counter[tuple[int, int]]:
    """What it costs to cover each cell of the page."""
    costs: Counter[tuple[int, int]] = Counter()
    for stroke in drawn:
        if stroke.kind == "scatter":
            for x, y in stroke.points:
                costs.update(dict.fromkeys(Box(x - 1.5, y - 1.5, x + 1.5, y + 1.5).cells(), 30))
        elif stroke.kind == "text":
            for point, label in zip(stroke.points, stroke.texts, strict=False):
                costs.update(dict.fromkeys(_around(label, *point).cells(), 20))
        elif stroke.kind not in ("area", "boxes", "crosses"):
            joined = stroke.kind in ("line", "dashed", "path")
            for start, end in pairwise(stroke.points) if joined else svg.pairs(stroke.points):
                if frame.holds(start) or frame.holds(end):
                    costs.update(_cells_along(start, end))
    return costs


def point_labels(drawn: Sequence[Stroke], frame: Box) -> str:
    """The labels of points and arrows, each in the clearest place near its own."""
    labelled = [stroke for stroke in drawn if stroke.texts and stroke.kind in ("scatter", "arrows")]
    costs = _ink(drawn, frame) if labelled else Counter()
    pieces = []
    for stroke in sorted(labelled, key=lambda stroke: stroke.kind != "arrows"):
        for index, ((x, y), label) in enumerate(zip(stroke.points, stroke.texts, strict=False)):
            if not label or not frame.holds((x, y)):
                continue
            ways = _WAYS
            if stroke.kind == "arrows":
                onward = math.atan2(y - stroke.points[index - 1][1], x - stroke.points[index - 1][0])
                ways = tuple(sorted(_WAYS, key=lambda way: -math.cos(way - onward)))
            centre, near = _clearest((x, y), label, ways, costs, frame)
            costs.update(dict.fromkeys(_around(label, *centre).cells(), 20))
            if math.dist(near, (x, y)) > _DISTANCES[0] + 1:
                pieces.append(svg.outline(svg.path([[(x, y), near]]), weight=0.3))
                costs.update(dict.fromkeys(_cells_along((x, y), near), 6))
            pieces.append(svg.text(label, *centre))
    return "".join(pieces)


def _clearest(
    point: Point, label: str, ways: Sequence[float], costs: Counter[tuple[int, int]], frame: Box
) -> tuple[Point, Point]:
    """The label's centre, and where its edge is nearest to the point."""
    size = _around(label, 0, 0)
    best, least = (point, point), math.inf
    for rank, (distance, way) in enumerate(product(_DISTANCES, ways)):
        if rank / 2 >= least:
            break
        near = point[0] + (distance + 1) * math.cos(way), point[1] + (distance + 1) * math.sin(way)
        centre = near[0] + size.right * round(math.cos(way)), near[1] + size.bottom * round(math.sin(way))
        box = _around(label, *centre)
        cost = rank / 2 + sum(costs.get(cell, 0) for cell in box.cells())
        cost += sum(costs.get(cell, 0) for cell in _cells_along(point, near)[2:])
        if not (frame.holds((box.left, box.top)) and frame.holds((box.right, box.bottom))):
            cost += 1000
        if cost < least:
            best, least = (centre, near), cost
    return best


def spread(centres: Sequence[float], sizes: Sequence[float], low: float, high: float) -> list[float]:
    """The places of labels along an edge, moved only as far as keeps them apart and between the ends."""
    order = sorted(range(len(centres)), key=centres.__getitem__)
    places, edge = list(centres), low
    for index in order:
        places[index] = max(places[index], edge + sizes[index] / 2)
        edge = places[index] + sizes[index] / 2
    edge = high
    for index in reversed(order):
        places[index] = min(places[index], edge - sizes[index] / 2)
        edge = places[index] - sizes[index] / 2
    return places
