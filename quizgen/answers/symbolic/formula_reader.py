"""Expressions, equations, inequalities and lists of formulas as people type them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import ClassVar

from quizgen.answers.base import Reader, Reading
from quizgen.answers.complex.reader import check_effort
from quizgen.answers.numeric.entries import split_outside_brackets, unwrapped
from quizgen.answers.numeric.lists import without_label
from quizgen.answers.numeric.matrix import ROW_BREAK
from quizgen.answers.numeric.number_reader import tree_readings
from quizgen.formula.latex import to_latex
from quizgen.formula.source import to_source
from quizgen.formula.spelling import plain_signs
from quizgen.formula.tokens import NO_UNEQUAL
from quizgen.formula.tree import RELATIONS, FormulaError, Node, as_condition, check_operands, is_equation
from quizgen.solver.language import IMAGINARY_LETTERS, student_vocabulary, with_imaginary_unit
from quizgen.text.document import Inlines, Math

_LABEL = re.compile(r"\s*(?:[^\W\d][\w'\u0300-\u036f]*(?:\([^=]*\))?(?:/d\w+)?\s*)?=")
_RELATION_SIGN = re.compile(r"[<>±]|[aA][nN][dD]|[oO][rR]")
_CASES = re.compile(r"\b(?:if|for|when|where)\b", re.IGNORECASE)
_COMBINATIONS = re.compile(r"C(?=\((?:[^()]|\([^()]*\))*?[,;])")
_CHOOSE = re.compile(r"\(([^(),]+?) choose ([^(),]+)\)")
_PLUS_MINUS = re.compile(r"\+/-|(?:^|(?<==))\s*\+-")
_MAY_JOIN = re.compile(r"[,;\n]| [oOaA]")
_POSITIVE_PART = re.compile(r"\(((?:[^()]|\([^()]*\))*)\)_(?:\+|\{\+\}|\(\+\))")
_LINE_BREAK = re.compile(r"[,;]? ?\r?\n\s*")
_COMMA_FOR_IF = re.compile(r", (?=[^,;<>()]*[<>])")  # as in {0, x < 1; x, x >= 1}
_COMMA = re.compile(",")
_BETWEEN_ENTRIES = re.compile(r",? (?:or|and) |[;\n]|,(?!\d)|(?<!\d),", re.IGNORECASE)
_SPACE_BETWEEN_ENTRIES = re.compile(r"(?<=[\w)!|])\s+(?=[\w(.√]|-\S)")
_COMMA_BETWEEN_CONDITIONS = re.compile(r";|,(?!\d)|(?<!\d),")
_INFINITY = r"(?:infinity|infty|inf|∞)"
_ENDLESS = re.compile(rf"-{_INFINITY} ?<=?|<=? ?\+?{_INFINITY}|>=? ?-{_INFINITY}|\+?{_INFINITY} ?>=?")
_SIGNS = dict.fromkeys(("!=", "<>", "=/=", "/="), " != ") | {"<=": "<=", ">=": ">=", "==": "="}
_SIGNS |= dict.fromkeys(("=<", "⩽", "≦"), "<=") | dict.fromkeys(("=>", "⩾", "≧"), ">=")
_SIGNS |= dict.fromkeys(("&&", "&", "∧", "∩", ", and "), " and ") | dict.fromkeys(("∨", "∪", ", or "), " or ")
_OTHER_SIGN = re.compile("|".join(map(re.escape, _SIGNS)))


class ExpressionReader(Reader):
    """An i or j that is no variable is √−1. Only a reading that has one keeps its `typed` text."""

    # Each reading is judged, so a text of this many characters gets only two, to keep its verdict quick.
    long: ClassVar[int] = 100

    def __init__(self, variables: Sequence[str] = ()) -> None:
        self.variables = tuple(variables)

    def trees(self, text: str, decimal_mark: str) -> Iterator[tuple[Node, str]]:
        if "C(" in text and "C" not in self.variables:
            text = _COMBINATIONS.sub("comb", text)
        if "choose" in text:
            text = _CHOOSE.sub(r"comb(\1, \2)", text)
        if "+" in text and "_" in text:
            text = _POSITIVE_PART.sub(r"max(\1, 0)", text)
        if "!=" in text and _CASES.search(text):
            text = text.replace("!=", " != ")
        found = tree_readings(text, student_vocabulary(self.variables, algebraic=True), decimal_mark)
        for tree, spelling in islice(found, 4 if len(text) < self.long else 2):
            if _RELATION_SIGN.search(text) or text.count("=") > (tree.op == "="):
                check_operands(tree)
            yield tree, spelling

    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        if "i" in text or "j" in text:
            return self._real_or_complex_readings(text, decimal_mark)
        return self._real_readings(text, decimal_mark)

    def _real_or_complex_readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        try:
            yield from self._real_readings(text, decimal_mark)
        except FormulaError as error:
            letters = {letter for letter in IMAGINARY_LETTERS if letter in text} - set(self.variables)
            if not letters:
                raise
            try:
                found = list(ExpressionReader([*self.variables, *letters])._real_readings(text, decimal_mark))
            except FormulaError:
                raise error from None
            check_effort(text)
            yield from (Reading(with_imaginary_unit(reading.value, letters), text) for reading in found)

    def _real_readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        text = plain_signs(text)
        if "=" in text and (label := _LABEL.match(text)):
            text = text[label.end() :]
        if "<" in text or ">" in text:
            text = _LINE_BREAK.sub("; ", text)
            text = text if _CASES.search(text) else _COMMA_FOR_IF.sub(" if ", text)
        for tree, _ in self.trees(text, decimal_mark):
            if tree.op == "=":
                raise FormulaError('Type one expression, without "=".')
            if tree.op in RELATIONS:
                raise FormulaError("Type one expression. Type cases as in 0 if x < 1; x otherwise.")
            yield Reading(tree)

    def echo(self, reading: Reading) -> Inlines:
        return (Math(to_latex(reading.value)),)

    def describe(self, reading: Reading) -> str:
        return to_source(reading.value)


class EquationReader(ExpressionReader):
    long = 40

    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        for tree, _ in self.trees(self._with_or(plain_signs(text)), decimal_mark):
            if not is_equation(tree):
                raise FormulaError(
                    NO_UNEQUAL if tree.op == "!=" else 'Type an equation, with "=" between its two sides.'
                )
            yield Reading(tree)

    def _with_or(self, text: str) -> str:
        """`x = 2, x = 3` and `x = 2 or 3` as `x = 2 or x = 3`."""
        text = _PLUS_MINUS.sub("±", text) if "-" in text else text
        if not _MAY_JOIN.search(text):
            return text
        first, *others = split_outside_brackets(text, _BETWEEN_ENTRIES)
        subject = first.partition("=")[0].strip()
        if not others or not subject.isidentifier() or _CASES.search(text):
            return text
        equations = [other if "=" in other else f"{subject} = {other}" for other in others]
        is_one_unknown = all(equation.partition("=")[0].strip() == subject for equation in equations)
        return " or ".join([first, *equations]) if is_one_unknown else text


class InequalityReader(ExpressionReader):
    """A comma between two comparisons usually means "and". There are two readings at most."""

    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        text = _OTHER_SIGN.sub(lambda sign: _SIGNS[sign[0]], plain_signs(text)).rstrip(".")
        pieces = split_outside_brackets(_ENDLESS.sub("", text), _COMMA_BETWEEN_CONDITIONS)
        found = (self.trees(word.join(pieces), decimal_mark) for word in (" and ", " or ")[: len(pieces)])
        for tree, _ in islice(chain.from_iterable(found), 2):
            yield Reading(as_condition(tree))


class FormulaListReader(ExpressionReader):
    """The value of a reading is a `list` node."""

    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        for pieces in _ways_to_split(unwrapped(without_label(text)).rstrip(",; ")):
            yield from map(Reading, self.rows(pieces, decimal_mark))

    def rows(self, pieces: list[str], decimal_mark: str) -> list[Node]:
        """The usual reading of every entry, and then the last reading of each, if that differs."""
        entries = []
        for piece in pieces:
            piece = _PLUS_MINUS.sub("±", piece)
            if piece.count("±") > 1:
                raise FormulaError('Type one "±" in a formula, or list each value.')
            for signed in dict.fromkeys(piece.replace("±", sign) for sign in "-+"):
                entries.append([found.value for found in super().readings(signed.strip(), decimal_mark)])
        return list(dict.fromkeys(Node("list", tuple(ways[rank] for ways in entries)) for rank in (0, -1)))


class FormulaMatrixReader(FormulaListReader):
    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        lines = split_outside_brackets(unwrapped(without_label(text)), ROW_BREAK)
        rows = [_ways_to_split(unwrapped(line)) for line in lines if line.strip()]
        ways = [[row[rank] for row in rows] for rank in (0, -1)]
        if all(len(row) == 1 for row in ways[0]):
            ways.insert(0, [split_outside_brackets(row[0], _SPACE_BETWEEN_ENTRIES) for row in ways[0]])
        fitting = [way for way in ways if len(set(map(len, way))) == 1]
        if not fitting:
            raise FormulaError("Every row needs the same count of entries. Type rows as in a, b; c, d.")
        for way in fitting[: 1 if fitting[0] == fitting[-1] else 2]:
            read = [self.rows(row, decimal_mark) for row in way]
            yield from map(
                Reading, dict.fromkeys(Node("list", tuple(row[rank] for row in read)) for rank in (0, -1))
            )


def _ways_to_split(text: str) -> list[list[str]]:
    """A comma between two digits parts entries too, unless others are parted by a space or a semicolon."""
    sure = split_outside_brackets(text, _BETWEEN_ENTRIES)
    every = [entry for piece in sure for entry in split_outside_brackets(piece, _COMMA)]
    if sure == every:
        return [sure]
    return [sure, every] if ", " in text or ";" in text else [every, sure]
