"""A number part set as five options."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain
from string import ascii_uppercase as LETTERS
from typing import Any

from flint import fmpq

from quizgen.answers.base import AnswerType, Layout, Occasion, Reading
from quizgen.answers.letters import ChoiceReader, OptionsReader
from quizgen.answers.number import NumberKey, NumberType, with_unit
from quizgen.answers.options import LetteredKey
from quizgen.answers.tolerance import DEFAULT_SIGFIGS, Rule
from quizgen.answers.verdict import CORRECT, WRONG, Verdict
from quizgen.errors import QuizgenError
from quizgen.formula.tree import Node
from quizgen.solver.domains import Domain
from quizgen.solver.evaluator import numeric
from quizgen.solver.numbers import (
    ZERO,
    Undefined,
    exact_places,
    fixed,
    from_float,
    magnitude,
    power_of_ten,
    round_to,
)
from quizgen.solver.randomness import Stream
from quizgen.solver.values import Value, as_rational
from quizgen.text.document import Inlines, paragraph
from quizgen.text.rendering import Scope

OPTIONS = 5


def _is_apart(value: fmpq, right: Sequence[NumberKey]) -> bool:
    """Far enough from each right answer that rounding cannot confuse the two."""
    return all(abs(value - each.value) > 2 * (each.window.high - each.window.low) for each in right)


def _in_one_style(texts: Mapping[fmpq, str]) -> Layout:
    """In ascending order, and where they are plain decimals, all with as many places."""
    if not all(re.fullmatch(r"-?[\d.]+", text) for text in texts.values()):
        return tuple(texts[value] for value in sorted(texts))
    places = max(len(text.partition(".")[2]) for text in texts.values())
    return tuple(fixed(value, places) for value in sorted(texts))


def _simple_fraction(value: fmpq, largest_denominator: int) -> fmpq:
    return fmpq(
        *Fraction(int(value.p), int(value.q)).limit_denominator(largest_denominator).as_integer_ratio()
    )


def _grid_unit(key: NumberKey, scale: fmpq, whole: bool) -> fmpq:
    """Multiples of this are as round as the key is, so that it does not stand out."""
    asked, own = key.rule.places(key.value), exact_places(key.value)
    finest = 0 if whole else asked if asked is not None else 3 - magnitude(scale)
    if own == 0 and key.value:
        own = len(str(key.value).rstrip("0")) - len(str(key.value))
    if own is None or own > finest:
        return power_of_ten(-finest)
    places = max(own, min(finest, 1 - magnitude(scale)))
    unit = power_of_ten(-places)
    return unit * 5 if own < places and scale >= 25 * unit else unit


class NumberChoice(AnswerType):
    """A layout is the options' texts. They ascend, so drawing the key's rank draws its letter too."""

    discrete = True

    def __init__(self, number: NumberType, within: Domain) -> None:
        self.number, self.within = number, within
        self.answer, self.closed_form = number.answer, number.closed_form

    def _number_key(self, answer: Value) -> NumberKey:
        """An exact key such as √23 would stand out among decimals, so it is offered as one."""
        value = self.number.solve(answer, ())
        if isinstance(value, Node):
            return NumberKey(self.number, Rule(sigfigs=DEFAULT_SIGFIGS), as_rational(numeric(value)))
        return NumberKey(self.number, self.number.rule.for_key(value), value)

    def _value(self, text: object) -> Any:
        return self.number.reader.read(str(text))[0].value

    def arrange(self, occasion: Occasion) -> Layout:
        key, stream = self._number_key(occasion.answer), occasion.stream or Stream()
        right = [key, *(key.with_value(self._number_key(each).value) for each in occasion.also_right())]
        named = [
            key.with_value(self._number_key(each).value) for each in stream.shuffled(occasion.mistaken())
        ]
        named = [each for each in named if self._makes_sense(each.value) and _is_apart(each.value, right)]
        # Invented values that lay much further out than the mistakes could be ruled out at sight.
        gaps = sorted(abs(each.value - key.value) for each in named)
        spread = 8 * gaps[len(gaps) // 2] if len(gaps) > 1 else None
        for rank in stream.shuffled(range(OPTIONS)):
            taken = {self._value(key.text): key.text}
            for side, count in ((-1, rank), (1, OPTIONS - 1 - rank)):
                wanted = len(taken) + count
                mistakes = (each for each in named if (each.value - key.value) * side > 0)
                candidates = chain(mistakes, self._invented(key, side, spread, stream, taken))
                while len(taken) < wanted and (candidate := next(candidates, None)):
                    if _is_apart(value := self._value(candidate.text), right):
                        taken.setdefault(value, candidate.text)
                if len(taken) < wanted:
                    break
            else:
                return _in_one_style(taken)
        raise Undefined("there is no room for four wrong options")

    def _makes_sense(self, value: fmpq) -> bool:
        low, high, _ = self.within
        inside = (low is None or value >= low) and (high is None or value <= high)
        return inside and (value.q == 1 or not self.number.discrete)

    def _invented(
        self, key: NumberKey, side: int, spread: fmpq | None, stream: Stream, taken: Collection[fmpq]
    ) -> Iterator[NumberKey]:
        """Values at uneven gaps to one side of the key."""
        low, high = self.within.low, self.within.high
        end = high if side > 0 else low
        scale = abs(key.value) or fmpq(1)
        if low is not None and high is not None:
            scale = min(scale, 2 * (high - key.value)) or (high - low) / 2
        if end is not None:
            scale = min(scale, abs(end - key.value) * 3 / 2)
        if spread is not None:
            scale = min(scale, max(spread, 60 * (key.window.high - key.window.low)))
        if not scale:
            return
        unit = _grid_unit(key, scale, self.number.discrete)
        as_fraction = key.rule.exact and (exact_places(key.value) is None or self.number.form == "fraction")
        value = key.value
        for _ in range(12):
            value += side * max(
                scale * from_float(0.05 + 0.15 * stream.uniform()), ZERO if as_fraction else unit
            )
            offered = (
                _simple_fraction(value, 2 * int(key.value.q) + 4)
                if as_fraction
                else round_to(value / unit, 0) * unit
            )
            if offered * key.value <= 0 and key.value and not self.number.discrete:
                return
            distinct = all(abs(offered - other) * 25 >= min(scale, unit * 25) for other in taken)
            if distinct and self._makes_sense(offered) and (offered - key.value) * side > 0:
                yield key.with_value(offered)

    def fits(self, layout: Layout) -> bool:
        try:
            return len(layout) == OPTIONS and all(
                isinstance(text, str) and self.number.reader.read(text) for text in layout
            )
        except QuizgenError:
            return False

    def solve(self, answer: Value, layout: Layout) -> frozenset[int]:
        key, values = self._number_key(answer), list(map(self._value, layout))
        if (written := self._value(key.text)) in values:
            return frozenset({values.index(written)})
        return frozenset(at for at, value in enumerate(values) if key.window.holds(value))

    def key(self, value: Any, layout: Layout, scope: Scope) -> NumberChoiceKey:
        return NumberChoiceKey(value, [str(text) for text in layout], self.number, scope)


class NumberChoiceKey(LetteredKey):
    def __init__(
        self, value: frozenset[int], numbers: Sequence[str], settings: NumberType, scope: Scope
    ) -> None:
        super().__init__(
            value, [paragraph(*with_unit(text, settings.reader.unit)) for text in numbers], scope
        )
        self.numbers, self.settings = numbers, settings

    def new_reader(self, words: Sequence[str]) -> OptionsReader:
        return ChoiceReader(self.numbers)

    @property
    def instruction(self) -> str:
        return "Choose one letter."

    def shown(self) -> Inlines:
        at = min(self.value)
        return (f"{LETTERS[at]} (", *with_unit(self.numbers[at], self.settings.reader.unit), ")")

    def judge(self, reading: Reading) -> Verdict:
        return CORRECT if reading.value <= self.value else WRONG

    def carried(self, reading: Reading) -> Value | None:
        return fmpq(self.settings.reader.read(self.numbers[min(reading.value)])[0].value)
