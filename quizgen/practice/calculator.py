"""Arithmetic at the prompt, over earlier answers and earlier results."""

import re

from flint import fmpq

from quizgen.answers.base import Key, Reader
from quizgen.answers.numeric.lists import ListReader
from quizgen.answers.numeric.matrix import MatrixReader
from quizgen.answers.numeric.number import NumberKey
from quizgen.answers.numeric.number_reader import NumberReader
from quizgen.answers.verdict import Unreadable
from quizgen.errors import QuizgenError
from quizgen.solver.language import student_vocabulary
from quizgen.solver.numbers import significant
from quizgen.text.quantity import short_decimal

_WORD = re.compile(r"(?<![^\W\d])[^\W\d]\w*")
_NAMING = re.compile(r"\s*([^\W\d]\w{0,29})\s*=(.*)", re.DOTALL)
_CONSTANTS = ("e", "pi", "π")
_FIGURES = 10


def shown(value: fmpq) -> str:
    return short_decimal(value) or significant(value, _FIGURES)


class Calculator:
    """`ans` is the last result, and `a`, `b`, … are the answers to earlier parts. All keep every digit."""

    def __init__(self) -> None:
        self.known: dict[str, fmpq] = {}

    def keep_answer(self, letter: str, key: Key, response: str) -> None:
        if isinstance(key, NumberKey) and letter and letter not in _CONSTANTS and response:
            self.known[letter] = key.reader.read(response)[0].value

    def filled(self, reader: Reader, text: str) -> str:
        """A response with numbers for the known names, unless it can be read as it is."""
        if not isinstance(reader, (NumberReader, ListReader, MatrixReader)):
            return text  # in a formula or among options, `a` means something else
        try:
            reader.read(text)
        except Unreadable:
            return self._with_numbers(text)
        return text

    def _with_numbers(self, text: str) -> str:
        label, sign, formula = text.rpartition("=")

        def number(word: re.Match[str]) -> str:
            if (value := self.known.get(word[0])) is None:
                return word[0]
            written = short_decimal(value) or str(value)
            return written if word[0] == formula.strip() else f"({written})"

        return label + sign + _WORD.sub(number, formula)

    def value(self, text: str) -> fmpq:
        """The usual reading. Raises `Unreadable`."""
        readings = NumberReader().read(self._with_numbers(text))
        if not readings:
            raise Unreadable("Type what to work out, as in: = 0.3/(1 - 0.3)")
        value: fmpq = readings[0].value
        return value

    def work_out(self, text: str, keep: bool = True) -> str:
        """The line to show for `formula` or `name = formula`."""
        naming = _NAMING.fullmatch(text)
        name, formula = naming.groups() if naming else ("ans", text)
        if name in _CONSTANTS or name.lower() in student_vocabulary().functions:
            raise QuizgenError(f'"{name}" has a meaning already. Choose another name.')
        value = self.value(formula)
        if keep:
            self.known |= {name: value, "ans": value}
        return f"{name} = {shown(value)}"
