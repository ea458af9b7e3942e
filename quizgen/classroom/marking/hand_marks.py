"""Settling a mark by hand, and taking a question out of the total."""

import re
from collections.abc import Iterable, Sequence

from quizgen.answers.verdict import Unreadable
from quizgen.classroom.decisions import HandMark
from quizgen.classroom.intake.columns import label_of
from quizgen.errors import QuizgenError
from quizgen.pages.wording import points
from quizgen.sets.sheets import Question, QuizSet, Sheet

_SCORE = re.compile(r"([0-9]{1,9}[.,]?[0-9]{0,17}|[.,][0-9]{1,17})\s*(%?)")


def labels_named(typed: Iterable[str], labels: Sequence[str]) -> list[str]:
    """A question's number stands for all its parts."""
    named = []
    for each in typed:
        found = [label for label in labels if label_of(each) in (label, re.sub("[a-z]", "", label))]
        if not found:
            raise QuizgenError(f'There is no question "{each[:40]}". There are: {", ".join(labels)}.')
        named += found
    return named


def one_label(sheet: Sheet, typed: str) -> str:
    found = labels_named([typed], [label for labels in sheet.labels() for label in labels])
    if len(found) > 1:
        raise QuizgenError(f"Question {typed} has parts. Name one of {', '.join(found)}.")
    return found[0]


def place_of(sheet: Sheet, label: str) -> tuple[int, Question, int]:
    """The question's number, the question, and the part's position in it."""
    return next(
        (number, question, labels.index(label))
        for number, (question, labels) in enumerate(zip(sheet.questions, sheet.labels(), strict=True), 1)
        if label in labels
    )


def hand_mark(
    quiz_set: QuizSet,
    sheet: Sheet,
    label: str,
    response: str | None,
    score: str | None,
    read_as: str | None,
    note: str,
) -> HandMark:
    """`score` is in points, or a percentage of the part's."""
    _, question, at = place_of(sheet, label)
    if read_as is not None:
        try:
            quiz_set.variant(question).parts[at].key.reader.read(read_as)
        except Unreadable as error:
            raise QuizgenError(f'"{read_as[:60]}" cannot be read either. {error}') from None
    earned = None if score is None else _points(score, label, quiz_set.points(question)[at])
    return HandMark(response, earned, read_as, note)


def _points(score: str, label: str, worth: float) -> float:
    if found := _SCORE.fullmatch(score.strip()):
        earned = float(found[1].replace(",", ".")) * (worth / 100 if found[2] else 1)
        # A third of 2 points is shown as 0.67, and that must serve for full marks.
        if earned == round(worth, 2):
            return worth
        if earned <= worth + 1e-9:
            return earned
    raise QuizgenError(
        f"Question {label} is worth {points(worth)}. Give --score from 0 to that, or as in 50%."
    )
