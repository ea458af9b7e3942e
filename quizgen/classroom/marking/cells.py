"""What a spreadsheet may have done to an answer."""

import re

from quizgen.answers.base import Key
from quizgen.answers.verdict import Unreadable, Verdict

_MONTH = (
    r"(?:jan|jän|ene|gen|feb|fév|fev|mar|mär|mrz|mrt|apr|avr|abr|may|mai|mei|mag|jun|jui|giu|jul|lug|aug|aoû|ago"
    r"|sep|set|oct|okt|ott|out|nov|dec|déc|dez|dic)[^\W\d]{0,6}\.?"
)
_DAY = (
    r"(?:19|20)\d\d([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:(?:19|20)\d\d|\d\d)"
    rf"|\d\d?[-/. ]+{_MONTH}(?:[-/. ]+\d{{2,4}})?|{_MONTH}[-/. ]+\d{{1,4}}(?:,? \d{{4}})?"
)
_TIME = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?(?: ?[ap]m)?| ?[ap]m)"
_DATE = re.compile(rf"(?:{_DAY})(?:[ T]\d\d?:\d\d.*)?|(?:\d+ days?, )?\d?{_TIME}", re.IGNORECASE)

_WAS_DATE = Unreadable(
    "A spreadsheet seems to have turned this answer into a date or a time, as it does with 1/2.", "date"
).verdict
_MAY_BE_PERCENT = Unreadable(
    "This is right if it was typed with a percent sign, which a spreadsheet does not keep.", "spreadsheet"
).verdict
_MAY_HAVE_HAD_FORM = Unreadable(
    "The value is right, but a spreadsheet does not keep the form that it was typed in.", "spreadsheet"
).verdict


def as_date(key: Key, response: str) -> Verdict | None:
    """Left alone, `2/1/2026` would be worked out as a fraction and marked wrong."""
    if (
        len(response) < 40
        and _DATE.fullmatch(response)
        and key.grade(response).status not in ("correct", "pending")
    ):
        return _WAS_DATE
    return None


def as_number_cell(key: Key, response: str, verdict: Verdict) -> Verdict:
    """The verdict, unless it may be the fault of a workbook that kept the number and not the typing."""
    if verdict.status == "wrong":
        if verdict.reason == "form":
            return _MAY_HAVE_HAD_FORM
        if key.unit == "%" and key.grade(f"{float(response) * 100:.13g}").score == 1:
            return _MAY_BE_PERCENT
    return verdict
