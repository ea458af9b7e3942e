"""Students of known habits work every template of the bank. QUIZGEN_SEEDS=20 makes the full run."""

import os
from random import Random

import pytest
from grading.students import Student, changed_once

from quizgen import Bank, QuizgenError
from quizgen.formula.tree import free_names
from quizgen.grading.marker import Marker, mark_problem
from quizgen.pages.working import worked_steps
from quizgen.solver.evaluator import Evaluator
from quizgen.variants.draw import draw

BANK = Bank()
SEEDS = range(int(os.environ.get("QUIZGEN_SEEDS", "2")))
CALCULATIONS = [problem for problem in BANK.ids if b"\nsteps:" in BANK.paths[problem].read_bytes()]
WITH_MISTAKES = [problem for problem in BANK.ids if b"\nmistakes:" in BANK.paths[problem].read_bytes()]
# The share of values that a student rounds, whether they use tables, and whether they use their own answers.
HABITS = [(1, False, False), (1, False, True), (0.5, False, True), (0.5, True, False), (1, True, True)]


def variants(problem):
    return [(draw(BANK.template(problem), seed), Random(f"{problem} {seed}")) for seed in SEEDS]


def refused(variant, responses):
    verdicts = mark_problem(variant, responses)
    marked = zip(variant.parts, responses, verdicts, strict=True)
    return [
        (variant.seed, asked.name, response, asked.key.text, verdict.reason)
        for asked, response, verdict in marked
        if verdict.score < 1 and not asked.key.marked_by_hand
    ]


@pytest.mark.parametrize("problem", CALCULATIONS)
def test_honest_rounding_is_never_refused(problem, record_property):
    answers = 0
    for variant, random in variants(problem):
        for share, tables, own_answers in HABITS:
            responses = Student(variant, random, share, tables).answers(own_answers=own_answers)
            assert not refused(variant, responses), responses
            answers += sum(asked.key.allows_rounded_working for asked in variant.parts)
    record_property("answers", answers)


@pytest.mark.parametrize("problem", BANK.ids)
def test_copying_the_worked_solution_earns_full_marks(problem):
    for variant, _ in variants(problem):
        printed = {
            step.name: step.numbers
            for step in worked_steps(variant)
            if step.numbers and not free_names(step.numbers)
        }
        copied = [
            asked.key_for(Evaluator({}, asked.type.closed_form).value(printed[asked.part.step])).text
            if asked.part.step in printed
            else asked.key.text
            for asked in variant.parts
        ]
        assert not refused(variant, copied)


def mistaken_answers(problem):
    for variant, random in variants(problem):
        for mistake in variant.template.mistakes:
            for share, tables, own_answers in [(0, False, True), *HABITS[1::2]]:
                try:
                    responses = Student(variant, random, share, tables).answers(mistake.use, own_answers)
                except (QuizgenError, ValueError):
                    continue  # the mistake leads to no answer on this draw
                yield variant, mistake, responses, share


@pytest.mark.parametrize("problem", WITH_MISTAKES)
def test_a_named_mistake_costs_the_part_where_it_is_made_and_no_more(problem, record_property):
    students = 0
    for variant, mistake, responses, rounds in mistaken_answers(problem):
        students += 1
        paid_for, case = set(), (variant.seed, mistake.name, responses)
        for asked, response, verdict in zip(
            variant.parts, responses, mark_problem(variant, responses), strict=True
        ):
            steps = asked.part.needs & set(mistake.use)
            if asked.key.marked_by_hand or (response == "none" and asked.key.takes_one_letter):
                continue  # what follows from the mistake is not among the options shown
            is_zero = asked.key.number is not None and not asked.key.reader.read(response)[0].value
            is_first = steps and not any(
                earlier.part.needs & set(mistake.use) for earlier in variant.before(asked)
            )
            if is_first and not mistake.may_coincide and not asked.type.discrete:
                assert verdict.score < 1, case
            if steps <= paid_for and not is_zero and not rounds:
                assert verdict.score >= asked.part.follow_through, case
            elif verdict.score < 1:
                assert is_zero or not asked.type.computed or verdict.reason or verdict.score or rounds, case
                paid_for |= steps
    record_property("students", students)


def wrong_methods(variant, random):
    """Each number part with the answers of students whose formula for one step has one random change."""
    chain = variant.template.chain
    for asked in variant.parts:
        steps = [
            step for step in chain.steps.values() if step.name in asked.part.needs and step.shown is None
        ]
        for _ in range(8 if steps and asked.key.number is not None else 0):
            step = random.choice(steps)
            names = sorted((asked.part.needs - chain.steps.keys()) | chain.inputs[step.name])
            formula = changed_once(step.formula, names or [step.name], random)
            key = formula and variant.key_under(asked, {step.name: formula})
            if key and key.value != asked.key.value:
                yield asked, key.text


def is_beyond_the_limit(variant, asked, response):
    """Over 0.5% and two units of the last place from the key, the alternatives and the tables."""
    centres = {asked.key.value}
    for use in [{}, *(route.use for route in variant.template.alternatives)]:
        for tables, seed in [(False, 0), *((True, seed) for seed in range(8))]:
            student = Student(variant, Random(seed), seed % 2, tables, figures=4)
            centres.add(asked.key_for(student.answer(asked, use, {})).value)
    if any(asked.key.with_value(centre).grade(response).score for centre in centres):
        return False  # the part's own tolerance is wider
    unit = 10.0 ** -len(asked.key.text.partition(".")[2])
    value = float(asked.key.reader.read(response)[0].value)
    return all(
        abs(value - float(centre)) > 1.0001 * max(abs(float(centre)) / 200, 2 * unit) for centre in centres
    )


@pytest.mark.parametrize("problem", CALCULATIONS)
def test_a_wrong_method_never_passes_beyond_the_limit(problem):
    for variant, random in variants(problem):
        for asked, response in wrong_methods(variant, random):
            if Marker(variant).mark(asked, response).score == 1:
                assert not is_beyond_the_limit(variant, asked, response), (variant.seed, asked.name, response)
