"""Where a part's answer lands when steps are rounded. quizgen tests a response; a pool needs the list."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from flint import fmpq

from quizgen.answers.base import Key
from quizgen.answers.numeric.tolerance import Rule, Window
from quizgen.solver.numbers import ZERO, power_of_ten, round_to
from quizgen.solver.values import Value
from quizgen.variants.routes import EXTRA_DIGITS, Way, rounded_range, roundings
from quizgen.variants.variant import Asked, Variant

# Errors can cancel, so one more digit may move the answer further than the digits before it did.
_MARGIN = 3


def by_rounded_steps(
    variant: Variant,
    asked: Asked,
    way: Way,
    pinned: Mapping[str, Value],
    rule: Rule,
    entries: list[fmpq],
    entries_of: Callable[[Key], list[fmpq]],
    found: Sequence[Sequence[Window]],
) -> Iterator[tuple[int, Window]]:
    """Windows by the entry's position. Digits are added until rounding is too fine to change any entry's."""
    if (digits := asked.key.digits) is None:
        return
    near = [rule.near(entry) for entry in entries]
    harmless = [_harmless_shift(rule, entry) / _MARGIN for entry in entries]
    seen, shifts = [entries], [ZERO] * len(entries)
    for finer in range(digits, digits + EXTRA_DIGITS + 1):
        bounds = len(entries) == 1 and rounded_range(variant, asked.part, finer, way, pinned)
        if bounds and _adds_nothing(rule, bounds, near[0], found[0]):
            return
        shifts, all_worked = [shift / 10 for shift in shifts], True
        for rounding in roundings(variant, asked.part, finer, way, pinned):
            key = variant.key_under(asked, way.use, pinned, rounding)
            moved = entries_of(key) if key else []
            if len(moved) != len(entries):
                all_worked = False
            elif moved not in seen:
                seen.append(moved)
                for at, entry in enumerate(moved):
                    shifts[at] = max(shifts[at], abs(entry - entries[at]))
                    window = rule.window(entry)
                    low, high = max(window.low, near[at].low), min(window.high, near[at].high)
                    if low <= high:
                        yield at, Window(low, high, window.outside)
        if all_worked and all(shift <= most for shift, most in zip(shifts, harmless, strict=True)):
            return


def _adds_nothing(rule: Rule, bounds: tuple[fmpq, fmpq], near: Window, found: Sequence[Window]) -> bool:
    """Whether every answer that a student would write for a value within the bounds is accepted already."""
    low, high = max(bounds[0], near.low), min(bounds[1], near.high)
    places = rule.places(low)
    if places is None or places != rule.places(high):
        return False
    first, unit = round_to(low, places), power_of_ten(-places)
    count = int((round_to(high, places) - first) / unit) + 1
    written = (first + unit * at for at in range(count))
    return count <= len(found) and all(any(window.holds(each) for window in found) for each in written)


def _harmless_shift(rule: Rule, key: fmpq) -> fmpq:
    """How far the key is from rounding otherwise, or a small share of its tolerance."""
    places = rule.places(key)
    if places is None:
        return (rule.window(key).high - key) / 20
    return power_of_ten(-places) / 2 - abs(key - round_to(key, places))
