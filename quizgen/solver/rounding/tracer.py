"""An evaluator whose numbers are traced."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial, reduce
from typing import Any

from flint import arb, fmpq

from quizgen.formula.tree import FormulaError, Node, name, number
from quizgen.solver import arithmetic
from quizgen.solver.domains import Domain
from quizgen.solver.evaluator import Evaluator, numeric
from quizgen.solver.numbers import Undefined, from_float, places_for, power_of_ten
from quizgen.solver.rounding.by_hand import ARGUMENTS, method_of
from quizgen.solver.rounding.figures import Keeping
from quizgen.solver.rounding.operations import Operations, is_number, size_of, untraced
from quizgen.solver.rounding.traced import Source, Traced
from quizgen.solver.table import Function
from quizgen.solver.values import Values, as_integer, as_rational, broadcast, flatten, map_leaves

STEP_FUNCTIONS = frozenset({"round", "signif", "floor", "ceil"})
_MOST_NUDGED = 60  # a function of more worked values than this is left to software, which keeps all digits
_NUDGE = fmpq(1, 10**7)
_JUMP = 1e4  # a slope so many times the usual is a tie that the nudge broke
_POWER = Node("^", (name("base"), name("exponent")))
_PLAIN_NUMBERS = frozenset({Traced, fmpq, arb})
_HUNDRED = number("100")


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, (list, dict)):
        for entry in value.values() if isinstance(value, dict) else value:
            yield from leaves(entry)
    else:
        yield value


class Tracer(Evaluator):
    """Values are as `Evaluator` gives them, but each number that is worked out is a `Traced`.

    Where rounded working may tip a `round` or a `ceil` either way, that is counted in `close_calls`.
    The one at position `tipped` goes the other way.
    """

    __slots__ = ("close_calls", "exactly", "in_formulas", "operations", "tipped")

    def __init__(
        self,
        values: Values,
        closed_form: bool,
        domains: Mapping[str, Domain],
        keeping: Keeping,
        tipped: int | None = None,
    ) -> None:
        super().__init__(values, closed_form, domains)
        self.exactly = Evaluator({}, closed_form, domains)
        self.operations = Operations(keeping)
        self.tipped, self.close_calls = tipped, 0
        self.in_formulas: list[Traced] = []  # the numbers that became part of a formula with variables

    def value(self, tree: Node) -> Any:
        if tree.op == "name":
            return self.values[tree.text]
        operations = self.operations
        match tree.op:
            case "+":
                return self._fold(operations.add, arithmetic.add, tree.args)
            case "*":
                return self._fold(operations.multiply, arithmetic.multiply, tree.args)
            case "/" | ":":
                return self._fold(operations.divide, arithmetic.divide, tree.args)
            case "%":
                return self._fold(operations.divide, arithmetic.divide, (*tree.args, _HUNDRED))
            case "^":
                return self._fold(self._traced_power, self._exact_power, tree.args)
            case "neg":
                return broadcast(
                    partial(self._on, operations.negate, arithmetic.negate), self.value(tree.args[0])
                )
            case "=":
                sides = {str(at): self._into_formula(self.value(side)) for at, side in enumerate(tree.args)}
                return self.exactly.evaluate_with(Node("=", tuple(map(name, sides))), sides)
        return super().value(tree)

    def plain(self, tree: Node) -> Any:
        return numeric(untraced(self.value(tree)))

    def _fold(
        self, traced: Callable[..., Traced], exact: Callable[..., Any], operands: tuple[Node, ...]
    ) -> Any:
        result = self.value(operands[0])
        for tree in operands[1:]:
            operand = self.value(tree)
            if type(result) in _PLAIN_NUMBERS and type(operand) in _PLAIN_NUMBERS:
                result = traced(self.operations.operand(result), self.operations.operand(operand))
            else:
                result = broadcast(partial(self._on, traced, exact), result, operand)
        if type(result) is list:
            self.weigh(result)
        return result

    def _on(self, traced: Callable[..., Traced], exact: Callable[..., Any], *operands: Any) -> Any:
        if all(is_number(operand) or type(operand) is bool for operand in operands):
            return traced(*map(self.operations.operand, operands))
        return exact(*map(self._into_formula, operands))

    def _into_formula(self, value: Any) -> Any:
        self.in_formulas += (leaf for leaf in leaves(value) if type(leaf) is Traced)
        return untraced(value)

    def _exact_power(self, base: Any, exponent: Any) -> Any:
        return self.exactly.evaluate_with(_POWER, {"base": base, "exponent": exponent})

    def _traced_power(self, base: Traced, exponent: Traced) -> Traced:
        return self.operations.power(base, exponent, self._exact_power(base.exact, exponent.exact))

    def apply(self, function: Function, arguments: list[Any]) -> Any:
        if function.entrywise and any(type(argument) is list for argument in arguments):
            return broadcast(lambda *entries: self.apply(function, list(entries)), *arguments)
        if any(type(leaf) is Node and not is_number(leaf) for leaf in leaves(arguments)):
            return self._of_formula(function, arguments)
        if method := method_of(function.name, len(arguments)):
            # At the edge of its domain, a function may have a value that its usual method lacks.
            with suppress(Undefined, FormulaError, ArithmeticError):
                return self.evaluate_with(method, dict(zip(ARGUMENTS, arguments, strict=False)))
        operations, exact = self.operations, self.exactly.apply(function, untraced(arguments))
        if function.name in STEP_FUNCTIONS:
            return self._stepped(function, operations.operand(arguments[0]), untraced(arguments[1:]), exact)
        if function.name == "sum":
            return operations.result(
                exact, [Source(operations.operand(term), 1.0) for term in flatten(arguments)]
            )
        if function.name == "prod" and (factors := flatten(arguments)):
            return reduce(operations.multiply, map(operations.operand, factors))
        return self._by_nudging(function, arguments, exact)

    def _by_nudging(self, function: Function, arguments: list[Any], exact: Any) -> Any:
        """Any other function is one operation, whose slopes are found by moving each argument a little."""
        given = {id(untraced(leaf)): leaf for leaf in leaves(arguments)}
        results = [leaf for leaf in leaves(exact) if is_number(leaf) and id(leaf) not in given]
        sources: dict[int, list[Source]] = {id(result): [] for result in results}
        traced = [leaf for leaf in given.values() if type(leaf) is Traced and leaf.size]
        worked = [leaf for leaf in traced if not (leaf.stays_exact and leaf.size.is_integer())]
        for argument in worked if results and len(worked) <= _MOST_NUDGED else ():
            for result, slope in self._slopes(function, arguments, argument, exact):
                sources.get(id(result), []).append(Source(argument, slope))
        made = {id(result): self.operations.result(result, sources[id(result)]) for result in results}
        if function.name in ("min", "max") and type(picked := given.get(id(exact))) is Traced:
            return self.operations.result(exact, [Source(picked, 1.0)])
        # What `sort` or `where` merely hands back is the very number that it was given.
        return map_leaves(lambda leaf: made.get(id(leaf)) or given.get(id(leaf), leaf), exact)

    def _slopes(
        self, function: Function, arguments: list[Any], moved: Traced, exact: Any
    ) -> Iterator[tuple[Any, float]]:
        nudged = as_rational(numeric(moved.exact)) * (1 + _NUDGE)
        changed = untraced(map_leaves(lambda leaf: nudged if leaf is moved else leaf, arguments))
        try:
            others = Evaluator({}).apply(function, list(map(numeric, changed)))
        except (Undefined, FormulaError):
            return
        for result, other in zip(leaves(exact), leaves(others), strict=False):
            if is_number(result) and is_number(other):
                change = float((as_rational(other) - as_rational(numeric(result))) / _NUDGE)
                if abs(change) < _JUMP * (abs(size_of(result)) + abs(moved.size)):
                    yield result, change / moved.size

    def _of_formula(self, function: Function, arguments: list[Any]) -> Any:
        """A number that comes out of a formula is taken to be in proportion to those that went in."""
        if function.name == "subs":
            worked = function.run(self, *arguments)
        else:
            worked = self.exactly.apply(function, self._into_formula(arguments))
        inputs = [source for source in self.in_formulas if source.size and not source.stays_exact]

        def traced(leaf: Any) -> Any:
            if not is_number(leaf):
                return leaf
            own = self.operations.operand(self.evaluate_with(leaf, {}) if type(leaf) is Node else leaf)
            shares = (Source(source, own.size / source.size) for source in inputs)
            return self.operations.result(own.exact, [Source(own, 1.0, False), *shares])

        return map_leaves(traced, worked)

    def _stepped(self, function: Function, inside: Traced, settings: list[Any], exact: Any) -> Traced:
        if inside.is_exact and not inside.error:
            return self.operations.result(exact)
        value = as_rational(numeric(inside.exact))
        places = as_integer(numeric(settings[0])) if settings else 0
        step = float(power_of_ten(-(places_for(value, places) if function.name == "signif" else places)))
        # Nobody rounds more coarsely on the way to a table, but they may on the way to a whole number.
        is_rounded = inside.error < step / 2 or self.operations.keeping.whole_numbers
        reach = inside.total_error().rounding + (inside.error if is_rounded else 0.0)
        if reach >= step / 2:
            # The steps are finer than the error, so they only add to it.
            stepped = self.operations.result(exact, [Source(inside, 1.0, is_rounded)], False)
            stepped.inner_error = step
            return stepped
        ends = (
            self.exactly.apply(function, [value + side * from_float(reach), *settings]) for side in (-1, 1)
        )
        other = next((end for end in ends if end != exact), None)
        if other is not None and value != exact:
            self.close_calls += 1
            if self.close_calls - 1 == self.tipped:
                return self.operations.result(other)
        return self.operations.result(exact)
