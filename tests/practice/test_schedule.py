from collections import Counter
from contextlib import closing
from datetime import date, datetime, timedelta
from itertools import pairwise
from random import Random

import pytest

from quizgen.practice import plan
from quizgen.practice.schedule import after_review, mastery, review
from quizgen.store.history import History

DAY = date(2030, 1, 1)
PROBLEMS = [f"{topic}/{number}" for topic in ("weak", "fair", "strong") for number in range(12)]


def difficulty(problem):
    return int(problem.partition("/")[2]) % 3 + 1


def test_more_help_means_an_earlier_review():
    memory = after_review(after_review(None, "right", DAY), "right", DAY + timedelta(2))
    right, helped, missed = (after_review(memory, each, memory.due) for each in ("right", "helped", "missed"))
    assert memory.due < missed.due < helped.due < right.due


def test_mastery_takes_spaced_successes_and_fades():
    spaced, crammed, levels = None, None, []
    for _ in range(3):
        spaced = after_review(spaced, "right", spaced.due if spaced else DAY)
        crammed = after_review(crammed, "right", DAY)
        levels.append(mastery(spaced, spaced.reviewed))
    assert 0 < levels[0] < levels[1] < levels[2] == 1
    assert mastery(crammed, DAY) < 0.5
    on_time, late, later = (mastery(spaced, spaced.due + timedelta(days)) for days in (0, 100, 300))
    assert on_time == 1 > late > later
    assert mastery(after_review(spaced, "missed", spaced.due), spaced.due) == 0


@pytest.mark.parametrize("seed", range(5))
def test_due_comes_first_then_new_from_easy_to_hard_with_topics_in_turn(seed):
    memories = {
        "weak/0": after_review(None, "missed", DAY - timedelta(1)),
        "fair/0": after_review(None, "right", DAY - timedelta(5)),
        "strong/0": after_review(None, "right", DAY),
        "gone/0": after_review(None, "missed", DAY - timedelta(1)),
    }
    planned = plan.open_ended(PROBLEMS, memories, DAY, seed)
    turns = [planned.take(lambda: memories, difficulty) for _ in range(36)]
    assert [turn.why for turn in turns] == ["review"] * 2 + ["new"] * 33 + ["extra"]
    assert sorted(turn.problem for turn in turns) == sorted(PROBLEMS)
    new = [turn.problem for turn in turns[2:-1]]
    assert list(map(difficulty, new)) == sorted(map(difficulty, new))
    assert all(plan.topic(a) != plan.topic(b) for a, b in pairwise(new) if difficulty(a) == difficulty(b))


@pytest.mark.parametrize("seed", range(3))
def test_over_sixty_days_weak_topics_come_more_often(home, seed):
    skill, luck, seen = {"weak": 0.4, "fair": 0.7, "strong": 0.95}, Random(seed), Counter()
    with closing(History(home)) as history, history.database.transaction():
        for day in range(60):
            history.now = lambda day=day: datetime(2030, 1, 1, 19) + timedelta(day)
            planned = plan.open_ended(PROBLEMS, history.memories(), history.today(), day)
            for _ in range(8):
                turn = planned.take(history.memories, difficulty)
                seen[topic := plan.topic(turn.problem)] += 1
                review(history, turn.problem, "right" if luck.random() < skill[topic] else "missed")
        assert history.memories().keys() == set(PROBLEMS)
    assert seen["weak"] > seen["fair"] > seen["strong"] and seen["weak"] > 3 * seen["strong"]
