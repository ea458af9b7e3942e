"""A student's pages and verdicts. These functions solve problems, so they run in worker processes."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from quizgen.answers.base import Reader
from quizgen.classroom.handouts.handout import sheet_readers
from quizgen.classroom.online.online_class import online_class
from quizgen.classroom.online.sitting import Sitting
from quizgen.output.html.forms.fields import Note, field_for
from quizgen.pages import compose
from quizgen.pages.page import Marking, Page, PagePart
from quizgen.sets.sheets import QuizSet, Sheet
from quizgen.store.online_facts import Checked
from quizgen.text.document import paragraph
from quizgen.ui.web.posted import fingerprint
from quizgen.ui.web.rendering import render

_KEPT_VARIANTS = 1500


class Visit(NamedTuple):
    """What a page is made from."""

    path: Path  # of the set
    base: str
    sitting: Sitting
    now: float
    notes: Mapping[str, Note]  # by label
    unsaved: Mapping[str, str]  # answers that came too late
    refusal: str  # why
    is_confirming: bool  # whether the student has asked to hand in


def readers_of(path: Path, code: str) -> dict[str, Reader]:
    return sheet_readers(*_sheet(path, code))


def sitting_page(visit: Visit, readers: Mapping[str, Reader]) -> str:
    """Any page before the marks are released. The sheet that it is made from has no keys."""
    sitting = visit.sitting
    quiz_set, sheet = _sheet(visit.path, sitting.code)
    page, stage = compose.page(quiz_set, sheet), sitting.stage(visit.now)
    values = {
        **visit._asdict(),
        "stage": stage,
        "labels": list(readers),
        "drafts": _drafts_name(quiz_set, sheet),
    }
    if stage != "open":
        return render(
            "student/start" if stage in ("early", "ready") else "student/closed", page=page, **values
        )
    if visit.is_confirming:
        return render("student/confirm", page=page, **values)
    fields = {
        label: field_for(reader, sitting.text(label), visit.notes.get(label), sitting.is_settled(label))
        for label, reader in readers.items()
    }
    shown = " ".join(fingerprint(label, field.text) for label, field in fields.items())
    return render(
        "student/questions", page=_with_verdicts(page, sitting), fields=fields, shown=shown, **values
    )


def marks_page(visit: Visit) -> str:
    from quizgen.classroom.marking.marks import keep_reported, mark_class
    from quizgen.classroom.reports.feedback import feedback_page

    quiz_set, sheet = _sheet(visit.path, visit.sitting.code)
    results = mark_class(online_class(visit.path).saved, sheet)
    keep_reported(results)
    marked = next((marked for marked in results.sheets if marked.handed_in), None)
    page = feedback_page(quiz_set, marked) if marked else compose.page(quiz_set, sheet, "solutions")
    waiting = sum(answer.needs_a_person for answer in marked.answers) if marked else 0
    return render("student/marks", page=page, waiting=waiting, **visit._asdict())


def verdicts(path: Path, sitting: Sitting, number: int) -> list[Checked]:
    from quizgen.classroom.online.homework import check_question

    quiz_set, sheet = _sheet(path, sitting.code)
    variant = quiz_set.variant(sheet.questions[number - 1])
    return list(check_question(variant, sheet.labels()[number - 1], sitting))


def _sheet(path: Path, code: str) -> tuple[QuizSet, Sheet]:
    saved = online_class(path).saved
    saved.quiz_set.cache.forget_beyond(_KEPT_VARIANTS)
    return saved.quiz_set, saved.register.by_code[code]


def _drafts_name(quiz_set: QuizSet, sheet: Sheet) -> str:
    """Where a browser keeps answers that it has not yet sent. It stays the same if the link is replaced."""
    return sha256(f"{quiz_set.record} {sheet.code}".encode()).hexdigest()[:16]


def _with_verdicts(page: Page, sitting: Sitting) -> Page:
    def marked(part: PagePart) -> PagePart:
        if not (check := sitting.last_check(part.label)):
            return part
        feedback = paragraph(check.feedback) if check.feedback else ()
        return replace(part, marking=Marking(check.text, check.status, check.score * part.points, feedback))

    questions = (replace(question, parts=tuple(map(marked, question.parts))) for question in page.questions)
    return replace(page, questions=tuple(questions))
