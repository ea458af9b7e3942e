"""The variants to try: a seeded sample, and every combination of givens where there are few."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from quizgen.bank.givens import Choice, Computed, Given, Range
from quizgen.bank.template import Template
from quizgen.checks.fault import Findings, Options
from quizgen.errors import QuizgenError
from quizgen.solver.evaluator import Evaluator
from quizgen.solver.language import constant
from quizgen.solver.numbers import exact_text
from quizgen.solver.randomness import Stream
from quizgen.solver.values import Value, Values
from quizgen.variants.draw import Rejected, attempts, build
from quizgen.variants.variant import Variant

FEW_PER_DRAW = 5  # combinations are few if there are at most so many for each seeded draw
ATTEMPTS_PER_DRAW = 15

Givens = tuple[dict[str, str], Values]


class Trial(NamedTuple):
    variant: Variant
    options: Options


class Refusal(NamedTuple):
    """Givens that make no problem."""

    rejected: Rejected
    values: Values
    options: Options


@dataclass
class Sample:
    drawn: list[Trial] = field(default_factory=list)  # as students meet them, repeats too
    rejected: list[Rejected] = field(default_factory=list)  # on the way to those
    others: list[Trial] = field(default_factory=list)  # the combinations that the draws missed
    refusals: list[Refusal] = field(default_factory=list)

    def distinct(self) -> list[Trial]:
        found: dict[object, Trial] = {}
        for trial in (*self.drawn, *self.others):
            variant = trial.variant
            found.setdefault((*variant.given.values(), *(each.layout for each in variant.parts)), trial)
        return list(found.values())

    def rejections(self) -> Counter[tuple[str, int]]:
        return Counter((each.kind, each.line) for each in self.rejected)


def take_sample(template: Template, draws: int, findings: Findings) -> Sample:
    sample = Sample()
    for seed in range(1, draws + 1):
        left = draws * ATTEMPTS_PER_DRAW - len(sample.rejected)
        with findings.catching(1, "undefined", seeded(seed)):
            for outcome in islice(attempts(template, seed), left):
                if isinstance(outcome, Variant):
                    sample.drawn.append(Trial(outcome, seeded(seed)))
                    break
                sample.rejected.append(outcome.with_traceback(None))
    seen = {tuple(trial.variant.given.values()) for trial in sample.drawn}
    # A rejected draw does not tell its givens, so without a full list they are drawn afresh.
    telling = any(each.kind != "require" for each in sample.rejected)
    every = _combinations(template, draws * FEW_PER_DRAW)
    for given, values in every or (_random_givens(template, draws) if telling else ()):
        if tuple(given.values()) not in seen:
            options = (*pinning(template, given), *seeded(1))
            with findings.catching(1, "undefined", options):
                try:
                    variant = build(template, 1, given, values, Stream(template.id, 1))
                    sample.others += [Trial(variant, options)] if every else []
                except Rejected as rejected:
                    sample.refusals.append(Refusal(rejected, values, options))
    return sample


def seeded(seed: int) -> Options:
    return ("--seed", str(seed))


def pinning(template: Template, given: Mapping[str, str]) -> Options:
    """The options that fix these givens, less those that follow from the others."""
    return tuple(
        word
        for name, text in given.items()
        if not _is_settled(template.givens[name])
        for word in ("--set", f"{name}={text}")
    )


def is_random(given: Given) -> bool:
    return isinstance(given, Computed) and given.random


def _is_settled(given: Given) -> bool:
    return (
        not given.random if isinstance(given, Computed) else isinstance(given, Choice) and not given.texts[1:]
    )


def _combinations(template: Template, most: int) -> list[Givens]:
    """All of them, or none if there are more than `most`."""
    if any(map(is_random, template.givens.values())):
        return []
    found: list[Givens] = [({}, {})]
    for name, kind in template.givens.items():
        longer = (
            (given | {name: text}, values | {name: value})
            for given, values in found
            for text, value in _each_value(kind, values)
        )
        if len(found := list(islice(longer, most + 1))) > most:
            return []
    return found


def _each_value(kind: Given, earlier: Values) -> Iterator[tuple[str, Value]]:
    evaluator = Evaluator(earlier, closed_form=True)
    try:
        if isinstance(kind, Range):
            low, step, count, excluded = kind.grid(evaluator)
            grid = (low + step * at for at in range(count))
            yield from ((exact_text(value), value) for value in grid if value not in excluded)
        elif isinstance(kind, Choice):
            yield from ((text, constant(text)[1]) for text in dict.fromkeys(kind.texts))
        else:
            yield kind.draw(evaluator)
    except QuizgenError:
        return  # the seeded draws count these


def _random_givens(template: Template, count: int) -> Iterator[Givens]:
    stream = Stream(template.id, "check")
    for _ in range(count):
        given: dict[str, str] = {}
        evaluator = Evaluator(values := {}, closed_form=True, stream=stream)
        try:
            for name, kind in template.givens.items():
                given[name], values[name] = kind.draw(evaluator)
        except QuizgenError:
            continue
        yield given, values
