"""The answer type `equation`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

from flint import arb

from quizgen.answers.base import Layout, Reading, Setting
from quizgen.answers.equivalence import BUDGET, TOO_HARD, Target
from quizgen.answers.expression import ExpressionKey, ExpressionReader, ExpressionType
from quizgen.answers.forms import FORMS, is_solved
from quizgen.answers.number_reader import tree_readings
from quizgen.answers.probes import columns_of, inside, landmarks, sizes_of, spread, survey
from quizgen.answers.roots import EVALUATIONS_PER_LINE, Spot, Surface
from quizgen.answers.slack import exceeds_slack, loosen
from quizgen.formula.spelling import plain_signs
from quizgen.formula.tree import FormulaError, LimitError, Node, free_names, name, negative
from quizgen.solver.language import student_vocabulary
from quizgen.solver.values import Value, describe
from quizgen.text.document import Blocks
from quizgen.text.rendering import Scope

_MOST_LINES = 12
_RATIO = name("the ratio")


def _difference(equation: Node) -> Node:
    return Node("+", (equation.args[0], negative(equation.args[1])))


class EquationReader(ExpressionReader):
    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        for tree, _ in tree_readings(
            plain_signs(text), student_vocabulary(self.variables, algebraic=True), decimal_mark
        ):
            if tree.op != "=":
                raise FormulaError('Type an equation, with "=" between its two sides.')
            yield Reading(tree)


class EquationType(ExpressionType):
    KEYS = ("answer", "variables", "decimals", "form", "forbid")
    FORMS = tuple(FORMS)

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.reader = EquationReader(list(self.domains))
        self.solutions = lru_cache(maxsize=256)(lambda key: _Solutions(self, key))

    def solve(self, answer: Value, layout: Layout) -> Node:
        if not (isinstance(answer, Node) and answer.op == "="):
            raise FormulaError(f'The key is {describe(answer)}, where an equation with "=" is needed.')
        return answer

    def key(self, value: Any, layout: Layout, scope: Scope) -> EquationKey:
        return EquationKey(self, self.checked(value), scope)

    def has_form(self, tree: Node) -> bool:
        if self.form is None or self.form.holds is is_solved:
            return super().has_form(tree)
        return all(map(self.form.holds, tree.args))


class EquationKey(ExpressionKey):
    settings: EquationType

    @property
    def instruction(self) -> str:
        solved = self.settings.form is FORMS["solved"] and self.value.args[0].op == "name"
        stated = self.stated("an equation")
        return stated.replace("one variable", self.value.args[0].text) if solved else stated

    def is_equal(self, response: Node) -> bool:
        return self.settings.solutions(self.value).match(_difference(response))

    def has_form(self, response: Node) -> bool:
        subject = self.value.args[0]
        if self.settings.form is FORMS["solved"] and subject.op == "name":
            return any(
                side == subject and subject.text not in free_names(other)
                for side, other in (response.args, response.args[::-1])
            )
        return super().has_form(response)

    def contrast(self, reading: Reading) -> Blocks:
        return ()


class _Solutions:
    """The key's solutions, to hold another equation's against."""

    def __init__(self, settings: EquationType, key: Node) -> None:
        self.domains, self.decimals = settings.domains, settings.decimals
        self.surface = Surface(_difference(key), self.domains)
        self.target = Target(self.surface.tree, self.domains)
        self.marks = landmarks(self.target.sizes[:8], kinked=False)

    def match(self, difference: Node) -> bool:
        if self._is_multiple(difference):
            return True
        found = survey(difference)
        if found.weight * len(self.roots) * 3 > BUDGET:
            raise LimitError(TOO_HARD)
        theirs = Surface(difference, self.domains)
        if not self.roots or not (
            self.decimals is not None or all(theirs.is_zero(self.roots, in_doubt=True))
        ):
            return False
        if found.weight * len(self.lines) * EVALUATIONS_PER_LINE > 3 * BUDGET:
            raise LimitError(TOO_HARD)
        marks = self.marks + landmarks(sizes_of(found.constants)[:8], kinked=False)
        special = [line.moved(x) for line in self.lines for x in (line.x, arb(0), *marks)]
        special = [spot for spot in special if inside(list(self.domains.values())[spot.axis], spot.x)]
        zeros = [
            spot for spot, height in zip(special, theirs.heights(special), strict=True) if _vanishes(height)
        ]
        roots = theirs.roots(self.lines, marks)
        if self.decimals is None:
            return all(self.surface.is_zero(roots + zeros, in_doubt=True))
        forms, balls = loosen(self.surface.tree, self.decimals, rescale=True)
        heights = zip(
            *(Surface(form, self.domains, balls).heights(roots + zeros) for form in forms), strict=True
        )
        within = all(any((ball + arb(0, 1e-25)).contains(0) for ball in each) for each in heights)
        if not within or len(roots) < 0.8 * len(self.roots):
            return False
        points = sorted((root.point for root in roots), key=lambda point: max(abs(float(x)) for x in point))[
            :12
        ]
        return not exceeds_slack(forms, balls, columns_of(self.domains, points), [arb(0)] * len(points))

    def _is_multiple(self, difference: Node) -> bool:
        """Whether it is the key's difference times a constant other than zero."""
        probes = self.target.probes
        at = next((at for at, key in enumerate(probes.keys) if not key.contains(0)), None)
        if at is None:
            return self.target.equals(difference)
        height = Surface(difference, self.domains).heights([Spot(probes.points[at], 0)])[0]
        if height.contains(0):
            return False
        try:
            return self.target.equals(
                Node("*", (_RATIO, difference)), {_RATIO.text: probes.keys[at] / height}
            )
        except LimitError:
            if not self.roots:
                raise
            return False

    @cached_property
    def lines(self) -> list[Spot]:
        if len(self.domains) == 1:
            return [Spot(self.target.probes.points[0], 0)]
        domains = list(self.domains.values())
        bases = spread(self.domains, far=False)
        # A small curve far from the origin is met only by lines that pass near its constants.
        near = [
            tuple(
                (mark + x / 8).mid() if inside(domain, mark + x / 8) else x
                for x, domain in zip(base, domains, strict=True)
            )
            for mark, base in zip(self.marks, bases, strict=False)
        ]
        lines = [Spot(base, axis) for base in bases[:4] + near + bases[4:] for axis in range(len(domains))]
        meeting = (
            [line for line in lines[: 3 * _MOST_LINES] if self.surface.roots([line], self.marks)]
            if not self.surface.roots(lines[:4], self.marks)
            else []
        )
        return (meeting[: _MOST_LINES // 2] + lines)[: max(_MOST_LINES, len(domains))]

    @cached_property
    def roots(self) -> list[Spot]:
        return self.surface.roots(self.lines, self.marks)


def _vanishes(height: arb) -> bool:
    return bool(height.contains(0) and height.rad() < 1e-60)
