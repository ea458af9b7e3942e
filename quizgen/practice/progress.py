"""What the history says: mastery by topic, what is due, the trend, mistakes, and what to do next."""

import shlex
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from sqlite3 import Row

from quizgen.answering.wording import on_clock, percent
from quizgen.practice import plan
from quizgen.practice.schedule import mastery
from quizgen.store.history import History, Memory
from quizgen.store.sittings import Sitting, Sittings

RECENT_DAYS = 30
FORECAST_DAYS = 7
TREND_WEEKS = 8
MISTAKE_DAYS = 90
MOST_MISTAKES = 5
_WEAK = 0.7  # a topic with a lower share right at the first try is worth a run of its own


@dataclass(frozen=True)
class Topic:
    topic: str
    problems: int
    seen: int
    mastery: float
    first_try: float | None  # the share of recent problems that were right unaided
    due: int


@dataclass(frozen=True)
class Due:
    day: str
    problems: list[str]


@dataclass(frozen=True)
class Week:
    until: str
    problems: int
    first_try: float | None


@dataclass(frozen=True)
class Mistake:
    name: str
    times: int
    last: str
    problems: list[str]
    feedback: str


@dataclass(frozen=True)
class MockExam:
    title: str
    day: str
    score: float
    out_of: float


@dataclass(frozen=True)
class Advice:
    why: str
    command: str


@dataclass(frozen=True)
class Progress:
    today: str
    answers: int
    problems_done: int
    streak: int  # days in a row, up to today or yesterday
    topics: list[Topic]
    due: list[Due]  # by day, with what is overdue under today
    trend: list[Week]
    mistakes: list[Mistake]
    mock_exams: list[MockExam]
    not_in_bank: list[str]
    next: list[Advice]


def measure(history: History, problems: Sequence[str], selectors: Sequence[str] = ()) -> Progress:
    """Measure progress on some problems. With no selectors, the history of removed templates counts too."""
    today, memories, wanted = history.today(), history.memories(), set(problems)

    def counts(problem: str) -> bool:
        return not selectors or problem in wanted

    reviews = [row for row in history.reviews() if counts(row["problem"])]
    named = history.named_mistakes(since=today - timedelta(MISTAKE_DAYS))
    mistakes = _mistakes([row for row in named if counts(row["problem"])])
    topics = _topics(problems, memories, reviews, today)
    by_day: dict[date, list[str]] = {}
    for problem in plan.weakest_first(problems, memories):
        by_day.setdefault(max(today, memories[problem].due), []).append(problem)
    sittings = Sittings(history).all()
    paused = [sitting for sitting in sittings if not sitting.finished]
    return Progress(
        str(today),
        sum(count for problem, count in history.answer_counts().items() if counts(problem)),
        len(reviews),
        _streak({row["day"] for row in reviews}, today),
        topics,
        [Due(str(day), by_day[day]) for day in sorted(by_day)],
        trend(reviews, today),
        mistakes,
        [
            MockExam(sitting.title, sitting.finished[:10], sitting.score, sitting.out_of)
            for sitting in sittings
            if sitting.finished
        ],
        [] if selectors else sorted(memories.keys() - wanted),
        _advice(paused, topics, mistakes, memories, wanted, selectors),
    )


def first_try(reviews: Collection[Row]) -> float | None:
    return sum(row["outcome"] == "right" for row in reviews) / len(reviews) if reviews else None


def _topics(
    problems: Iterable[str], memories: Mapping[str, Memory], reviews: list[Row], today: date
) -> list[Topic]:
    since = str(today - timedelta(RECENT_DAYS))
    members: dict[str, list[str]] = {}
    recent: dict[str, list[Row]] = {}
    for problem in problems:
        members.setdefault(plan.topic(problem), []).append(problem)
    for row in reviews:
        if row["day"] > since:
            recent.setdefault(plan.topic(row["problem"]), []).append(row)
    return [
        Topic(
            name,
            len(ids),
            sum(problem in memories for problem in ids),
            sum(mastery(memories.get(problem), today) for problem in ids) / len(ids),
            first_try(recent.get(name, ())),
            len(plan.due(ids, memories, today)),
        )
        for name, ids in sorted(members.items())
    ]


def _streak(days: Collection[str], today: date) -> int:
    last, length = today if str(today) in days else today - timedelta(1), 0
    while str(last - timedelta(length)) in days:
        length += 1
    return length


def trend(reviews: list[Row], today: date) -> list[Week]:
    """Seven days at a time, oldest first, from the first that has any practice."""
    weeks: list[Week] = []
    for back in reversed(range(TREND_WEEKS)):
        until, after = (str(today - timedelta(weeks=count)) for count in (back, back + 1))
        done = [row for row in reviews if after < row["day"] <= until]
        if done or weeks:
            weeks.append(Week(until, len(done), first_try(done)))
    return weeks


def _mistakes(answers: list[Row]) -> list[Mistake]:
    """One name is one misconception, in whichever template. It counts once in a variant."""
    by_name: dict[str, list[Row]] = {}
    for row in answers:
        by_name.setdefault(row["reason"].removeprefix("mistake:"), []).append(row)
    mistakes = [
        Mistake(
            name,
            len({(row["problem"], row["seed"], row["at"][:10]) for row in made}),
            made[-1]["at"][:10],
            [problem for problem, _ in Counter(row["problem"] for row in made).most_common()],
            made[-1]["feedback"],
        )
        for name, made in by_name.items()
    ]
    return sorted(mistakes, key=lambda mistake: (mistake.times, mistake.last), reverse=True)[:MOST_MISTAKES]


def _practice_command(*arguments: str) -> str:
    return shlex.join(["quizgen", "practice", *arguments])


def resume_command(sitting: Sitting) -> str:
    """A command that resumes a mock exam, from any folder."""
    selectors, problems, as_choice = sitting.selection
    count = [] if problems is None else ["-n", str(problems)]
    return _practice_command(*selectors, *count, "--timed", *(["--choice"] if as_choice else []))


def _advice(
    paused: list[Sitting],
    topics: list[Topic],
    mistakes: list[Mistake],
    memories: Mapping[str, Memory],
    problems: Collection[str],
    selectors: Sequence[str],
) -> list[Advice]:
    advice = [
        Advice(
            f"Finish {sitting.title} ({on_clock(sitting.seconds_allowed - sitting.seconds_used)} left)",
            resume_command(sitting),
        )
        for sitting in paused[-1:]
    ]
    if due := sum(topic.due for topic in topics):
        advice.append(Advice(f"Do the reviews that are due ({due})", _practice_command(*selectors, "--due")))
    elif missed := len(plan.missed(problems, memories)):
        advice.append(
            Advice(f"Go over the problems you missed ({missed})", _practice_command(*selectors, "--missed"))
        )
    for mistake in mistakes[:1]:
        if mistake.times > 1 and (where := [name for name in mistake.problems if name in problems]):
            advice.append(
                Advice(f"Break the habit of {mistake.name}", _practice_command(where[0], "-n", "3"))
            )
    shares = {topic.topic: topic.first_try for topic in topics if topic.first_try is not None}
    if len(shares) > 1 and shares[weakest := min(shares, key=shares.__getitem__)] < _WEAK:
        why = f"Work on your weakest topic ({percent(shares[weakest])} at the first try)"
        advice.append(Advice(why, _practice_command(weakest)))
    if new := sum(topic.problems - topic.seen for topic in topics):
        advice.append(
            Advice(f"Start on the problems you have not seen ({new})", _practice_command(*selectors))
        )
    return advice[:3] or [
        Advice("You are up to date. Test yourself", _practice_command(*selectors, "--timed"))
    ]
