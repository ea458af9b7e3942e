"""The forms that a formula can be asked in, apart from its value."""

from collections.abc import Callable
from typing import NamedTuple

from quizgen.answers.symbolic.forms import rational, shapes
from quizgen.formula.tree import Node


class Form(NamedTuple):
    holds: Callable[..., bool]  # given the formula, and then a variable if the form has `subjects`
    instruction: str
    rearrangement: str = ""  # the SymPy operation that puts a key in this form
    subjects: Callable[[Node, list[str]], list[str]] | None = None  # the variables of a key that it concerns

    def is_met(self, tree: Node, key: Node, variables: list[str]) -> bool:
        if self.subjects is None:
            return self.holds(tree)
        return all(self.holds(tree, variable) for variable in self.subjects(key, variables))


FORMS = {
    "expanded": Form(shapes.is_expanded, "Multiply out all brackets.", "expand"),
    "factored": Form(shapes.is_factored, "Factor it completely.", "factor"),
    "single-fraction": Form(shapes.is_single_fraction, "Write it as a single fraction.", "together"),
    "lowest-terms": Form(rational.is_in_lowest_terms, "Write it as one fraction in lowest terms.", "cancel"),
    "partial-fractions": Form(
        rational.is_in_partial_fractions, "Write it in partial fractions.", "apart", rational.first_divisor
    ),
    "completed-square": Form(
        rational.has_completed_square, "Complete the square.", "complete_square", rational.squared_variables
    ),
    "solved": Form(shapes.is_solved, "Put one variable alone on one side."),
}
