"""Students of known habits work every template of the bank."""

import pytest
from flint import fmpq

from quizgen import Bank, QuizgenError
from quizgen.answers.numeric.number import NumberKey
from quizgen.formula.tree import free_names
from quizgen.grading.marker import mark_problem
from quizgen.pages.working import worked_steps, working_precision
from quizgen.solver.chain import rounded
from quizgen.solver.evaluator import Evaluator
from quizgen.variants.draw import draw

BANK = Bank()
SEEDS = range(4)


def written(asked, value):
    return asked.key.with_value(asked.type.solve(value, asked.layout)).text


def marks(variant, responses):
    verdicts = mark_problem(variant, responses)
    return {
        asked.name: verdict
        for asked, verdict in zip(variant.parts, verdicts, strict=True)
        if verdict.status != "pending"
    }


def own_work(variant, use=None, keep=None):
    """Answers in order, each worked from the student's own written answers before it."""
    chain, pinned, responses = variant.template.chain, {}, []
    for asked in variant.parts:
        step = asked.part.step

        def carried(name, value, step=step):
            return value if name == step or not keep else rounded(value, keep)

        value = variant.answer_under(asked.part, use, pinned, carried)
        responses.append(written(asked, value))
        if isinstance(asked.key, NumberKey) and step in chain.steps and chain.steps[step].carry:
            pinned[step] = asked.key.reader.read(responses[-1])[0].value
    return responses


@pytest.mark.parametrize("problem", BANK.ids)
def test_following_the_worked_solution_earns_full_marks(problem):
    for seed in SEEDS:
        variant = draw(BANK.template(problem), seed)
        printed = {
            step.name: step.numbers
            for step in worked_steps(variant)
            if step.numbers and not free_names(step.numbers)
        }
        copied = [
            written(asked, Evaluator({}, asked.type.closed_form).value(printed[asked.part.step]))
            if asked.part.step in printed
            else asked.key.text
            for asked in variant.parts
        ]
        for responses in (copied, own_work(variant, keep=working_precision(variant).apply)):
            assert all(verdict.score == 1 for verdict in marks(variant, responses).values()), (
                seed,
                responses,
            )


@pytest.mark.parametrize(
    "problem", [each for each in BANK.ids if b"mistakes:" in BANK.paths[each].read_bytes()]
)
def test_one_named_mistake_costs_only_its_own_steps(problem):
    template = BANK.template(problem)
    for seed in SEEDS:
        variant = draw(template, seed)
        for mistake in template.mistakes:
            try:
                responses = own_work(variant, mistake.use)
            except (QuizgenError, ValueError):
                continue  # the mistake leads to no answer on this draw
            verdicts, paid_for = marks(variant, responses), set()
            for asked, response in zip(variant.parts, responses, strict=True):
                if asked.name not in verdicts or (response == "none" and asked.key.box == "letter"):
                    continue  # what follows from the mistake is not among the options shown
                steps, verdict = asked.part.needs & set(mistake.use), verdicts[asked.name]
                is_zero = isinstance(asked.key, NumberKey) and asked.key.reader.read(response)[
                    0
                ].value == fmpq(0)
                if steps <= paid_for and not is_zero:
                    assert verdict.score >= asked.part.follow_through, (
                        seed,
                        mistake.name,
                        responses,
                        verdict,
                    )
                elif verdict.score < 1:
                    assert is_zero or not asked.type.computed or verdict.reason or verdict.score, (
                        seed,
                        mistake.name,
                        responses,
                    )
                    paid_for |= steps
