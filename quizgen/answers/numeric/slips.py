"""The common slips, which need no author to name them."""

from collections.abc import Callable

from flint import fmpq

from quizgen.answers.base import Reading
from quizgen.answers.numeric.numerals import typed_places
from quizgen.answers.numeric.tolerance import Rule, Window
from quizgen.answers.verdict import WRONG, Verdict
from quizgen.solver.numbers import cut_to, exact_places, magnitude, power_of_ten, round_to

FEW_DIGITS = Verdict("wrong", 0.0, "too-few-digits", "That is rounded too far. Give more digits.")
SIGN = Verdict("wrong", 0.0, "sign", "Check the sign.")
_SCALE = Verdict(
    "wrong", 0.0, "scale", "That is off by a power of ten. Check the decimal point, units and percents."
)
_RECIPROCAL = Verdict("wrong", 0.0, "reciprocal", "Check which way up the ratio goes.")
_COMPLEMENT = Verdict(
    "wrong", 0.0, "complement", "Check whether you found the event asked for or its opposite."
)


def slip_finder(key: fmpq, rule: Rule, window: Window, percent: bool) -> Callable[[Reading], Verdict]:
    """Names what went wrong in a response outside the window. Floats only spare hopeless exact tests."""
    whole = 100 if percent else 1
    rough = float(key) if key.height_bits() < 900 else None

    def near(value: float | None, target: float) -> bool:
        return value is None or abs(value - target) <= 0.5 * abs(target)

    def like(value: fmpq, slipped: fmpq) -> bool:
        """A coarse rule must not turn any small number into a match."""
        return rule.window(slipped).holds(value) and abs(value - slipped) * 20 <= abs(slipped)

    def find(reading: Reading) -> Verdict:
        value = reading.value
        if not value or not key:
            return WRONG
        size = float(value) if rough is not None and value.height_bits() < 900 else None
        if near(size, rough or 0) and is_rounded_key(reading, key, rule):
            return FEW_DIGITS
        if near(size, -(rough or 0)) and window.holds(-value):
            return SIGN
        ratio = value / key
        if ratio.p > 0 and (shift := magnitude(ratio * 3)):
            scale = power_of_ten(shift)
            if 0.5 < float(ratio / scale) < 1.5 and (window.holds(value / scale) or like(value, key * scale)):
                return _SCALE
        if near(size, 1 / (rough or 1)) and (window.holds(1 / value) or like(value, 1 / key)):
            return _RECIPROCAL
        if near(size, whole - (rough or 0)) and 0 < key < whole and window.holds(whole - value):
            return _COMPLEMENT
        return WRONG

    return find


def is_rounded_key(reading: Reading, key: fmpq, rule: Rule) -> bool:
    """Whether it is the key with digits left off, typed as it stands or as arithmetic that comes to it."""
    places = typed_places(reading.typed)
    if places is None:
        places = exact_places(reading.value)
    if places == 0:
        # The zeros of 184800 are there to fill places, but 100 for 140 is no rounding that anyone meant.
        zeros = len(digits := str(reading.value)) - len(digits.rstrip("0"))
        places = -min(zeros, max(0, magnitude(key) - 1))
    if places is None:
        return False
    # One figure that is not even the nearest says too little, and all those asked are not too few.
    is_short = places + magnitude(key) >= 1 and places != rule.places(key)
    is_cut = is_short and cut_to(key, places) == reading.value
    return is_cut or bool(round_to(key, places) == reading.value)
