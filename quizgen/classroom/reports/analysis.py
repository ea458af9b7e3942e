"""How the questions did: difficulty, discrimination, reliability, mistakes and suspect keys."""

from collections import Counter
from collections.abc import Sequence
from math import fsum, sqrt
from statistics import correlation, fmean
from typing import NamedTuple

from quizgen.classroom.marking.results import Answer, Results

_STRONG_SHARE = 0.27  # the usual upper group of item analysis
_FEWEST = 8  # students, below which no group can be called strong


class _Try(NamedTuple):
    answer: Answer
    elsewhere: float | None  # the student's share of the points on the other questions


class Item(NamedTuple):
    """One part of one problem. Shares run from 0 to 1, and None is for what cannot be worked out."""

    label: str
    problem: str
    title: str
    students: int  # whose answers are marked
    mean: float | None
    discrimination: float | None  # the correlation with the score on the other questions
    strong: float | None  # the mean among those who did best on the other questions
    statuses: Counter[str]
    reasons: Counter[str]  # of the answers that lost marks or made a named mistake
    warning: str


def items(results: Results) -> list[Item]:
    """A question's other parts are left out of "elsewhere", as they stand or fall with it."""
    tries: dict[tuple[int, str, str], list[_Try]] = {}
    for marked in results.present:
        for number, (question, own) in enumerate(marked.by_question()):
            rest = marked.out_of - sum(answer.out_of for answer in own)
            earned = marked.score - sum(answer.points for answer in own)
            elsewhere = round(earned / rest, 9) if rest > 1e-6 else None
            for answer in own:
                tries.setdefault((number, answer.question, question.record.problem), []).append(
                    _Try(answer, elsewhere)
                )
    return [
        _item(label, problem, results.quiz_set.template(problem).header.title, tries[number, label, problem])
        for number, label, problem in sorted(tries)
    ]


def _item(label: str, problem: str, title: str, tries: list[_Try]) -> Item:
    verdicts = [tried.answer.verdict for tried in tries]
    statuses = Counter(verdict.status for verdict in verdicts)
    reasons = Counter(
        verdict.reason
        for verdict in verdicts
        if verdict.reason
        and (verdict.status in ("wrong", "partial") or verdict.reason.startswith("mistake:"))
    )
    marked = [tried for tried in tries if tried.answer.verdict.status not in ("pending", "void")]
    mean = fmean(tried.answer.verdict.score for tried in marked) if marked else None
    pairs = _pairs(marked)
    strong = _strong(pairs)
    # A blank, or a mark that a person gave, says nothing about the key.
    judged = [tried for tried in marked if tried.answer.response and tried.answer.verdict.reason != "by-hand"]
    return Item(
        label,
        problem,
        title,
        len(marked),
        mean,
        _correlation(pairs),
        strong and strong[1],
        statuses,
        reasons,
        _warning(_pairs(judged)),
    )


def _pairs(tries: list[_Try]) -> list[tuple[float, float]]:
    """Each student's share elsewhere, and here."""
    return [(tried.elsewhere, tried.answer.verdict.score) for tried in tries if tried.elsewhere is not None]


def _correlation(pairs: list[tuple[float, float]]) -> float | None:
    xs, ys = [x for x, _ in pairs], [y for _, y in pairs]
    return correlation(xs, ys) if len(set(xs)) > 1 and len(set(ys)) > 1 else None


def _strong(pairs: list[tuple[float, float]]) -> tuple[float, float] | None:
    """The strongest students' mean shares. All who tie at the edge are in, so no order decides anything."""
    if len(pairs) < _FEWEST:
        return None
    edge = sorted((x for x, _ in pairs), reverse=True)[max(round(_STRONG_SHARE * len(pairs)), 3) - 1]
    group = [pair for pair in pairs if pair[0] >= edge]
    return fmean([x for x, _ in group]), fmean([y for _, y in group])


def _warning(pairs: list[tuple[float, float]]) -> str:
    if (strong := _strong(pairs)) is None:
        return ""
    elsewhere, here = strong
    if here < 0.5 and elsewhere - here >= 0.35:
        return f"The strongest who answered earned {here:.0%} here and {elsewhere:.0%} elsewhere."
    if (_correlation(pairs) or 0) < -2 / sqrt(len(pairs)):
        return "Those who did better elsewhere did worse here."
    return ""


def _variance(values: Sequence[float]) -> float:
    mean = fmean(values)
    return fsum((value - mean) ** 2 for value in values) / (len(values) - 1)


def reliability(results: Results) -> float | None:
    """Cronbach's alpha over whole questions. Their parts are not independent, and would inflate it."""
    columns: dict[int, list[float]] = {}
    counted: set[int] = set()
    for marked in results.present:
        for number, (_, own) in enumerate(marked.by_question()):
            columns.setdefault(number, []).append(sum(answer.points for answer in own))
            if any(answer.out_of and answer.verdict.status != "pending" for answer in own):
                counted.add(number)
    if len(counted) < 2 or len(results.present) < 3:
        return None
    total = _variance([marked.score for marked in results.present])
    within = fsum(_variance(columns[number]) for number in counted)
    return len(counted) / (len(counted) - 1) * (1 - within / total) if total > 1e-12 else None
