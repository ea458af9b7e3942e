"""From what the student asked for to the start of a run."""

from collections.abc import Sequence
from typing import NamedTuple

from quizgen.answering.wording import in_words
from quizgen.practice import plan
from quizgen.practice.phrases import AT_A_PROMPT, Phrases
from quizgen.practice.plan import Plan, Turn
from quizgen.practice.source import ProblemSource
from quizgen.practice.tutor import TutorState
from quizgen.sets.drawing import pick_problems
from quizgen.solver.randomness import random_seed
from quizgen.store.history import History


class Request(NamedTuple):
    selectors: Sequence[str] = ()
    problems: int | None = None
    seed: int | None = None
    as_choice: bool = False
    due: bool = False
    missed: bool = False
    minutes: int | None = None


def new_run(
    request: Request, history: History, source: ProblemSource, phrases: Phrases = AT_A_PROMPT
) -> TutorState:
    seed = random_seed(6) if request.seed is None else request.seed
    exam, problems = source.select(request.selectors)
    memories, today = history.memories(), history.today()
    if request.due or request.missed:
        owed = plan.due(problems, memories, today) if request.due else []
        owed += plan.missed(problems, memories) if request.missed else []
        if not owed:
            days = [memories[problem].due for problem in problems if problem in memories]
            lack = "Nothing is due." if request.due else "You have no missed problems."
            upcoming = f" The next review is {in_words(min(days), today)}." if days else ""
            words = lack + upcoming + phrases.for_more.format("due" if request.due else "missed")
            return TutorState(problems, seed, Plan([]), closing=[(words, "")])
        turns = plan.in_turn(dict.fromkeys(owed), "review")
    elif exam:
        turns = [
            Turn(problem, "", exam.sections[at].as_choice, exam.sections[at].part)
            for at, problem in pick_problems(exam, seed)
        ]
    else:
        endless = plan.open_ended(problems, memories, today, seed)
        return TutorState(problems, seed, endless, request.problems, request.as_choice)
    limit = min(request.problems or len(turns), len(turns))
    return TutorState(problems, seed, Plan(turns), limit, request.as_choice)
