"""The times at which forms say that their rows came in."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone

_TIMESTAMP = re.compile(
    r"(?P<first>\d{1,4})(?P<separator>[-/.]) ?(?P<second>\d\d?)(?P=separator) ?(?P<third>\d{1,4})\.?[ T,]+"
    r"(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.](?P<second_of>\d\d(?:\.\d+)?))?\s*"
    r"(?:(?P<half>[ap])\.? ?m\.?)?\s*"
    r"(?P<zone>Z|UTC|GMT)?\s*(?:(?P<sign>[-+])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?)?"
    r"(?: ?(?P<name>[A-Z]{3,4}))?",
    re.IGNORECASE,
)
_WORDED = re.compile(
    r"(?:[a-z]+day, )?(?:(?P<before>\d\d?)[ -])?(?P<month>[a-z]{3})[a-z]{0,6}\.?[ -](?:(?P<after>\d\d?),? )?"
    r"(?P<year>\d{4}),? +(?:at )?",
    re.IGNORECASE,
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY_COUNT = re.compile(r"[4-6][0-9]{4}[.,][0-9]+")
# Swapping day and month moves a date by at least 27 days, so only one reading can be this near.
_NEAR_DUE = timedelta(days=13).total_seconds()
# Google Forms writes these in place of an offset.
_ZONES = {"EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "CET": 1, "CEST": 2}
_SHARED_NAMES = {"CST": (-6, 8), "IST": (1, 2, 5.5), "BST": (1, 6)}  # of several zones each


def read_timestamps(texts: Iterable[str], due: datetime | None) -> dict[str, tuple[float, ...]]:
    """The moment that each of a table's timestamps stands for, in seconds since 1970.

    One such as `3/9/2027 10:21` has two readings, day first and month first, unless another of the table
    or the due time rules one out. Text that is no time has none.
    """
    readings = {text: (_moment(text, due, True), _moment(text, due, False)) for text in {*texts}}
    pairs = [pair for pair in readings.values() if any(pair)]
    orders = [order for order in (0, 1) if all(pair[order] for pair in pairs)]
    if due and len(orders) == 2:
        near = [
            order
            for order in orders
            if any(
                abs((pair[order] or 0) - due.timestamp()) <= _NEAR_DUE for pair in pairs if pair[0] != pair[1]
            )
        ]
        orders = near or orders
    return {
        text: tuple(dict.fromkeys(filter(None, (pair[order] for order in orders or (0, 1)))))
        for text, pair in readings.items()
    }


def is_timestamp(text: str) -> bool:
    """Whether it shows a date and a time. A count of days could be any number, so it needs a header."""
    return not _DAY_COUNT.fullmatch(text) and _TIMESTAMP.match(_in_figures(text)) is not None


def _in_figures(text: str) -> str:
    """A date with an English month, or a spreadsheet's count of days, as one that has its year first."""
    if _DAY_COUNT.fullmatch(text):
        return f"{datetime(1899, 12, 30) + timedelta(seconds=round(float(text.replace(',', '.')) * 86400))}"
    if (found := _WORDED.match(text)) and (month := found["month"].lower()) in _MONTHS:
        day = found["before"] or found["after"] or 0
        return f"{found['year']}-{_MONTHS.index(month) + 1}-{day} {text[found.end() :]}"
    return text


def _moment(text: str, due: datetime | None, day_first: bool) -> float | None:
    """A time with no zone is in that of the due time, or else in this computer's."""
    if not (found := _TIMESTAMP.fullmatch(_in_figures(text))):
        return None
    first, second, third = (int(found[name]) for name in ("first", "second", "third"))
    if len(found["first"]) == 4:
        year, month, day = first, second, third
    else:
        year = third + 2000 if third < 100 else third
        day, month = (first, second) if day_first or found["separator"] == "." else (second, first)
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    try:
        zone = due.tzinfo if due else None
        if found["zone"] or found["sign"]:
            offset = timedelta(hours=int(found["hours"] or 0), minutes=int(found["minutes"] or 0))
            zone = timezone(-offset if found["sign"] == "-" else offset)
        elif found["name"] in _ZONES:
            zone = timezone(timedelta(hours=_ZONES[found["name"]]))
        elif due and found["name"] in _SHARED_NAMES:
            offsets = [timedelta(hours=hours) for hours in _SHARED_NAMES[found["name"]]]
            if due.utcoffset() not in offsets:
                return None
        start = datetime(year, month, day, hour, int(found["minute"]), tzinfo=zone)
        return start.timestamp() + float(found["second_of"] or 0)
    except (ValueError, OverflowError, OSError):
        return None
