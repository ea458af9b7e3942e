"""Several answers in one Canvas question, which compares each blank with a list of strings."""

from collections.abc import Iterator
from string import ascii_uppercase as LETTERS

from flint import fmpq

from quizgen.output.lms.forms import letter_spellings, lettered
from quizgen.output.lms.items import Field, Form, Menu, NumberBox, TextBox
from quizgen.output.lms.ranges import closed_ranges
from quizgen.solver.numbers import exact_places, fixed, magnitude, power_of_ten, round_to

_EXTRA_PLACES = 4
_MOST_STEPS = 200  # of one range; only a far alternative under a relative tolerance has more
_TYPED = {
    "one": "Type one letter.",
    "several": "Type the letters of all that apply, in alphabetical order, with a space between them.",
}


def in_blanks(form: Form, dropdowns: bool) -> Form:
    """Blanks and dropdowns cannot show math, so options are printed above them under their letters."""
    first = form.fields[0]
    if isinstance(first, Menu) and first.kind != "letter":
        rule = "Choose one letter." if dropdowns else _TYPED[first.kind]
        return form._replace(rule=rule, lead_in=lettered(option.words for option in first.options))
    if isinstance(first, NumberBox) and not first.rule.exact:
        return form._replace(rule=f"{form.rule} Give no more digits than are asked.")
    return form


def rounding_hint(field: Field) -> str:
    """A tolerance asks for no digits of its own, so its blank has to."""
    if not isinstance(field, NumberBox) or field.rule.exact or field.rule.places(field.key) is not None:
        return ""
    places = _places(field, field.key)
    return f" (to the nearest {fixed(power_of_ten(-places), places)})"


def accepted(field: Field) -> list[str]:
    if isinstance(field, TextBox):
        return list(field.accepted)
    if isinstance(field, NumberBox):
        return list(
            dict.fromkeys([field.text, *(each for text in _numbers(field) for each in _spelled(text))])
        )
    right = [at for at, option in enumerate(field.options) if option.credit == 1]
    return list(letter_spellings(right)) if field.kind == "several" else [LETTERS[at] for at in right]


def _places(box: NumberBox, value: fmpq) -> int:
    """Those asked, or as many as put from 3 to 30 numbers within the tolerance."""
    if (places := box.rule.places(value)) is not None:
        return places
    width = box.right[0].high - box.right[0].low
    return -magnitude(width / 3) if width else exact_places(value) or 0


def _numbers(box: NumberBox) -> Iterator[str]:
    """Each right number at the digits asked, and the key with a few more."""
    for low, high in closed_ranges(box.right):
        # Significant figures are finer below a power of ten, so each end has its own step.
        for places in sorted({_places(box, low), _places(box, high)}):
            scale = power_of_ten(places)
            first, last = int((low * scale).ceil()), int((high * scale).floor())
            for units in range(first, last + 1, max(1, (last - first) // _MOST_STEPS)):
                yield fixed(units / scale, places)
    asked = _places(box, box.key)
    for places in range(asked + 1, asked + 1 + _EXTRA_PLACES):
        if box.right[0].holds(longer := round_to(box.key, places)):
            yield fixed(longer, places)


def _spelled(text: str) -> Iterator[str]:
    """With and without closing zeros, a leading zero, commas between thousands and an exponent."""
    sign, digits = ("-", text[1:]) if text[0] == "-" else ("", text)
    whole, _, decimals = digits.partition(".")
    for kept in range(len(decimals), len(decimals.rstrip("0")) - 1, -1):
        tail = f".{decimals[:kept]}" if kept else ""
        yield sign + whole + tail
        if whole == "0" and tail:
            yield sign + tail
        elif len(whole) > 3:
            yield f"{sign}{int(whole):,}{tail}"
        if whole == "0" and tail.startswith(".000") and (figures := tail.lstrip(".0")):
            mantissa, exponent = f"{figures[0]}.{figures[1:]}".rstrip("."), len(tail) - len(figures)
            yield from (f"{sign}{mantissa}e-{exponent}", f"{sign}{mantissa}e-{exponent:02}")
