"""Pieces of SVG, in points, with y running down.

They use presentation attributes only and no ids, so any number of figures can stand in a page with a strict
content policy. Ink is the page's text colour, and the other colours show on white and on black.
"""

import math
from collections.abc import Iterable, Sequence
from html import escape

from quizgen.figures.labels import FONT_SIZE, LINE_HEIGHT, SCRIPT_SIZE, runs
from quizgen.figures.marks import Point
from quizgen.output.drawing.strokes import Stroke
from quizgen.output.spelling import printable

INK = "currentColor"
_COLOURS = ("#3079c4", "#d2601a", "#2c8c5a", "#9560c4", "#c9466b", "#1d8f9e", "#94800f", "#808080")
_LINES = ("none", "6 2.5", "1.3 2", "7 2 1.3 2", "12 3", "3 3", "7 2 1.3 2 1.3 2", "1.3 4")
_DASHES = ("4 3", "2 2", "8 4", "1 3", "4 2 2 2")
_CIRCLE, _SQUARE = "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0z", "m-2-2h4v4h-4z"
_TRIANGLE, _DIAMOND = "m0-2.6l2.4 4.3h-4.8z", "m0-2.8l2.8 2.8l-2.8 2.8l-2.8-2.8z"
_MARKERS = (_CIRCLE, _SQUARE, _TRIANGLE, _DIAMOND, _SQUARE, _CIRCLE, _DIAMOND, _TRIANGLE)  # odd ones hollow
_FILLS = ((0.35, ""), (0.12, "/"), (0.8, ""), (0.05, "\\"), (0.1, "/\\"))  # opacity and hatching
_HATCH = 4.5
_MANY_POINTS = 300


def path(lines: Iterable[Sequence[Point]]) -> str:
    return "".join("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in line) for line in lines if line)


def outline(shape: str, colour: str = INK, weight: float = 0.7, extra: str = "") -> str:
    return (
        f'<path d="{shape}" fill="none" stroke="{colour}" stroke-width="{weight}"{extra}/>' if shape else ""
    )


def text(label: str, x: float, y: float, anchor: str = "middle", turn: int = 0) -> str:
    """A label whose lines are centred on the height y."""
    lines = printable(label).split("\n") if label else []
    turned = f' transform="rotate({turn} {x:.2f} {y:.2f})"' if turn else ""
    top = y + 0.32 * FONT_SIZE - LINE_HEIGHT * (len(lines) - 1) / 2
    return "".join(
        f'<text x="{x:.2f}" y="{top + LINE_HEIGHT * row:.2f}" text-anchor="{anchor}" fill="{INK}"{turned}>'
        f"{_spans(line)}</text>"
        for row, line in enumerate(lines)
    )


def _spans(line: str) -> str:
    pieces, height = [], 0.0
    for run in runs(line):
        settings = ' font-style="italic"' if run.italic else ""
        if run.rise:
            settings += f' font-size="{FONT_SIZE * SCRIPT_SIZE}"'
        if run.rise != height:
            settings += f' dy="{(height - run.rise) * FONT_SIZE:.2f}"'
        if run.back:
            settings += f' dx="{-run.back * FONT_SIZE:.2f}"'
        height, words = run.rise, escape(run.text, quote=False)
        pieces.append(f"<tspan{settings}>{words}</tspan>" if settings else words)
    return "".join(pieces)


def _colour_of(stroke: Stroke) -> str:
    return INK if stroke.colour is None else _COLOURS[stroke.colour % len(_COLOURS)]


def pairs(points: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(zip(points[::2], points[1::2], strict=True))


def mark(stroke: Stroke) -> str:
    """A stroke whose points are on the page. A reference line has both its ends."""
    colour, points, turn = _colour_of(stroke), stroke.points, stroke.turn
    match stroke.kind:
        case "line" | "path":
            dashes = f' stroke-dasharray="{_LINES[turn % len(_LINES)]}"'
            return outline(path([points]), colour, 1.4 if stroke.kind == "line" else 0.9, dashes)
        case "dashed":
            dashes = f' stroke-dasharray="{_DASHES[turn % len(_DASHES)]}"'
            return outline(path([points]), colour, 0.7 if colour == INK else 1.1, dashes)
        case "hline" | "vline":
            return outline(path(pairs(points)), colour, 0.6, ' stroke-dasharray="3.5 2.5"')
        case "segments":
            return outline(
                path(pairs(points)), colour, 0.8 if colour == INK else 1.1, ' stroke-linecap="square"'
            )
        case "rules":
            return outline(path(pairs(points)), colour, 1.8)
        case "whiskers":
            return outline(path(line for ends in pairs(points) for line in _capped(*ends)), colour, 0.9)
        case "arrows":
            heads = "".join(path([_head(*ends)]) + "z" for ends in pairs(points))
            shafts = outline(path(pairs(points)), colour, 0.9)
            return f'{shafts}<path d="{heads}" fill="{colour}"/>'
        case "crosses":
            return outline("".join(path([[point]]) + "m0-3v6m-2.5-3h5" for point in points), colour, 0.9)
        case "scatter":
            return _markers(points, colour, turn)
        case "area":
            return f'<path d="{path([points])}z" fill="{colour}" fill-opacity="0.25"/>'
        case "boxes":
            return _boxes(points, colour, turn)
    return "".join(text(words, *point) for point, words in zip(points, stroke.texts, strict=False))


def _markers(points: list[Point], colour: str, turn: int) -> str:
    marker = _MARKERS[turn % len(_MARKERS)]
    shape = "".join(f"M{x:.2f} {y:.2f}{marker}" for x, y in points)
    if turn % 2 or colour == INK or len(points) > _MANY_POINTS:
        return outline(shape, colour, 0.8 if len(points) <= _MANY_POINTS else 0.4)
    return f'<path d="{shape}" fill="{colour}"/>'


def _capped(start: Point, end: Point) -> list[Sequence[Point]]:
    across, down = (0, 2.5) if start[1] == end[1] and start[0] != end[0] else (2.5, 0)
    return [(start, end), *(((x - across, y - down), (x + across, y + down)) for x, y in (start, end))]


def _head(start: Point, end: Point) -> list[Point]:
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    corners = ((angle, 1), (angle + 0.42, -5.5), (angle, -3.8), (angle - 0.42, -5.5))
    return [(end[0] + length * math.cos(way), end[1] + length * math.sin(way)) for way, length in corners]


def _boxes(points: list[Point], colour: str, turn: int) -> str:
    opacity, hatching = _FILLS[turn % len(_FILLS)]
    shape = "".join(path([[(a, b), (a, d), (c, d), (c, b)]]) + "z" for (a, b), (c, d) in pairs(points))
    hatches = [line for corners in pairs(points) for way in hatching for line in _hatched(*corners, way)]
    return (
        f'<path d="{shape}" fill="{colour}" fill-opacity="{opacity}" stroke="{INK}" stroke-width="0.6"/>'
        + outline(path(hatches), colour, 0.6)
    )


def _hatched(one: Point, other: Point, way: str) -> Iterable[Sequence[Point]]:
    (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((one[1], other[1]))
    for count in range(math.ceil((left + top) / _HATCH), math.ceil((right + bottom) / _HATCH)):
        total = count * _HATCH
        xs = max(left, total - bottom), min(right, total - top)
        yield [(x if way == "/" else left + right - x, total - x) for x in xs]
