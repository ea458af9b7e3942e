"""A student's own mark for an answer in words."""

from quizgen.answering.actions import Message
from quizgen.answers.base import Key
from quizgen.answers.verdict import Verdict, scored

_SCORES = {"yes": 1.0, "partly": 0.5, "no": 0.0}


def rubric(key: Key) -> list[Message]:
    reasons = key.reasons()
    return [Message(reasons, "A good answer:", apart=True)] if reasons else []


def own_score(rating: str) -> float | None:
    """The score for yes, partly or no, or their first letters. None for anything else."""
    rating = rating.strip().lower()
    return next((score for word, score in _SCORES.items() if rating and word.startswith(rating)), None)


def own_verdict(score: float) -> Verdict:
    return scored(score, "self-rated", "You marked this yourself.")
