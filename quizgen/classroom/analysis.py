"""How the questions did: difficulty, discrimination, reliability, mistakes and suspect keys."""

from collections import Counter
from collections.abc import Sequence
from math import fsum, sqrt
from statistics import correlation, fmean
from typing import NamedTuple

from quizgen.classroom.results import Answer, Results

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
            rest = marked.out_of - sum(each.out_of for each in own)
            elsewhere = (marked.score - sum(each.points for each in own)) / rest if rest > 1e-6 else None
            for answer in own:
                tries.setdefault((number, answer.question, question.record.problem), []).append(
                    _Try(answer, elsewhere)
                )
    return [
        _item(label, problem, results.quiz_set.template(problem).header.title, tries[number, label, problem])
        for number, label, problem in sorted(tries)
    ]


def _item(label: str, problem: str, title: str, tries: list[_Try]) -> Item:
    verdicts = [each.answer.verdict for each in tries]
    statuses = Counter(each.status for each in verdicts)
    reasons = Counter(
        each.reason
        for each in verdicts
        if each.reason and (each.status in ("wrong", "partial") or each.reason.startswith("mistake:"))
    )
    marked = [each for each in tries if each.answer.verdict.status not in ("pending", "void")]
    mean = fmean(each.answer.verdict.score for each in marked) if marked else None
    pairs = [
        (round(each.elsewhere, 9), each.answer.verdict.score) for each in marked if each.elsewhere is not None
    ]
    discrimination = correlation([x for x, _ in pairs], [y for _, y in pairs]) if _both_vary(pairs) else None
    strong, warning = None, ""
    if len(pairs) >= _FEWEST:
        # All who tie at the edge are in, so that the order of the roster decides nothing.
        edge = sorted((x for x, _ in pairs), reverse=True)[max(round(_STRONG_SHARE * len(pairs)), 3) - 1]
        usual, strong = (
            fmean(each) for each in zip(*(pair for pair in pairs if pair[0] >= edge), strict=True)
        )
        attempted = statuses["blank"] < len(tries)
        if attempted and strong < 0.5 and usual - strong >= 0.35:
            warning = (
                f"The strongest students earned {strong:.0%} here, and {usual:.0%} on the other questions."
            )
        elif discrimination is not None and discrimination < -2 / sqrt(len(pairs)):
            warning = "Students who did better on the other questions did worse here."
    return Item(label, problem, title, len(marked), mean, discrimination, strong, statuses, reasons, warning)


def _both_vary(pairs: list[tuple[float, float]]) -> bool:
    return len({x for x, _ in pairs}) > 1 and len({y for _, y in pairs}) > 1


def _variance(values: Sequence[float]) -> float:
    mean = fmean(values)
    return fsum((each - mean) ** 2 for each in values) / (len(values) - 1)


def reliability(results: Results) -> float | None:
    """Cronbach's alpha over whole questions. Their parts are not independent, and would inflate it."""
    columns: dict[int, list[float]] = {}
    counted: set[int] = set()
    for marked in results.present:
        for number, (_, own) in enumerate(marked.by_question()):
            columns.setdefault(number, []).append(sum(each.points for each in own))
            if any(each.out_of and each.verdict.status != "pending" for each in own):
                counted.add(number)
    if len(counted) < 2 or len(results.present) < 3:
        return None
    total = _variance([each.score for each in results.present])
    within = fsum(_variance(columns[number]) for number in counted)
    return len(counted) / (len(counted) - 1) * (1 - within / total) if total > 1e-12 else None
