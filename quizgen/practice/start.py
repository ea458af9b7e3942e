"""From what the student asked for to a run."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizgen.answering.wording import in_words
from quizgen.bank.exam import Exam, find_exam
from quizgen.practice import plan
from quizgen.practice.desk import Desk
from quizgen.practice.history import History
from quizgen.practice.plan import Turn
from quizgen.practice.run import Run
from quizgen.practice.shelf import Shelf
from quizgen.sets.drawing import pick_problems
from quizgen.solver.randomness import random_seed


class Request(NamedTuple):
    selectors: Sequence[str] = ()
    problems: int | None = None
    seed: int | None = None
    as_choice: bool = False
    due: bool = False
    missed: bool = False
    minutes: int | None = None


def practise(request: Request, desk: Desk, history: History, shelf: Shelf) -> None:
    seed = random_seed(6) if request.seed is None else request.seed
    exam = shelf.despite_faults(lambda: find_exam(shelf.bank, request.selectors))
    problems = exam.ids if exam else shelf.select(request.selectors)
    limit = request.problems
    turns: Iterator[Turn]
    if request.due or request.missed:
        memories, today = history.memories(), history.today()
        owed = plan.due(problems, memories, today) if request.due else []
        owed += plan.missed(problems, memories) if request.missed else []
        listed = list(plan.reviews(dict.fromkeys(owed)))
        if not listed:
            days = [memories[each].due for each in problems if each in memories]
            lack = "Nothing is due." if request.due else "You have no missed problems."
            upcoming = f" The next review is {in_words(min(days), today)}." if days else ""
            desk.say(f"{lack}{upcoming} For more, leave out --{'due' if request.due else 'missed'}.")
            return
    else:
        listed = _exam_turns(exam, seed) if exam else []
    if listed:
        turns, limit = iter(listed), min(limit or len(listed), len(listed))
    else:
        turns = plan.open_ended(problems, history.memories, shelf.difficulty, history.today(), seed)
    if request.as_choice:
        turns = (turn._replace(as_choice=True) for turn in turns)
    Run(desk, history, shelf, problems, seed, limit).through(turns, bring_back=not listed)


def _exam_turns(exam: Exam, seed: int) -> list[Turn]:
    return [
        Turn(problem, "", exam.sections[at].as_choice, exam.sections[at].part)
        for at, problem in pick_problems(exam, seed)
    ]
