"""A new set for a class, and more sheets for one that exists."""

from collections.abc import Sequence
from pathlib import Path

from quizgen.bank.bank import Bank
from quizgen.bank.exam import Exam
from quizgen.classroom.students import Register, Student
from quizgen.errors import QuizgenError
from quizgen.files import packaged
from quizgen.variants.sheets import MAX_SHEETS, QuizSet, new_set


def own_files(bank: Bank) -> dict[str, Path]:
    """The files of the teacher's own templates, by id."""
    shipped = packaged("problem_bank")
    return {
        problem: path.absolute() for problem, path in bank.paths.items() if not path.is_relative_to(shipped)
    }


def empty_set(exam: Exam, bank: Bank, seed: int) -> QuizSet:
    quiz_set = new_set(exam, bank.template, seed)
    quiz_set.origins = {
        problem: path for problem, path in own_files(bank).items() if problem in quiz_set.sources
    }
    return quiz_set


def unnamed(copies: int) -> list[Student]:
    if not 1 <= copies <= MAX_SHEETS:
        raise QuizgenError(f"A set can have 1 to {MAX_SHEETS:,} sheets.")
    return [{}] * copies


def make_ups(quiz_set: QuizSet, who: Sequence[str]) -> list[Student]:
    """Each student again, tied to their first sheet. `who` has codes, names, ids or email addresses."""
    register = Register(sheet for sheet in quiz_set.sheets if "replaces" not in sheet.student)
    firsts = [register.find("", {"name": each}) for each in who]
    return [{**sheet.student, "replaces": sheet.code} for sheet in firsts]
