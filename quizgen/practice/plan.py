"""Which problem comes next."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import zip_longest
from typing import NamedTuple

from quizgen.solver.randomness import Stream
from quizgen.store.history import Memory

DIFFICULTIES = (1, 2, 3)


class Turn(NamedTuple):
    problem: str
    why: str = ""  # review, new, extra or again
    as_choice: bool = False
    part: str = ""


@dataclass
class Plan:
    """The problems still to come, as plain data, in the order of these fields."""

    first: list[Turn]
    new: list[list[str]] = field(default_factory=list)  # by topic, the next topic first
    rest: list[Turn] = field(default_factory=list)
    endless: list[str] = field(default_factory=list)  # gone through again and again, from weak to strong

    @property
    def is_open_ended(self) -> bool:
        return bool(self.endless)

    def take(
        self, memories: Callable[[], Mapping[str, Memory]], difficulty: Callable[[str], int]
    ) -> Turn | None:
        """Take the next turn off the plan. `difficulty` is asked as little as can be, as it reads a file."""
        if self.first:
            return self.first.pop(0)
        for level in DIFFICULTIES:
            for position, problems in enumerate(self.new):
                if found := next((problem for problem in problems if difficulty(problem) == level), None):
                    problems.remove(found)
                    self.new = self.new[position + 1 :] + self.new[: position + 1]
                    return Turn(found, "new")
        if self.endless and not self.rest:
            known = memories()
            unseen = [problem for problem in self.endless if problem not in known]
            self.rest = in_turn(weakest_first(self.endless, known) + unseen, "extra")
        return self.rest.pop(0) if self.rest else None


def open_ended(problems: Sequence[str], memories: Mapping[str, Memory], today: date, seed: int) -> Plan:
    """What is due, then new problems from easy to hard, then the rest from weak to strong, without end."""
    shuffled = Stream("practice", seed).shuffled(problems)
    owed = due(shuffled, memories, today)
    new = _by_topic(problem for problem in shuffled if problem not in memories)
    rest = weakest_first(sorted(set(problems) - set(owed)), memories)
    return Plan(in_turn(owed, "review"), new, in_turn(rest, "extra"), shuffled)


def topic(problem: str) -> str:
    """Its folder, which is a selector too. A problem in no folder is a topic of its own."""
    return problem.rpartition("/")[0] or problem


def _by_topic(problems: Iterable[str]) -> list[list[str]]:
    groups: dict[str, list[str]] = {}
    for problem in problems:
        groups.setdefault(topic(problem), []).append(problem)
    return list(groups.values())


def in_turn(problems: Iterable[str], why: str) -> list[Turn]:
    """The problems with their topics taking turns."""
    return [Turn(problem, why) for row in zip_longest(*_by_topic(problems)) for problem in row if problem]


def weakest_first(problems: Iterable[str], memories: Mapping[str, Memory]) -> list[str]:
    seen = (problem for problem in problems if problem in memories)
    return sorted(seen, key=lambda problem: memories[problem].stability)


def due(problems: Iterable[str], memories: Mapping[str, Memory], today: date) -> list[str]:
    return [problem for problem in weakest_first(problems, memories) if memories[problem].due <= today]


def missed(problems: Iterable[str], memories: Mapping[str, Memory]) -> list[str]:
    """Those that were not right at the first try last time."""
    return [problem for problem in weakest_first(problems, memories) if memories[problem].outcome != "right"]
