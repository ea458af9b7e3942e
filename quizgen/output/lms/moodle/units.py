"""The units of Moodle's numerical question, for a part whose student has to type one."""

import re
from xml.etree.ElementTree import Element

from flint import fmpq

from quizgen.answers.units.conversion import conversion
from quizgen.formula.spelling import plain_signs
from quizgen.output.lms.items import Item, NumberBox
from quizgen.output.lms.numbers import without_the_unit
from quizgen.output.lms.xml import add
from quizgen.solver.numbers import ONE, exact_text

# Moodle drops spaces and commas from a response, and takes what follows the number letter for letter.
_READABLE = re.compile(r"[^\W\d][^\s,]*|°[CF]?")
_FIRST_SYMBOL = re.compile(r"(?:mc|[kcdmμµun])?(mol|Pa|Hz|[gLlmsAVWJN])(?![^\W\d]|[\^\d²³])")
_PREFIXES = ("k", "", "m", "μ")


def units_of(box: NumberBox) -> dict[str, fmpq]:
    """The part's unit and its neighbours by prefix, each with how many of it make the part's own.

    They keep the key's significant figures, so the rule is as fair in each.
    """
    unit = box.required_unit
    if not _READABLE.fullmatch(unit):
        return {}
    units = dict.fromkeys((unit, re.sub(r"[()]", "", plain_signs(unit)) if "(" not in unit else unit), ONE)
    if first := _FIRST_SYMBOL.match(unit):
        for other in (prefix + unit[first.start(1) :] for prefix in _PREFIXES):
            if (found := conversion(other, unit)) and found.fits:
                units.setdefault(other.replace("μ", "u"), 1 / found.factor)
    return units


def asking_for_the_unit(item: Item) -> Item:
    """The item of one box, with a rule that names the units to choose from."""
    (box,) = item.fields
    assert isinstance(box, NumberBox)
    given, asked = without_the_unit(box.required_unit), f" and its unit ({', '.join(sorted(units_of(box)))})"
    forms = (part.form._replace(rule=part.form.rule.replace(given, asked)) for part in item.parts)
    return item._replace(
        parts=tuple(part._replace(form=form) for part, form in zip(item.parts, forms, strict=True))
    )


def add_units(question: Element, box: NumberBox) -> None:
    """A unit that is wrong or missing then costs the whole mark."""
    if units := units_of(box):
        listed = add(question, "units")
        for name, multiplier in units.items():
            unit = add(listed, "unit")
            add(unit, "multiplier", exact_text(multiplier))
            add(unit, "unit_name", name)
        for tag, value in {
            "unitgradingtype": "1",
            "unitpenalty": "1",
            "showunits": "0",
            "unitsleft": "0",
        }.items():
            add(question, tag, value)
