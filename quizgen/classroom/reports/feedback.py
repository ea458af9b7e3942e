"""A marked sheet as its student sees it, and one mark as the teacher must be able to defend it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from quizgen.classroom import outputs
from quizgen.classroom.exporting import Written
from quizgen.classroom.marking.results import Answer, MarkedSheet, Results
from quizgen.classroom.students import file_stem
from quizgen.errors import QuizgenError
from quizgen.output.job_pages import LazyPages
from quizgen.pages import compose, wording
from quizgen.pages.markings import marking
from quizgen.pages.page import Marking, Page
from quizgen.sets.sheets import QuizSet
from quizgen.variants.variant import Asked

_LONGEST_SHOWN = 30_000


def _asked(quiz_set: QuizSet, marked: MarkedSheet) -> Iterator[tuple[Asked, Answer]]:
    parts = (asked for question in marked.sheet.questions for asked in quiz_set.variant(question).parts)
    return zip(parts, marked.answers, strict=True)


def _marking(asked: Asked, answer: Answer) -> Marking:
    taken = answer.response if answer.read_as is None else answer.read_as
    note = answer.note if answer.read_as is None else f'Read as "{taken}". {answer.note}'.strip()
    made = marking(asked, taken, answer.verdict, answer.out_of, with_key=True, note=note)
    return replace(made, response=answer.response[:_LONGEST_SHOWN])


def feedback_page(quiz_set: QuizSet, marked: MarkedSheet) -> Page:
    markings = {answer.question: _marking(asked, answer) for asked, answer in _asked(quiz_set, marked)}
    page = compose.page(quiz_set, marked.sheet, "feedback", markings, (marked.score, marked.out_of))
    return replace(page, student=marked.student)


def explanation(quiz_set: QuizSet, marked: MarkedSheet, label: str) -> list[tuple[str, str]]:
    """What was typed, what was read, the key, the rule and the verdict."""
    from quizgen.output.terminal.terminal import inline_text

    asked, answer = next(pair for pair in _asked(quiz_set, marked) if pair[1].question == label)
    reader, verdict, read = asked.key.reader, answer.verdict, ""
    if verdict.reason != "date":
        with suppress(QuizgenError):
            text = answer.response if answer.read_as is None else answer.read_as
            readings = reader.read(
                text, marked.decimal_mark if answer.read_as is None and type(text) is str else "."
            )
            read = " or ".join(map(reader.describe, readings[: 2 if verdict.reason == "ambiguous" else 1]))
    worth = f"{wording.number(answer.points)} of {wording.points(answer.out_of)}"
    lines = [
        ("Answer", answer.response or "(none)"),
        ("Read as", read + " (set by hand)" * (answer.read_as is not None)),
        ("Key", inline_text(asked.key.shown())),
        ("Rule", asked.key.instruction),
        ("Mark", f"{verdict.status}, {worth}" + f" ({verdict.reason})" * bool(verdict.reason)),
        ("Why", verdict.feedback if verdict.reason or verdict.status != "correct" else ""),
        ("Note", answer.note),
    ]
    return [(name, text) for name, text in lines if text]


def write_feedback(
    results: Results,
    folder: Path,
    format_name: str,
    paper: Literal["a4", "letter"],
    layouts: Path | None,
    progress: Callable[[int], None] | None,
    force: bool,
) -> Written:
    from quizgen.output.html.html import html
    from quizgen.output.pdf.pdf import pdfs

    if format_name not in ("pdf", "html"):
        raise QuizgenError(f'Feedback is written as pdf or html, not as "{format_name}".')
    outputs.check_folder(folder)
    stems = [f"{file_stem(marked.sheet, marked.student)}-feedback" for marked in results.present]
    outputs.guard((folder / f"{stem}.{format_name}" for stem in stems), force)
    pages = LazyPages(results.present, lambda marked: feedback_page(results.quiz_set, marked))
    printed = pdfs(pages, paper=paper, layouts=layouts) if format_name == "pdf" else iter(())
    written = Written([], [])
    for at, stem in enumerate(stems):
        outcome = next(printed, None)
        if isinstance(outcome, bytes):
            file, data = folder / f"{stem}.pdf", outcome
        else:
            file, data = folder / f"{stem}.html", html([pages[at]], paper=paper, layouts=layouts).encode()
            if outcome:
                written.notes.append(f"{file}: is HTML and not PDF. {outcome}")
        outputs.write(file, data, force)
        written.files.append(file)
        if progress:
            progress(1)
    return written
