"""Drawn keys and responses, with SymPy to say which are equal. QUIZGEN_PAIRS sets how many of a kind."""

import os
from random import Random

import pytest
import sympy
from sympy import Rational

import quizgen

PAIRS = int(os.environ.get("QUIZGEN_PAIRS", 60))
PER_KEY = 20
x, y = sympy.symbols("x y", real=True)
SIGNS = ["<", "<=", ">", ">="]
REVERSED = dict(zip(SIGNS, [">", ">=", "<", "<="], strict=True))


def typed(formula):
    return str(formula).replace("Max", "max").replace("Min", "min").replace("binomial", "comb")


def nudge(random):
    return random.choice([1, -1]) * Rational(1, random.choice([1, 2, 1000, 10**9]))


def nudged(random, numbers):
    """The same numbers half of the time, and otherwise with one of them moved."""
    numbers = list(numbers)
    if random.random() < 0.5:
        numbers[random.randrange(len(numbers))] += nudge(random)
    return numbers


def distinct(random, count):
    return [Rational(n, 2) for n in random.sample(range(-19, 20), count)]


def one_variable(random):
    """A rational inequality, answered by its intervals."""
    (a, b, c), sign = distinct(random, 3), random.choice(SIGNS)
    side = random.choice(
        [(x - a) * (x - b), (x - a) / (x - b), (x - a) * (x - b) / (x - c), abs(x - a) - abs(b) - 1]
    )
    solved = sympy.solveset(sympy.Rel(side, 0, sign), x, sympy.Reals)
    yield {
        "type": "inequality",
        "answer": f"{typed(side).replace('Abs', 'abs')} {sign} 0",
        "variables": ["x"],
    }
    while True:
        spans = [list(span.args) for span in (solved.args if solved.is_Union else [solved])]
        span, end = random.choice(spans), random.randrange(2)
        if random.random() < 0.3:
            span[end] += nudge(random)
        elif random.random() < 0.3:
            span[end + 2] = not span[end + 2]
        words = [
            (f"{low} {'<' if open_low else '<='} " if low.is_finite else "")
            + "x"
            + (f" {'<' if open_high else '<='} {high}" if high.is_finite else "")
            for low, high, open_low, open_high in spans
        ]
        yield " or ".join(words), sympy.Union(*(sympy.Interval(*span) for span in spans)) == solved


def two_variables(random):
    """Two half-planes that cross, so each is fixed by its equation up to a positive factor."""
    a, b, c, d = distinct(random, 4)
    sides, signs = [y - a * x - b, y - c * x - d], random.choices(SIGNS, k=2)
    answer = " and ".join(f"{side} {sign} 0" for side, sign in zip(sides, signs, strict=True))
    yield {"type": "inequality", "answer": answer, "variables": ["x", "y"]}
    while True:
        p, q, r, s = nudged(random, (a, b, c, d))
        theirs, own = (
            [y - p * x - q, y - r * x - s],
            [random.choice(SIGNS) if random.random() < 0.1 else t for t in signs],
        )
        factors = random.choices([-3, -1, 2, 5], k=2)
        words = [
            f"{sympy.expand(factor * side)} {sign if factor > 0 else REVERSED[sign]} 0"
            for side, sign, factor in zip(theirs, own, factors, strict=True)
        ]
        yield " and ".join(words), {*zip(theirs, own, strict=True)} == {*zip(sides, signs, strict=True)}


def piecewise(random):
    """A layer of cover. Formulas that are linear between breaks are equal if they are at and beyond those."""
    low, share = Rational(random.randint(2, 900)), Rational(random.randint(1, 9), 10)
    high = low + random.randint(2, 5000)
    key = share * (sympy.Min(x, high) - sympy.Min(x, low))
    yield {"type": "expression", "answer": typed(key), "variables": {"x": "positive"}}
    while True:
        a, b, c = nudged(random, (low, high, share))
        theirs = c * sympy.Min(sympy.Max(x - a, 0), b - a)
        cases = f"0 if x < {a}; ({c})(x - ({a})) if {a} <= x < {b}; {c * (b - a)} otherwise"
        places = (0, a, b, low, high, 10**5)
        yield random.choice([typed(theirs), cases]), all((theirs - key).subs(x, at) == 0 for at in places)


