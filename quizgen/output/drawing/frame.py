"""Where a plot's frame stands in its image, and the axes and words around it. Lengths are in points."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from quizgen.figures.labels import LINE_HEIGHT, label_height, label_width, wrapped
from quizgen.figures.marks import Point
from quizgen.output.drawing import svg
from quizgen.output.drawing.axes import Axis, axis_of, second_axis
from quizgen.output.drawing.placing import Box, spread
from quizgen.output.drawing.strokes import Stroke
from quizgen.text.document import Plot

_FAR = 1e5  # beyond which a viewer may lose a line that runs out of the frame
_TICK = 3


class Frame(NamedTuple):
    x: Axis
    y: Axis
    box: Box
    width: float  # of the whole image
    height: float
    slant: int = 0  # of the labels along the foot, in degrees

    def across(self, x: float) -> float:
        return max(-_FAR, min(self.box.left + self.x.share(x) * (self.box.right - self.box.left), _FAR))

    def down(self, y: float) -> float:
        return max(-_FAR, min(self.box.bottom - self.y.share(y) * (self.box.bottom - self.box.top), _FAR))

    def placed(self, stroke: Stroke) -> Stroke:
        left, top, right, bottom = self.box
        points: list[Point]
        if stroke.kind == "hline":
            points = [(x, self.down(y)) for _, y in stroke.points for x in (left, right)]
        elif stroke.kind == "vline":
            points = [(self.across(x), y) for x, _ in stroke.points for y in (top, bottom)]
        else:
            points = [(self.across(x), self.down(y)) for x, y in stroke.points]
        if stroke.kind == "boxes":
            points = [(max(left, min(x, right)), max(top, min(y, bottom))) for x, y in points]
        return stroke._replace(points=points)


def _widest(labels: Sequence[str]) -> float:
    return max(map(label_width, labels), default=0)


def _edge_labels(drawn: Sequence[Stroke], kind: str, width: float) -> list[tuple[Point, str]]:
    lines = (pair for one in drawn if one.kind == kind for pair in zip(one.points, one.texts, strict=False))
    return [(point, wrapped(label, width / 5)) for point, label in lines if label]


def framed(plot: Plot, drawn: Sequence[Stroke], width: float, top: float) -> Frame:
    """The frame that leaves room for every label, below a heading that ends at `top`."""
    tall: float = 118 if plot.small else 168
    y = axis_of(plot, drawn, "y", 6 if plot.small else 10 if plot.y_range else 8)
    if y.named:
        y = y._replace(labels=tuple(wrapped(label, 0.3 * width) for label in y.labels))
        row = max(map(label_height, y.labels)) + 3
        tall = max(min(tall, 34 * len(y.labels) + 16), row * (len(y.labels) + 0.2))
    left = 8 + _widest(y.labels) + label_height(wrapped(plot.y_label, tall)) + (5 if plot.y_label else 0)
    at_right = [label for _, label in _edge_labels(drawn, "hline", width)]
    if plot.second_unit:
        at_right += second_axis(y, plot.second_unit).labels
    above = [label for _, label in _edge_labels(drawn, "vline", width)]
    top += 6 + max(map(label_height, above), default=0) + (12 if plot.second_unit else 0)

    for most in (7, 5, 3) if plot.small or plot.equal else (10 if plot.x_range else 8, 7, 5, 3):
        x = axis_of(plot, drawn, "x", most)
        overhang = 0 if x.named else _widest(x.labels[-1:]) / 2
        left = max(left, 0 if x.named else _widest(x.labels[:1]) / 2 + 2)
        right = max(width - max(8, overhang + 2, _widest(at_right) + 7), left + 40)
        if x.named or not _is_crowded(x, right - left, 7):
            break
    if plot.equal and not (x.named or y.named or x.log or y.log):
        tall = min(right - left, 1.35 * tall)
        x, y, wide, tall = _to_one_scale(x, y, right - left, tall)
        left, right = (left + right - wide) / 2, (left + right + wide) / 2
        shown = replace(plot, x_range=(x.low, x.high), y_range=(y.low, y.high))
        fitting = (axis_of(shown, drawn, "x", most) for most in (max(int(wide / 28), 3), 3, 2))
        x = next((axis for axis in fitting if not _is_crowded(axis, wide, 7)), axis_of(shown, drawn, "x", 2))
        y = axis_of(shown, drawn, "y", max(int(tall / 28), 3))
        left = max(left, 13 + _widest(y.labels) + label_height(plot.y_label))
        right = left + wide
        width = max(width, right + 4 + max(_widest(x.labels[-1:]) / 2, _widest(at_right) + 3))

    if x.named:
        narrow = x._replace(
            labels=tuple(wrapped(label, (right - left) / len(x.labels) - 6) for label in x.labels)
        )
        x = x if _is_crowded(narrow, right - left, 3) else narrow
    elif _is_crowded(x, right - left, 4):
        x = _with_fewer_labels(x, right - left)
    slant = 0
    if _is_crowded(x, right - left, 3):
        slant = 45 if x.named and (right - left) / len(x.ticks) > 1.3 * LINE_HEIGHT else 90
    below = max(map(label_height, x.labels), default=0)
    if slant:
        reach = math.cos(math.radians(slant))
        left = max(left, reach * label_width(x.labels[0]) + 4 - (right - left) * x.share(x.ticks[0]))
        left = min(left, right - 40)
        below = math.sin(math.radians(slant)) * _widest(x.labels) + 6 * reach + 2
    height = top + tall + 7 + below + label_height(wrapped(plot.x_label, right - left)) + 4
    return Frame(x, y, Box(left, top, right, top + tall), width, height, slant)


def _with_fewer_labels(axis: Axis, length: float) -> Axis:
    """Evenly spaced ticks, such as the edges of bins, can do with a label on every second or third."""
    gaps = [b - a for a, b in pairwise(axis.ticks)]
    if not math.isclose(min(gaps), max(gaps), rel_tol=1e-6):
        return axis
    for every in range(2, len(axis.ticks)):
        counts = [round(tick / gaps[0] + 0.25) for tick in axis.ticks]
        labels = ("" if count % every else label for count, label in zip(counts, axis.labels, strict=True))
        if not _is_crowded(fewer := axis._replace(labels=tuple(labels)), length, 4):
            return fewer
    return axis


def _is_crowded(axis: Axis, length: float, gap: float) -> bool:
    labelled = [(tick, label) for tick, label in zip(axis.ticks, axis.labels, strict=True) if label]
    return any(
        length * (axis.share(b) - axis.share(a)) < (label_width(one) + label_width(other)) / 2 + gap
        for (a, one), (b, other) in pairwise(labelled)
    )


def _to_one_scale(x: Axis, y: Axis, wide: float, tall: float) -> tuple[Axis, Axis, float, float]:
    """The axes and their lengths, with a unit as long on both. One that would be too short is extended."""
    scale = min(wide / (x.high - x.low), tall / (y.high - y.low))

    def extended(axis: Axis) -> Axis:
        more = max(0, 70 / scale - (axis.high - axis.low)) / 2
        return axis._replace(low=axis.low - more, high=axis.high + more)

    x, y = extended(x), extended(y)
    return x, y, scale * (x.high - x.low), scale * (y.high - y.low)


def grid(frame: Frame) -> str:
    left, top, right, bottom = frame.box
    lines = [] if frame.x.named else [[(x, top), (x, bottom)] for x in map(frame.across, frame.x.ticks)]
    lines += [] if frame.y.named else [[(left, y), (right, y)] for y in map(frame.down, frame.y.ticks)]
    return svg.outline(svg.path(lines), weight=0.4, extra=' stroke-opacity="0.22"')


def axes(plot: Plot, drawn: Sequence[Stroke], frame: Frame) -> str:
    left, top, right, bottom = frame.box
    xs, ys = list(map(frame.across, frame.x.ticks)), list(map(frame.down, frame.y.ticks))
    lines = [[(left, top), (left, bottom), (right, bottom)]]
    lines += [[(x, bottom), (x, bottom + _TICK)] for x in xs if frame.x.labels != ("",)]
    lines += [[(left - _TICK, y), (left, y)] for y in ys if frame.y.labels != ("",)]
    # Chosen ticks, such as a partition's cuts, may be too close for their labels, and none may be lost.
    pitch = min(LINE_HEIGHT - 2, (right - left) / len(xs)) if frame.slant else 0
    starts = spread(xs, [pitch] * len(xs), left - pitch, right + pitch)
    words = [
        svg.text(label, x, bottom + 6, "end", -frame.slant)
        if frame.slant
        else svg.text(label, x, bottom + 4.5 + label_height(label) / 2)
        for x, label in zip(starts, frame.x.labels, strict=True)
    ]
    heights = spread(ys, [label_height(label) - 2.5 for label in frame.y.labels], top - 6, bottom + 6)
    words += [svg.text(label, left - 5, y, "end") for y, label in zip(heights, frame.y.labels, strict=True)]
    if plot.second_unit:
        upper, outer = second_axis(frame.x, plot.second_unit), second_axis(frame.y, plot.second_unit)
        lines.append([(left, top), (right, top), (right, bottom)])
        for tick, label in zip(upper.ticks, upper.labels, strict=True):
            x = frame.across(tick * plot.second_unit)
            lines.append([(x, top), (x, top - _TICK)])
            words.append(svg.text(label, x, top - 9))
        for tick, label in zip(outer.ticks, outer.labels, strict=True):
            y = frame.down(tick * plot.second_unit)
            lines.append([(right, y), (right + _TICK, y)])
            words.append(svg.text(label, right + 5, y, "start"))

    x_label, y_label = wrapped(plot.x_label, right - left), wrapped(plot.y_label, bottom - top)
    words.append(svg.text(x_label, (left + right) / 2, frame.height - 2 - label_height(x_label) / 2))
    beside = max(left - 10 - _widest(frame.y.labels), label_height(y_label) + 1) - label_height(y_label) / 2
    words.append(svg.text(y_label, beside, (top + bottom) / 2, turn=-90))
    return svg.outline(svg.path(lines)) + "".join(words) + _reference_labels(drawn, frame)


def _reference_labels(drawn: Sequence[Stroke], frame: Frame) -> str:
    level, upright = (_edge_labels(drawn, kind, frame.width) for kind in ("hline", "vline"))
    heights = [label_height(label) - 1 for _, label in level]
    ys = spread([frame.down(y) for (_, y), _ in level], heights, frame.box.top - 6, frame.box.bottom + 6)
    widths = [label_width(label) + 5 for _, label in upright]
    xs = spread([frame.across(x) for (x, _), _ in upright], widths, 0, frame.width)
    words = [
        svg.text(label, frame.box.right + 4, y, "start") for y, (_, label) in zip(ys, level, strict=True)
    ]
    for x, (_, label) in zip(xs, upright, strict=True):
        words.append(svg.text(label, x, frame.box.top - (label_height(label) + LINE_HEIGHT / 3) / 2))
    return "".join(words)
