"""Marking a problem's parts in order, so that one slip costs one mark."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from flint import fmpq

from quizgen.answers.base import Key, Reading
from quizgen.answers.number import NumberKey
from quizgen.answers.verdict import CORRECT, Verdict, scored
from quizgen.bank.template import Route
from quizgen.errors import QuizgenError
from quizgen.formula.tree import ZERO, Node
from quizgen.solver.arithmetic import equal
from quizgen.solver.evaluator import numeric
from quizgen.solver.functions.symbolic import on_students_formula
from quizgen.solver.numbers import HALF, power_of_ten
from quizgen.solver.values import Value, flatten
from quizgen.variants.routes import Way, by_rounding, key_by, reaches, right_ways
from quizgen.variants.variant import Asked, Variant

_CARRIED = Verdict("correct", 1.0, "carried-rounding", "Correct, allowing for rounding along the way.")
_FOLLOWED = "This follows rightly from your earlier answer."
_MOST_COMBINED = 4


class _Answer(NamedTuple):
    """An earlier answer, which later parts may have been worked from."""

    asked: Asked
    reading: Reading
    verdict: Verdict


class _Pin(NamedTuple):
    step: str
    value: Value
    wrong: bool
    half_unit: fmpq | None  # how far a value that rounds to this one can lie from it


class Marker:
    """One student's answers to one variant. Marking a part again replaces its earlier answer."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self._answers: dict[str, _Answer] = {}

    def mark(self, asked: Asked, text: str, decimal_mark: str = "") -> Verdict:
        self._answers.pop(asked.name, None)
        readings: list[Reading] = []

        def judge(reading: Reading) -> Verdict:
            readings.append(reading)
            return self._judge(asked, reading)

        verdict = asked.key.reader.grade(text, judge, decimal_mark)
        if verdict.status in ("correct", "partial", "wrong"):
            self._answers[asked.name] = _Answer(asked, readings[0], verdict)
        return verdict

    def _judge(self, asked: Asked, reading: Reading) -> Verdict:
        own = asked.key.judge(reading)
        if own.status not in ("partial", "wrong") or own.reason == "form" or asked.overruled:
            return own
        earlier = self._earlier(asked)
        pins = [pin for answer in earlier if (pin := self._pin(answer, asked))]
        if any(isinstance(pin.value, Node) for pin in pins):
            with on_students_formula():
                found = self._by_route(asked, reading, earlier, pins)
        else:
            found = self._by_route(asked, reading, earlier, pins)
        return found if found and found.score >= own.score else own

    def _earlier(self, asked: Asked) -> list[_Answer]:
        answers = []
        for each in self.variant.parts:
            if each.name == asked.name:
                break
            if each.name in self._answers:
                answers.append(self._answers[each.name])
        return answers

    def _by_route(
        self, asked: Asked, reading: Reading, earlier: list[_Answer], pins: list[_Pin]
    ) -> Verdict | None:
        template = self.variant.template
        ways, groups = right_ways(template, asked.part), list(_groups(pins))
        accepted = [group for group in groups if not any(pin.wrong for pin in group)]
        for way in ways[1:]:
            if _accepts(key_by(self.variant, asked, way, {}), reading):
                return CORRECT
        if any(self._follows(asked, reading, way, group) for way in ways for group in accepted):
            return _CARRIED
        # A mistake made in an earlier part is not made again by carrying it on.
        carried = [way.by(mistake) for mistake in self._made(asked, earlier) for way in ways]
        followed = [(way, group) for way in ways for group in groups if group not in accepted]
        if any(
            self._follows(asked, reading, way, group, nonzero=True)
            for way, group in followed + [(way, ()) for way in carried]
        ):
            return scored(asked.part.follow_through, "follow-through", _FOLLOWED)
        for mistake in template.mistakes:
            routes = (
                product(ways, dict.fromkeys((0, len(groups) - 1))) if reaches(mistake, asked.part) else ()
            )
            if any(
                self._follows(asked, reading, way.by(mistake), groups[at], mistake=mistake)
                for way, at in routes
            ):
                return self._diagnosis(mistake)
        return None

    def _diagnosis(self, mistake: Route) -> Verdict:
        say, scope = mistake.say, self.variant.scope
        unsaid = f"This looks like a known mistake: {mistake.name.replace('-', ' ')}."
        return scored(
            mistake.credit, f"mistake:{mistake.name}", (lambda: say.render(scope)) if say else unsaid
        )

    def _made(self, asked: Asked, earlier: list[_Answer]) -> Iterator[Route]:
        """The named mistakes of earlier parts that reach this part through no further step of their own."""
        for mistake in self.variant.template.mistakes if earlier else ():
            made_in = [
                each.asked.part for each in earlier if each.verdict.reason == f"mistake:{mistake.name}"
            ]
            here = asked.part.needs.intersection(mistake.use)
            steps = self.variant.template.chain.steps
            blocked = any(
                part.step in asked.part.needs and not steps[part.step].carry
                for part in made_in
                if part.step in steps
            )
            if (
                made_in
                and here
                and not blocked
                and here <= frozenset().union(*(part.needs for part in made_in))
            ):
                yield mistake

    def _follows(
        self,
        asked: Asked,
        reading: Reading,
        way: Way,
        pins: Sequence[_Pin],
        nonzero: bool = False,
        mistake: Route | None = None,
    ) -> bool:
        pinned = {pin.step: pin.value for pin in pins}
        if mistake and pinned:
            pinned = {step: value for step, value in pinned.items() if step not in mistake.use}
        key = key_by(self.variant, asked, way, pinned)
        if (
            key is None
            or (nonzero and _is_zero(key))
            or (mistake and pinned and self._unmoved(asked, key, pinned))
        ):
            return False
        if _accepts(key, reading) or by_rounding(self.variant, asked, reading, way, pinned, key):
            return True
        return nonzero and self._within_spread(asked, reading, way, pins, key)

    def _unmoved(self, asked: Asked, key: Key, pinned: Mapping[str, Value]) -> bool:
        """Whether the earlier answers leave a mistake nothing to change."""
        plain = self.variant.key_under(asked, None, pinned)
        return plain is not None and plain.value == key.value

    def _within_spread(
        self, asked: Asked, reading: Reading, way: Way, pins: Sequence[_Pin], key: Key
    ) -> bool:
        """Whether it follows from values that round to the wrong answers, moving the result by under 5%."""
        if not isinstance(key, NumberKey) or abs(reading.value - key.value) * 20 >= abs(key.value):
            return False
        choices = [
            (pin.value - pin.half_unit, pin.value + pin.half_unit)
            if pin.wrong and pin.half_unit and isinstance(pin.value, fmpq) and at < _MOST_COMBINED
            else (pin.value,)
            for at, pin in enumerate(pins)
        ]
        corners = (dict(zip((pin.step for pin in pins), values, strict=True)) for values in product(*choices))
        ends = [each.value for corner in corners if (each := self.variant.key_under(asked, way.use, corner))]
        if not ends or key.rule.exact:
            return False
        nearest = min(max(reading.value, min(*ends, key.value)), max(*ends, key.value))
        return key.with_value(nearest).accepts(reading)

    def _pin(self, answer: _Answer, later: Asked) -> _Pin | None:
        """The earlier answer as a stand-in for its step, if it changes anything and deserves following."""
        asked, reading, verdict = answer
        step = self.variant.template.chain.steps.get(asked.part.step)
        if (
            step is None
            or not step.carry
            or step.name == later.part.step
            or step.name not in later.part.needs
        ):
            return None
        value = asked.key.carried(reading)
        if value is None or step.shown is not None:
            return None
        wrong = (
            verdict.score < 1 or verdict.reason == "follow-through" or _is_mistake(verdict)
        ) and verdict.reason != "form"
        if wrong and not (
            _is_mistake(verdict) or verdict.reason == "follow-through" or self._is_genuine(asked, value)
        ):
            return None
        if not wrong and type(value) is fmpq and equal(value, self.variant.values[step.name]):
            return None
        places = (
            asked.key.rule.places(value)
            if isinstance(asked.key, NumberKey) and isinstance(value, fmpq)
            else None
        )
        return _Pin(step.name, value, wrong, None if places is None else power_of_ten(-places) * HALF)

    def _is_genuine(self, asked: Asked, value: Value) -> bool:
        """Zero, a copy of a given, or a value that makes no sense would only make the rest easy."""
        if isinstance(value, Node):
            return value != ZERO and value.op != "name"
        entries, within = flatten(value), asked.part.within
        if any(
            (within.low is not None and x < within.low) or (within.high is not None and x > within.high)
            for x in entries
        ):
            return False
        steps = self.variant.template.chain.steps
        printed = (
            each
            for name, each in self.variant.values.items()
            if name not in steps or steps[name].shown is not None
        )
        return any(entries) and not any(equal(value, numeric(each)) for each in printed)


def _groups(pins: list[_Pin]) -> Iterator[tuple[_Pin, ...]]:
    """A student may work from some earlier answers and not from others. The last group is all of them."""
    sizes = range(len(pins) + 1) if len(pins) <= _MOST_COMBINED else (0, 1, len(pins) - 1, len(pins))
    return (group for size in sizes for group in combinations(pins, size))


def _accepts(key: Key | None, reading: Reading) -> bool:
    try:
        return key is not None and key.accepts(reading)
    except QuizgenError:
        return False


def _is_mistake(verdict: Verdict) -> bool:
    return (verdict.reason or "").startswith("mistake:")


def _is_zero(key: Key) -> bool:
    value = key.value
    return (
        value == ZERO
        if isinstance(value, Node)
        else isinstance(value, (fmpq, list)) and not any(flatten(value))
    )


def mark_problem(variant: Variant, responses: Sequence[str], decimal_mark: str = "") -> list[Verdict]:
    """The verdict on each part that is asked, from a response to each."""
    marker = Marker(variant)
    return [
        marker.mark(asked, text, decimal_mark) for asked, text in zip(variant.parts, responses, strict=True)
    ]
