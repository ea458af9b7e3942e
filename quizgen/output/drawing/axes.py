"""A plot's ranges and ticks, worked out once so that paper and terminal agree."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from quizgen.figures.marks import coordinates
from quizgen.figures.scales import multiples, round_step, short
from quizgen.output.drawing.strokes import Stroke, categories
from quizgen.text.document import Plot

_MARGIN = 0.04  # of an axis, beyond the last point
_RESTING = ("boxes", "area", "segments", "rules")  # marks that may stand on an axis at 0


class Axis(NamedTuple):
    """`low` is at the left or the foot. Categories are `named`, and run down an upright axis."""

    low: float
    high: float
    ticks: tuple[float, ...] = ()
    labels: tuple[str, ...] = ()
    log: bool = False
    named: bool = False

    def share(self, value: float) -> float:
        """How far along the axis a value is, from 0 to 1."""
        if self.log:
            return math.log(value / self.low) / math.log(self.high / self.low)
        return (value - self.low) / (self.high - self.low)


def axis_of(plot: Plot, drawn: Sequence[Stroke], which: str, most: int) -> Axis:
    """The axis "x" or "y", with at most so many intervals between round ticks."""
    index = "xy".index(which)
    if names := categories(plot)[index]:
        ends = (0.4, len(names) + 0.6) if which == "x" else (len(names) + 0.6, 0.4)
        return Axis(*ends, tuple(range(1, len(names) + 1)), tuple(names), named=True)
    fixed, chosen, is_log = (
        (plot.x_range, plot.x_ticks, plot.x_log) if which == "x" else (plot.y_range, plot.y_ticks, plot.y_log)
    )
    free = "hline" if which == "x" else "vline"
    reach = [(point[index], one.kind) for one in drawn if one.kind != free for point in one.points]
    values = [*(value for value, _ in reach), *(chosen or ())]
    low, high = sorted(fixed) if fixed else (min(values, default=1), max(values, default=10))
    if math.isclose(low, high, rel_tol=1e-11, abs_tol=1e-200):
        low, high = low - (abs(low) / 10 or 1), high + (abs(high) / 10 or 1)

    if is_log:
        margin = 1 if fixed else (high / low) ** _MARGIN
        stands = any(value == low and kind == "boxes" for value, kind in reach) and math.log10(low) % 1 == 0
        low, high = low if stands else low / margin, high * margin
        ticks = _log_ticks(low, high, most) if chosen is None else list(chosen)
        ticks = [tick for tick in ticks if low * (1 - 1e-9) <= tick <= high * (1 + 1e-9)]
        return Axis(low, high, tuple(ticks), _log_labels(ticks), log=True)

    step = round_step(high - low, most)
    counts = not fixed and (len(set(values)) >= 3 or any(kind in ("boxes", "rules") for _, kind in reach))
    if counts and all(value == round(value) for value in coordinates(plot.series, which)):
        step = max(step, 1)
    if not fixed:
        rests = {value for value, kind in reach if value == 0 and kind in _RESTING}
        is_curve = which == "x" and all(
            kind in ("line", "dashed", "area", "path", "vline") for _, kind in reach
        )
        margin = 0 if is_curve else _MARGIN * (high - low)
        low, high = (
            0 if low in rests else _widened(low, step, margin, chosen is None),
            0 if high in rests else -_widened(-high, step, margin, chosen is None),
        )
    if chosen is None:
        ticks = multiples(step, low, high)
        return Axis(low, high, tuple(ticks), _labels(ticks, step))
    slack = (high - low) / 1000
    ticks = [tick for tick in chosen if low - slack <= tick <= high + slack]
    return Axis(low, high, tuple(ticks), tuple(map(_grouped, ticks)))


def _widened(low: float, step: float, margin: float, to_a_tick: bool) -> float:
    """The low end with its margin, or the tick below it if that is near."""
    tick = math.floor(low / step + 1e-9) * step
    return min(low - margin, tick) if to_a_tick and low - tick < 0.6 * step else low - margin


def _grouped(value: float) -> str:
    return f"{value:,.0f}".replace("-", "−") if 1e4 <= abs(value) < 1e12 and value % 1 == 0 else short(value)


def _labels(ticks: list[float], step: float) -> tuple[str, ...]:
    decimals = max(0, -math.floor(math.log10(step) + 1e-9))
    style = f",.{decimals}f" if max(map(abs, ticks), default=0) >= 1e4 else f".{decimals}f"
    style = ".12g" if decimals > 6 else ".6g" if step >= 1e9 else style
    return tuple(format(tick + 0.0, style).replace("-", "−") for tick in ticks)


def _log_ticks(low: float, high: float, most: int) -> list[float]:
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)

    def ticks_at(digits: Sequence[int], every: int = 1) -> list[float]:
        ticks = (float(f"{digit}e{power}") for power in powers if power % every == 0 for digit in digits)
        return [tick for tick in ticks if low * (1 - 1e-9) <= tick <= high * (1 + 1e-9)]

    ticks = ticks_at((1, 2, 5))
    if len(ticks) < 4:
        ticks = ticks_at((1, 2, 3, 5, 7))
    if len(ticks) < 4:
        return [tick for tick in multiples(round_step(high - low, most), low, high) if tick > 0]
    if len(ticks) <= most + 1:
        return ticks
    return ticks_at((1,), math.ceil(math.log10(high / low) / most))


def _log_labels(ticks: list[float]) -> tuple[str, ...]:
    powers = [math.log10(tick) for tick in ticks]
    if all(abs(power - round(power)) < 1e-9 for power in powers) and max(map(abs, powers), default=0) > 3.5:
        return tuple(f"$10^{{{round(power)}}}$" for power in powers)
    return tuple(map(_grouped, ticks))


def second_axis(axis: Axis, unit: float) -> Axis:
    """The same stretch of the page, counted in another unit."""
    low, high = axis.low / unit, axis.high / unit
    step = round_step(abs(high - low), 7)
    ticks = multiples(step, min(low, high), max(low, high))
    return Axis(low, high, tuple(ticks), _labels(ticks, step))
