"""Exam practice and auto-grading from YAML templates with random parameters."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from quizgen.answers.standalone import grader
    from quizgen.answers.verdict import Verdict
    from quizgen.api import (
        enrol,
        export_set,
        generate,
        grade,
        load,
        save,
        write_feedback,
        write_gradebook,
        write_report,
    )
    from quizgen.bank.bank import Bank
    from quizgen.classroom.classroom import Classroom
    from quizgen.classroom.marking.results import Results
    from quizgen.errors import QuizgenError
    from quizgen.sets.sheets import QuizSet

__all__ = [
    "Bank",
    "Classroom",
    "QuizSet",
    "QuizgenError",
    "Results",
    "Verdict",
    "enrol",
    "export_set",
    "generate",
    "grade",
    "grader",
    "load",
    "save",
    "write_feedback",
    "write_gradebook",
    "write_report",
]

# Each name is imported when first used, so that a command loads only what it needs.
_HOMES = {
    "Bank": "bank.bank",
    "Classroom": "classroom.classroom",
    "QuizgenError": "errors",
    "Verdict": "answers.verdict",
    "grader": "answers.standalone",
    "QuizSet": "sets.sheets",
    "Results": "classroom.marking.results",
    "enrol": "api",
    "export_set": "api",
    "generate": "api",
    "grade": "api",
    "load": "api",
    "save": "api",
    "write_feedback": "api",
    "write_gradebook": "api",
    "write_report": "api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
    return getattr(import_module(f"quizgen.{_HOMES[name]}"), name)
