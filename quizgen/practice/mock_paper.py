"""Finding the mock exam to resume, or drawing a new one."""

import os
import shlex

from quizgen.bank.bank import Bank
from quizgen.bank.exam import Exam, exam_for, find_exam
from quizgen.errors import QuizgenError
from quizgen.pages import compose
from quizgen.practice.desk import Desk
from quizgen.practice.history import History
from quizgen.practice.shelf import Shelf
from quizgen.practice.sitting import Sitting, discard, unfinished
from quizgen.practice.start import Request
from quizgen.sets.drawing import new_set, pick_problems, with_sheets
from quizgen.sets.sheets import QuizSet
from quizgen.solver.randomness import random_seed
from quizgen.variants.draw import draw

MINUTES_A_PROBLEM = 6  # the pace of Exam SRM


def paper_for(request: Request, desk: Desk, history: History, shelf: Shelf) -> Sitting:
    command = _command(request, shelf.bank)
    if name := unfinished(history, command, request.seed):
        if history.exam_file(name).exists():
            return Sitting(history, name)
        desk.say("The questions of your unfinished mock exam have been deleted, so this is a new one.")
        discard(history, name)
    bank = shelf.bank
    exam = shelf.despite_faults(
        lambda: exam_for(bank, request.selectors, request.problems, request.as_choice)
    )
    if not find_exam(bank, request.selectors):
        exam = exam._replace(title=exam.title.replace("Worksheet", "Mock exam", 1))
    quiz_set = _drawn(exam, shelf, random_seed(6) if request.seed is None else request.seed)
    minutes = request.minutes or exam.minutes or MINUTES_A_PROBLEM * len(quiz_set.sheets[0].questions)
    return Sitting.begin(history, command, quiz_set, 60 * minutes)


def _command(request: Request, bank: Bank) -> str:
    """What resumes the exam, from any folder."""
    names = {*bank.ids, *bank.folders(), *bank.exams}
    selectors = (
        os.path.abspath(each) if each.rstrip("/") not in names and os.path.exists(each) else each
        for each in request.selectors
    )
    count = [] if request.problems is None else ["-n", str(request.problems)]
    return shlex.join(
        ["quizgen", "practice", *selectors, *count, "--timed", *["--choice"] * request.as_choice]
    )


def _drawn(exam: Exam, shelf: Shelf, seed: int) -> QuizSet:
    """Another problem of its section takes the place of a broken one."""
    exam = exam._replace(vary_problems=False)
    while exam.sections:
        try:
            return with_sheets(new_set(exam, shelf.bank.template, seed), [{}])
        except QuizgenError:
            _find_faults(exam, shelf, seed)
            if shelf.broken.isdisjoint(exam.ids):
                raise
            exam = _without(exam, shelf.broken)
    raise QuizgenError("No problem is left for a mock exam.")


def _find_faults(exam: Exam, shelf: Shelf, seed: int) -> None:
    for at, problem in pick_problems(exam, seed):
        section = exam.sections[at]
        try:
            compose.question(draw(shelf.bank.template(problem), seed, None, section.as_choice, section.part))
        except QuizgenError as error:
            shelf.leave_out(problem, error)


def _without(exam: Exam, broken: set[str]) -> Exam:
    sections = []
    for section in exam.sections:
        groups = (tuple(each for each in group if each not in broken) for group in section.groups)
        if left := tuple(filter(None, groups)):
            sections.append(section._replace(groups=left))
    return exam._replace(sections=tuple(sections))
