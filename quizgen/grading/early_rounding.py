"""Whether a wrong answer comes of a right method, worked with too few digits."""

from contextlib import suppress

from quizgen.answers.base import Key, Reading
from quizgen.errors import QuizgenError
from quizgen.solver.rounding import coarse
from quizgen.solver.rounding.figures import Error, Errors, Keeping
from quizgen.solver.rounding.rework import outcomes
from quizgen.variants.ranges import Working, accepts

ROUNDED_EARLY = "This fits a right method with a value rounded too early. Keep more digits until the end."
_FURTHEST = 40  # in ranges: about a quarter of the key
_WIDEST_BAND = 0.02  # further out, too many wrong methods would fit by chance
_THREE_FIGURES = Keeping(3)


def is_rounded_early(working: Working, centre: Key, reading: Reading) -> bool:
    """`centre` is where the working leads with nothing rounded."""
    if centre.digits is None or centre.is_far(reading, _FURTHEST):
        return False
    with suppress(QuizgenError, ArithmeticError, ValueError):
        outcome = next(outcomes(working.task, _THREE_FIGURES, {}))
        # A leeway, unlike a rounding error, is not cut short at the limit of a range.
        band = (
            _leeway(error.value, min(error.rounding, abs(error.value) * _WIDEST_BAND))
            for error in outcome.errors.entries
        )
        if accepts(centre.widened(Errors(tuple(band))), reading):
            return True
        if centre.number is not None and outcome.numbers:
            for value, doubt in coarse.by_one_value(outcome.numbers[0]):
                moved = centre.with_value(value)
                if not moved.is_far(reading, 4) and accepts(
                    moved.widened(Errors((_leeway(float(value), doubt),))), reading
                ):
                    return True
    for answer in coarse.by_habit(working.task):
        with suppress(QuizgenError):
            if accepts(working.asked.key_for(answer), reading):
                return True
    return False


def _leeway(value: float, either_side: float) -> Error:
    return Error(value, rounding=0.0, leeway=either_side)
