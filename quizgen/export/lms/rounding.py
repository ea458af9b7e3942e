"""Where a part's answer lands when steps are rounded. quizgen tests a response; a pool needs the list."""

from collections.abc import Callable, Iterator, Mapping

from flint import fmpq

from quizgen.answers.base import Key
from quizgen.answers.tolerance import Rule, Window
from quizgen.solver.numbers import ZERO, power_of_ten, round_to
from quizgen.solver.values import Value
from quizgen.variants.routes import EXTRA_DIGITS, Way, roundings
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
) -> Iterator[tuple[int, Window]]:
    """Windows by the entry's position. Digits are added until rounding is too fine to change any entry's."""
    if (digits := asked.key.digits) is None:
        return
    near = [rule.near(entry) for entry in entries]
    harmless = [_harmless_shift(rule, entry) / _MARGIN for entry in entries]
    seen, shifts = [entries], [ZERO] * len(entries)
    for finer in range(digits, digits + EXTRA_DIGITS + 1):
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


def _harmless_shift(rule: Rule, key: fmpq) -> fmpq:
    """How far the key is from rounding otherwise, or a small share of its tolerance."""
    places = rule.places(key)
    if places is None:
        return (rule.window(key).high - key) / 20
    return power_of_ten(-places) / 2 - abs(key - round_to(key, places))
