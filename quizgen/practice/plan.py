"""Which problem comes next."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from quizgen.practice.schedule import Memory
from quizgen.solver.randomness import Stream

DIFFICULTIES = (1, 2, 3)


class Turn(NamedTuple):
    problem: str
    why: str = ""  # review, new, extra or again
    as_choice: bool = False
    part: str = ""


def topic(problem: str) -> str:
    """Its folder, which is a selector too. A problem in no folder is a topic of its own."""
    return problem.rpartition("/")[0] or problem


def interleaved(problems: Iterable[str], wanted: Callable[[str], bool] | None = None) -> Iterator[str]:
    """The topics take turns. `wanted` is asked as late as possible, since it may read a file."""
    by_topic: dict[str, list[str]] = {}
    for problem in problems:
        by_topic.setdefault(topic(problem), []).append(problem)
    queues = [filter(wanted, each) for each in by_topic.values()]
    while queues:
        for queue in list(queues):
            if upcoming := next(queue, None):
                yield upcoming
            else:
                queues.remove(queue)


def weakest_first(problems: Iterable[str], memories: Mapping[str, Memory]) -> list[str]:
    return sorted((each for each in problems if each in memories), key=lambda each: memories[each].stability)


def due(problems: Iterable[str], memories: Mapping[str, Memory], today: date) -> list[str]:
    return [each for each in weakest_first(problems, memories) if memories[each].due <= today]


def missed(problems: Iterable[str], memories: Mapping[str, Memory]) -> list[str]:
    """Those that were not right at the first try last time."""
    return [each for each in weakest_first(problems, memories) if memories[each].outcome != "right"]


def reviews(problems: Iterable[str]) -> Iterator[Turn]:
    return (Turn(each, "review") for each in interleaved(problems))


def open_ended(
    problems: Sequence[str],
    memories: Callable[[], Mapping[str, Memory]],
    difficulty: Callable[[str], int],
    today: date,
    seed: int,
) -> Iterator[Turn]:
    """What is due, then new problems from easy to hard, then the rest from weak to strong, without end."""
    known, shuffled = memories(), Stream("practice", seed).shuffled(problems)
    owed = due(shuffled, known, today)
    yield from reviews(owed)
    new = [each for each in shuffled if each not in known]
    for level in DIFFICULTIES:

        def is_level(problem: str, level: int = level) -> bool:
            return difficulty(problem) == level

        yield from (Turn(each, "new") for each in interleaved(new, is_level))
    rest = weakest_first(sorted(known.keys() & set(problems) - set(owed)), known)
    yield from (Turn(each, "extra") for each in interleaved(rest))
    while problems:
        known = memories()
        again = weakest_first(shuffled, known) + [each for each in shuffled if each not in known]
        yield from (Turn(each, "extra") for each in interleaved(again))
