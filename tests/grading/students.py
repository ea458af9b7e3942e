"""Simulated students. They round with the `decimal` module, and share no rounding code with the marker."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from flint import arb, fmpq

from quizgen.formula.tree import Node, free_names, name, number, walk
from quizgen.pages import compose
from quizgen.solver.evaluator import Evaluator, numeric
from quizgen.solver.values import as_rational, map_leaves

PASSING_ON = {"abs", "max", "min", "where", "sort", "concat", "reverse", "repeat", "flatten", "unique"}
COUNTING = {"len", "range", "argmin", "argmax", "which", "order", "ranks", "round", "floor", "ceil", "sign"}
TABLE_DECIMALS = {"norm_quantile": (2, 3), "t_quantile": (3,), "chi2_quantile": (2, 3), "f_quantile": (2,)}


def is_number(value):
    if isinstance(value, Node):
        return value.op != "=" and not free_names(value)
    return isinstance(value, (fmpq, arb))


def as_decimal(value):
    rational = as_rational(numeric(value))
    with localcontext(prec=60):
        return Decimal(int(rational.p)) / Decimal(int(rational.q))


def to_places(value, places):
    with localcontext(prec=200):
        return fmpq(
            *Fraction(
                as_decimal(value).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
            ).as_integer_ratio()
        )


def figures_asked(variant):
    """The most figures that the printed question asks of the working."""
    rules = " ".join(part.rule for part in compose.question(variant).parts)
    return max(map(int, re.findall(r"Keep (\d+) significant", rules)), default=4)


class Student(Evaluator):
    """Rounds a share of the values worked out, and multiplies and divides in a random order."""

    def __init__(self, variant, random, share, tables=False, figures=None):
        chain = variant.template.chain
        super().__init__(dict(variant.values), chain.closed_form, chain.domains)
        self.variant, self.random, self.share, self.tables = variant, random, share, tables
        self.figures = figures or figures_asked(variant)
        self.unrounded = []  # the operations that give the answer
        self.whole_numbers = False

    def kept(self, value):
        if self.random.random() >= self.share:
            return value
        by_decimals = self.figures == 4 and self.random.random() < 0.5

        def keep(leaf):
            if not is_number(leaf) or not (exact := as_decimal(leaf)):
                return leaf
            if self.whole_numbers and exact == exact.to_integral():
                return leaf
            places = (
                4 if by_decimals and abs(exact) >= Decimal("0.01") else self.figures - 1 - exact.adjusted()
            )
            return to_places(leaf, places)

        return map_leaves(keep, value)

    def value(self, tree):
        if tree.op in ("*", "/"):
            value = self.product(tree)
        elif tree.op == "+":
            value = self.value(tree.args[0])
            for at, term in enumerate(tree.args[1:]):
                value = self.operate("+", self.kept(value) if at else value, self.value(term))
        elif self.tables and tree.op == "call" and (read := self.from_table(tree)) is not None:
            return read
        else:
            value = super().value(tree)
            if tree.op != "^" and (tree.op != "call" or tree.text in PASSING_ON | COUNTING):
                return value
        return value if any(tree is last for last in self.unrounded) else self.kept(value)

    def plain(self, tree):
        """A condition or a position is judged without error."""
        share, self.share = self.share, 0
        try:
            return super().plain(tree)
        finally:
            self.share = share

    def operate(self, op, left, right):
        return Evaluator({"a": left, "b": right}, self.closed_form).value(Node(op, (name("a"), name("b"))))

    def product(self, tree):
        factors = [(self.value(factor), divides) for factor, divides in factors_of(tree)]
        if all(is_number(value) or isinstance(value, list) for value, _ in factors):
            self.random.shuffle(factors)
        while len(factors) > 1:
            (left, left_divides), (right, right_divides) = factors.pop(), factors.pop()
            if left_divides and not right_divides:
                left, right = right, left
            value = self.operate("*" if left_divides == right_divides else "/", left, right)
            group = (self.kept(value) if factors else value, left_divides and right_divides)
            factors.insert(self.random.randint(0, len(factors)), group)
        return factors[0][0]

    def from_table(self, tree):
        if tree.text in ("norm_cdf", "norm_sf") and len(tree.args) == 1:
            z = map_leaves(lambda leaf: to_places(leaf, 2), self.value(tree.args[0]))
            area = Evaluator({"z": z}).value(Node("call", (name("z"),), tree.text))
            return map_leaves(lambda leaf: to_places(leaf, 4), area)
        if tree.text in TABLE_DECIMALS:
            places = self.random.choice(TABLE_DECIMALS[tree.text])
            return map_leaves(lambda leaf: to_places(leaf, places), Evaluator(self.values).value(tree))
        return None

    def answers(self, use=None, own_answers=True):
        """A response to each part, worked from the start, or from the student's own written answers."""
        variant, written, responses = self.variant, {}, []
        for asked in variant.parts:
            responses.append(asked.key_for(self.answer(asked, use or {}, written)).text)
            step = variant.template.chain.steps.get(asked.part.step)
            if own_answers and asked.key.number is not None and step and step.carry:
                written[step.name] = asked.key.reader.read(responses[-1])[0].value
        return responses

    def answer(self, asked, use, written):
        chain, share = self.variant.template.chain, self.share
        if asked.key.digits is None and not (asked.type.computed and asked.type.discrete):
            self.share = 0  # exact answers and letters
        self.whole_numbers, self.values = asked.type.discrete, self.variant.values | written
        try:
            for step, formula, from_true in chain.plan(
                asked.part.step, tuple(use.items()), tuple(written), True
            ):
                if formula is not None:
                    self.unrounded = last_operations(formula) if step == asked.part.step else []
                    self.share, before = (
                        self.share if step in chain.steps and chain.steps[step].carry else 0,
                        self.share,
                    )
                    self.values[step] = self.evaluate_with(
                        formula, self.variant.values if from_true else self.values
                    )
                    self.share = before
        finally:
            self.share = share
        return self.values[asked.part.step]


def last_operations(tree):
    if tree.op == "list" or (tree.op == "call" and tree.text == "where"):
        return [last for branch in tree.args for last in last_operations(branch)]
    return [tree]


def factors_of(tree, divides=False):
    if tree.op == "*":
        return [factor for operand in tree.args for factor in factors_of(operand, divides)]
    if tree.op == "/":
        return factors_of(tree.args[0], divides) + factors_of(tree.args[1], not divides)
    return [(tree, divides)]


def changed_once(formula, names, random):
    """The formula with another operator or operand in one place, or n for n − 1, if it has any."""
    places = [node for node in walk(formula) if node.op in ("+", "*", "/", "name", "number")]
    if not places:
        return None
    old = random.choice(places)
    if old.op == "name":
        one_less = Node("+", (old, Node("neg", (number("1"),))))
        new = random.choice([one_less, name(random.choice(names))])
    elif old.op == "number":
        new = Node("+", (old, number("1")))
    elif old.op == "+" and old.args[-1] == Node("neg", (number("1"),)):
        new = Node("+", (*old.args[:-1], number("0")))
    else:
        last = Node("neg", old.args[-1:])
        others = [Node("+", (*old.args[:-1], last)), Node("*", old.args), Node("+", old.args)]
        new = random.choice([other for other in others if other != old])

    def replaced(tree):
        return new if tree is old else Node(tree.op, tuple(map(replaced, tree.args)), tree.text)

    return replaced(formula)
