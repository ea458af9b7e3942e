"""What a student's earlier answers carry into a later part."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from flint import fmpq

from quizgen.answers.base import Reading
from quizgen.answers.number import NumberKey
from quizgen.answers.verdict import Verdict
from quizgen.bank.template import Part, Route
from quizgen.formula.tree import ZERO, Node
from quizgen.solver.arithmetic import equal
from quizgen.solver.evaluator import numeric
from quizgen.solver.numbers import HALF, power_of_ten
from quizgen.solver.values import Value, flatten
from quizgen.variants.routes import OWN_WAY, accepts, reaches
from quizgen.variants.variant import Asked, Variant

MOST_COMBINED = 4


class Answer(NamedTuple):
    asked: Asked
    reading: Reading
    verdict: Verdict

    @property
    def is_named_mistake(self) -> bool:
        return (self.verdict.reason or "").startswith("mistake:")


class Pin(NamedTuple):
    """An earlier answer as a stand-in for its step."""

    step: str
    value: Value
    wrong: bool
    half_unit: fmpq | None  # how far a value that rounds to this one can lie from it


def pins_for(variant: Variant, answer: Answer, later: Part, even_exact: bool) -> Iterator[Pin]:
    """An answer that does not deserve following gives none, nor does an exact one unless `even_exact`."""
    asked, reading, verdict = answer
    steps = variant.template.chain.steps
    step = steps.get(asked.part.step)
    if step is None or not step.carry or (value := asked.key.carried(reading)) is None:
        return
    stand_ins = {step.name: value}
    if step.formula.op == "list" and isinstance(value, list) and getattr(asked.type, "ordered", False):
        # An answer such as [lower, upper] stands in for each of its steps too.
        stand_ins |= {
            each.text: x for each, x in zip(step.formula.args, value, strict=True) if each.op == "name"
        }
    explained = answer.is_named_mistake or verdict.reason == "follow-through"
    wrong = explained or (verdict.score < 1 and verdict.reason != "form")
    for name, stand_in in stand_ins.items():
        if name not in later.needs or name == later.step or name not in steps:
            continue
        if not steps[name].carry or steps[name].shown is not None:
            continue
        if not (wrong or even_exact) and type(stand_in) is fmpq and stand_in == variant.values[name]:
            continue
        if not wrong or explained or _is_genuine(variant, asked.part, stand_in):
            places = asked.key.rule.places(reading.value) if isinstance(asked.key, NumberKey) else None
            yield Pin(name, stand_in, wrong, None if places is None else power_of_ten(-places) * HALF)


def _is_genuine(variant: Variant, part: Part, value: Value) -> bool:
    """Zero, a copy of a given, or a value that makes no sense would only make the rest easy."""
    if isinstance(value, Node):
        return value != ZERO and value.op != "name"
    entries, (low, high, _) = flatten(value), part.within
    if any((low is not None and x < low) or (high is not None and x > high) for x in entries):
        return False
    steps = variant.template.chain.steps
    printed = (
        each for name, each in variant.values.items() if name not in steps or steps[name].shown is not None
    )
    return any(entries) and not any(equal(value, numeric(each)) for each in printed)


def groups_of(pins: Sequence[Pin]) -> list[tuple[Pin, ...]]:
    """A student may work from some earlier answers and not from others. The last group is all of them."""
    sizes = range(len(pins) + 1) if len(pins) <= MOST_COMBINED else (0, 1, len(pins) - 1, len(pins))
    return [group for size in sizes for group in combinations(pins, size)]


def mistakes_carried(variant: Variant, earlier: Sequence[Answer], later: Part) -> Iterator[Route]:
    """The named mistakes of earlier parts that reach the later one through no further step of their own."""
    diagnosed = [answer for answer in earlier if answer.is_named_mistake]
    steps = variant.template.chain.steps
    for mistake in variant.template.mistakes if diagnosed else ():
        # Two mistakes can give one answer, and the verdict names only the first.
        parts = [
            asked.part
            for asked, reading, verdict in diagnosed
            if verdict.reason == f"mistake:{mistake.name}"
            or (
                reaches(mistake, asked.part)
                and accepts(variant.route_key(asked, *OWN_WAY.by(mistake)), reading)
            )
        ]
        blocked = any(
            part.step in later.needs and part.step in steps and not steps[part.step].carry for part in parts
        )
        paid_for = frozenset().union(*(part.needs for part in parts))
        if not blocked and reaches(mistake, later) and later.needs.intersection(mistake.use) <= paid_for:
            yield mistake
