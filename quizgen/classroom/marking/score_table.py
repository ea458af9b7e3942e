"""Hand marks from a table of scores."""

from collections.abc import Iterator
from pathlib import Path

from quizgen.classroom.intake.columns import ColumnFinder
from quizgen.classroom.intake.scripts import Script, read_scripts
from quizgen.classroom.marking.hand_marks import hand_mark, one_label
from quizgen.classroom.roster.columns import squeezed, student_in
from quizgen.classroom.saved_set import SavedSet
from quizgen.errors import QuizgenError
from quizgen.sets.order import is_shuffled
from quizgen.sets.sheets import Sheet, all_labels
from quizgen.store.facts import HandMark
from quizgen.tables import Table, read_tables

_SCORE_HEADERS = ("score", "points", "mark", "marks")
_NOTE_HEADERS = ("note", "notes", "comment", "comments", "feedback")
_MOST_FAULTS = 20


def mark_from_table(saved: SavedSet, path: Path, part: str | None = None) -> int:
    """Set the table's scores and notes, and return how many. If any row is at fault, none is set.

    It has a column for each part, or one of scores, beside a column of questions or for `part`.
    """
    faults: list[str] = []
    finder = ColumnFinder(all_labels(saved.quiz_set.sheets), saved.register, faults.append)

    def as_answers(header: list[str]) -> list[str]:
        """The header as an answer file would have it."""
        # Beside the scores, a column of the students' own answers is only for the marker's eye.
        header = ["" if squeezed(cell) in ("answer", "answers", "response") else cell for cell in header]
        has_questions = finder.rate([*header, "answer"]) > finder.rate(header)
        name = "answer" if has_questions or not part else part
        return [name if squeezed(cell) in _SCORE_HEADERS else cell for cell in header]

    tables = read_tables(path, lambda cells: finder.rate(as_answers(cells)))
    if not any(table.header for table in tables):
        raise QuizgenError(
            f'{path}: has no header row with a "sheet" or "student" column and a column for each part, '
            'or columns "question" and "score". For a lone "score" column, name its part.'
        )
    scripts = read_scripts(saved).by_sheet
    marks: dict[tuple[str, str], HandMark] = {}
    for table in filter(lambda table: table.header, tables):
        retitled = table._replace(header=as_answers(table.header))
        for place, sheet, label, score, note in _cells(saved, retitled, finder, faults):
            try:
                label = one_label(sheet, label)
                if part and is_shuffled(saved.quiz_set.exam, sheet, label):
                    raise QuizgenError(
                        f"{label} is another problem on different sheets. Name no part, and give each row "
                        'a "question" as it is numbered on that sheet.'
                    )
                if part and label != one_label(sheet, part):
                    continue
                script = scripts.get(sheet.code) or Script(sheet.code)
                mark = hand_mark(saved.quiz_set, script, sheet, label, score or None, None, note or None)
                if marks.setdefault((sheet.code, label), mark) != mark:
                    raise QuizgenError(f"An earlier row gives {sheet.code} {label} another score or note.")
            except QuizgenError as error:
                faults.append(f"{place}: {error}")
    if faults or not marks:
        raise QuizgenError(
            "\n".join([*(faults[:_MOST_FAULTS] or [f"{path}: has no scores."]), "No mark is set."])
        )
    with saved.writing() as record:
        record.add(((code, mark) for (code, _), mark in marks.items()), saved.source_of(path), saved.who)
    return len(marks)


def _cells(
    saved: SavedSet, table: Table, finder: ColumnFinder, faults: list[str]
) -> Iterator[tuple[str, Sheet, str, str, str]]:
    """The place, sheet, label, score and note of each cell that is filled in."""
    columns, width = finder.find(table), len(table.header)
    note_at = next((at for at, cell in enumerate(table.header) if squeezed(cell) in _NOTE_HEADERS), None)
    if note_at is not None and len(columns.questions) > 1:
        faults.append(f"{table.name}: has one column of notes for several parts. Use a row for each part.")
    for number, cells in table.rows:
        place, cells = f"{table.name}, row {number}", cells + [""] * (width - len(cells))
        long, note = columns.long, "" if note_at is None else cells[note_at]
        scores = (
            {cells[long[0]]: cells[long[1]]}
            if long
            else {label: cells[at] for label, at in columns.questions.items()}
        )
        if not (note or any(scores.values())):
            continue
        try:
            if any(cells[width:]) or note.isdigit():
                raise QuizgenError(
                    "It seems that a comma has split a cell. Put a score such as 1,5 in quotes."
                )
            code, student = (
                "" if columns.code is None else cells[columns.code],
                student_in(cells, columns.student),
            )
            sheet = saved.register.find(code, student)
            if doubt := saved.register.name_doubt(sheet, student):
                raise QuizgenError(doubt)
        except QuizgenError as error:
            faults.append(f"{place}: {error}")
            continue
        yield from (
            (place, sheet, label, str(score), str(note)) for label, score in scores.items() if score or note
        )
