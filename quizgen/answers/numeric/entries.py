"""Splitting a typed list or row into numbers."""

import re
from collections.abc import Iterator

from flint import fmpq

from quizgen.answers.numeric.number_reader import NumberReader
from quizgen.formula.tree import FormulaError
from quizgen.solver.numbers import Undefined

_WORDS = re.compile(r"\s*[;\n]\s*|,?\s+(?:to|and|or)\s+|\s*\.\.\s*", re.IGNORECASE)
_SPLITS = [re.compile(pattern) for pattern in (r"\s*,\s*", r",\s+", r"\s+", r"(?<=[\d%])\s*-\s*(?=[\d.])")]
_PLUS_MINUS = re.compile(r"±|\+/?-")


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    pieces, start, scanned, depth = [], 0, 0, 0
    for match in separator.finditer(text):
        skipped, scanned = text[scanned : match.start()], match.start()
        depth += sum(map(skipped.count, "([{")) - sum(map(skipped.count, ")]}"))
        if depth <= 0:
            pieces.append(text[start : match.start()])
            start = match.end()
    return [*pieces, text[start:]]


def unwrapped(text: str) -> str:
    """The text without a pair of brackets around all of it."""
    text, depth = text.strip(), 0
    for at, sign in enumerate(text):
        depth += (sign in "([{") - (sign in ")]}")
        if not depth:
            return text[1:-1].strip() if at and at == len(text) - 1 else text
    return text


def entry_readings(text: str, reader: NumberReader, decimal_mark: str) -> Iterator[list[fmpq]]:
    """Each way to take the text as numbers. A comma is first of all a separator."""
    if len(halves := _PLUS_MINUS.split(text)) == 2:
        middle, margin = _numbers([halves[0].strip() or "0", halves[1]], reader, decimal_mark)[0]
        yield [middle - margin, middle + margin]
        return
    text = text.rstrip(",; ")
    worded = split_outside_brackets(text, _WORDS)
    splits = [pieces for each in _SPLITS if len(pieces := split_outside_brackets(text, each)) > 1]
    if len(worded) > 1:
        listed = [each for piece in worded for each in split_outside_brackets(piece, _SPLITS[1])]
        splits = [listed, [each for piece in worded for each in split_outside_brackets(piece, _SPLITS[0])]]
    else:
        splits.append([text])
        if decimal_mark == "," and re.search(r"\d,\d", text) and len(splits) > 2:
            splits[:2] = splits[1], splits[0]
    found: list[list[fmpq]] = []
    errors = []
    for pieces in splits:
        try:
            fresh = [each for each in _numbers(pieces, reader, decimal_mark) if each not in found]
        except (FormulaError, Undefined) as error:
            errors.append(error)
            continue
        found += fresh
        yield from fresh
    if not found:
        raise errors[0]


def _numbers(pieces: list[str], reader: NumberReader, decimal_mark: str) -> list[list[fmpq]]:
    if not all(piece.strip() for piece in pieces):
        raise FormulaError("A number is missing between two separators.")
    readings = [list(reader.readings(piece.strip(), decimal_mark)) for piece in pieces]
    if any(each[0].typed.startswith("<") for each in readings):
        raise FormulaError("Type each number itself, not a bound on it.")
    readings = [[each for each in ways if not each.unlikely] for ways in readings]
    usual, other = ([each[at].value for each in readings] for at in (0, -1))
    return [usual] if usual == other else [usual, other]
