"""Redraws that hide a fault: undefined steps, and rejections that are frequent."""

from contextlib import suppress

from quizgen.bank.givens import Computed
from quizgen.bank.template import Template
from quizgen.checks.fault import Findings, Kind, surely_over
from quizgen.checks.sample import Sample, is_random, seeded
from quizgen.errors import QuizgenError
from quizgen.formula.tree import free_names
from quizgen.solver.values import Values, as_flag, flatten
from quizgen.variants.draw import Rejected

MOST_REJECTED = 0.9
# By cause of rejection: the fault, the share of draws that makes it one, and the fix.
_FREQUENT: dict[str, tuple[Kind, float, str]] = {
    "given": ("undefined", 0.25, "Narrow the givens before it."),
    "undefined": ("undefined", 0.25, 'Narrow the givens, or rule those out under "require".'),
    "options": ("options", 0.25, 'Change the options, or rule those out under "require".'),
    "mistake": ("mistake", 0.5, "Ask for more digits, or choose givens that set it apart from the key."),
}


def check_redraws(template: Template, sample: Sample, findings: Findings) -> None:
    unguarded = [
        each
        for each in sample.refusals
        if each.rejected.kind != "undefined" or not _is_ruled_out(template, each.values)
    ]
    avoidable = {template.lines[step] for step in template.chain.steps.keys() - _from_samplers(template)}
    for rejected, _, options in unguarded:
        if rejected.kind == "undefined" and rejected.line in avoidable:
            findings.add(
                rejected.line, "undefined", f"{rejected.cause}. {_FREQUENT['undefined'][2]}", options
            )
    counts, total = sample.rejections(), len(sample.drawn) + len(sample.rejected)
    allowed = total - sum(count for (cause, _), count in counts.items() if cause == "require")
    explained = False
    for (cause, line), count in counts.items():
        if cause in _FREQUENT and surely_over(count, allowed, _FREQUENT[cause][1]):
            kind, _, fix = _FREQUENT[cause]
            witness = next((each for each in unguarded if _is_at(each.rejected, cause, line)), None)
            if witness or cause != "undefined":
                said = next(each.cause for each in sample.rejected if _is_at(each, cause, line))
                options = (*witness.options, "--solution") if witness else seeded(1)
                findings.add(line, kind, f"in {count / allowed:.0%} of draws, {said}. {fix}", options)
                explained = True
    if not explained and surely_over(len(sample.rejected), total, MOST_REJECTED):
        (cause, line), count = counts.most_common(1)[0]
        said = next(each.cause for each in sample.rejected if _is_at(each, cause, line))
        witness = next((each for each in sample.refusals if _is_at(each.rejected, cause, line)), None)
        findings.add(
            line,
            "rejections",
            f"{len(sample.rejected):,} of {total:,} draws are rejected. In {count:,} of them, {said}. "
            "Draw the givens so that this is rare, as with a range that depends on an earlier given.",
            witness.options if witness else seeded(1),
        )


def _is_at(rejected: Rejected, cause: str, line: int) -> bool:
    return (rejected.kind, rejected.line) == (cause, line)


def _from_samplers(template: Template) -> set[str]:
    """The names that rest on random data, which no range can keep from being degenerate now and then."""
    names: set[str] = set()
    for name, kind in template.givens.items():
        if is_random(kind) or (isinstance(kind, Computed) and names & free_names(kind.formula)):
            names.add(name)
    for name, inputs in template.chain.inputs.items():
        if names & inputs:
            names.add(name)
    return names


def _is_ruled_out(template: Template, given: Values) -> bool:
    """Whether a condition fails on the steps that do have a value, so that the author meant a redraw."""
    chain = template.chain
    evaluator = chain.evaluator(values := chain.start(given))
    for name, step in chain.steps.items():
        if chain.inputs[name] <= values.keys():
            with suppress(QuizgenError):
                values[name] = chain.work(step, evaluator)
    for condition in template.conditions:
        if free_names(condition.formula) <= values.keys():
            try:
                if not all(map(as_flag, flatten(evaluator.plain(condition.formula)))):
                    return True
            except QuizgenError:
                return True
    return False
