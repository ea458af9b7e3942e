"""A roster: a list of names, a table with a header, or a Canvas or Moodle export as it comes."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from quizgen.classroom.students import IDENTIFIERS, Student, exactly, loosely, student_columns, student_in
from quizgen.classroom.tables import Table, read_tables
from quizgen.errors import QuizgenError

MAX_FIELD = 300
_EMAIL = re.compile(r"[^\s@<>]+@[^\s@<>]+\.\w+")
_ID = re.compile(r"[A-Za-z]{0,3}[0-9][0-9\-]*[A-Za-z]?")
_CANVAS_ROWS = ("points possible", "student, test", "test student", "student test")


def _rate(cells: list[str]) -> int:
    return len(student_columns(cells).keys() - {"section"})


def read_roster(path: Path) -> list[Student]:
    tables = read_tables(path, _rate)
    table = next((each for each in tables if each.header), tables[0])
    if _rate(table.header) == 1 and _is_one_of_the_list(table):
        table = Table(table.name, [], [*table.opening, *table.rows])
    rows = _under_header(table) if table.header else _listed(table)
    students: dict[object, Student] = {}
    seen: dict[tuple[str, str], tuple[int, str]] = {}
    for number, student in rows:
        identifiers = [(field, exactly(student[field])) for field in IDENTIFIERS if field in student]
        if "name" not in student and not identifiers:
            continue
        student.setdefault("name", next((student[field] for field, _ in identifiers), ""))
        if any(len(value) > MAX_FIELD for field, value in student.items() if field != "section"):
            raise QuizgenError(
                f"{table.name}, row {number}: a name or id is over {MAX_FIELD} characters long."
            )
        for first, name in (seen.setdefault(each, (number, student["name"])) for each in identifiers[:1]):
            if loosely(name) != loosely(student["name"]):
                raise QuizgenError(
                    f'{table.name}, rows {first} and {number}: "{name}" and "{student["name"]}" have '
                    f'the same {identifiers[0][0]}, "{identifiers[0][1]}". Give each their own.'
                )
        # One who is in two sections may be listed twice. Two with only a name in common are two people.
        students.setdefault(identifiers[0] if identifiers else number, student)
    if not students:
        raise QuizgenError(f"{path}: the roster has no students.")
    return list(students.values())


def _is_one_of_the_list(table: Table) -> bool:
    """Whether the header is only a name such as "Student, Test", under others that are written alike."""
    widths = [sum(map(bool, cells)) for _, cells in table.opening]
    return widths[-1] > 1 and widths[-1] in widths[:-1]


def _under_header(table: Table) -> Iterable[tuple[int, dict[str, str]]]:
    columns = student_columns(table.header)
    width = max(at for at, cell in enumerate(table.header, 1) if cell)
    for number, cells in table.rows:
        if width == 1:
            cells = [", ".join(filter(None, cells))]
        elif any(cells[len(table.header) :]):
            raise QuizgenError(
                f"{table.name}, row {number}: has more cells than the header. Quote any name with a comma."
            )
        student = student_in(cells, columns)
        if "email" not in columns and (email := next(filter(_EMAIL.fullmatch, cells), None)):
            student["email"] = email
        is_canvas = "canvas_id" in columns
        if is_canvas and "canvas_id" not in student and "id" not in student:
            continue  # the posting and points rows, in any language
        name = exactly(student.get("name", ""))
        if name != _CANVAS_ROWS[0] and not (is_canvas and name in _CANVAS_ROWS and "id" not in student):
            yield number, student


def _listed(table: Table) -> list[tuple[int, dict[str, str]]]:
    """Without a header, a line is a name, perhaps beside an email address or an id."""
    rows = []
    for number, cells in table.rows:
        student: dict[str, str] = {}
        words = []
        for cell in filter(None, cells):
            field = "email" if _EMAIL.fullmatch(cell) else "id" if _ID.fullmatch(cell) else ""
            if field:
                student.setdefault(field, str(cell))
            else:
                words.append(" ".join(cell.split()))
        rows.append((number, student | ({"name": ", ".join(words)} if words else {})))
    unlike = len(rows) > 2 and rows[0][1].keys() == {"name"} and all(len(each) > 1 for _, each in rows[1:])
    if unlike or any(sum(map(bool, cells)) > 4 for _, cells in table.rows):
        raise QuizgenError(
            f"{table.name}, row {rows[0][0]}: no column is known to name the students. "
            'Head one "name", "id" or "email".'
        )
    return rows


def newcomers(roster: Sequence[Student], enrolled: Sequence[Student]) -> list[Student]:
    """Those of a roster who have no sheet. An id decides if both sides have one, or else the name."""
    held = {(field, loosely(each[field])) for each in enrolled for field in IDENTIFIERS if field in each}
    # How many of each name have each combination of identifiers.
    by_name: dict[str, Counter[frozenset[str]]] = {}
    for each in enrolled:
        if "name" in each and "replaces" not in each:
            by_name.setdefault(loosely(each["name"]), Counter())[frozenset(each.keys() & IDENTIFIERS)] += 1
    new = []
    for student in roster:
        if any((field, loosely(student[field])) in held for field in IDENTIFIERS if field in student):
            continue
        namesakes = by_name.get(loosely(student.get("name", "")), Counter())
        same = [fields for fields, left in namesakes.items() if left and fields.isdisjoint(student)]
        if same:
            namesakes[same[0]] -= 1
        else:
            new.append(student)
    return new
