"""Conditions at many points at once. A truth is a ball: 1, 0, both where it is in doubt, or not finite."""

from collections.abc import Sequence
from itertools import repeat
from typing import Any

from flint import arb

from quizgen.solver.values import Samples, Value, as_number

# The signs of left minus right for which each comparison holds.
SIGNS = {"<": (-1,), "<=": (-1, 0), "==": (0,), "!=": (-1, 1), ">=": (0, 1), ">": (1,)}
_YES, _NO, _EITHER, _NAN = arb(1), arb(0), arb(0.5, 0.5), arb("nan")
_NEGLIGIBLE = arb(2) ** -120


def _rows(values: Sequence[Value]) -> Any:
    columns = (value.balls if type(value) is Samples else repeat(arb(as_number(value))) for value in values)
    return zip(*columns, strict=False)


def compared(op: str, sides: Sequence[Value]) -> Samples:
    def truth(gap: arb) -> arb:
        if not gap.is_finite():
            return _NAN
        sign = 1 if gap > 0 else -1 if gap < 0 else 0
        if not sign and gap.rad() > _NEGLIGIBLE:
            return _EITHER
        return _YES if sign in SIGNS[op] else _NO

    return Samples([truth(left - right) for left, right in _rows(sides)])


def joined(decisive: bool, truths: Sequence[Value]) -> Samples:
    """`or` where the decisive truth is true, and `and` where it is false."""
    wins, loses = (_YES, _NO) if decisive else (_NO, _YES)

    def truth(row: tuple[arb, ...]) -> arb:
        return wins if wins in row else next((ball for ball in row if not ball == loses), loses)  # noqa: SIM201

    return Samples(list(map(truth, _rows(truths))))


def chosen(truths: Samples, yes: Value, no: Value) -> Samples:
    def pick(truth: arb, first: arb, second: arb) -> arb:
        if truth.is_exact() and truth.is_finite():
            return second if truth.is_zero() else first
        return first.union(second) if truth.is_finite() else _NAN

    return Samples([pick(*row) for row in _rows((truths, yes, no))])
