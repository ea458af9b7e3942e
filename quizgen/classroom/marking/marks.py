"""Marking a class: each sheet's verdicts, and the teacher's decisions on top of them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from quizgen.answers.verdict import Verdict, scored
from quizgen.bank.template_file import read_template
from quizgen.classroom.decisions import Decisions, HandMark
from quizgen.classroom.intake.answer_file import Submission
from quizgen.classroom.intake.receiving import Collected
from quizgen.classroom.marking import cells
from quizgen.classroom.marking.results import Answer, MarkedSheet, Results
from quizgen.grading.marker import Marker
from quizgen.sets.sheets import Question, QuizSet, Sheet
from quizgen.variants.record import restore
from quizgen.variants.variant import Variant
from quizgen.workers import map_in_processes

_VOID = Verdict("void", 0.0, None, "This question is not counted.")
_FORMER_KEY = Verdict(
    "correct", 1.0, "former-key", "Accepted, as it was right by the key before its correction."
)
_NO_HAND_MARK = HandMark()
_BATCH = 25  # sheets
_WORTH_A_WORKER = 500  # problems


class _Settled(str):
    """What the teacher takes a response for. It is read at its face, whatever the student's decimal mark."""


class _Marked(NamedTuple):
    """A `MarkedSheet` less its sheet, which a worker need not send back."""

    student: str
    answers: tuple[Answer, ...]
    place: str
    handed_in: bool
    decimal_mark: str


class _Batch(NamedTuple):
    sheets: list[_Marked | None]
    notices: list[str]
    differing_keys: dict[tuple[str, str], tuple[str, str]]


