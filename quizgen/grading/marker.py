"""Marking a problem's parts in order, so that one slip costs one mark."""

from collections.abc import Sequence
from itertools import product

from flint import fmpq

from quizgen.answers.base import Key, Reading
from quizgen.answers.lettered.options import LetteredKey
from quizgen.answers.numeric.number import NumberKey
from quizgen.answers.verdict import CORRECT, Verdict, scored
from quizgen.bank.template import Route
from quizgen.formula.tree import ZERO, Node
from quizgen.grading.earlier import (
    MOST_COMBINED,
    Answer,
    Pin,
    groups_of,
    mistakes_carried,
    pinned_values,
    pins_for,
)
from quizgen.solver.functions.symbolic import on_students_formula
from quizgen.solver.values import Value, flatten
from quizgen.variants.routes import Way, accepts, by_rounding, key_by, reaches, right_ways
from quizgen.variants.variant import Asked, Variant

_CARRIED = Verdict("correct", 1.0, "carried-rounding", "Correct, allowing for rounding along the way.")
_FOLLOWED = "This follows rightly from your earlier answer."
_PARTLY = "Some of this is right, allowing for your earlier answers."

# How a student may have worked: by which way, and from which of their earlier answers.
_Working = tuple[Way, tuple[Pin, ...]]


