"""Handing in a mock exam: its score by section, and a review of each miss."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from quizgen.answering.wording import on_clock, percent, text_table
from quizgen.answers.verdict import Verdict
from quizgen.errors import QuizgenError
from quizgen.grading.marker import mark_problem
from quizgen.output.terminal import terminal
from quizgen.pages import compose
from quizgen.pages.markings import marking
from quizgen.pages.wording import number
from quizgen.practice.desk import DECIMAL_MARK, LEAVING, Desk, own_marking
from quizgen.practice.history import History
from quizgen.practice.plan import topic
from quizgen.practice.sitting import Entry, Sitting, last_finished
from quizgen.text.counts import plural
from quizgen.variants.variant import Asked, Variant


class _Part(NamedTuple):
    label: str
    asked: Asked
    points: float
    entry: Entry | None  # None where the student never got to it
    verdict: Verdict


class _Question(NamedTuple):
    number: int
    section: str
    variant: Variant
    parts: list[_Part]

    @property
    def marked(self) -> list[_Part]:
        """An answer in words that nobody has marked is left out of the score."""
        return [part for part in self.parts if part.verdict.status != "pending"]

    @property
    def is_miss(self) -> bool:
        return any(part.verdict.score < 1 for part in self.marked)


def hand_in(desk: Desk, sitting: Sitting) -> None:
    with suppress(*LEAVING):
        _mark_own_words(desk, sitting)
    history, questions = sitting.history, list(_marked(sitting))
    with history.database.transaction():
        for question in questions if sitting.finish(*_score(questions)) else ():
            for part in question.parts:
                if part.entry and part.entry.response:
                    history.add_answer(question.variant, part.asked.name, part.entry.typed, part.verdict)
            if any(part.entry for part in question.marked):
                history.add_review(question.variant.template.id, "missed" if question.is_miss else "right")
    _report(desk, sitting, questions)


def review_last(desk: Desk, history: History) -> None:
    name = last_finished(history)
    if name is None:
        raise QuizgenError("You have finished no mock exam yet. Sit one with: quizgen practice --timed")
    sitting = Sitting(history, name)
    _report(desk, sitting, list(_marked(sitting)))


def _marked(sitting: Sitting) -> Iterator[_Question]:
    quiz_set, entries = sitting.quiz_set, sitting.entries()
    sections = quiz_set.exam.sections
    for at, (question, labels) in enumerate(zip(sitting.sheet.questions, sitting.labels, strict=True)):
        variant = quiz_set.variant(question)
        responses = [entries.get(label, Entry()).response for label in labels]
        verdicts = mark_problem(variant, responses, DECIMAL_MARK)
        parts = []
        for label, asked, points, verdict in zip(
            labels, variant.parts, quiz_set.points(question), verdicts, strict=True
        ):
            entry = entries.get(label)
            own = entry.own_score if entry else None
            parts.append(_Part(label, asked, points, entry, verdict if own is None else own_marking(own)))
        yield _Question(
            at + 1, sections[question.section].title or topic(variant.template.id), variant, parts
        )


def _mark_own_words(desk: Desk, sitting: Sitting) -> None:
    for question in _marked(sitting):
        for part in question.parts:
            if part.entry and part.verdict.status == "pending":
                desk.heading(f"Mark your answer to {part.label}")
                desk.say(question.variant.template.question.render(question.variant.scope), gap=True)
                desk.say(compose.ask(question.variant, part.asked), gap=True)
                desk.say(part.entry.typed, "Your answer:", gap=True)
                sitting.enter(part.label, part.entry._replace(own_score=desk.own_verdict(part.asked).score))


def _score(questions: list[_Question]) -> tuple[float, float]:
    parts = [part for question in questions for part in question.marked]
    return sum(part.points * part.verdict.score for part in parts), sum(part.points for part in parts)


def _row(name: str, questions: list[_Question]) -> tuple[str, str, str]:
    earned, out_of = _score(questions)
    return name, f"{number(earned)} of {number(out_of)}", percent(earned / out_of if out_of else None)


def _report(desk: Desk, sitting: Sitting, questions: list[_Question]) -> None:
    desk.heading(f"Result: {sitting.quiz_set.exam.title}")
    _, points, share = _row("", questions)
    time = f"{on_clock(sitting.seconds_used)} of {on_clock(sitting.seconds_allowed)}"
    desk.say(f"{points} points ({share}), in {time}.", "Score:", gap=True)
    sections = dict.fromkeys(question.section for question in questions)
    rows = [_row(name, [each for each in questions if each.section == name]) for name in sections]
    desk.say((text_table(("Section", "Points", "Share"), rows),), gap=True)
    if unmarked := sum(len(each.parts) - len(each.marked) for each in questions):
        desk.say(f"Not marked, and so not counted: {plural(unmarked, 'answer')} in words.", gap=True)
    for problem, part in sitting.quiz_set.differing_keys:
        desk.say(
            f'In {problem}, part "{part}", the key that was stored with this exam differs from '
            "the one that the steps now give. The stored key is used.",
            gap=True,
        )
    misses = [question for question in questions if question.is_miss]
    if not misses:
        return
    desk.say(", ".join(str(each.number) for each in misses), "To review:", gap=True)
    with suppress(*LEAVING):
        for question in misses:
            if desk.interactive:
                desk.screen.print()
                desk.ask(f"Enter to review question {question.number} > ", {})
            _review(desk, question)
    desk.say("Read this again with:  quizgen practice --review", gap=True)
    desk.say("Work on the misses:    quizgen practice --missed")


def _review(desk: Desk, question: _Question) -> None:
    markings = {}
    for label, asked, points, entry, verdict in question.parts:
        typed, response, _ = entry or Entry()
        markings[label] = replace(marking(asked, response, verdict, points, with_key=True), response=typed)
    worth = [part.points for part in question.parts]
    desk.heading(f"{question.variant.template.id}, seed {question.variant.seed}")
    desk.show(
        terminal.question(compose.question(question.variant, "feedback", question.number, worth, markings))
    )
