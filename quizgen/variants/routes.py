"""The honest ways to a response: the author's alternatives, and steps that were rounded along the way."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from flint import arb, fmpq

from quizgen.answers.base import Key, Reading
from quizgen.answers.numeric.number import NumberKey
from quizgen.bank.template import Part, Route, Template
from quizgen.errors import QuizgenError
from quizgen.formula.tree import Node, free_names
from quizgen.solver.chain import rounded
from quizgen.solver.evaluator import numeric
from quizgen.solver.numbers import Imprecise, cut_to, places_for, power_of_ten, round_to
from quizgen.solver.precision import own_precision
from quizgen.solver.values import Value, map_leaves
from quizgen.variants.variant import Asked, Variant

EXTRA_DIGITS = 6  # finer rounding than this beyond the digits asked is not tried
_LARGEST = arb(2) ** 997


class Way(NamedTuple):
    """Named routes taken together. With no names, it is the template's own solution."""

    names: tuple[str, ...]
    use: Mapping[str, Node]

    def by(self, mistake: Route) -> "Way":
        return Way((*self.names, f"mistake:{mistake.name}"), {**self.use, **mistake.use})


OWN_WAY = Way((), {})


class Precision(NamedTuple):
    digits: int
    significant: bool
    cut: bool = False

    def places(self, value: fmpq) -> int:
        return places_for(value, max(1, self.digits)) if self.significant else self.digits

    def apply(self, value: fmpq) -> fmpq:
        return (cut_to if self.cut else round_to)(value, self.places(value))


def reaches(route: Route, part: Part) -> bool:
    return not part.needs.isdisjoint(route.use)


def accepts(key: Key | None, reading: Reading) -> bool:
    """False too where a route gave no key, or one that cannot be compared with."""
    try:
        return key is not None and key.accepts(reading)
    except QuizgenError:
        return False


def right_ways(template: Template, part: Part) -> Sequence[Way]:
    return _right_ways(template, part.needs)


@lru_cache(maxsize=4096)
def _right_ways(template: Template, needs: frozenset[str]) -> Sequence[Way]:
    routes = [route for route in template.alternatives if not needs.isdisjoint(route.use)]
    ways = []
    for chosen in (each for count in range(4) for each in combinations(routes, count)):
        use = {step: formula for route in chosen for step, formula in route.use.items()}
        if len(use) == sum(len(route.use) for route in chosen):
            ways.append(Way(tuple(route.name for route in chosen), use))
    return ways


def needs_of_any_way(template: Template, part: Part) -> frozenset[str]:
    """What the part needs by its own steps or by an alternative, which may work from other steps."""
    return _needs_of_any_way(template, part.needs) if template.alternatives else part.needs


@lru_cache(maxsize=4096)
def _needs_of_any_way(template: Template, needs: frozenset[str]) -> frozenset[str]:
    formulas = (each for way in _right_ways(template, needs) for each in way.use.values())
    return needs | template.chain.upstream(frozenset().union(*map(free_names, formulas)))


def key_by(variant: Variant, asked: Asked, way: Way, pinned: Mapping[str, Value]) -> Key | None:
    return variant.key_under(asked, way.use, pinned) if pinned else variant.route_key(asked, *way)


def by_rounding(
    variant: Variant, asked: Asked, reading: Reading, way: Way, pinned: Mapping[str, Value], key: Key
) -> bool:
    """Whether rounded steps explain a response that is close to `key`, the unrounded end of this way."""
    if not key.is_near(reading) or (digits := asked.key.digits) is None:
        return False
    for finer in range(digits, digits + EXTRA_DIGITS + 1):
        tries = roundings(variant, asked.part, finer, way, pinned)
        if not tries:
            return False
        bounds = isinstance(key, NumberKey) and rounded_range(variant, asked.part, finer, way, pinned)
        if bounds and not key.with_value(min(max(reading.value, bounds[0]), bounds[1])).accepts(reading):
            return False
        if any(accepts(variant.key_under(asked, way.use, pinned, each), reading) for each in tries):
            return True
    return False


def roundings(
    variant: Variant, part: Part, digits: int, way: Way, pinned: Mapping[str, Value]
) -> list[Callable[[str, Value], Value]]:
    """The ways to keep so many digits in each earlier step."""
    plan = variant.template.chain.plan(part.step, tuple(way.use.items()), tuple(pinned), True)
    carried = sum(action.formula is None for action in plan)
    precisions = [
        Precision(digits, significant, cut) for cut in (False, True) for significant in (False, True)
    ]
    if not carried:
        return []
    tries = [partial(_carried, each, {}, ()) for each in precisions]
    if way.names:
        # A table's value is used with the digits that the table gives.
        spares = any(action.formula is None and action.step in way.use for action in plan)
        return [*tries, *(partial(_carried, each, {}, way.use) for each in precisions if spares)]
    # On a calculator that keeps all digits, a step is rounded only where it is written down.
    kept = precisions[:2] if carried > 1 and not pinned else []
    return [*tries, *(partial(_carried, each, variant.values, ()) for each in kept)]


def _carried(
    precision: Precision, unrounded: Mapping[str, Value], spared: Collection[str], step: str, value: Value
) -> Value:
    return value if step in spared else rounded(unrounded.get(step, value), precision.apply)


def rounded_range(
    variant: Variant, part: Part, digits: int, way: Way, pinned: Mapping[str, Value]
) -> tuple[fmpq, fmpq] | None:
    """Bounds on a number worked from steps of these digits or more, from one pass with each step a ball."""

    @own_precision
    def blurred(leaf: Value) -> Value:
        if not isinstance(leaf, (fmpq, arb)):
            return leaf
        if isinstance(leaf, arb) and not 1 / _LARGEST < leaf.abs_upper() < _LARGEST:
            raise Imprecise("a step is too large or too small to bound")
        size = leaf if isinstance(leaf, fmpq) else leaf.abs_upper().fmpq()
        places = min(digits, places_for(size, max(1, digits)))
        if isinstance(leaf, fmpq) and cut_to(leaf, places) == leaf:
            return leaf
        return leaf + arb(0, arb(power_of_ten(-places)))

    try:
        ball = variant.answer_under(
            part, way.use, pinned, lambda _, value: map_leaves(blurred, numeric(value))
        )
    except QuizgenError:
        return None  # a function that needs an exact value refused the ball
    if isinstance(ball, arb) and abs(ball) < _LARGEST:
        return ball.lower().fmpq(), ball.upper().fmpq()
    return (ball, ball) if isinstance(ball, fmpq) else None


def marked_right(variant: Variant, asked: Asked, reading: Reading) -> bool:
    """Whether the response earns full marks with no earlier answers to follow from."""
    keys = ((way, key_by(variant, asked, way, {})) for way in right_ways(variant.template, asked.part))
    return any(
        key and (key.accepts(reading) or by_rounding(variant, asked, reading, way, {}, key))
        for way, key in keys
    )