class Marker:
    """One student's answers to one variant. Marking a part again replaces its earlier answer."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self._answers: dict[str, Answer] = {}

    def mark(self, asked: Asked, text: str, decimal_mark: str = "") -> Verdict:
        self._answers.pop(asked.name, None)
        readings: list[Reading] = []

        def judge(reading: Reading) -> Verdict:
            readings.append(reading)
            return self._judge(asked, reading)

        verdict = asked.key.reader_for(text).grade(text, judge, decimal_mark)
        if verdict.status in ("correct", "partial", "wrong"):
            self._answers[asked.name] = Answer(asked, readings[0], verdict)
        return verdict

    def _judge(self, asked: Asked, reading: Reading) -> Verdict:
        own = asked.key.judge(reading)
        if own.status not in ("partial", "wrong") or own.reason == "form" or asked.overruled:
            return own
        before = self.variant.before(asked)
        earlier = [self._answers[each.name] for each in before if each.name in self._answers]
        search = _Search(self.variant, asked, reading, earlier)
        if any(isinstance(pin.value, Node) for pin in search.groups[-1]):
            with on_students_formula():
                found = search.verdict()
        else:
            found = search.verdict()
        return found if found and found.score >= own.score else own


class _Search:
    """The route that explains a response which is not the key."""

    def __init__(self, variant: Variant, asked: Asked, reading: Reading, earlier: list[Answer]) -> None:
        self.variant, self.asked, self.reading, self.earlier = variant, asked, reading, earlier
        self.is_zero = _is_zero(reading.value)
        self.ways = right_ways(variant.template, asked.part)
        self.is_letter = isinstance(asked.key, LetteredKey) and not asked.part.type.computed
        pins = [pin for each in earlier for pin in pins_for(variant, each, asked.part, self.is_letter)]
        # A guess at a letter would fit some few of the earlier answers, so it has to fit them all.
        self.groups = [tuple(pins)] if self.is_letter else groups_of(pins)

    def verdict(self) -> Verdict | None:
        if any(accepts(self.key(way, ()), self.reading) for way in self.ways[1:]):
            return CORRECT
        right_groups = [group for group in self.groups if not any(pin.wrong for pin in group)]
        right = list(product(self.ways, right_groups))
        # Rounding a small step away altogether is no way to an answer.
        if not self.is_zero and any(self.leads_here(*each, self.key(*each)) for each in right):
            return _CARRIED
        followed = self.after_earlier_slips(right_groups)
        follows = any(self.follows(*each) for each in followed)
        share = self.asked.part.follow_through if follows else -1
        # Writing down the earlier answer must not earn less than the mistake's own credit would.
        worth_more = (each for each in self.variant.template.mistakes if each.credit > share)
        mistake = next(filter(self.is_made, worth_more), None)
        if follows and not mistake:
            return scored(share, "follow-through", _FOLLOWED)
        found = self.diagnosis(mistake) if mistake else None
        return self.with_best_share(found, right, followed) if self.asked.key.shares_by_route else found

    def after_earlier_slips(self, right_groups: list[tuple[Pin, ...]]) -> list[_Working]:
        """Work that starts from a wrong earlier answer, or that carries an earlier mistake on."""
        wrong_groups = [group for group in self.groups if any(pin.wrong for pin in group)]
        # A mistake made in an earlier part is not made again by carrying it on.
        mistakes = mistakes_carried(self.variant, self.earlier, self.asked.part)
        carried = [way.by(mistake) for mistake in mistakes for way in self.ways]
        carried_groups = self.groups if self.is_letter else right_groups
        return [*product(self.ways, wrong_groups), *product(carried, carried_groups)]

    def with_best_share(
        self, diagnosis: Verdict | None, right: list[_Working], followed: list[_Working]
    ) -> Verdict | None:
        """A list or a selection keeps the credit of what is right by any route, along with a diagnosis."""
        shares = [self.share(*each) for each in right]
        shares += [self.asked.part.follow_through * self.share(*each) for each in followed]
        best = max(shares, default=0.0)
        if diagnosis:
            return scored(max(diagnosis.score, best), diagnosis.reason, diagnosis.say)
        return scored(best, None, _PARTLY) if best > self.asked.key.judge(self.reading).score else None

    def share(self, way: Way, pins: Sequence[Pin]) -> float:
        key = self.key(way, pins)
        return key.judge(self.reading).score if key and not _is_zero(key.value) else 0.0

    def key(self, way: Way, pins: Sequence[Pin]) -> Key | None:
        return key_by(self.variant, self.asked, way, pinned_values(self.variant, pins) if pins else {})

    def leads_here(self, way: Way, pins: Sequence[Pin], key: Key | None) -> bool:
        if key is None or (type(key) is NumberKey and self.is_far(key)):
            return False
        pinned = pinned_values(self.variant, pins)
        return accepts(key, self.reading) or by_rounding(
            self.variant, self.asked, self.reading, way, pinned, key
        )

    def is_far(self, key: NumberKey) -> bool:
        return self.reading.typed[:1] != "<" and key.rule.is_far(key.value, self.reading.value)

    def follows(self, way: Way, pins: Sequence[Pin]) -> bool:
        key = self.key(way, pins)
        if key is None or _is_zero(key.value):
            return False
        return self.leads_here(way, pins, key) or (
            isinstance(key, NumberKey) and self.is_in_spread(way, pins, key)
        )

    def is_in_spread(self, way: Way, pins: Sequence[Pin], key: NumberKey) -> bool:
        """Whether it follows from values that round to the wrong answers, moving the result by under 5%."""
        given = self.reading.value
        if key.rule.exact or abs(given - key.value) * 20 >= abs(key.value):
            return False
        choices = [_ends(pin) if at < MOST_COMBINED else [pin] for at, pin in enumerate(pins)]
        ends = [key.value, *(each.value for corner in product(*choices) if (each := self.key(way, corner)))]
        return key.with_value(min(max(given, min(ends)), max(ends))).accepts(self.reading)

    def is_made(self, mistake: Route) -> bool:
        if not reaches(mistake, self.asked.part):
            return False
        # Many things lead to a wrong letter, so it shows a mistake only where that is first made.
        if self.is_letter and any(reaches(mistake, each.part) for each in self.variant.before(self.asked)):
            return False
        every = self.groups[-1]
        beside = tuple(pin for pin in every if pin.step not in mistake.use)
        groups = {len(group): group for group in ((), beside, every)}.values()
        for way, pins in product(self.ways, groups):
            key = self.key(mistaken := way.by(mistake), pins)
            # Zero is the rounding of any small value, and would unlock follow-through.
            if key is None or (self.is_zero and not _is_zero(key.value)):
                continue
            if self.leads_here(mistaken, pins, key):
                # The student's own answers may leave the mistake nothing to change.
                unmistaken = self.key(way, pins)
                if unmistaken is None or unmistaken.value != key.value:
                    return True
        return False

    def diagnosis(self, mistake: Route) -> Verdict:
        say, scope = mistake.say, self.variant.scope
        unsaid = f"This looks like a known mistake: {mistake.name.replace('-', ' ')}."
        return scored(
            mistake.credit, f"mistake:{mistake.name}", (lambda: say.render(scope)) if say else unsaid
        )


def _ends(pin: Pin) -> list[Pin]:
    if not (pin.wrong and pin.half_unit and isinstance(pin.value, fmpq)):
        return [pin]
    return [pin._replace(value=pin.value + side * pin.half_unit) for side in (-1, 1)]


def _is_zero(value: Value) -> bool:
    if isinstance(value, Node):
        return value == ZERO
    return isinstance(value, (fmpq, list)) and not any(flatten(value))


def mark_problem(variant: Variant, responses: Sequence[str], decimal_mark: str = "") -> list[Verdict]:
    """The verdict on each part that is asked, from a response to each."""
    marker = Marker(variant)
    return [
        marker.mark(asked, text, decimal_mark) for asked, text in zip(variant.parts, responses, strict=True)
    ]
