"""Finding the mock exam to resume, or drawing a new one."""

import os

from quizgen.bank.bank import Bank
from quizgen.bank.exam import Exam, exam_for, find_exam
from quizgen.errors import QuizgenError
from quizgen.pages import compose
from quizgen.practice.request import Request
from quizgen.practice.source import ProblemSource
from quizgen.sets.drawing import new_set, pick_problems, with_sheets
from quizgen.sets.sheets import QuizSet
from quizgen.solver.randomness import random_seed
from quizgen.store.history import History
from quizgen.store.sittings import Selection, Sittings
from quizgen.variants.draw import draw

MINUTES_A_PROBLEM = 6  # the pace of Exam SRM


def resume_or_begin(request: Request, history: History, source: ProblemSource) -> str:
    """The id of the latest unfinished mock exam of the same selection and any given seed, or of a new one."""
    sittings, wanted = Sittings(history), _comparable(_selection(request, source.bank))
    for sitting in reversed(sittings.all()):
        if (
            sitting.finished
            or _comparable(sitting.selection) != wanted
            or request.seed not in (None, sitting.seed)
        ):
            continue
        if sittings.questions_file(sitting.id).exists():
            return sitting.id
        source.warn("The questions of an unfinished mock exam have been deleted, so it cannot be resumed.")
        sittings.discard(sitting.id)
    return begin(request, history, source)


def last_finished(history: History) -> str:
    """The id of the mock exam that was handed in last."""
    finished = [sitting for sitting in Sittings(history).all() if sitting.finished]
    if not finished:
        raise QuizgenError("You have finished no mock exam yet. Sit one with: quizgen practice --timed")
    return finished[-1].id


def begin(request: Request, history: History, source: ProblemSource) -> str:
    """Draw a mock exam and save it, with its clock not yet running. Gives its id."""
    bank = source.bank
    exam = source.despite_faults(
        lambda: exam_for(bank, request.selectors, request.problems, request.as_choice)
    )
    if not find_exam(bank, request.selectors):
        exam = exam._replace(title=exam.title.replace("Worksheet", "Mock exam", 1))
    quiz_set = _drawn(exam, source, random_seed(6) if request.seed is None else request.seed)
    minutes = request.minutes or exam.minutes or MINUTES_A_PROBLEM * len(quiz_set.sheets[0].questions)
    return Sittings(history).add(_selection(request, bank), quiz_set, 60 * minutes)


def _selection(request: Request, bank: Bank) -> Selection:
    """What was asked for, with paths that hold in any folder."""
    names = {*bank.ids, *bank.folders(), *bank.exams}
    selectors = (
        os.path.abspath(selector)
        if selector.rstrip("/") not in names and os.path.exists(selector)
        else selector
        for selector in request.selectors
    )
    return Selection(tuple(selectors), request.problems, request.as_choice)


def _comparable(selection: Selection) -> Selection:
    """Without the order of its selectors, or a slash that a shell has put after a folder."""
    return selection._replace(selectors=tuple(sorted(name.rstrip("/") for name in selection.selectors)))


def _drawn(exam: Exam, source: ProblemSource, seed: int) -> QuizSet:
    """Draw the one sheet. Another problem of its section takes the place of a broken one."""
    exam = exam._replace(vary_problems=False)
    while exam.sections:
        try:
            return with_sheets(new_set(exam, source.bank.template, seed), [{}])
        except QuizgenError:
            _find_faults(exam, source, seed)
            if source.broken.isdisjoint(exam.ids):
                raise
            exam = _without(exam, source.broken)
    raise QuizgenError("No problem is left for a mock exam.")


def _find_faults(exam: Exam, source: ProblemSource, seed: int) -> None:
    for at, problem in pick_problems(exam, seed):
        section = exam.sections[at]
        try:
            compose.question(draw(source.bank.template(problem), seed, None, section.as_choice, section.part))
        except QuizgenError as error:
            source.leave_out(problem, error)


def _without(exam: Exam, broken: set[str]) -> Exam:
    sections = []
    for section in exam.sections:
        groups = (tuple(problem for problem in group if problem not in broken) for group in section.groups)
        if left := tuple(filter(None, groups)):
            sections.append(section._replace(groups=left))
    return exam._replace(sections=tuple(sections))
