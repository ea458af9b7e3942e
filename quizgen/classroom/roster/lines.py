"""A roster without a header: a line is a name, perhaps beside an email address or an id, or it is a title."""

import re
from collections.abc import Callable

from quizgen.classroom.tables import Table
from quizgen.errors import QuizgenError

Entry = tuple[int, dict[str, str]]  # a row's number, and its student

EMAIL = re.compile(r"[^\s@<>]+@[^\s@<>]+\.\w+")
_ADDRESSED = re.compile(r"(.*)[ <(]([^\s@<>()]+@[^\s@<>]+\.\w+)[>)]?")
_ID = re.compile(r"[A-Za-z]{0,3}[0-9][0-9\-]*[A-Za-z]?")
_BULLET = re.compile(r"(?:[0-9]{1,5}[.)]|[-*•]) +")
_LONGEST = 1000
# No person is called so, wherever the line stands.
HEADING = re.compile(r".*:|#+ .*|[-=_*]{3,}|total\W+[0-9]+.*|[0-9]+ students", re.IGNORECASE)
# These mark a title only at the top, and only if the names below do not have them too.
_TITLE_SIGNS = (
    re.compile(
        r"\b(?:roster|class|course|section|semester|students|names|participants|enroll?ments?|attendance"
        r"|quiz|exam|statistics|stats|list of|(?:student|name) list|(?:week|period|year) [0-9]+"
        r"|\w*liste|teilnehmer\w*|étudiants|élèves|estudiantes|alumnos)\b",
        re.IGNORECASE,
    ),
    re.compile(r"^(?!student\b)[^=+@<]*(?<![0-9])[0-9]{3,4}(?![0-9])", re.IGNORECASE),  # a course or a year
)
_MOST_TITLES = 5


def listed(table: Table, left_out: Callable[[int, str], None]) -> list[Entry]:
    entries = [(number, _student(cells)) for number, cells in table.rows]
    entries = _without_titles(entries, left_out)
    if all(_BULLET.match(student.get("name", "")) for _, student in entries):
        for _, student in entries:
            student["name"] = _BULLET.sub("", student["name"], count=1)
    widths = {number: sum(map(bool, cells)) for number, cells in table.rows}
    if len(entries) == 1 and entries[0][1].get("name", "").count(",") > 1:
        raise QuizgenError(f"{table.name}, row {entries[0][0]}: put each student on a line of their own.")
    first_is_unlike = (
        len(entries) > 2
        and entries[0][1].keys() == {"name"}
        and all(len(each) > 1 for _, each in entries[1:])
    )
    if first_is_unlike or any(widths[number] > 4 for number, _ in entries):
        raise QuizgenError(
            f"{table.name}, row {entries[0][0]}: no column is known to name the students. "
            'Put a header such as "name,id,email" right above the first student.'
        )
    return entries


def _student(cells: list[str]) -> dict[str, str]:
    student: dict[str, str] = {}
    words = []
    for cell in filter(None, cells):
        if len(cell) < _LONGEST and (addressed := _ADDRESSED.fullmatch(cell)):
            student.setdefault("email", addressed[2])
            cell = addressed[1]
        field = "email" if EMAIL.fullmatch(cell) else "id" if _ID.fullmatch(cell) else ""
        if field:
            student.setdefault(field, str(cell))
        elif cell.strip():
            words.append(" ".join(cell.split()))
    return student | ({"name": ", ".join(words)} if words else {})


def _without_titles(entries: list[Entry], left_out: Callable[[int, str], None]) -> list[Entry]:
    texts = [
        "" if "email" in student else (student.get("name") or student.get("id", ""))[:_LONGEST]
        for _, student in entries
    ]
    below = texts[min(_MOST_TITLES, (len(texts) + 1) // 2) :]
    signs = [sign for sign in _TITLE_SIGNS if 2 * sum(bool(sign.search(each)) for each in below) < len(below)]
    kept: list[Entry] = []
    for entry, text in zip(entries, texts, strict=True):
        # A course such as MA201 passes for an id, but a list of ids has no title to tell apart.
        is_course = entry is entries[0] and text[:1].isalpha() and "name" in entries[-1][1]
        may_be_title = not kept and len(entry[1]) == 1 and ("name" in entry[1] or is_course)
        if HEADING.fullmatch(text) or (may_be_title and any(sign.search(text) for sign in signs)):
            left_out(entry[0], text)
        else:
            kept.append(entry)
    return kept
