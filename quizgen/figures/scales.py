"""Round numbers for axes, bins and contours, and numbers as finely as a picture shows them."""

import math
from collections.abc import Callable, Iterable


def round_step(length: float, most: int) -> float:
    """The least of 1, 2 or 5 times a power of ten that covers the length in at most so many steps."""
    power = math.floor(math.log10(length / most))
    steps = (float(f"{digit}e{power}") for digit in (1, 2, 5, 10, 20))
    return next(step for step in steps if length / step <= most + 1e-9)


def multiples(step: float, low: float, high: float) -> list[float]:
    counts = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    return [float(f"{count * step:.14g}") for count in counts]


def decimals_for(values: Iterable[float], parts: int) -> int:
    """The decimals that divide the values' span into at least so many parts."""
    listed = list(values)
    length = max(listed) - min(listed) or abs(listed[0]) or 1
    return math.ceil(math.log10(parts) - math.log10(length) - 1e-9)


def short(value: float) -> str:
    return f"{value + 0.0:.12g}".replace("-", "−")


def as_read(values: Iterable[float]) -> Callable[[float], str]:
    """Prints a number as closely as it can be read from an axis that spans these values."""
    decimals = decimals_for(values, 100)
    return lambda value: short(round(value, decimals))


def evenly(low: float, high: float, steps: int) -> list[float]:
    return [low + (high - low) * step / steps for step in range(steps + 1)]
