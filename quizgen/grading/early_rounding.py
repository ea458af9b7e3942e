"""Whether a wrong answer comes of a right method, worked with too few digits."""

from contextlib import suppress

from quizgen.answers.base import Key, Reading
from quizgen.errors import QuizgenError
from quizgen.solver.rounding import coarse
from quizgen.solver.rounding.figures import Error, Errors, Keeping
from quizgen.solver.rounding.rework import outcomes
from quizgen.variants.ranges import Working, accepts

ROUNDED_EARLY = "This fits a right method with a value rounded too early. Keep more digits until the end."
_STRETCH = 40  # ranges: about a quarter of the key
_THREE_FIGURES = Keeping(3)


def is_rounded_early(working: Working, centre: Key, reading: Reading) -> bool:
    """`centre` is where the working leads with nothing rounded."""
    if centre.digits is None or centre.is_far(reading, _STRETCH):
        return False
    with suppress(QuizgenError, ArithmeticError, ValueError):
        outcome = next(outcomes(working.task, _THREE_FIGURES, {}))
        unlimited = Errors(
            tuple(Error(value, 0.0, rounding) for value, rounding, *_ in outcome.errors.entries)
        )
        if accepts(centre.widened(unlimited), reading):
            return True
        if centre.number is not None and outcome.numbers:
            for value, doubt in coarse.by_one_value(outcome.numbers[0]):
                moved = centre.with_value(value)
                if not moved.is_far(reading, 4) and accepts(
                    moved.widened(Errors((Error(float(value), 0.0, doubt),))), reading
                ):
                    return True
    for answer in coarse.by_habit(working.task):
        with suppress(QuizgenError):
            if accepts(working.asked.key_for(answer), reading):
                return True
    return False
