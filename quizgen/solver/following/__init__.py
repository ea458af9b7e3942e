"""Calculus and algebra on a student's own earlier answers, by rules and numbers instead of SymPy."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from quizgen.formula.tree import Node, walk

_following = ContextVar("following", default=False)


@contextmanager
def following_a_student() -> Iterator[None]:
    """Within this, no step calls SymPy, whose time and success depend on what it was asked before.

    A step raises `Undefined` where the working has no value, and `Undecided` where that cannot be told.
    """
    token = _following.set(True)
    try:
        yield
    finally:
        _following.reset(token)


def is_following() -> bool:
    return _following.get()


def has_deferred(tree: Node) -> bool:
    """Whether part of the formula is a numerical result, which can be compared with but not printed."""
    return any(node.op == "deferred" for node in walk(tree))
