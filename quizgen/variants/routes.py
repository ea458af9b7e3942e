"""The honest ways to a response: the author's alternatives, and steps that were rounded along the way."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from flint import fmpq

from quizgen.answers.base import Key, Reading
from quizgen.bank.template import Part, Route, Template
from quizgen.errors import QuizgenError
from quizgen.formula.tree import Node
from quizgen.solver.chain import rounded
from quizgen.solver.numbers import cut_to, places_for, round_to
from quizgen.solver.values import Value
from quizgen.variants.variant import Asked, Variant

EXTRA_DIGITS = 6  # finer rounding than this beyond the digits asked is not tried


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


def key_by(variant: Variant, asked: Asked, way: Way, pinned: Mapping[str, Value]) -> Key | None:
    return variant.key_under(asked, way.use, pinned) if pinned else variant.route_key(asked, *way)


def by_rounding(
    variant: Variant, asked: Asked, reading: Reading, way: Way, pinned: Mapping[str, Value], key: Key
) -> bool:
    """Whether rounded steps explain a response that is close to `key`, the unrounded end of this way."""
    if not key.is_near(reading) or (digits := asked.key.digits) is None:
        return False
    keys = (
        variant.key_under(asked, way.use, pinned, each)
        for each in _roundings(variant, asked.part, digits, way, pinned)
    )
    return any(accepts(each, reading) for each in keys)


def _roundings(
    variant: Variant, part: Part, digits: int, way: Way, pinned: Mapping[str, Value]
) -> Iterator[Callable[[str, Value], Value]]:
    chain = variant.template.chain
    earlier = [
        name
        for name in chain.needed(part.needs, way.use)
        if name in chain.steps and name != part.step and name not in pinned
    ]
    if not earlier:
        return
    for finer in range(digits, digits + EXTRA_DIGITS + 1):
        for significant, cut in ((False, False), (True, False), (False, True), (True, True)):
            precision = Precision(finer, significant, cut)
            # Each step is worked from the rounded ones before it...
            yield partial(_carried, part.step, precision, {})
            # ...or on a calculator that kept all digits, and only rounded when written down.
            if len(earlier) > 1 and not (way.names or pinned or cut):
                yield partial(_carried, part.step, precision, variant.values)


def _carried(
    asked_step: str, precision: Precision, unrounded: Mapping[str, Value], step: str, value: Value
) -> Value:
    return value if step == asked_step else rounded(unrounded.get(step, value), precision.apply)


def marked_right(variant: Variant, asked: Asked, reading: Reading) -> bool:
    """Whether the response earns full marks with no earlier answers to follow from."""
    keys = ((way, key_by(variant, asked, way, {})) for way in right_ways(variant.template, asked.part))
    return any(
        key and (key.accepts(reading) or by_rounding(variant, asked, reading, way, {}, key))
        for way, key in keys
    )
