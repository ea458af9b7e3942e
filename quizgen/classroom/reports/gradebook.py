"""The gradebook: our own layout, and those that Canvas and Moodle import."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from quizgen.classroom import outputs
from quizgen.classroom.marking.results import MarkedSheet, Results
from quizgen.errors import QuizgenError
from quizgen.output.tables.spreadsheets import WRITERS, Rows
from quizgen.sets.sheets import all_labels

# Canvas takes such a title for one of its own totals, and drops the column without a word.
_CANVAS_TOTAL = re.compile(r"\b(Current|Final|Override)\b(?=.*(?:Score|Points|Grade))")


def _plain(results: Results, _: str | None) -> Rows:
    sheets = results.quiz_set.sheets
    labels = all_labels(sheets)
    fields = [field for field in ("id", "email", "section") if any(field in each.student for each in sheets)]
    # The points are not headed by the bare labels, or a gradebook could be graded as an answer file.
    yield [
        "sheet",
        "student",
        *fields,
        "score",
        "out_of",
        "percent",
        "to_settle",
        *(f"points_{each}" for each in labels),
    ]
    present, absent = {each.code: each for each in results.present}, {each.code for each in results.absent}
    for sheet in sheets:
        known = [sheet.student.get(field) for field in fields]
        if marked := present.get(sheet.code):
            points = {each.question: round(each.points, 4) for each in marked.answers if each.out_of}
            totals = [round(marked.score, 4), round(marked.out_of, 4), round(100 * marked.share, 2)]
            unsettled = sum(each.needs_a_person for each in marked.answers)
            yield [sheet.code, marked.student, *known, *totals, unsettled, *map(points.get, labels)]
        elif sheet.code in absent:
            yield [sheet.code, sheet.student.get("name"), *known, *[None] * (4 + len(labels))]


def _graded(results: Results, layout: str, needs: Mapping[str, str]) -> Iterator[tuple[MarkedSheet, float]]:
    """Those present, with their scores out of one total, since an assignment has just one."""
    most = _most(results)
    for marked in results.present:
        if not any(map(({"name": marked.student} | dict(marked.sheet.student)).get, needs)):
            raise QuizgenError(
                f"{layout} needs each student's {' or '.join(needs.values())}. Sheet {marked.code} has none. "
                "Generate the set from a roster that has them, or leave out --layout."
            )
        yield marked, round(marked.score if marked.out_of == most else marked.share * most, 2)


def _most(results: Results) -> float:
    return max(each.out_of for each in results.present)


def _canvas(results: Results, assignment: str | None) -> Rows:
    """A blank would erase a grade, so the absent are left out."""
    # A number in round brackets at the end would be taken for the id of some assignment.
    title = _CANVAS_TOTAL.sub(lambda word: word[0].lower(), results.quiz_set.exam.title)
    title = assignment or re.sub(r"\((\d+)\)\s*$", r"[\1]", title)
    yield ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title]
    yield ["    Points Possible", "", "", "", "", round(_most(results), 2)]
    for marked, score in _graded(results, "Canvas", {"id": "id", "name": "name"}):
        student = marked.sheet.student
        login = student.get("login") or student.get("email")
        yield [
            marked.student,
            student.get("canvas_id"),
            student.get("id"),
            login,
            student.get("section"),
            score,
        ]


def _moodle(results: Results, assignment: str | None) -> Rows:
    """Moodle refuses a whole file for one row that is no student, so there is no row of points."""
    yield ["Email address", "ID number", "Username", "Full name", assignment or results.quiz_set.exam.title]
    for marked, score in _graded(results, "Moodle", {"email": "email", "id": "id", "login": "username"}):
        yield [*map(marked.sheet.student.get, ("email", "id", "login")), marked.student, score]


LAYOUTS = {"plain": _plain, "canvas": _canvas, "moodle": _moodle}


def write_gradebook(results: Results, path: Path, layout: str, assignment: str | None, force: bool) -> None:
    ending = path.suffix.lower().removeprefix(".")
    if ending not in WRITERS:
        raise QuizgenError(f"{path}: a gradebook's name ends in .{', .'.join(WRITERS)}.")
    if layout not in LAYOUTS:
        raise QuizgenError(f'There is no layout "{layout}". Choose from {", ".join(LAYOUTS)}.')
    if layout != "plain" and not results.present:
        raise QuizgenError(f"No sheet has an answer, so there is no grade for {layout.title()} to import.")
    outputs.write(path, WRITERS[ending](LAYOUTS[layout](results, assignment)), force)
