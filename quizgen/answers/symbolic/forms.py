"""The shapes that a formula can be asked in, apart from its value."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import mul
from typing import Any, NamedTuple

from flint import fmpq, fmpq_mpoly_ctx

from quizgen.formula.tree import LimitError, Node, free_names, walk
from quizgen.solver.evaluator import Evaluator
from quizgen.solver.numbers import ONE, Undefined, from_decimal

_HIGHEST_DEGREE, _MOST_TERMS, _MOST_SYMBOLS = 40, 200, 8
_BARS = ("/", ":")
_ARITHMETIC = frozenset({"number", "+", "*", "neg", "^", "%", *_BARS})


def _rational(tree: Node) -> fmpq | None:
    """The value of plain arithmetic, such as the exponent of x^(4/2). None for any other formula."""
    if not all(node.op in _ARITHMETIC for node in walk(tree)):
        return None
    try:
        value = Evaluator({}).value(tree)
    except Undefined:
        return None
    return value if isinstance(value, fmpq) else None


def _factors(tree: Node, power: fmpq = ONE) -> Iterator[tuple[Node, fmpq]]:
    """What is multiplied together, each with its power and without its sign. A divisor has the power -1."""
    if tree.op in ("*", "neg", "%") or (tree.op == "call" and tree.text == "abs" and tree.args[0].op != "+"):
        for arg in tree.args:
            yield from _factors(arg, power)
    elif tree.op in _BARS:
        yield from _factors(tree.args[0], power)
        yield from _factors(tree.args[1], -power)
    elif tree.op == "^" and (exponent := _rational(tree.args[1])) is not None:
        yield from _factors(tree.args[0], power * exponent)
    elif tree.op == "call" and tree.text == "sqrt":
        yield from _factors(tree.args[0], power / 2)
    else:
        yield tree, power


def _sums(tree: Node) -> list[tuple[Node, fmpq]]:
    """The sums among its factors that have a whole power. A mixed number such as 2 1/2 is none."""
    return [
        (factor, power)
        for factor, power in _factors(tree)
        if factor.op == "+" and power.q == 1 and not _is_mixed_number(factor)
    ]


def _is_mixed_number(tree: Node) -> bool:
    whole, *rest = tree.args
    return [node.op for node in (whole, *rest, *rest[0].args)] == ["number", "/", "number", "number"]


def is_expanded(tree: Node) -> bool:
    return all(map(_is_expanded_term, tree.args if tree.op == "+" else (tree,)))


def _is_expanded_term(term: Node) -> bool:
    """Brackets may hold a divisor, or a whole coefficient, as in (1 + √2)x and (1 + √5)/2."""
    if _has_power_of_product(term):
        return False
    sums = [(factor, power) for factor, power in _sums(term) if power > 0]
    if not sums:
        return True
    coefficient, power = sums[0]
    factors = list(_factors(term))
    constants = [factor for factor, power in factors if power > 0 and not free_names(factor)]
    is_coefficient = len(sums) == 1 and power == 1 and constants == [coefficient] and len(factors) > 1
    return is_coefficient and is_expanded(coefficient)


def _has_power_of_product(term: Node) -> bool:
    """As (2x)^3 has, outside any divisor or function."""
    if term.op == "^":
        base, exponent = term.args[0], _rational(term.args[1])
        is_product = base.op in ("*", "/", "neg", "^") and bool(free_names(base))
        return is_product and exponent is not None and exponent.q == 1 and exponent > 1
    inner = term.args if term.op in ("*", "neg") else term.args[:1] if term.op in _BARS else ()
    return any(map(_has_power_of_product, inner))


def is_factored(tree: Node) -> bool:
    """No factor can be split, has a common factor left in it, or has a fraction in the variables."""
    sums = [factor for factor, _ in _sums(tree) if free_names(factor)]
    in_terms = (found for factor in sums for term in factor.args for found in _factors(term))
    return not any(power < 0 and free_names(base) for base, power in in_terms) and all(
        map(_is_irreducible, sums)
    )


def _is_irreducible(tree: Node) -> bool:
    """Over the rationals, with each part that is no polynomial, such as exp(x), taken as a symbol."""
    symbols: dict[Node, int] = {}
    ring = fmpq_mpoly_ctx.get(("x", _MOST_SYMBOLS))

    def polynomial(node: Node) -> Any:
        if (value := _rational(node)) is not None:
            return ring.constant(value)
        if node.op == "neg":
            return -polynomial(node.args[0])
        if node.op == "+":
            return sum(map(polynomial, node.args))
        if node.op == "*":
            return reduce(times, map(polynomial, node.args))
        operand = _rational(node.args[1]) if node.op in ("/", "^") else None
        if node.op == "/" and operand:
            return polynomial(node.args[0]) / operand
        if node.op == "^" and operand is not None and operand.q == 1 and 0 <= operand < 100:
            return reduce(times, [polynomial(node.args[0])] * int(operand.p), ring.constant(1))
        if symbols.setdefault(node, len(symbols)) >= _MOST_SYMBOLS:
            raise LimitError("That has too many different parts to check its form.")
        return ring.gens()[symbols[node]]

    def times(left: Any, right: Any) -> Any:
        product = mul(left, right)
        huge = any(coefficient.height_bits() > 500 for coefficient in product.coeffs())
        if huge or len(product) > _MOST_TERMS or product.total_degree() > _HIGHEST_DEGREE:
            raise LimitError("That is too large to check its form.")
        return product

    content, factors = times(polynomial(tree), 1).factor()
    # 3x + 4.5 has the common factor 3, while rounded coefficients such as 0.33 and 0.69 share it by chance.
    has_content = abs(content.p) > 1 and content.q < 10
    return not has_content and bool(sum(count for _, count in factors) <= 1)


def is_single_fraction(tree: Node) -> bool:
    """It has one fraction bar, which is not in a term of a sum, or it has nothing that is not whole."""
    if (tree.args[0] if tree.op == "neg" else tree).op == "number":
        return True  # a key of 3/4 is itself written 0.75
    bars = _bars(tree)
    if len(bars) > 1 or any(_bars(factor) for factor, _ in _factors(tree) if factor.op == "+"):
        return False
    is_over_one = bars and bars[0].op in _BARS and _rational(bars[0].args[1]) in (1, -1)
    return bool(bars and not is_over_one) or not _has_decimal(tree)


def _bars(tree: Node) -> list[Node]:
    """Its divisions and negative powers, but for those inside a function or an exponent."""
    inner = () if tree.op == "call" else tree.args[:1] if tree.op == "^" else tree.args
    found = [bar for arg in inner for bar in _bars(arg)]
    is_inverse = tree.op == "^" and (tree.args[1].op == "neg" or (_rational(tree.args[1]) or 0) < 0)
    return [tree, *found] if is_inverse or tree.op in _BARS else found


def _has_decimal(tree: Node) -> bool:
    """A decimal is a fraction too: 0.5x + 1 is x/2 + 1. One in a function, or in 1.05^x, does not count."""
    if tree.op == "number":
        return bool(from_decimal(tree.text).q != 1)
    if tree.op == "^":
        return not free_names(tree.args[1]) and _has_decimal(tree.args[0])
    return tree.op == "%" or (tree.op != "call" and any(map(_has_decimal, tree.args)))


def is_solved(tree: Node) -> bool:
    return tree.op == "=" and any(
        alone.op == "name" and alone not in walk(other) for alone, other in (tree.args, tree.args[::-1])
    )


class Form(NamedTuple):
    holds: Callable[[Node], bool]
    instruction: str
    rearrangement: str = ""  # the SymPy operation that puts a key in this form


FORMS = {
    "expanded": Form(is_expanded, "Multiply out all brackets.", "expand"),
    "factored": Form(is_factored, "Factor it completely.", "factor"),
    "single-fraction": Form(is_single_fraction, "Write it as a single fraction.", "together"),
    "solved": Form(is_solved, "Put one variable alone on one side."),
}
