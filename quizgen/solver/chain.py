"""The steps of a solution, worked in order, and worked again with any of them replaced."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from flint import arb, fmpq

from quizgen.formula.tree import FormulaError, Node, free_names, name
from quizgen.solver.domains import Domain
from quizgen.solver.evaluator import Evaluator, numeric
from quizgen.solver.numbers import Undefined, round_to, settle
from quizgen.solver.values import Value, Values, map_leaves

Rounding = Callable[[fmpq], fmpq]


_reads = lru_cache(maxsize=4096)(free_names)


class Step(NamedTuple):
    name: str
    formula: Node
    shown: int | None = None  # the decimals that the question prints, and so that later steps use
    carry: bool = True  # whether a student's rounded or wrong value may stand in for it


class StepUndefined(Undefined):
    def __init__(self, step: str, cause: Undefined) -> None:
        super().__init__(f'step "{step}" is undefined: {cause}')
        self.step = step


class StepFault(FormulaError):
    def __init__(self, step: str, cause: FormulaError) -> None:
        super().__init__(f'step "{step}" cannot be worked out. {cause}')
        self.step = step


def rounded(value: Value, rounding: Rounding) -> Value:
    """The value with each number in it rounded."""
    result: Value = map_leaves(
        lambda leaf: rounding(settle(leaf)) if isinstance(leaf, (fmpq, arb)) else leaf, numeric(value)
    )
    return result


class Chain:
    def __init__(self, steps: Sequence[Step], domains: Mapping[str, Domain], closed_form: bool) -> None:
        self.steps = {step.name: step for step in steps}
        self.domains = domains
        self.closed_form = closed_form
        self.inputs = {step.name: frozenset(free_names(step.formula)) for step in steps}
        self._symbols: Values = {variable: name(variable) for variable in domains}

    def evaluator(self, values: Values) -> Evaluator:
        return Evaluator(values, self.closed_form, self.domains)

    def start(self, given: Values) -> Values:
        if self.closed_form:
            return self._symbols | given
        return {key: value if type(value) is fmpq else numeric(value) for key, value in given.items()}

    def solve(self, given: Values) -> Values:
        """Every given, variable and step by name."""
        values = self.start(given)
        evaluator = self.evaluator(values)
        for step in self.steps.values():
            values[step.name] = self.work(step, evaluator)
        return values

    def work(self, step: Step, evaluator: Evaluator) -> Value:
        try:
            value = evaluator.value(step.formula)
            if (places := step.shown) is not None:
                return rounded(value, lambda number: round_to(number, places))
        except Undefined as cause:
            raise StepUndefined(step.name, cause) from None
        except FormulaError as cause:
            raise StepFault(step.name, cause) from None
        return value

    def upstream(self, names: Iterable[str]) -> frozenset[str]:
        """These names and all that a student needs to reach them. A `shown` step is read off the page."""
        found = set(names)
        for step in reversed(self.steps.values()):
            if step.name in found and step.shown is None:
                found |= self.inputs[step.name]
        return frozenset(found)

    def needed(self, needs: frozenset[str], use: Mapping[str, Node] | None) -> frozenset[str]:
        """`needs`, and the further steps that replacing formulas read."""
        reads = {each for formula in (use or {}).values() for each in _reads(formula)}
        return needs if reads <= needs else needs | self.upstream(reads)

    def rework(
        self,
        true: Values,
        needed: Collection[str],
        use: Mapping[str, Node] | None = None,
        pinned: Mapping[str, Value] | None = None,
        rounding: Callable[[str, Value], Value] | None = None,
    ) -> Values:
        """Work the `needed` steps again.

        `use` replaces givens and steps by formulas, in which a step's own name is its usual value.
        `pinned` replaces them by values, and wins. `rounding` changes each step as it is carried on.
        """
        use, pinned = use or {}, pinned or {}
        values = dict(true)
        evaluator = self.evaluator(values)
        changed: set[str] = set()
        for given in use:
            if given not in self.steps:
                values[given] = self.evaluator(true).value(use[given])
                changed.add(given)
        for step_name, step in self.steps.items():
            if step_name not in needed:
                continue
            if step_name in pinned:
                values[step_name] = pinned[step_name]
                changed.add(step_name)
                continue
            replacement = use.get(step_name)
            reads = () if replacement is None else _reads(replacement)
            stale = step.shown is None and not changed.isdisjoint(self.inputs[step_name])
            if stale and (replacement is None or step_name in reads):
                values[step_name] = evaluator.value(step.formula)
                changed.add(step_name)
            if replacement is not None:
                # Two steps that are replaced by each other swap their true values.
                swapped = {
                    each: true[each]
                    for each in reads
                    if each != step_name and use.get(each) == name(step_name)
                }
                values[step_name] = (self.evaluator(values | swapped) if swapped else evaluator).value(
                    replacement
                )
                changed.add(step_name)
            if rounding and step.carry and step.shown is None:
                values[step_name] = rounding(step_name, values[step_name])
                changed.add(step_name)
        return values
