"""The answer file: a row for each sheet, or a row for each answer."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.classroom.intake.columns import ColumnFinder, Columns, label_of
from quizgen.classroom.roster.columns import Student, student_in
from quizgen.classroom.students import Register
from quizgen.classroom.tables import Table, read_tables
from quizgen.errors import QuizgenError
from quizgen.output.tables.spreadsheets import Rows
from quizgen.sets import codes
from quizgen.sets.sheets import Sheet, all_labels


class Submission(NamedTuple):
    file: str
    row: int
    code: str  # as typed
    student: Student
    responses: dict[str, str]  # by label
    handed_in: bool = True  # false for a row of the blank file that nobody filled in

    @property
    def place(self) -> str:
        return f"{self.file}, row {self.row}" if self.row else self.file


def keys_of(sheet: Sheet) -> dict[str, str]:
    return {
        label: key
        for question, parts in zip(sheet.questions, sheet.labels(), strict=True)
        for label, key in zip(parts, question.record.keys.values(), strict=True)
    }


def answer_rows(sheets: Sequence[Sheet], with_keys: bool) -> Rows:
    """A blank answer file, or one that earns full marks."""
    labels = all_labels(sheets)
    named = any(sheet.student for sheet in sheets)
    yield ["sheet", *["student"] * named, *labels]
    for sheet in sheets:
        keys = keys_of(sheet) if with_keys else {}
        yield [sheet.code, *[sheet.student.get("name", "")] * named, *(keys.get(each, "") for each in labels)]


def long_rows(code: str, responses: Mapping[str, str]) -> Rows:
    return [["sheet", "question", "answer"], *([code, label, text] for label, text in responses.items())]


class AnswerReader:
    """Reads answer files for a set with these labels. What it passes over goes into `notices`."""

    def __init__(self, labels: Collection[str], register: Register) -> None:
        self.labels = labels
        self.notices: list[str] = []
        self.finder = ColumnFinder(labels, register, self.notices.append)

    def read(self, path: Path) -> list[Submission]:
        tables = [table for table in read_tables(path, self.finder.rate) if table.header]
        if not tables:
            raise QuizgenError(
                f'{path}: has no header row with a "sheet" or "student" column and one for each question '
                f'({", ".join(list(self.labels)[:3])}…), or with columns "sheet", "question" and "answer".'
            )
        submissions: list[Submission] = []
        for stretch in (each for table in tables for each in self.finder.stretches(table)):
            columns = self.finder.find(stretch)
            rows = self._rows(stretch, columns)
            submissions += _gathered(rows) if columns.long else rows
        return submissions

    def _rows(self, table: Table, columns: Columns) -> Iterator[Submission]:
        width, long = len(table.header), columns.long
        for number, cells in table.rows:
            if any(cells[width:]):
                self.notices.append(
                    f"{table.name}, row {number}: has more cells than the header, so it is not graded. "
                    "Put any answer that has a comma in quotes."
                )
                continue
            cells += [""] * (width - len(cells))
            if long:
                responses = {label_of(cells[long[0]]): cells[long[1]]}
            else:
                responses = {label: cells[at] for label, at in columns.questions.items()}
            code, time = ("" if at is None else cells[at] for at in (columns.code, columns.time))
            handed_in = bool(long or time) or any(responses.values())
            yield Submission(
                table.name, number, code, student_in(cells, columns.student), responses, handed_in
            )


def _gathered(rows: Iterable[Submission]) -> list[Submission]:
    """Rows of one answer each, as whole submissions. A question that comes again begins another."""
    gathered: list[Submission] = []
    open_ones: dict[tuple[str, ...], list[Submission]] = {}
    times: dict[tuple[tuple[str, ...], str], int] = {}
    for row in rows:
        who, label = (codes.tidy(row.code), *row.student.values()), next(iter(row.responses))
        turn = times[who, label] = times.get((who, label), -1) + 1
        theirs = open_ones.setdefault(who, [])
        if turn < len(theirs):
            theirs[turn].responses.update(row.responses)
        else:
            theirs.append(row)
            gathered.append(row)
    return gathered
