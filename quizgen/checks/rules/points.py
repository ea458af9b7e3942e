"""Formulas with variables, worked out at points of their domains."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from flint import fmpq

from quizgen.formula.tree import Node
from quizgen.solver.evaluator import Evaluator
from quizgen.solver.numbers import Undefined, power_of_ten
from quizgen.solver.randomness import Stream
from quizgen.solver.symbolic.domains import Domain
from quizgen.solver.values import Value, Values, as_rational

_POINTS = 4
_SPAN = 3  # of a domain without an end
_CLOSE = power_of_ten(-8)


def points(domains: Mapping[str, Domain]) -> Iterator[Values]:
    stream = Stream("check")
    for _ in range(_POINTS):
        yield {name: _inside(domain, stream) for name, domain in domains.items()}


def _inside(domain: Domain, stream: Stream) -> fmpq:
    high = domain.high if domain.high is not None else (domain.low or 0) + fmpq(_SPAN)
    low = domain.low if domain.low is not None else high - 2 * _SPAN
    value = low + (high - low) * fmpq(100 + stream.below(800), 1009)
    return fmpq(value.ceil()) if domain.whole else value


def value_at(value: Value, point: Values) -> fmpq:
    """An equation gives the gap between its sides. Raises `Undefined`."""
    if isinstance(value, Node) and value.op == "=":
        return value_at(value.args[0], point) - value_at(value.args[1], point)
    return as_rational(Evaluator(point).value(value) if isinstance(value, Node) else value)


def is_close(one: fmpq, other: fmpq) -> bool:
    return bool(abs(one - other) <= _CLOSE * max(abs(one), abs(other), fmpq(1)))


def same_at_points(one: Value, other: Value, domains: Mapping[str, Domain]) -> bool:
    for point in points(domains):
        with suppress(Undefined):
            if not is_close(value_at(one, point), value_at(other, point)):
                return False
    return True
