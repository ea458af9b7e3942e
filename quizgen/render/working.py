"""A worked solution from the steps: what to do, the formula, the numbers put in, the result."""

from collections.abc import Iterator
from typing import NamedTuple

from flint import arb, fmpq

from quizgen.answers.number import NumberKey
from quizgen.errors import QuizgenError
from quizgen.formula.latex import symbol, to_latex
from quizgen.formula.tree import Node, call, called_functions, free_names, rebuild, walk
from quizgen.solver.algebra import literal, numeral
from quizgen.solver.chain import Step
from quizgen.solver.evaluator import Evaluator, numeric
from quizgen.solver.numbers import exact_places, exact_text, fixed, magnitude, settle, significant
from quizgen.solver.table import FUNCTIONS
from quizgen.solver.values import Value, as_flag, as_rational, flatten
from quizgen.text.document import Blocks, Equation, Math, Paragraph
from quizgen.text.quantity import in_text
from quizgen.variants.routes import EXTRA_DIGITS, Precision
from quizgen.variants.variant import Variant

_ARITHMETIC = frozenset({"+", "*", "/", "^", "neg"})
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_MOST_WORKED_TERMS, _MOST_TERMS, _MOST_ENTRIES = 5, 12, 40


class WorkedStep(NamedTuple):
    name: str
    say: Blocks
    formula: Blocks  # the formula alone, which gives no result away
    working: Blocks
    numbers: Node | None = None  # the formula with its numbers put in, as printed


def told_steps(variant: Variant) -> list[Step]:
    """The steps that lead to a part, and when all parts are asked, any other that the author speaks of."""
    template = variant.template
    needed = frozenset().union(*(asked.part.needs for asked in variant.parts))
    whole = len(variant.parts) == len(template.parts)
    return [
        step
        for name, step in template.chain.steps.items()
        if not template.narration[name].hide
        and ((name in needed and step.shown is None) or (whole and template.narration[name].say))
    ]


def working_precision(variant: Variant) -> Precision:
    """Two digits more than are asked: as decimals, unless those would suit some step badly."""
    values = (leaf for step in told_steps(variant) for leaf in flatten(numeric(variant.values[step.name])))
    sizes = [magnitude(settle(value)) for value in values if isinstance(value, (fmpq, arb))]
    asked = [digits for each in variant.parts if (digits := each.key.digits) is not None] or [4]
    digits = min(max(asked) + 2, min(asked) + EXTRA_DIGITS)
    uneven = any(not 2 - digits < size < 4 for size in sizes)
    return Precision(max(digits, 5) if uneven else digits, uneven)


def worked_steps(variant: Variant) -> list[WorkedStep]:
    writer = _Writer(variant)
    return [writer.step(step) for step in told_steps(variant)]


