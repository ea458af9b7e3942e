"""The shapes that a formula can be asked in, apart from its value."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import mul
from typing import Any, NamedTuple

from flint import fmpq_mpoly_ctx

from quizgen.formula.tree import LimitError, Node, free_names, walk
from quizgen.solver.numbers import from_decimal

_HIGHEST_DEGREE, _MOST_TERMS, _MOST_SYMBOLS = 40, 200, 8


def _is_natural_power(tree: Node) -> bool:
    return tree.op == "^" and tree.args[1].op == "number" and tree.args[1].text.isdigit()


def _factors(tree: Node, below: bool = True) -> Iterator[Node]:
    """What is multiplied together, and with `below` divided too, without signs and whole powers."""
    if tree.op in ("*", "neg") or (tree.op == "/" and below):
        for arg in tree.args:
            yield from _factors(arg, below)
    elif tree.op == "/" or _is_natural_power(tree):
        yield from _factors(tree.args[0], below)
    else:
        yield tree


def _is_sum(tree: Node) -> bool:
    return tree.op == "+" and bool(free_names(tree))


def is_expanded(tree: Node) -> bool:
    terms = tree.args if tree.op == "+" else (tree,)
    return not any(_is_sum(factor) for term in terms for factor in _factors(term, below=False))


def is_factored(tree: Node) -> bool:
    """A common whole factor is asked for only where nothing else has been taken out, as in 2x + 4."""
    sums = [factor for factor in _factors(tree) if _is_sum(factor)]
    divisors = (node.args[1] for each in sums for term in each.args for node in _quotients(term))
    return not any(map(free_names, divisors)) and all(_is_irreducible(each, each is tree) for each in sums)


def _quotients(tree: Node) -> Iterator[Node]:
    if tree.op == "/":
        yield tree
    for arg in tree.args if tree.op in ("*", "/", "neg") else ():
        yield from _quotients(arg)


def _is_irreducible(tree: Node, primitive: bool) -> bool:
    """Over the rationals, with each part that is no polynomial, such as exp(x), taken as a symbol."""
    symbols: dict[Node, int] = {}
    ring = fmpq_mpoly_ctx.get(("x", _MOST_SYMBOLS))

    def polynomial(node: Node) -> Any:
        if node.op == "number":
            return ring.constant(from_decimal(node.text))
        if node.op == "neg":
            return -polynomial(node.args[0])
        if node.op == "+":
            return sum(map(polynomial, node.args))
        if node.op == "*":
            return reduce(times, map(polynomial, node.args))
        if node.op == "/" and node.args[1].op == "number":
            return polynomial(node.args[0]) / from_decimal(node.args[1].text)
        if _is_natural_power(node) and len(node.args[1].text) < 3:
            return reduce(times, [polynomial(node.args[0])] * int(node.args[1].text), ring.constant(1))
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
    has_content = primitive and content.q == 1 and abs(content) > 1
    return not has_content and bool(sum(count for _, count in factors) <= 1)


def is_single_fraction(tree: Node) -> bool:
    def divides(node: Node) -> bool:
        return node.op == "/" or (node.op == "^" and node.args[1].op == "neg")

    def bars(node: Node) -> int:
        """Fraction bars, but for those inside a function or an exponent."""
        inner = () if node.op == "call" else node.args[:1] if node.op == "^" else node.args
        return divides(node) + sum(map(bars, inner))

    return bars(tree) <= 1 and not any(bars(factor) for factor in _factors(tree) if factor.op == "+")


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
