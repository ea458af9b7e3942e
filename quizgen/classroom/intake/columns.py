"""What each column of an answer file holds: a question, the sheet's code, the student or a form's time."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from quizgen.classroom.intake.timestamps import is_timestamp
from quizgen.classroom.roster.columns import squeezed, student_columns
from quizgen.classroom.students import Register
from quizgen.errors import QuizgenError
from quizgen.sets import codes
from quizgen.tables import Table, stretches

_CODE_HEADERS = ("sheet", "sheetcode", "code", "sheetid")
_QUESTION_HEADERS = ("question", "part", "label", "q", "questionnumber")
_ANSWER_HEADERS = ("answer", "response", "answers")
_TIME_HEADERS = ("timestamp", "completiontime", "horodateur", "zeitstempel", "marcatemporal")
_LABEL = re.compile(
    r"(?:(?:question|problem|answer|part|q)[\s._#-]*|[(\[#])?0*([0-9]{1,3})(?:\.0$)?"
    r"(?:([a-z])(?![a-z0-9])|[\s.]*\(([a-z])\)|[\s._-]+([a-z])(?=[.):]|$)|(?![a-z0-9]|[.,/:-][0-9]))(.*)",
    re.DOTALL,
)
_ASKS_WHO = re.compile(
    r"(?:what is |enter )?(?:(?:your )?(?:sheet code|student (?:id|name|number))|your (?:name|e-?mail))\W*"
)
_SAYS_WHEN = re.compile("timestamp|submi|complet|received|^time$|^date(?:time)?$")
_SAMPLE = 200  # rows


class Columns(NamedTuple):
    questions: dict[str, int]  # by label, where a row is a sheet
    long: tuple[int, int] | None  # the question and the answer, where a row is one answer
    code: int | None
    student: dict[str, int]
    time: int | None


def split_label(text: str) -> tuple[str, str]:
    """The label that a header opens with, or nothing, and the words after it. `Q1 (b): Odds` has `1b`."""
    found = _LABEL.fullmatch(text.strip().lower())
    return ("".join(filter(None, found.groups()[:4])), found[5].strip(" .:)]")) if found else ("", text)


def label_of(text: str) -> str:
    return split_label(text)[0] or text


def _unnumbered(header: list[str]) -> list[str]:
    """A form's "2. Sheet code" is not question 2."""
    return [rest if _ASKS_WHO.fullmatch(rest := split_label(cell)[1]) else cell for cell in header]


def _position(header: list[str], names: Sequence[str]) -> int | None:
    words = list(map(squeezed, header))
    return next((words.index(name) for name in names if name in words), None)


def _long_columns(header: list[str]) -> tuple[int, int] | None:
    question, answer = _position(header, _QUESTION_HEADERS), _position(header, _ANSWER_HEADERS)
    return None if question is None or answer is None else (question, answer)


def _values(table: Table, at: int) -> Iterator[str]:
    return (cells[at] for _, cells in table.rows if at < len(cells))


class ColumnFinder:
    """For a set with these labels. `notice` is told of a column that is passed over."""

    def __init__(self, labels: Collection[str], register: Register, notice: Callable[[str], None]) -> None:
        self.labels, self.register, self.notice = labels, register, notice
        self._ratings: dict[tuple[str, ...], int] = {}

    def rate(self, cells: list[str]) -> int:
        """How like a header a row is."""
        if any(cell in self.register.by_code for cell in cells):
            return 0
        if (known := tuple(cells)) not in self._ratings:
            cells = _unnumbered(cells)
            labels = len({split_label(cell)[0] for cell in cells}.intersection(self.labels))
            questions = len(self.labels) if _long_columns(cells) else labels
            named = _position(cells, _CODE_HEADERS) is not None or bool(student_columns(cells))
            # A form in another language names no column that we know, but then most of its labels show.
            likely = questions and (named or (len(cells) > labels > len(self.labels) / 2))
            self._ratings[known] = questions + named * len(self.labels) if likely else 0
        return self._ratings[known]

    def stretches(self, table: Table) -> Iterator[Table]:
        """The rows under each header that the table has."""
        words = {cell.lower() for cell in table.header if cell and not split_label(cell)[0]}

        def is_header(cells: list[str]) -> bool:
            return cells == table.header or (
                not words.isdisjoint(map(str.lower, cells))
                and self.rate(cells) > len(self.labels)
                and not any(self.register.matches(cell) for cell in cells if not split_label(cell)[0])
            )

        return stretches(Table(table.name, [], [*table.opening, *table.rows]), is_header)

    def find(self, table: Table) -> Columns:
        whole = table._replace(header=_unnumbered(table.header))
        sample = whole._replace(rows=whole.rows[:_SAMPLE])
        long = _long_columns(sample.header)
        questions = {} if long else self._question_columns(sample)
        others = [at for at in range(len(sample.header)) if at not in (long or questions.values())]
        times = [at for at in others if any(map(is_timestamp, _values(sample, at)))]
        code = self._code_column(sample, others)
        student = student_columns(
            [
                cell if at in others and _may_name(whole, at, times) else ""
                for at, cell in enumerate(whole.header)
            ]
        )
        student.pop("section", None)
        if code is None and not student:
            student = self._student_column(sample, others)
        # Forms put their time first, or after the response's number.
        time = times[0] if times and times[0] < 2 else _position(sample.header, _TIME_HEADERS)
        if time is None:
            time = next((at for at in times if _SAYS_WHEN.search(squeezed(sample.header[at]))), None)
        elif time < 2 and time + 1 in times and squeezed(sample.header[time]) not in _TIME_HEADERS:
            time += 1  # from the start to the end
        return Columns(questions, long, code, student, time)

    def _question_columns(self, table: Table) -> dict[str, int]:
        found: dict[str, list[tuple[bool, int]]] = {}
        header = table.header
        for at, cell in enumerate(header):
            label, rest = split_label(cell)
            if cell.endswith("]") and (
                cell.rpartition("[")[0].strip() in header[:at] or _ASKS_WHO.fullmatch(rest.partition("[")[0])
            ):
                continue  # Google Forms follows a question with its "[Score]" and "[Feedback]"
            if label in self.labels:
                found.setdefault(label, []).append((bool(rest), at))
            elif label and not rest:
                self.notice(f'{table.name}: the column "{cell}" is no question of this set.')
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
        counts = {
            at: sum(codes.tidy(value) in self.register.by_code for value in _values(table, at))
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
            values = list(_values(table, at))
            known = sum(not value.isdigit() and bool(self.register.matches(value)) for value in values)
            if 2 * known > len(values):
                return {"name": at}
        raise QuizgenError(
            f'{table.name}: no column says whose answers these are. Head one "sheet" or "student".'
        )


def _may_name(table: Table, at: int, times: list[int]) -> bool:
    """Microsoft Forms numbers its responses under "ID", and keeps "Name" and "Email" even if anonymous."""
    if squeezed(table.header[at]) == "id" and (
        {at + 1, at + 2} <= set(times) or _position(table.header, ["completiontime"]) is not None
    ):
        return False
    return not table.rows or any(value.lower() not in ("", "anonymous") for value in _values(table, at))