class _Writer:
    def __init__(self, variant: Variant) -> None:
        self.variant, self.template = variant, variant.template
        self.precision = working_precision(variant)
        self.evaluator = self.template.chain.evaluator(variant.values)
        self.carried_on = {
            name for step in told_steps(variant) for name in self.template.chain.inputs[step.name]
        }
        self.keys = {asked.part.step: asked.key for asked in variant.parts}
        self.in_full = False
        self.exact = True  # whether every number printed since this was last set has all its digits

    def step(self, step: Step) -> WorkedStep:
        narration, value = self.template.narration[step.name], self.variant.values[step.name]
        say = narration.say.render(self.variant.scope) if narration.say else ()
        if isinstance(value, bool) and narration.work and (outcome := self.comparison(step.formula, value)):
            return WorkedStep(step.name, say, (), (outcome,))
        if any(isinstance(leaf, (str, bool, dict)) for leaf in flatten(value)):
            return WorkedStep(step.name, say, (), ())
        if isinstance(value, Node) and value.op == "=":
            return WorkedStep(step.name, say, (), (Equation((self.tex(value),)),))
        name = self.template.symbols.get(step.name) or symbol(step.name.removesuffix(" (answer)"))
        formula = self.branches_taken(step.formula)
        told = (
            narration.work
            and _is_worth_showing(formula)
            and bool(free_names(formula) or called_functions(formula))
        )
        if isinstance(value, list) and value and isinstance(value[0], list):
            # Entry by entry, A*B and A^2 are not what matrix notation means by them.
            told = told and not any(
                node.op in ("*", "^") and sum(bool(free_names(arg)) for arg in node.args) > (node.op == "*")
                for node in walk(formula)
            )
        links = [("=", self.tex(formula))] if told else []
        alone: Blocks = (Equation((name, f"= {links[0][1]}")),) if told else ()
        numbers = self.with_numbers(step, formula) if told and not isinstance(value, list) else None
        for relation, tree in self.stages(step, numbers):
            if (
                isinstance(value, list)
                and len(value) > _MOST_WORKED_TERMS + 1
                and not isinstance(value[0], list)
            ):
                entries = in_text(Node("list", tree.args[:_MOST_ENTRIES]), self.template.symbols)
                ending = ", …" if len(value) > _MOST_ENTRIES else "."
                listed = Paragraph((Math(name), ": ", *entries, ending))
                return WorkedStep(step.name, say, alone, (*alone, listed))
            if (tex := self.tex(tree)) not in (each for _, each in links):
                links.append((relation, tex))
        chain = Equation((name, *(f"{sign} {tex}" for sign, tex in links)))
        return WorkedStep(step.name, say, alone, (chain,), numbers)

    def comparison(self, formula: Node, holds: bool) -> Equation | None:
        """A test of two numbers, written the way round that it came out."""
        if formula.op not in _OPPOSITES or not all(
            isinstance(self.evaluator.plain(side), (fmpq, arb)) for side in formula.args
        ):
            return None
        sides = tuple(self.printed(self.evaluator.plain(side)) for side in formula.args)
        self.exact = True
        return Equation((self.tex(Node(formula.op if holds else _OPPOSITES[formula.op], sides)),))

    def tex(self, tree: Node) -> str:
        return to_latex(tree, self.template.symbols)

    def relation(self) -> str:
        exact, self.exact = self.exact, True
        return "=" if exact else r"\approx"

    def with_numbers(self, step: Step, formula: Node) -> Node:
        """Where rounded numbers would not give the result, as under ceil(), fuller ones are put in."""
        numbers, value = self.put_in(formula), numeric(self.variant.values[step.name])
        if self.exact or not isinstance(value, (fmpq, arb)) or self.gives(numbers, step, settle(value)):
            return numbers
        self.exact = self.in_full = True
        numbers = self.put_in(formula)
        self.in_full = False
        return numbers

    def gives(self, numbers: Node, step: Step, value: fmpq) -> bool:
        try:
            worked = as_rational(Evaluator({}).value(numbers))
        except QuizgenError:
            return False
        if isinstance(key := self.keys.get(step.name), NumberKey) and not key.rule.exact:
            return key.with_value(worked).text == key.text
        return bool(abs(worked - value) * 1000 <= abs(value))

    def stages(self, step: Step, numbers: Node | None) -> Iterator[tuple[str, Node]]:
        value = self.variant.values[step.name]
        was_exact = self.exact
        if numbers:
            yield self.relation(), numbers
        if isinstance(value, Node):
            yield "=" if was_exact else r"\approx", value
            if free_names(value):
                return
            value = numeric(value)
        result = self.variant.scope.written(step.name) or self.printed(value)
        key = self.keys.get(step.name)
        if (
            isinstance(key, NumberKey)
            and not key.formula
            and (key.rule.exact or step.name not in self.carried_on)
        ):
            self.exact = key.written == key.value
            result = numeral(exact_text(key.value) if self.exact else key.text)
        self.exact &= was_exact or step.formula.text in ("floor", "ceil")
        yield self.relation(), result

    def printed(self, value: Value) -> Node:
        if isinstance(value, list):
            return Node("list", tuple(map(self.printed, value)))
        if not isinstance(value, (fmpq, arb)):
            return literal(fmpq(int(value)) if isinstance(value, bool) else value)
        number = settle(value)
        places = exact_places(number)
        if places is not None and places <= max(0, self.precision.places(number)):
            return numeral(exact_text(number))
        if self.in_full and number.height_bits() < 20:
            return numeral(exact_text(number))
        self.exact = False
        if self.in_full:
            return numeral(significant(number, self.precision.digits + EXTRA_DIGITS))
        digits = self.precision.digits
        return numeral(significant(number, digits) if self.precision.significant else fixed(number, digits))

    def branches_taken(self, tree: Node) -> Node:
        """The formula with each where() replaced by the branch that applies."""
        if tree.op in ("each", "running"):
            return tree
        if (
            tree.op == "call"
            and tree.text == "where"
            and not isinstance(test := self.evaluator.plain(tree.args[0]), list)
        ):
            return self.branches_taken(tree.args[1 if as_flag(test) else 2])
        return rebuild(tree, self.branches_taken)

    def put_in(self, tree: Node, entry: int | None = None) -> Node:
        """The formula with numbers for its names. Where `entry` is set, each list gives that entry."""
        if tree.op in ("number", "constant", "text", "%"):
            return tree
        if tree.op in _ARITHMETIC or (
            tree.op == "call" and FUNCTIONS[tree.text].entrywise and tree.text != "where"
        ):
            return rebuild(tree, lambda arg: self.put_in(arg, entry))
        value = self.evaluator.value(tree)
        written = self.variant.scope.written(tree.text) if tree.op == "name" else None
        if isinstance(value, list) and entry is not None:
            return written.args[entry] if written and written.op == "list" else self.printed(value[entry])
        if tree.op == "call" and tree.text in ("sum", "prod", "mean") and (terms := self.terms(tree.args[0])):
            total = Node("*" if tree.text == "prod" else "+", terms)
            return Node("/", (total, numeral(str(len(terms))))) if tree.text == "mean" else total
        if tree.op == "call" and not any(
            isinstance(self.evaluator.value(arg), (list, dict)) for arg in tree.args
        ):
            return call(tree.text, *map(self.put_in, tree.args))
        return written or self.printed(value)

    def terms(self, tree: Node) -> tuple[Node, ...]:
        """The terms of a short sum, each worked out unless there are very few."""
        values = self.evaluator.value(tree)
        if (
            not isinstance(values, list)
            or not 1 < len(values) <= _MOST_TERMS
            or any(isinstance(each, (list, bool)) for each in values)
        ):
            return ()
        if len(values) <= _MOST_WORKED_TERMS:
            return tuple(self.put_in(tree, entry) for entry in range(len(values)))
        return tuple(map(self.printed, values))


def _is_worth_showing(formula: Node) -> bool:
    """Not so a look-up or a call of SymPy, which say how quizgen did it and not how a student would."""
    if formula.op in ("index", "field", "list"):
        return False
    mechanical = any(
        FUNCTIONS[name].topic == "symbolic" and name not in ("diff", "integrate")
        for name in called_functions(formula)
    )
    return not mechanical and not any(node.op in ("record", "text", "running") for node in walk(formula))
