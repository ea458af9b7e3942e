"""A plot's ranges, ticks and points, worked out once so that paper and terminal agree."""

import math
from dataclasses import dataclass

from quizgen.text.document import Plot, Series


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    ticks: tuple[float, ...]
    labels: tuple[str, ...]


def categories(plot: Plot) -> list[str]:
    return list(dict.fromkeys(x for series in plot.series for x in series.xs if isinstance(x, str)))


def points(plot: Plot, series: Series) -> tuple[list[float], list[float]]:
    """The points to draw: categories stand at 1, 2, 3, bars side by side, and steps have their corners."""
    places = {name: place for place, name in enumerate(categories(plot), 1)}
    across = [places[x] if isinstance(x, str) else x for x in series.xs]
    pairs = [(x, y) for x, y in zip(across, series.ys, strict=True) if math.isfinite(x) and math.isfinite(y)]
    xs, ys = [x for x, _ in pairs], [y for _, y in pairs]
    if series.kind == "step":
        return [x for x in xs for _ in range(2)][1:], [y for y in ys for _ in range(2)][:-1]
    if series.kind == "bar":
        bars = [id(other) for other in plot.series if other.kind == "bar"]
        shift = (bars.index(id(series)) - (len(bars) - 1) / 2) * bar_width(plot)
        return [x + shift for x in xs], ys
    return xs, ys


def bar_width(plot: Plot) -> float:
    bars = [series for series in plot.series if series.kind == "bar"]
    xs = sorted({x for series in bars for x in series.xs if not isinstance(x, str)})
    gap = min((xs[index] - xs[index - 1] for index in range(1, len(xs))), default=1)
    return 0.8 * gap / max(len(bars), 1)


def axes(plot: Plot, most_x: int, most_y: int) -> tuple[Axis, Axis]:
    """Both axes, each with at most so many intervals between round ticks."""
    xs: list[float] = []
    ys: list[float] = []
    for series in plot.series:
        series_xs, series_ys = points(plot, series)
        if series.kind == "bar":
            half = bar_width(plot) * 0.6
            series_xs = [x + side for x in series_xs for side in (-half, half)]
            series_ys.append(0)
        xs += series_xs
        ys += series_ys
    y_axis = _axis(ys, plot.y_range, most_y)
    if names := categories(plot):
        return Axis(0.4, len(names) + 0.6, tuple(range(1, len(names) + 1)), tuple(names)), y_axis
    bars_only = bool(xs) and all(series.kind == "bar" for series in plot.series)
    whole = bars_only and all(x == round(float(x)) for series in plot.series for x in series.xs)
    return _axis(xs, plot.x_range or ((min(xs), max(xs)) if bars_only else None), most_x, whole), y_axis


def _axis(values: list[float], fixed: tuple[float, float] | None, most: int, whole: bool = False) -> Axis:
    low, high = sorted(fixed) if fixed else (min(values, default=0), max(values, default=1))
    if math.isclose(low, high, rel_tol=1e-12, abs_tol=1e-300):
        low, high = low - (abs(low) / 10 or 1), high + (abs(high) / 10 or 1)
    power = math.floor(math.log10((high - low) / most))
    step = next(s for m in (1, 2, 5, 10, 20) if (high - low) / (s := m * 10.0**power) <= most + 1e-9)
    step = max(step, 1) if whole else step
    if not fixed:
        low, high = math.floor(low / step + 1e-9) * step, math.ceil(high / step - 1e-9) * step
    ticks = [n * step for n in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]
    decimals = max(0, -math.floor(math.log10(step) + 1e-9))
    style = f",.{decimals}f" if high >= 1e4 else f".{decimals}f"
    style = ".6g" if decimals > 6 or step >= 1e9 else style
    return Axis(low, high, tuple(ticks), tuple(format(tick, style).replace("-", "−") for tick in ticks))
