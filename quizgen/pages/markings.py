"""A verdict as a page shows it."""

from contextlib import suppress

from quizgen.answers.verdict import Verdict
from quizgen.errors import QuizgenError
from quizgen.pages.page import Marking
from quizgen.variants.variant import Asked


def marking(
    asked: Asked, response: str, verdict: Verdict, points: float, with_key: bool, note: str = ""
) -> Marking:
    """`with_key` is for a page that shows the key anyway, where a wrong formula can be set against it."""
    says_more = verdict.reason or verdict.status in ("partial", "unreadable") or callable(verdict.say)
    feedback = verdict.explanation if says_more else ()
    if with_key and verdict.status == "wrong":
        with suppress(QuizgenError):
            if readings := asked.key.reader.read(response):
                feedback += asked.key.contrast(readings[0])
    return Marking(response, verdict.status, verdict.score * points, feedback, note)
