"""Lowest terms, partial fractions and completed squares."""

from collections.abc import Iterator
from math import gcd

from quizgen.answers.symbolic.forms.shapes import bars_of, factors_of, has_decimal, is_single_fraction
from quizgen.answers.symbolic.polynomials import Polynomial, Ring, rational
from quizgen.formula.pieces import minus
from quizgen.formula.tree import ONE, FormulaError, Node, free_names, name, walk
from quizgen.solver.symbolic.algebra import numeral


def is_in_lowest_terms(tree: Node) -> bool:
    """One fraction with whole coefficients, whose top and bottom share no factor, not even a number."""
    if not is_single_fraction(tree) or has_decimal(tree):
        return False
    if any(node.op == "/" and _cancels(*node.args) for node in walk(tree)):
        return False  # as in an exponent or inside a function
    ring, sides = Ring(), {True: [ONE], False: [ONE]}
    for factor, power in factors_of(tree):
        sides[power > 0].append(Node("^", (factor, numeral(str(abs(power))))))
    above, below = (ring.ratio(Node("*", tuple(factors)))[0] for factors in sides.values())
    if above.is_zero():
        return not bars_of(tree)
    coefficients = (int(coefficient.p) for side in (above, below) for coefficient in side.coeffs())
    return bool(above.gcd(below).is_constant()) and gcd(*coefficients) == 1


def _cancels(above: Node, below: Node) -> bool:
    return above.text.isdigit() and below.text.isdigit() and gcd(int(above.text), int(below.text)) > 1


def first_divisor(key: Node, variables: list[str]) -> list[str]:
    """The first variable that the key divides by."""
    below = Ring(tuple(variables)).ratio(key)[1]
    found = [variable for variable, degree in zip(variables, below.degrees(), strict=False) if degree > 0]
    if not found:
        raise FormulaError("The key has no variable in a denominator, so it has no partial fractions.")
    return found[:1]


def is_in_partial_fractions(tree: Node, x: str) -> bool:
    """Each term is a polynomial, or has one power of one prime factor below, and a lower degree above."""
    ring, seen = Ring((x,)), []
    for term in _terms(tree, x):
        above, below = ring.ratio(term)
        primes = [(prime, power) for prime, power in below.factor()[1] if _degree(prime) > 0]
        if not primes:
            continue
        if len(primes) > 1 or (primes, _degree(above)) in seen or _degree(above) >= _degree(primes[0][0]):
            return False
        if any(base.op == "+" and _divides_by(base, x) for base, _ in factors_of(term)):
            return False
        seen.append((primes, _degree(above)))
    return not ring.hides(x)


def _degree(polynomial: Polynomial) -> int:
    return int(polynomial.degrees()[0])


def _divides_by(tree: Node, x: str) -> bool:
    return any(x in free_names(bar.args[0 if bar.op == "^" else 1]) for bar in bars_of(tree))


def _terms(tree: Node, x: str) -> Iterator[Node]:
    """The terms of a sum, which may stand in brackets after a constant, as in (1/x - 1/(x + 2))/2."""
    varying = [(factor, power) for factor, power in factors_of(tree) if x in free_names(factor)]
    if len(varying) == 1 and varying[0][0].op == "+" and varying[0][1] == 1:
        for term in varying[0][0].args:
            yield from _terms(term, x)
    else:
        yield tree


def squared_variables(key: Node, variables: list[str]) -> list[str]:
    """The first variable in which the key is quadratic, and any other whose square it completes."""
    above = Ring(tuple(variables)).ratio(key)[0]
    found = [variable for variable, degree in zip(variables, above.degrees(), strict=False) if degree == 2]
    if not found:
        raise FormulaError("The key is not quadratic in any variable, so it has no square to complete.")
    return found[:1] + [variable for variable in found[1:] if has_completed_square(key, variable)]


def has_completed_square(tree: Node, x: str) -> bool:
    """The variable stands just once, in a linear formula that is squared."""
    if sum(node == name(x) for node in walk(tree)) != 1:
        return False
    powers = [node.args for node in walk(tree) if node.op == "^" and x in free_names(node)]
    ring = Ring((x,))
    above, below = ring.ratio(minus(*tree.args) if tree.op == "=" else tree)
    is_quadratic = (_degree(above), _degree(below)) == (2, 0)
    return is_quadratic and [rational(exponent) for _, exponent in powers] == [2]
