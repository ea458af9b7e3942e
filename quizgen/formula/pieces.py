"""Formulas that change their rule somewhere: `max`, `min`, `where` and `abs`."""

from collections.abc import Iterator
from itertools import combinations, islice, product

from quizgen.formula.tree import COMPARISONS, NO_VALUE, LimitError, Node, negative, walk

PIECEWISE = frozenset({"max", "min", "where"})
_MOST_BRANCHES = 32


def is_piecewise(tree: Node) -> bool:
    return any(node.op == "call" and node.text in PIECEWISE for node in walk(tree))


def minus(left: Node, right: Node) -> Node:
    return Node("+", (left, negative(right)))


def switches(tree: Node) -> Iterator[Node]:
    """Formulas that are zero wherever a comparison turns, or a `max`, `min` or `abs` changes its choice."""
    for op, args, text in walk(tree):
        if op in COMPARISONS or (op == "call" and text in ("max", "min")):
            yield from (minus(*pair) for pair in combinations(args, 2))
        elif op == "call" and text == "abs":
            yield args[0]


def branches(tree: Node) -> list[Node]:
    """Formulas without pieces, one of which this one equals at each point."""
    op, args, text = tree
    if not args:
        return [] if tree == NO_VALUE else [tree]
    if op == "call" and text in PIECEWISE:
        found = [branch for arg in (args[1:] if text == "where" else args) for branch in branches(arg)]
    elif op == "call" and text == "abs":
        found = [signed for branch in branches(args[0]) for signed in (branch, negative(branch))]
    else:
        choices = islice(product(*map(branches, args)), _MOST_BRANCHES + 1)
        found = [Node(op, choice, text) for choice in choices]
    if len(found) > _MOST_BRANCHES:
        raise LimitError("That has too many pieces to check. Type it in a simpler form.")
    return list(dict.fromkeys(found))
