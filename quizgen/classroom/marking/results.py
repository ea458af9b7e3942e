"""The marks of a class."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import fsum
from typing import Any, NamedTuple

from quizgen.answers.verdict import Verdict
from quizgen.sets.sheets import Question, QuizSet, Sheet


class Answer(NamedTuple):
    question: str  # its label
    response: str
    verdict: Verdict
    out_of: float  # 0 if the question is void
    read_as: str | None = None  # what the teacher took the response for
    note: str = ""

    @property
    def points(self) -> float:
        return self.verdict.score * self.out_of

    @property
    def needs_a_person(self) -> bool:
        return self.verdict.status in ("unreadable", "pending")


@dataclass(frozen=True)
class MarkedSheet:
    sheet: Sheet
    student: str
    answers: tuple[Answer, ...]
    place: str  # the file and row of the answers
    handed_in: bool  # false for a row that nobody filled in, which counts as absent
    decimal_mark: str

    @property
    def code(self) -> str:
        return self.sheet.code

    @cached_property
    def score(self) -> float:
        return round(fsum(answer.points for answer in self.answers), 9)

    @cached_property
    def out_of(self) -> float:
        return round(fsum(answer.out_of for answer in self.answers), 9)

    @property
    def share(self) -> float:
        return self.score / self.out_of if self.out_of else 0.0

    def by_question(self) -> Iterator[tuple[Question, tuple[Answer, ...]]]:
        at = 0
        for question in self.sheet.questions:
            yield question, self.answers[at : (at := at + len(question.record.keys))]

    def answer(self, label: str) -> Answer:
        return {answer.question: answer for answer in self.answers}[label]


@dataclass(frozen=True, repr=False)
class Results:
    """`sheets` has each sheet that the answers mention, in the set's order."""

    quiz_set: QuizSet
    sheets: tuple[MarkedSheet, ...]
    notices: tuple[str, ...]  # rows and files that were passed over, and why
    only: Sheet | None = None  # if just this one was marked, nothing is known of the others

    @cached_property
    def present(self) -> list[MarkedSheet]:
        """The sheets that count. One that a make-up has replaced does not."""
        handed_in = [each for each in self.sheets if each.handed_in]
        latest = {_first_code(each.sheet): each for each in handed_in}
        return [each for each in handed_in if latest[_first_code(each.sheet)] is each]

    @cached_property
    def absent(self) -> list[Sheet]:
        """The first sheet of each student who handed in none."""
        seen = {_first_code(each.sheet) for each in self.present}
        sheets = [self.only] if self.only else self.quiz_set.sheets
        return [each for each in sheets if each.code == _first_code(each) and each.code not in seen]

    def as_data(self) -> dict[str, Any]:
        """The JSON of `quizgen grade --json`."""
        return {name: list(entries) for name, entries in self.data_by_entry().items()}

    def data_by_entry(self) -> dict[str, Iterable[Any]]:
        """The same, with each sheet's data made only when it is reached."""
        counted = {each.code for each in self.present}
        return {
            "sheets": (_sheet_data(each, each.code in counted) for each in self.sheets),
            "absent": [{"sheet": each.code, "student": each.student.get("name", "")} for each in self.absent],
            "notices": list(self.notices),
        }


def _first_code(sheet: Sheet) -> str:
    return sheet.student.get("replaces", sheet.code)


def _sheet_data(marked: MarkedSheet, counts: bool) -> dict[str, Any]:
    answers = [
        {
            "question": answer.question,
            "response": str(answer.response),
            "status": answer.verdict.status,
            "score": answer.verdict.score,
            "reason": answer.verdict.reason,
            "feedback": answer.verdict.feedback,
            "points": round(answer.points, 9),
            "out_of": answer.out_of,
            **({} if answer.read_as is None else {"read_as": answer.read_as}),
            **({"note": answer.note} if answer.note else {}),
        }
        for answer in marked.answers
    ]
    return {
        "sheet": marked.code,
        "student": marked.student,
        "score": marked.score,
        "out_of": marked.out_of,
        **({} if counts else {"replaced" if marked.handed_in else "absent": True}),
        "answers": answers,
    }
