"""A verdict as a page shows it."""

from contextlib import suppress

from quizgen.answers.verdict import Verdict
from quizgen.errors import QuizgenError
from quizgen.render.page import Marking
from quizgen.variants.variant import Asked


def marking(
    asked: Asked, response: str, verdict: Verdict, points: float, with_key: bool, note: str = ""
) -> Marking:
    """`with_key` is for a page that shows the key anyway, where a wrong formula can be set against it."""
    feedback = (
        verdict.explanation
        if verdict.reason or verdict.status in ("partial", "unreadable") or callable(verdict.say)
        else ()
    )
    if with_key and verdict.status == "wrong":
        with suppress(QuizgenError):
            feedback += tuple(
                block
                for reading in asked.key.reader.read(response)[:1]
                for block in asked.key.contrast(reading)
            )
    return Marking(response, verdict.status, verdict.score * points, feedback, note)
