"""What a student's earlier answers carry into a later part."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from flint import fmpq

from quizgen.answers.base import Reading
from quizgen.answers.numeric.number import NumberKey
from quizgen.answers.numeric.slips import typed_places
from quizgen.answers.verdict import Verdict
from quizgen.bank.template import Part, Route
from quizgen.formula.tree import ZERO, Node, free_names, name, number, walk
from quizgen.solver.arithmetic import equal
from quizgen.solver.evaluator import numeric
from quizgen.solver.numbers import HALF, power_of_ten
from quizgen.solver.values import Value, Values, as_integer, flatten
from quizgen.variants.routes import OWN_WAY, accepts, needs_of_any_way, reaches
from quizgen.variants.variant import Asked, Variant

MOST_COMBINED = 4
_MOST_FOLLOWED_NODES = 100  # later steps may work a formula many times, and a verdict has to be quick
_HUNDRED = number("100")


class Answer(NamedTuple):
    asked: Asked
    reading: Reading
    verdict: Verdict

    @property
    def is_named_mistake(self) -> bool:
        return (self.verdict.reason or "").startswith("mistake:")


class Pin(NamedTuple):
    """An earlier answer as a stand-in for a step, or for the entry of it at `path`."""

    step: str
    path: tuple[int | str, ...]
    value: Value
    half_unit: fmpq | None  # how far a value that rounds to this one can lie from it
    wrong: bool


def pinned_values(variant: Variant, pins: Sequence[Pin]) -> Values:
    values: Values = {}
    for pin in pins:
        values[pin.step] = _with_entry(values.get(pin.step, variant.values[pin.step]), pin.path, pin.value)
    return values


def _with_entry(whole: Any, path: tuple[int | str, ...], entry: Value) -> Any:
    if not path:
        return entry
    changed = whole.copy()
    changed[path[0]] = _with_entry(whole[path[0]], path[1:], entry)
    return changed


def pins_for(variant: Variant, answer: Answer, later: Part, even_exact: bool = False) -> Iterator[Pin]:
    """An answer that does not deserve following gives none, nor does an exact one unless `even_exact`."""
    asked, reading, verdict = answer
    needs = needs_of_any_way(variant.template, later)
    if asked.part.needs.isdisjoint(needs) or (value := asked.key.carried(reading)) is None:
        return
    if isinstance(value, Node) and sum(1 for _ in walk(value)) > _MOST_FOLLOWED_NODES:
        return
    explained = answer.is_named_mistake or verdict.reason == "follow-through"
    wrong = explained or (verdict.score < 1 and verdict.reason != "form")
    if not (wrong or even_exact) and type(value) is fmpq and value == variant.values[asked.part.step]:
        return
    if wrong and not explained and not _is_genuine(variant, asked.part, value):
        return
    places = asked.key.rule.places(reading.value) if isinstance(asked.key, NumberKey) else None
    if places is not None:
        places = max(places, typed_places(reading.typed) or 0)
    pin = Pin("", (), value, None if places is None else power_of_ten(-places) * HALF, wrong)
    stand_ins = _stand_ins(variant, name(asked.part.step), pin)
    yield from (each for each in stand_ins if each.step in needs and each.step != later.step)


def _stand_ins(variant: Variant, formula: Node, pin: Pin) -> Iterator[Pin]:
    """The steps that a value for this formula fixes: of `p`, `100 * p`, `[lower, upper]` or `fit.coef[2]`."""
    op, args, text = formula
    if op == "name":
        step = variant.template.chain.steps.get(text)
        if step and step.carry and step.shown is None:
            yield pin._replace(step=text)
            if not pin.path:
                yield from _stand_ins(variant, step.formula, pin)
    elif op == "list" and isinstance(pin.value, list) and len(args) == len(pin.value) and not pin.path:
        for entry, value in zip(args, pin.value, strict=True):
            yield from _stand_ins(variant, entry, pin._replace(value=value))
    elif op == "field" and isinstance(variant.template.chain.evaluator(variant.values).value(args[0]), dict):
        yield from _stand_ins(variant, args[0], pin._replace(path=(text, *pin.path)))
    elif op == "index":
        places = [variant.template.chain.evaluator(variant.values).value(each) for each in args[1:]]
        if all(type(each) is fmpq for each in places):
            path = (*(as_integer(each) - 1 for each in places), *pin.path)
            yield from _stand_ins(variant, args[0], pin._replace(path=path))
    elif op == "*" and _HUNDRED in args and len(args) == 2 and isinstance(pin.value, fmpq) and not pin.path:
        share = pin._replace(value=pin.value / 100, half_unit=pin.half_unit and pin.half_unit / 100)
        yield from _stand_ins(variant, args[1] if args[0] == _HUNDRED else args[0], share)


def _is_genuine(variant: Variant, part: Part, value: Value) -> bool:
    """Zero, a copy of a given, or a value that makes no sense would only make the rest easy."""
    if isinstance(value, Node):
        true = variant.values[part.step]
        is_constant = not free_names(value) and isinstance(true, Node) and bool(free_names(true))
        return value != ZERO and value.op != "name" and not is_constant
    entries, (low, high, _) = flatten(value), part.within
    if any((low is not None and x < low) or (high is not None and x > high) for x in entries):
        return False
    return any(entries) and not any(equal(value, numeric(each)) for each in _on_the_page(variant))


def _on_the_page(variant: Variant) -> Iterator[Value]:
    """The givens and the `shown` steps, with a record's fields one by one."""
    steps = variant.template.chain.steps
    for key, value in variant.values.items():
        if key not in steps or steps[key].shown is not None:
            yield from value.values() if isinstance(value, dict) else [value]


def groups_of(pins: Sequence[Pin]) -> list[tuple[Pin, ...]]:
    """A student may work from some earlier answers and not from others. The last group is all of them."""
    sizes = range(len(pins) + 1) if len(pins) <= MOST_COMBINED else (0, 1, len(pins) - 1, len(pins))
    return [group for size in sizes for group in combinations(pins, size)]


def mistakes_carried(variant: Variant, earlier: Sequence[Answer], later: Part) -> Iterator[Route]:
    """The named mistakes of earlier parts that reach the later one through no further step of their own."""
    diagnosed = [answer for answer in earlier if answer.is_named_mistake]
    steps = variant.template.chain.steps
    for mistake in variant.template.mistakes if diagnosed else ():
        parts = [answer.asked.part for answer in diagnosed if _shows(variant, answer, mistake)]
        blocked = any(
            part.step in later.needs and part.step in steps and not steps[part.step].carry for part in parts
        )
        paid_for = frozenset().union(*(part.needs for part in parts))
        if not blocked and reaches(mistake, later) and later.needs.intersection(mistake.use) <= paid_for:
            yield mistake


def _shows(variant: Variant, answer: Answer, mistake: Route) -> bool:
    """Two mistakes can give one answer, and the verdict names only the first."""
    asked, reading, verdict = answer
    if verdict.reason == f"mistake:{mistake.name}":
        return True
    return reaches(mistake, asked.part) and accepts(variant.route_key(asked, *OWN_WAY.by(mistake)), reading)
