"""The answer file: a row for each sheet, or a row for each answer."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.classroom.spreadsheets import Rows
from quizgen.classroom.students import Register, Student, squeezed, student_columns, student_in
from quizgen.classroom.tables import Table, read_tables
from quizgen.errors import QuizgenError
from quizgen.variants import codes
from quizgen.variants.sheets import Sheet, all_labels

_CODE_HEADERS = ("sheet", "sheetcode", "code", "sheetid", "yoursheetcode", "yourcode")
_QUESTION_HEADERS = ("question", "part", "label", "q", "questionnumber")
_ANSWER_HEADERS = ("answer", "response", "answers")
_TIME_HEADERS = ("timestamp", "completiontime", "horodateur", "zeitstempel", "marcatemporal")
_LABEL = re.compile(
    r"(?:(?:question|problem|answer|part|q)[\s._#-]*|[(\[#])?0*([0-9]{1,3})(?:\.0$)?"
    r"(?:([a-z])(?![a-z0-9])|[\s.]*\(([a-z])\)|[\s._-]+([a-z])(?=[.):]|$)|(?![a-z0-9]|[.,/:-][0-9]))(.*)",
    re.DOTALL,
)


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


def split_label(text: str) -> tuple[str, str]:
    """The label that a header opens with, or nothing, and the words after it. `Q1 (b): Odds` has `1b`."""
    found = _LABEL.fullmatch(text.strip().lower())
    return ("".join(filter(None, found.groups()[:4])), found[5].strip(" .:)]")) if found else ("", text)


def label_of(text: str) -> str:
    return split_label(text)[0] or text


def answer_rows(sheets: Sequence[Sheet], with_keys: bool) -> Rows:
    """A blank answer file, or one that earns full marks."""
    labels = all_labels(sheets)
    named = any(sheet.student for sheet in sheets)
    yield ["sheet", *["student"] * named, *labels]
    for sheet in sheets:
        keys = {
            label: key
            for question, parts in zip(sheet.questions, sheet.labels(), strict=True)
            for label, key in zip(parts, question.record.keys.values(), strict=True)
            if with_keys
        }
        yield [sheet.code, *[sheet.student.get("name", "")] * named, *(keys.get(each, "") for each in labels)]


def long_rows(code: str, responses: Mapping[str, str]) -> Rows:
    return [["sheet", "question", "answer"], *([code, label, text] for label, text in responses.items())]


def _position(header: list[str], names: Sequence[str]) -> int | None:
    words = list(map(squeezed, header))
    return next((words.index(name) for name in names if name in words), None)


def _long_columns(header: list[str]) -> tuple[int, int] | None:
    question, answer = _position(header, _QUESTION_HEADERS), _position(header, _ANSWER_HEADERS)
    return None if question is None or answer is None else (question, answer)


class AnswerReader:
    """Reads answer files for a set with these labels. What it passes over goes into `notices`."""

    def __init__(self, labels: Collection[str], register: Register) -> None:
        self.labels, self.register = labels, register
        self.notices: list[str] = []
        self._ratings: dict[tuple[str, ...], int] = {}

    def read(self, path: Path) -> list[Submission]:
        tables = [table for table in read_tables(path, self._rate) if table.header]
        if not tables:
            raise QuizgenError(
                f'{path}: has no header row with a "sheet" or "student" column and one for each question '
                f'({", ".join(list(self.labels)[:3])}…), or with columns "sheet", "question" and "answer".'
            )
        return [each for table in tables for each in self._submissions(table)]

    def _rate(self, cells: list[str]) -> int:
        if any(cell in self.register.by_code for cell in cells):
            return 0
        if (known := tuple(cells)) not in self._ratings:
            labels = len({split_label(cell)[0] for cell in cells}.intersection(self.labels))
            questions = len(self.labels) if _long_columns(cells) else labels
            named = _position(cells, _CODE_HEADERS) is not None or bool(student_columns(cells))
            # A form in another language names no column that we know, but then most of its labels show.
            likely = questions and (named or (len(cells) > labels > len(self.labels) / 2))
            self._ratings[known] = questions + named * len(self.labels) if likely else 0
        return self._ratings[known]

    def _submissions(self, table: Table) -> Iterable[Submission]:
        long = _long_columns(table.header)
        questions = {} if long else self._question_columns(table)
        others = [at for at in range(len(table.header)) if at not in (long or questions.values())]
        code_at = self._code_column(table, others)
        columns = student_columns([cell * (at in others) for at, cell in enumerate(table.header)])
        columns.pop("section", None)
        if code_at is None and not columns:
            columns = self._student_column(table, others)
        time_at = _position(table.header, _TIME_HEADERS)

        def rows() -> Iterator[Submission]:
            width = len(table.header)
            for number, cells in table.rows:
                if any(cells[width:]):
                    self.notices.append(
                        f"{table.name}, row {number}: has more cells than the header, so it is not graded. "
                        "Put any answer that has a comma in quotes."
                    )
                    continue
                cells += [""] * (width - len(cells))
                code, student = "" if code_at is None else cells[code_at], student_in(cells, columns)
                if long:
                    responses = {label_of(cells[long[0]]): cells[long[1]]}
                else:
                    responses = {label: cells[at] for label, at in questions.items()}
                handed_in = (
                    bool(long) or any(responses.values()) or bool(time_at is not None and cells[time_at])
                )
                yield Submission(table.name, number, code, student, responses, handed_in)

        return _gathered(rows()) if long else rows()

    def _question_columns(self, table: Table) -> dict[str, int]:
        found: dict[str, list[tuple[bool, int]]] = {}
        header = table.header
        for at, cell in enumerate(header):
            label, rest = split_label(cell)
            if cell.endswith("]") and cell.rpartition("[")[0].strip() in header[:at]:
                continue  # Google Forms follows a question with its "[Score]" and "[Feedback]"
            if label in self.labels:
                found.setdefault(label, []).append((bool(rest), at))
            elif label and not rest:
                self.notices.append(f'{table.name}: the column "{cell}" is no question of this set.')
        for label, places in found.items():
            places.sort()
            if len(places) > 1 and places[0][0] == places[1][0]:
                one, other = (header[at][:40] for _, at in places[:2])
                raise QuizgenError(
                    f'{table.name}: the columns "{one}" and "{other}" are both question {label}. Rename one.'
                )
        return {label: places[0][1] for label, places in found.items()}

    def _code_column(self, table: Table, others: list[int]) -> int | None:
        """The column that holds the most codes, whatever it is called, or else the one named for them."""
        sample = [cells for _, cells in table.rows[:200]]
        counts = {
            at: sum(at < len(cells) and codes.tidy(cells[at]) in self.register.by_code for cells in sample)
            for at in others
        }
        named = _position(table.header, _CODE_HEADERS)
        best = max(counts, key=lambda at: (counts[at], at == named), default=None)
        if best is not None and counts[best]:
            return best
        # A bare "code" with no sheet's code under it is some other code, if the students are named too.
        is_other = (
            named is not None and squeezed(table.header[named]) == "code" and student_columns(table.header)
        )
        return None if is_other else named

    def _student_column(self, table: Table, others: list[int]) -> dict[str, int]:
        for at in others:
            values = [cells[at] for _, cells in table.rows[:200] if at < len(cells)]
            if 2 * sum(not each.isdigit() and bool(self.register.matches(each)) for each in values) > len(
                values
            ):
                return {"name": at}
        raise QuizgenError(
            f'{table.name}: no column says whose answers these are. Head one "sheet" or "student".'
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
