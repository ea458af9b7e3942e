"""An expression or an equation as people type it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import ClassVar

from quizgen.answers.base import Reader, Reading
from quizgen.answers.numeric.number_reader import tree_readings
from quizgen.formula.latex import to_latex
from quizgen.formula.source import to_source
from quizgen.formula.spelling import plain_signs
from quizgen.formula.tree import FormulaError, Node
from quizgen.solver.language import student_vocabulary
from quizgen.text.document import Inlines, Math

_LABEL = re.compile(r"\s*(?:[^\W\d][\w'\u0300-\u036f]*(?:\([^=]*\))?(?:/d\w+)?\s*)?=")


class ExpressionReader(Reader):
    # Each reading is judged, so a text of this many characters gets only two, to keep its verdict quick.
    long: ClassVar[int] = 100

    def __init__(self, variables: Sequence[str] = ()) -> None:
        self.variables = tuple(variables)

    def trees(self, text: str, decimal_mark: str) -> Iterator[tuple[Node, str]]:
        found = tree_readings(text, student_vocabulary(self.variables, algebraic=True), decimal_mark)
        return islice(found, 4 if len(text) < self.long else 2)

    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        text = plain_signs(text)
        if "=" in text and (label := _LABEL.match(text)):
            text = text[label.end() :]
        for tree, _ in self.trees(text, decimal_mark):
            if tree.op == "=":
                raise FormulaError('Type one expression, without "=".')
            yield Reading(tree)

    def echo(self, reading: Reading) -> Inlines:
        return (Math(to_latex(reading.value)),)

    def describe(self, reading: Reading) -> str:
        return to_source(reading.value)


class EquationReader(ExpressionReader):
    long = 40

    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        for tree, _ in self.trees(plain_signs(text), decimal_mark):
            if tree.op != "=":
                raise FormulaError('Type an equation, with "=" between its two sides.')
            yield Reading(tree)
