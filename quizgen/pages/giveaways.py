"""Whether a text gives the key away, to a student who may still answer."""

import re

from quizgen.answers.base import Key, Reading
from quizgen.solver.numbers import from_decimal, power_of_ten

# The hyphen of "x-2" or "1-250" is no sign.
_NUMBER = re.compile(r"(?:(?<![\w)])[-−])?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?")
_TELLING_FIGURES = 3  # a rounding with fewer could be there by chance


def states_key(text: str, key: Key) -> bool:
    """Whether a number in the text earns full marks, or is the key rounded to three figures or more."""
    number = key.number
    if number is None:
        return False
    for found in _NUMBER.findall(text):
        written = found.replace("−", "-").replace(",", "")
        value, last_place = from_decimal(written), power_of_ten(-len(written.partition(".")[2]))
        figures = len(written.replace(".", "").lstrip("-0"))
        is_rounding = figures >= _TELLING_FIGURES and 2 * abs(value - number) <= last_place
        if is_rounding or key.accepts(Reading(value)):
            return True
    return False
