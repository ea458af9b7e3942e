"""A roster: a list of names, a table with a header, or a Canvas or Moodle export as it comes."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from quizgen.classroom.roster.columns import IDENTIFIERS, Student, student_columns, student_in
from quizgen.classroom.roster.lines import EMAIL, HEADING, Entry, listed
from quizgen.classroom.roster.names import exactly, loosely
from quizgen.classroom.tables import Table, read_tables
from quizgen.errors import QuizgenError

MAX_FIELD = 300
_CANVAS_ROWS = ("points possible", "student, test", "test student", "student test")


def _rate(cells: list[str]) -> int:
    return len(student_columns(cells).keys() - {"section"})


def read_roster(path: Path, tell: Callable[[str], None] = lambda _: None) -> list[Student]:
    """`tell` hears how a list without a header was read, as only its writer can be sure of that."""

    def left_out(number: int, text: str) -> None:
        tell(f'{table.name}, row {number}: "{text[:60]}" is taken for a heading, and gets no sheet.')

    tables = read_tables(path, _rate)
    table = next((each for each in tables if each.header), tables[0])
    if _rate(table.header) == 1 and _is_one_of_the_list(table):
        table = Table(table.name, [], [*table.opening, *table.rows])
    rows = _under_header(table, left_out) if table.header else listed(table, left_out)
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
    found = list(students.values())
    if not table.header and found[1:]:
        tell(f'{table.name}: the students run from "{found[0]["name"]}" to "{found[-1]["name"]}".')
    return found


def _is_one_of_the_list(table: Table) -> bool:
    """Whether the header is only a name such as "Student, Test", under others that are written alike."""
    widths = [sum(map(bool, cells)) for _, cells in table.opening]
    return widths[-1] > 1 and widths[-1] in widths[:-1]


def _under_header(table: Table, left_out: Callable[[int, str], None]) -> Iterable[Entry]:
    columns = student_columns(table.header)
    width = max(at for at, cell in enumerate(table.header, 1) if cell)
    for number, cells in table.rows:
        if cells == table.header:
            continue  # files that were joined end to end
        if width == 1:
            cells = [", ".join(filter(None, cells))]
        elif any(cells[len(table.header) :]):
            raise QuizgenError(
                f"{table.name}, row {number}: has more cells than the header. Quote any name with a comma."
            )
        student = student_in(cells, columns)
        if "email" not in columns and (email := next(filter(EMAIL.fullmatch, cells), None)):
            student["email"] = email
        is_canvas = "canvas_id" in columns
        if is_canvas and "canvas_id" not in student and "id" not in student:
            continue  # the posting and points rows, in any language
        name = exactly(student.get("name", ""))
        if student.keys() == {"name"} and HEADING.fullmatch(name):
            left_out(number, student["name"])
        elif name != _CANVAS_ROWS[0] and not (is_canvas and name in _CANVAS_ROWS and "id" not in student):
            yield number, student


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
