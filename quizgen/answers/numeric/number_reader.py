"""A number as people type it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from flint import fmpq

from quizgen.answers.base import Reader, Reading
from quizgen.answers.numeric.numerals import with_points
from quizgen.formula import parser
from quizgen.formula.latex import to_latex
from quizgen.formula.source import to_source
from quizgen.formula.spelling import plain_signs
from quizgen.formula.tokens import StudentVocabulary
from quizgen.formula.tree import FormulaError, Node
from quizgen.solver.evaluator import Evaluator
from quizgen.solver.language import check_calls, student_vocabulary
from quizgen.solver.numbers import Undefined, from_decimal, significant
from quizgen.solver.values import Values, as_rational
from quizgen.text.document import Inlines, Math
from quizgen.text.quantity import short_decimal

PLAIN = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_LABEL = re.compile(
    r"[^\W\d][\w\s'^*\-\u0300-\u036f]{0,40}(?:\([^()]*\)|\[[^\[\]]*\])?\s*(?=[=≈≃≅~<]|:\s)[:]?"
)
_NAMING = re.compile(r"(?!.*\bor\b)[^,;<>!]*[^\W\d][^,;<>!]*")
_RAISED_POINT = re.compile(r"^([-−]?\d+)·(\d+%?)$")  # as medical journals print it
_EMPTY_BRACKETS = re.compile(r"[(\[{]\s*[)\]}]")
_MAY_BE_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}")
_EQUALS = re.compile(r"[=≈≃≅~]+")
_ROUGHLY = re.compile(r"^(?:about|approx(?:imately|\.)?|roughly)\s+", re.IGNORECASE)
_CURRENCY = re.compile(r"^([-+]?)\s*(?:[$€£¥₹]|USD|EUR|GBP)\s*|\s*(?:[$€£¥₹]|USD|EUR|GBP|dollars?|euros?)$")
_TIMES = re.compile(r"(?<=[\d.)])\s*[xX]\s*(?=[\d.(])")
_BELOW = re.compile(r"\b(?:less than|below|under)\s+", re.IGNORECASE)
_OUT_OF = re.compile(r"(?<=\d)\s+(?:out of|in)\s+(?=\d)")
_ODDS = re.compile(r"(?<=\d)\s+to\s+(?=\d)")
_PERCENT = re.compile(r"\s*(?:%|per ?cent)$", re.IGNORECASE)


def tree_readings(text: str, vocabulary: StudentVocabulary, decimal_mark: str) -> Iterator[tuple[Node, str]]:
    """Each way to take a student's formula, with the text that it was parsed from."""
    texts = with_points(text, decimal_mark)
    if "," in text and "(" in text and text not in texts:
        texts.append(text)  # the comma of log(8,2) may part two arguments
    for position, each in enumerate(texts):
        try:
            for tree in parser.readings(each, vocabulary):
                yield (check_calls(tree) if "," in each or _EMPTY_BRACKETS.search(each) else tree), each
        except FormulaError:
            if not position:
                raise


@lru_cache(maxsize=256)
def _unit_pattern(unit: str) -> re.Pattern[str]:
    """A word may come in any case and number. A symbol may not, as "ms" is not "m" and "mW" is not "MW"."""
    if unit == "%" or unit.lower().startswith("percent"):
        return re.compile(r"(?:%|per ?cent(?:age)?|pp)?\s*(?:points?)?$", re.IGNORECASE)
    plain = re.sub(r"\^\(?(-?\d)\)?", r"^(\1)", plain_signs(unit))
    spelled = re.escape(plain.removesuffix("s")) + "s?" if len(plain) > 2 else re.escape(plain)
    spelled = spelled.replace(r"\(", r"\(?").replace(r"\)", r"\)?")
    flags = re.IGNORECASE if len(plain) > 2 or plain.islower() else re.NOFLAG
    return re.compile(rf"(?<![^\W\d]){spelled}$|^{spelled}(?![^\W\d])", flags)


class NumberReader(Reader):
    """A bound such as `<0.0001` reads as its number, with `typed` starting with "<"."""

    takes_arithmetic = True

    def __init__(self, unit: str = "") -> None:
        self.unit = unit

    def readings(self, text: str, decimal_mark: str) -> Iterable[Reading]:
        if decimal_mark != "," and PLAIN.fullmatch(text):
            reading = Reading(from_decimal(text), text)
            if text[-4:-3] == "." and not decimal_mark and _MAY_BE_THOUSANDS.fullmatch(text):
                return reading, Reading(reading.value * 1000, text.replace(".", ""), unlikely=True)
            return (reading,)
        return self.calculated(text, decimal_mark, {})

    def calculated(self, text: str, decimal_mark: str, known: Mapping[str, fmpq]) -> Iterator[Reading]:
        """The readings of arithmetic that may name `known` values, such as earlier answers."""
        text = plain_signs(_RAISED_POINT.sub(r"\1.\2", text)).strip("'\"“” ;").rstrip(",")
        text = _BELOW.sub("<", _OUT_OF.sub("/", text))
        if label := _LABEL.match(text):
            text = text[label.end() :]
        # In "6/13 = 0.4615" the last is the answer, and what leads up to it must be working.
        *working, text = (self._bare(piece) for piece in _EQUALS.split(text))
        vocabulary = student_vocabulary(tuple(known))
        if working and _NAMING.fullmatch(working[0]):
            del working[0]
        for piece in filter(None, working):
            next(tree_readings(piece, vocabulary, decimal_mark))
        bound = "<" if text.startswith("<") else ""
        values: Values = dict(known)
        found: list[fmpq] = []
        for tree, typed in tree_readings(text.removeprefix("<"), vocabulary, decimal_mark):
            try:
                value = as_rational(Evaluator(values).value(tree))
            except Undefined:
                if not found:
                    raise
                continue
            if value not in found:
                found.append(value)
                yield Reading(value, bound + "".join(typed.split()), arithmetic=tree)

    def _bare(self, text: str) -> str:
        text = _ROUGHLY.sub("", text.strip())
        text = text.removesuffix(".") if not text.endswith("..") else text.rstrip(".")
        if self.unit:
            text = _unit_pattern(self.unit).sub("", text).strip()
        text = _PERCENT.sub("%", _CURRENCY.sub(r"\1", text))
        return _ODDS.sub(":", _TIMES.sub("*", text))

    def echo(self, reading: Reading) -> Inlines:
        digits = short_decimal(reading.value)
        value = ("<" if reading.typed.startswith("<") else "") + (digits or significant(reading.value, 8))
        if reading.arithmetic is None or PLAIN.fullmatch(reading.typed.removeprefix("<")):
            return (value,)
        return (Math(to_latex(reading.arithmetic)), " = " if digits else " ≈ ", value)

    def describe(self, reading: Reading) -> str:
        bound = "<" if reading.typed.startswith("<") else ""
        return bound + to_source(reading.arithmetic) if reading.arithmetic else reading.typed
