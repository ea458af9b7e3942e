"""The answer type `equation`."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, ClassVar

from quizgen.answers.base import Layout, Reading, Setting
from quizgen.answers.meanings import Meanings, form_among
from quizgen.answers.symbolic.expression import ExpressionKey, ExpressionType
from quizgen.answers.symbolic.forms import FORMS, is_solved
from quizgen.answers.symbolic.formula_reader import EquationReader
from quizgen.answers.symbolic.solutions import Solutions
from quizgen.formula.tree import FormulaError, Node, free_names
from quizgen.solver.values import Value, describe
from quizgen.text.document import Blocks
from quizgen.text.rendering import Scope


class EquationType(ExpressionType):
    KEYS = ("answer", "variables", "decimals", "form", "forbid")
    FORMS = tuple(FORMS)
    MEANINGS: ClassVar[Meanings] = {**ExpressionType.MEANINGS, **form_among(FORMS)}

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.reader = EquationReader(list(self.domains))
        self.solutions = lru_cache(maxsize=256)(
            lambda key, drift: Solutions(key, self.domains, self.decimals, drift)
        )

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
        return self.settings.solutions(self.value, self.drift).are_those_of(response)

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
