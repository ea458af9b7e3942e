"""A key whose coefficients may be rounded."""

from flint import arb, fmpq

from quizgen.formula.tree import ONE, Node, free_names, name, rebuild, substitute
from quizgen.solver.algebra import literal, numeral, tidy
from quizgen.solver.evaluator import Evaluator
from quizgen.solver.numbers import HALF, fixed, power_of_ten
from quizgen.solver.values import Values, as_number, as_rational


def loosen(key: Node, decimals: int) -> tuple[list[Node], Values]:
    """Forms of the key in which each constant that is not whole is a name for a ball, and those balls.

    A student may round (x - 5)/7 as it stands or after multiplying out, so there is a form for each.
    """
    radius = arb(0, arb(power_of_ten(-decimals) * HALF))
    balls: Values = {}

    def loose(value: fmpq) -> Node:
        if value.q == 1:
            return literal(value)
        balls[label := str(len(balls))] = arb(value) + radius
        return name(label)

    def scaled(tree: Node, by: fmpq, multiply_out: bool) -> Node:
        coefficient, factors = _split(tree)
        coefficient *= by
        if len(factors) == 1 and factors[0].op == "+" and (multiply_out or abs(coefficient) == 1):
            terms = factors[0].args
            constant = sum((_split(term)[0] for term in terms if not free_names(term)), fmpq(0))
            varying = (scaled(term, coefficient, multiply_out) for term in terms if free_names(term))
            return Node("+", (*varying, loose(constant * coefficient)))
        inner = (rebuild(factor, lambda arg: scaled(arg, fmpq(1), multiply_out)) for factor in factors)
        product = (loose(coefficient), *inner)
        return Node("*", product) if factors else product[0]

    return [scaled(key, fmpq(1), multiply_out) for multiply_out in (False, True)], balls


def with_rounded_constants(key: Node, decimals: int) -> Node:
    if key.op == "=":
        return rebuild(key, lambda side: with_rounded_constants(side, decimals))
    forms, balls = loosen(key, decimals)
    middles = {label: as_rational(arb(as_number(ball)).mid()) for label, ball in balls.items()}
    return tidy(substitute(forms[0], {label: numeral(fixed(x, decimals)) for label, x in middles.items()}))


def _split(tree: Node) -> tuple[fmpq, list[Node]]:
    """A product as its constant coefficient and its other factors."""
    if not free_names(tree):
        return as_rational(Evaluator({}).value(tree)), []
    if tree.op == "neg":
        coefficient, factors = _split(tree.args[0])
        return -coefficient, factors
    if tree.op == "/":
        (above, tops), (below, bottoms) = map(_split, tree.args)
        return above / below, [*tops, *(Node("/", (ONE, factor)) for factor in bottoms)]
    if tree.op != "*":
        return fmpq(1), [tree]
    coefficient, factors = fmpq(1), []
    for part, others in map(_split, tree.args):
        coefficient, factors = coefficient * part, factors + others
    return coefficient, factors
