"""No response raises. QUIZGEN_RESPONSES sets how many are drawn for a part, and QUIZGEN_SEED the seed."""

import os
from itertools import product
from random import Random

import pytest
from answers.part_keys import key_of
from fuzz import grammar

from quizgen.answers.registry import ANSWER_TYPES

RESPONSES = int(os.environ.get("QUIZGEN_RESPONSES", 150))
SEED = os.environ.get("QUIZGEN_SEED", "1")
for_every_part = pytest.mark.parametrize(
    ("part", "shapes"), grammar.PARTS, ids=[part.get("type", "number") for part, _ in grammar.PARTS]
)


def faults(part, texts, random):
    key, found = key_of(part), []
    for text in texts:
        decimal_mark = random.choice(grammar.DECIMAL_MARKS)
        try:
            grammar.check_verdict(key, text, decimal_mark)
        except Exception as error:
            found.append((text, decimal_mark, repr(error)))
    return sorted(found, key=lambda fault: len(fault[0]))[:5]


def test_every_answer_type_has_a_part():
    assert {part.get("type", "number") for part, _ in grammar.PARTS} == set(ANSWER_TYPES)


@for_every_part
def test_every_function_with_every_way_to_write_its_arguments(part, shapes):
    random = Random(SEED)
    arguments = ["2", "3", "27", "0,5", "1.5", *(["x"] if "variables" in part else [])]
    calls = (
        grammar.call(function, shape, lambda: random.choice(arguments))
        for function, shape in product(grammar.DISTINCT_FUNCTIONS, grammar.CALLS)
    )
    assert not faults(part, (random.choice(shapes).replace("@", call) for call in calls), random)


@for_every_part
def test_drawn_responses(part, shapes):
    random = Random(SEED)
    assert not faults(part, (grammar.response(random, part, shapes) for _ in range(RESPONSES)), random)
