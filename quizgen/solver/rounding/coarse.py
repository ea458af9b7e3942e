"""Answers that come of keeping too few digits. They earn nothing, but the student can be told why."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from flint import fmpq

from quizgen.errors import QuizgenError
from quizgen.formula.tree import Node
from quizgen.solver.chain import Rounding, rounded
from quizgen.solver.evaluator import Evaluator
from quizgen.solver.numbers import from_float, places_for, round_to
from quizgen.solver.rounding.rework import Task
from quizgen.solver.rounding.traced import Traced
from quizgen.solver.values import Value

# What students do: one, two or three decimals, or two or three significant figures.
_HABITS: tuple[Rounding, ...] = (
    lambda value: round_to(value, 1),
    lambda value: round_to(value, 2),
    lambda value: round_to(value, 3),
    lambda value: round_to(value, places_for(value, 2)),
    lambda value: round_to(value, places_for(value, 3)),
)
_OPERATIONS = frozenset({"+", "*", "/", "^", "call"})
_MOST_VALUES = 60
_LARGEST_SHIFT = 0.1  # of the answer, beyond which a tangent says little


class _RoundingEvaluator(Evaluator):
    """Rounds the result of each operation inside a formula."""

    __slots__ = ("depth", "habit")
    depth: int
    habit: Rounding

    def value(self, tree: Node) -> Value:
        self.depth += 1
        value = super().value(tree)
        self.depth -= 1
        return rounded(value, self.habit) if self.depth and tree.op in _OPERATIONS else value


def by_habit(task: Task) -> Iterator[Value]:
    """The answers of students who round every step, or every operation, in one of the usual ways."""
    chain, true, target, use, pinned = task
    for habit in _HABITS:

        def carry(step: Any, value: Value, habit: Rounding = habit) -> Value:
            return rounded(value, habit) if step.carry else value

        thorough = _RoundingEvaluator({**true, **pinned}, chain.closed_form, chain.domains)
        thorough.depth, thorough.habit = 0, habit
        for evaluator in (chain.evaluator({**true, **pinned}), thorough):
            with suppress(QuizgenError):
                yield chain.work_again(evaluator, true, target, use, tuple(pinned), carry)


def by_one_value(answer: Traced) -> Iterator[tuple[fmpq, float]]:
    """Where the answer lands when just one value is rounded too far, and how unsure that estimate is."""
    values = [
        (number, slope) for number, slope in answer.influences() if number is not answer and number.sources
    ]
    for number, slope in values[:_MOST_VALUES]:
        exact = from_float(number.size)
        for short in {habit(exact) for habit in _HABITS} - {0, exact}:
            change = float(short - exact)
            if abs(slope * change) > abs(answer.size) * _LARGEST_SHIFT:
                continue
            # The shift is along a tangent, which is off by about the share that the value moved.
            yield from_float(answer.size + slope * change), abs(slope * change * change / number.size)