def mark_class(
    quiz_set: QuizSet,
    collected: Collected,
    only: Sheet | None = None,
    progress: Callable[[int], None] | None = None,
    workers: int = 1,
) -> Results:
    """A large class is shared among so many processes."""
    marker, sheets = _ClassMarker(quiz_set, collected), [only] if only else quiz_set.sheets
    batches = [sheets[at : at + _BATCH] for at in range(0, len(sheets), _BATCH)]
    problems = min(len(sheets), len(collected.submissions)) * len(sheets[0].questions)
    workers = min(workers, problems // _WORTH_A_WORKER)
    work = marker.batch if workers < 2 else lambda batch: _portable(marker.batch(batch))
    outcomes = map_in_processes(work, batches, workers)
    marked, notices = [], list(collected.notices)
    for batch, done in zip(batches, outcomes, strict=True):
        marked += [MarkedSheet(sheet, *each) for sheet, each in zip(batch, done.sheets, strict=True) if each]
        notices += done.notices
        quiz_set.differing_keys.update(done.differing_keys)
        if progress:
            progress(len(batch))
    return Results(quiz_set, tuple(marked), tuple(notices))


def _portable(batch: _Batch) -> _Batch:
    """With each author's sentence rendered, since the variant that it needs stays behind."""

    def rendered(answer: Answer) -> Answer:
        verdict = answer.verdict
        if isinstance(verdict.say, str):
            return answer
        return answer._replace(verdict=replace(verdict, say=partial(tuple, verdict.explanation)))

    return batch._replace(
        sheets=[each and each._replace(answers=tuple(map(rendered, each.answers))) for each in batch.sheets]
    )


def _verdicts(variant: Variant, responses: Sequence[str], decimal_mark: str) -> list[Verdict]:
    marker = Marker(variant)
    return [
        cells.as_date(asked.key, text)
        or cells.in_doubt(
            asked.key, text, marker.mark(asked, text, decimal_mark if type(text) is str else ".")
        )
        for asked, text in zip(variant.parts, responses, strict=True)
    ]


class _ClassMarker:
    def __init__(self, quiz_set: QuizSet, collected: Collected) -> None:
        self.quiz_set, self.submissions = quiz_set, collected.submissions
        self.decisions = Decisions.of(quiz_set)
        self.notices: list[str] = []
        self.former = [
            (former, read_template(former.problem, former.template, f"{quiz_set.file} ({former.problem})"))
            for former in self.decisions.former_keys
        ]
        self.own_marks: dict[str, Counter[str]] = {}
        self.file_marks: dict[str, Counter[str]] = {}
        for sheet in quiz_set.sheets:
            if submission := self.submissions.get(sheet.code):
                own = self.own_marks[sheet.code] = cells.decimal_marks(self._numbers(sheet, submission))
                self.file_marks.setdefault(submission.file, Counter()).update(own)

    def _numbers(self, sheet: Sheet, submission: Submission) -> Iterator[str]:
        """The responses that are single numbers. The comma of a list says nothing of decimals."""
        for question, labels in zip(sheet.questions, sheet.labels(), strict=True):
            for label, part in zip(labels, self.quiz_set.parts(question), strict=True):
                if part.type_name in ("number", "integer"):
                    yield submission.responses.get(label, "")

    def batch(self, sheets: Sequence[Sheet]) -> _Batch:
        self.notices = []
        return _Batch(list(map(self._sheet, sheets)), self.notices, dict(self.quiz_set.differing_keys))

    def _sheet(self, sheet: Sheet) -> _Marked | None:
        by_hand = self.decisions.hand_marks.get(sheet.code, {})
        submission = self.submissions.get(sheet.code)
        on_paper_only = any(mark.response is None for mark in by_hand.values())
        if submission is None:
            if not on_paper_only:
                return None
            submission, decimal_mark = Submission("marks set by hand", 0, sheet.code, {}, {}), ""
        else:
            decimal_mark = cells.agreed_mark(self.own_marks[sheet.code] or self.file_marks[submission.file])
        standing = dict(self._standing(sheet, submission, by_hand))
        answers: list[Answer] = []
        for number, (question, labels) in enumerate(zip(sheet.questions, sheet.labels(), strict=True), 1):
            answers += self._answers(sheet, number, question, labels, submission, standing, decimal_mark)
        name = sheet.student.get("name") or submission.student.get("name", "")
        handed_in = submission.handed_in or on_paper_only
        return _Marked(name, tuple(answers), submission.place, handed_in, decimal_mark)

    def _standing(
        self, sheet: Sheet, submission: Submission, by_hand: Mapping[str, HandMark]
    ) -> Iterator[tuple[str, HandMark]]:
        """A mark was set for one answer, and does not pass to another that takes its place."""
        for label, mark in by_hand.items():
            response = submission.responses.get(label, "")
            # Points may be given before the answers come in, but a 0 for absence lapses when they do.
            in_advance = mark.response is None and mark.points != 0
            if in_advance or (mark.response or "").split() == response.split():
                yield label, mark
            elif submission.handed_in:
                self.notices.append(
                    f"{submission.place}: {sheet.code} {label} was marked by hand for "
                    f'"{(mark.response or "")[:40]}", but is now "{response[:40]}". That mark is not applied.'
                )

    def _answers(
        self,
        sheet: Sheet,
        number: int,
        question: Question,
        labels: Sequence[str],
        submission: Submission,
        by_hand: Mapping[str, HandMark],
        decimal_mark: str,
    ) -> Iterator[Answer]:
        responses = [submission.responses.get(label, "") for label in labels]
        marks = [by_hand.get(label, _NO_HAND_MARK) for label in labels]
        texts = [
            text if mark.read_as is None else _Settled(mark.read_as)
            for text, mark in zip(responses, marks, strict=True)
        ]
        verdicts = _verdicts(self.quiz_set.variant(question), texts, decimal_mark)
        for former, template in self.former:
            keys = former.keys.get(sheet.code, {}).get(str(number))
            if keys and any(verdict.score < 1 for verdict in verdicts):
                keys = {part: keys.get(part, key) for part, key in question.record.keys.items()}
                old = _verdicts(
                    restore(template, question.record._replace(keys=keys))[0], texts, decimal_mark
                )
                verdicts = [
                    _FORMER_KEY if was.score == 1 > now.score else now
                    for was, now in zip(old, verdicts, strict=True)
                ]
        worth = self.quiz_set.points(question)
        for label, response, mark, verdict, out_of in zip(
            labels, responses, marks, verdicts, worth, strict=True
        ):
            if label in self.decisions.void:
                verdict, out_of = _VOID, 0.0
            elif mark.points is not None:
                verdict = scored(
                    min(mark.points / out_of, 1.0) if out_of else 1.0, "by-hand", "Marked by hand."
                )
            yield Answer(label, response, verdict, out_of, mark.read_as, mark.note)
