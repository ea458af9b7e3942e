"""Random expressions against forms that SymPy rewrote, and against perturbed ones.

QUIZGEN_PAIRS sets how many pairs of each kind are tried.
"""

import os
import random

import mpmath
import pytest
import sympy

import quizgen

PAIRS = int(os.environ.get("QUIZGEN_PAIRS", "200"))
SHARES = 4
X, Y = sympy.symbols("x y", real=True)
T = sympy.Symbol("t", positive=True)
VARIABLES = {"x": "real", "y": "real", "t": "positive"}
REWRITES = [
    sympy.expand,
    sympy.together,
    sympy.factor_terms,
    sympy.expand_trig,
    sympy.expand_log,
    sympy.powsimp,
    lambda each: sympy.expand(each.rewrite(sympy.tanh, sympy.exp)),
]


def expression(draw, depth):
    if not depth:
        return draw.choice([X, X, Y, T, sympy.Rational(draw.randint(1, 12), draw.choice([1, 1, 2, 3]))])
    a, b = expression(draw, depth - 1), expression(draw, draw.randrange(depth))
    leaf = expression(draw, 0)
    return draw.choice(
        [
            lambda: a + b,
            lambda: a - b,
            lambda: a * b,
            lambda: a / (b**2 + 1),
            lambda: (a + leaf) ** draw.choice([2, 3]),
            lambda: a * sympy.exp(leaf - draw.choice([X, T])),
            lambda: a + sympy.log(T**2 * (b**2 + 2)),
            lambda: a * sympy.sin(leaf + X),
            lambda: a + sympy.sqrt(b**2 + T),
            lambda: a + sympy.Abs(leaf - X),
            lambda: a - sympy.tanh(leaf),
        ]
    )()


def perturbed(draw, key):
    part = draw.choice(
        [each for each in sympy.preorder_traversal(key) if not each.is_Integer or each > 3] or [key]
    )
    tiny = sympy.Rational(1, 10 ** draw.choice([1, 3, 9, 20]))
    return key.xreplace(
        {part: draw.choice([part + tiny, part * (1 + tiny), -part, sympy.Abs(part), part + X * tiny])}
    )


def differ(draw, one, other):
    """By mpmath, at points of its own."""
    gap = sympy.lambdify((X, Y, T), [one, other], "mpmath")
    with mpmath.workdps(80):
        for _ in range(12):
            point = (draw.uniform(-4, 4), draw.uniform(-4, 4), draw.uniform(0.1, 4))
            left, right = gap(*map(mpmath.mpf, point))
            if abs(left - right) > mpmath.mpf(10) ** -40 * (1 + abs(left)):
                return True
    return False


def typed(tree):
    return str(tree).replace("**", "^").replace("Abs", "abs").replace("E", "e")


@pytest.mark.parametrize("share", range(SHARES))
def test_equal_forms_are_accepted_and_perturbed_ones_refused(share):
    draw = random.Random(share)
    pairs = 0
    while pairs < PAIRS / SHARES:
        key = expression(draw, draw.choice([1, 2, 2, 3]))
        equal, unequal = draw.choice(REWRITES)(key), draw.choice(REWRITES[1:3])(perturbed(draw, key))
        if (
            len(typed(equal)) > 400
            or unequal.has(sympy.I, sympy.zoo, sympy.nan)
            or not differ(draw, key, unequal)
        ):
            continue
        pairs += 1
        grade = quizgen.grader({"type": "expression", "answer": typed(key), "variables": VARIABLES})
        assert grade(typed(equal)).status == "correct", (key, equal)
        assert grade(typed(unequal)).status != "correct", (key, unequal)
