"""What Canvas's numeric box keeps of a typed number.

It rounds to four decimals, unless the question has an answer of the kind that Canvas calls "with precision".
"""

from flint import fmpq

from quizgen.answers.numeric.tolerance import Window
from quizgen.output.lms.items import NumberBox
from quizgen.solver.numbers import exact_places, magnitude

_PLACES = 4
_LEAST_RANGE = fmpq(2, 10**_PLACES)
_FLOAT_FIGURES = 15


def needs_precision(box: NumberBox) -> bool:
    """Whether a right number could be spoiled by rounding it to four decimals."""
    own = box.rule.window(box.key)

    def survives(window: Window) -> bool:
        if window.low == window.high:
            return (exact_places(window.low) or 0) <= _PLACES
        places = box.rule.places((window.low + window.high) / 2)
        return bool(own.high - own.low >= _LEAST_RANGE if places is None else places <= _PLACES)

    return not all(map(survives, box.right))


def fits_the_box(box: NumberBox) -> bool:
    """False for a long exact number, such as 123456.789012.

    With precision, the box prints a float to as many decimals as the number has digits, which adds noise.
    """

    def is_noisy(value: fmpq) -> bool:
        places = exact_places(value) or 0
        return places > 0 and abs(value) >= 1 and 2 * (magnitude(value) + 1) + places >= _FLOAT_FIGURES

    exact = (window.low for window in box.right if window.low == window.high)
    return not (needs_precision(box) and any(map(is_noisy, exact)))
