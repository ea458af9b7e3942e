"""Exam practice and auto-grading from YAML templates with random parameters."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from quizgen.answers.standalone import grader
    from quizgen.answers.verdict import Verdict
    from quizgen.bank.bank import Bank
    from quizgen.errors import QuizgenError

__all__ = ["Bank", "QuizgenError", "Verdict", "grader"]

# Each name is imported when first used, so that a command loads only what it needs.
_HOMES = {
    "Bank": "bank.bank",
    "QuizgenError": "errors",
    "Verdict": "answers.verdict",
    "grader": "answers.standalone",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
    return getattr(import_module(f"quizgen.{_HOMES[name]}"), name)
