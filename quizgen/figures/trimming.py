"""Taking from a figure what it does not show, since its marks go to students in handouts."""

from dataclasses import replace
from typing import Any

from quizgen.figures.marks import coordinates
from quizgen.figures.scales import decimals_for
from quizgen.text.document import Plot, Series

_PARTS = 2000  # of an axis, each far thinner than a line
_ANY_RANGE = (-float("inf"), float("inf"))


def trimmed(plot: Plot) -> Plot:
    """Without the points that the ranges hide, the order of a scatter, or digits too fine to see."""
    series = [shown for one in plot.series if (shown := _within_ranges(one, plot)).xs]
    for axis, ends, is_log in (("x", plot.x_range, plot.x_log), ("y", plot.y_range, plot.y_log)):
        if values := ends or coordinates(series, axis):
            decimals = decimals_for(values, _PARTS)
            series = [_rounded(one, f"{axis}s", None if is_log else decimals) for one in series]
    return replace(plot, series=tuple(map(_unordered, series)))


def _rounded(series: Series, field: str, decimals: int | None) -> Series:
    places = getattr(series, field)
    if isinstance(places[0], str):
        return series
    changes: dict[str, Any] = {
        field: tuple(float(f"{at:.4g}") if decimals is None else round(at, decimals) + 0.0 for at in places)
    }
    return replace(series, **changes)


def _sides(place: float | str, ends: tuple[float, float] | None) -> int:
    """1 below the range, 2 above it, and 0 inside."""
    low, high = ends or _ANY_RANGE
    slack = (high - low) * 1e-9
    return 0 if isinstance(place, str) else (place < low - slack) + 2 * (place > high + slack)


def _within_ranges(series: Series, plot: Plot) -> Series:
    if not (plot.x_range or plot.y_range):
        return series
    across = [_sides(x, plot.x_range) for x in series.xs]
    upward = [_sides(y, plot.y_range) for y in series.ys]
    outside = [x + 4 * y for x, y in zip(across, upward, strict=True)]
    if series.kind in ("scatter", "crosses", "text", "hline", "vline"):
        hidden = {"hline": upward, "vline": across}.get(series.kind, outside)
        return _picked(series, [index for index, sides in enumerate(hidden) if not sides])
    if series.kind not in ("line", "dashed", "step"):
        return series
    kept: list[int] = []
    for index, sides in enumerate(outside):
        # A point with both neighbours beyond the same edge shapes nothing that shows.
        before = outside[kept[-1]] if kept else sides
        if not before & sides & outside[min(index + 1, len(outside) - 1)]:
            kept.append(index)
    return _picked(series, kept)


def _unordered(series: Series) -> Series:
    if series.kind != "scatter" or isinstance(series.xs[0], str) or isinstance(series.ys[0], str):
        return series
    return _picked(series, sorted(range(len(series.xs)), key=lambda at: (series.xs[at], series.ys[at])))


def _picked(series: Series, indices: list[int]) -> Series:
    fields = {name: held for name in ("xs", "ys", "texts") if (held := getattr(series, name))}
    changes: dict[str, Any] = {name: tuple(held[at] for at in indices) for name, held in fields.items()}
    return replace(series, **changes)
