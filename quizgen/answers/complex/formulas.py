"""A formula with `i`, as the two real formulas that are its parts. Its variables are real."""

from typing import Any

from flint import fmpq

from quizgen.formula.tree import ZERO, FormulaError, Node, check_size, free_names, substitute, walk
from quizgen.solver.complex_numbers import ON_COMPLEX, ComplexArithmetic, as_complex
from quizgen.solver.evaluator import Evaluator, numeric
from quizgen.solver.numbers import from_decimal
from quizgen.solver.symbolic.algebra import IMAGINARY_UNIT, literal, tidy
from quizgen.solver.values import IMAGINARY, Complex, as_rational

_SHORT_BITS = 100
_MOST_TERMS = 700  # each product repeats the parts of its factors


def has_imaginary_unit(tree: Node) -> bool:
    return IMAGINARY_UNIT in walk(tree)


def _worked(formula: Node, parts: dict[str, Any]) -> Any:
    """A part is a formula, or else a short rational, which keeps products with i small."""
    if all(type(part) is fmpq for part in parts.values()):
        value = Evaluator(parts).value(formula)
        if type(value) is fmpq and value.height_bits() < _SHORT_BITS:
            return value
    known = {name: literal(part) for name, part in parts.items()}
    part = tidy(check_size(substitute(formula, known), _MOST_TERMS))
    return from_decimal(part.text) if part.op == "number" and len(part.text) < 10 else part


def _number(part: Any) -> fmpq | None:
    return None if isinstance(part, Node) and free_names(part) else as_rational(numeric(part))


_ARITHMETIC = ComplexArithmetic(_worked, _number)


def real_and_imaginary(tree: Node) -> tuple[Node, Node]:
    value = as_complex(_split(tree))
    return literal(value.real), literal(value.imag)


def _split(tree: Node) -> Any:
    """A `Complex` of formulas, or one formula where it is plainly real."""
    if tree == IMAGINARY_UNIT:
        return IMAGINARY
    if tree.op == "number" and tree.text.isdigit():
        return from_decimal(tree.text)
    operands = list(map(_split, tree.args))
    if not any(type(operand) is Complex for operand in operands):
        return tree._replace(args=tuple(map(literal, operands)))
    if tree.op == "call" and tree.text not in ON_COMPLEX:
        raise FormulaError(f"{tree.text}() takes real numbers only.")
    value = (
        _ARITHMETIC.apply(tree.text, *operands)
        if tree.op == "call"
        else _ARITHMETIC.operate(tree.op, *operands)
    )
    return value.real if type(value) is Complex and literal(value.imag) == ZERO else value
