"""A formula's values at many points at once."""

from collections.abc import Iterable, Sequence

from flint import arb

from quizgen.formula.tree import Node
from quizgen.solver.evaluator import Evaluator
from quizgen.solver.numbers import Number, Undefined
from quizgen.solver.precision import own_precision
from quizgen.solver.symbolic.domains import Domain
from quizgen.solver.values import Samples, Values, as_number

Point = tuple[arb, ...]
NAN = arb("nan")


@own_precision
def value_at(tree: Node, values: Values) -> arb:
    """Raises `Undefined` where there is certainly no value, and `Imprecise` where it cannot be told."""
    return arb(as_number(Evaluator(values).value(tree)))


def columns_of(names: Iterable[str], points: Sequence[Point]) -> Values:
    return {name: Samples([point[at] for point in points]) for at, name in enumerate(names)}


@own_precision
def values_at(tree: Node, columns: Values, count: int) -> list[arb]:
    try:
        result = Evaluator(columns).value(tree)
    except Undefined:
        return [NAN] * count
    return result.balls if isinstance(result, Samples) else [arb(as_number(result))] * count


def inside(domain: Domain, x: Number) -> bool:
    return (domain.low is None or x > domain.low) and (domain.high is None or x < domain.high)
