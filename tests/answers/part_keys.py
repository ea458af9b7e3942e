"""The key of a part outside any template, for what `quizgen.grader` has no argument for."""

from quizgen.answers.base import LayoutSource
from quizgen.answers.registry import read_answer_type
from quizgen.formula.tree import name
from quizgen.schema import Entry, Faults
from quizgen.solver.evaluator import Evaluator
from quizgen.text.scope import Scope


def key_of(part, stream=None):
    """With a stream, its options are drawn and shuffled."""
    faults = Faults()
    _, settings, _ = read_answer_type(Entry.of(part, faults), (), {})
    faults.check()
    symbols = {variable: name(variable) for variable in settings.domains}
    answer = Evaluator(symbols, settings.closed_form, settings.domains).value(settings.answer)
    layout = settings.arrange(LayoutSource(answer, stream))
    return settings.key(settings.solve(answer, layout), layout, Scope({}))