def roots(random):
    a, b = distinct(random, 2)
    yield {"type": "equation", "answer": f"{sympy.expand((x - a) * (x - b))} = 0", "variables": ["x"]}
    solved = set(sympy.solve(sympy.expand((x - a) * (x - b))))
    while True:
        p, q = nudged(random, (a, b))
        yield (
            random.choice([f"x = {q} or x = {p}", f"x = {(p + q) / 2} ± {abs(p - q) / 2}"]),
            {p, q} == solved,
        )


def formula_set(random):
    def entries(a, b, c):
        return [(x + a) ** 2, (x + b) * (y + c), sympy.exp(x + c)]

    numbers = distinct(random, 3)
    key = entries(*numbers)
    yield {"type": "list", "answer": list(map(typed, key)), "variables": ["x", "y"], "ordered": False}
    while True:
        theirs = random.sample(list(map(sympy.expand, entries(*nudged(random, numbers)))), 3)
        yield ", ".join(map(typed, theirs)).replace("E", "e"), set(theirs) == set(map(sympy.expand, key))


def binomial(random):
    a, k = random.randint(0, 6), random.randint(2, 6)
    key = sympy.binomial(x + a, k)
    yield {"type": "expression", "answer": typed(key), "variables": {"x": "natural"}}
    while True:
        b, m = (n + random.choice([0, 0, 0, 1]) for n in (a, k))
        theirs = sympy.binomial(x + b - 1, m) + sympy.binomial(x + b - 1, m - 1)
        expanded = sympy.expand(theirs, func=True)
        yield typed(random.choice([theirs, expanded])), expanded == sympy.expand(key, func=True)


def form(name, formula, rearranged, otherwise):
    def pairs(random):
        numbers = distinct(random, 3)
        key = formula(*numbers)
        yield {"type": "expression", "answer": typed(key), "variables": ["x"], "form": name}
        while True:
            theirs, in_form = formula(*nudged(random, numbers)), random.random() < 0.7
            yield (rearranged if in_form else otherwise)(theirs), in_form and sympy.cancel(theirs - key) == 0

    pairs.__name__ = name
    return pairs


def completed(quadratic):
    (vertex,) = sympy.solve(quadratic.diff(x))
    return f"{quadratic.coeff(x, 2)}*({x - vertex})^2 + ({quadratic.subs(x, vertex)})"


def fraction(formula, factor=1):
    above, below = (sympy.expand(side * factor) for side in sympy.fraction(sympy.factor(formula)))
    return f"({above})/({below})"


def ratio(a, b, c):
    return (x - a) / ((x - b) * (x - c - 50))


KINDS = [
    *(one_variable, two_variables, piecewise, roots, formula_set, binomial),
    form("partial-fractions", ratio, lambda f: typed(sympy.apart(f)), fraction),
    form("lowest-terms", ratio, fraction, lambda f: fraction(f, x**2 + 1)),
    form("completed-square", lambda a, b, c: (a + 20) * x**2 + (b + 20) * x + c, completed, typed),
]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_a_response_is_right_just_when_sympy_finds_it_equal(kind):
    random, seen = Random(kind.__name__), set()
    for _ in range(PAIRS // PER_KEY):
        pairs = kind(random)
        part = next(pairs)
        grade = quizgen.grader(part)
        for _ in range(PER_KEY):
            response, is_equal = next(pairs)
            verdict = grade(response)
            assert verdict.status in (["correct"] if is_equal else ["wrong", "partial"]), (part, response)
            seen.add(is_equal)
    assert seen == {True, False}
