import json
from pathlib import Path
from typing import ClassVar

import pytest
import yaml
from jsonschema import Draft7Validator

from quizgen.answers.meanings import whole
from quizgen.answers.numeric import number
from quizgen.answers.registry import ANSWER_TYPES
from quizgen.bank.bank import Bank
from quizgen.bank.json_schema import exam_schema, template_schema

TEMPLATE, EXAM = Draft7Validator(template_schema()), Draft7Validator(exam_schema())


def errors(validator, text):
    data = json.loads(json.dumps(yaml.safe_load(text), default=str))
    return [f"{error.json_path}: {error.message[:100]}" for error in validator.iter_errors(data)]


@pytest.mark.parametrize("kind", ["template", "exam"])
def test_the_command_prints_a_valid_schema(quizgen, kind):
    schema = json.loads(quizgen("schema", kind).out)
    Draft7Validator.check_schema(schema)
    assert schema["title"] == f"A quizgen {kind}"


def test_the_whole_bank_is_valid():
    bank = Bank()
    templates = [*bank.paths.values(), *Path(__file__).with_name("sound").glob("*.yaml")]
    files = [(TEMPLATE, path) for path in templates] + [(EXAM, path) for path in bank.exams.values()]
    assert not {path: found for schema, path in files if (found := errors(schema, path.read_bytes()))}


@pytest.mark.parametrize(
    "fields",
    [
        "parts: {y: {decimal: 2}}",
        "parts: {y: {options: [a, b]}}",
        "parts: {y: {type: choice, decimals: 2}}",
        "parts: {y: {type: choice, options: [{txt: a}]}}",
        "parts: {y: {type: numbr}}",
        "parts: {y: {form: factored}}",
        "parts: {y: {within: [0]}}",
        "parts: {y: {}}, difficulty: 4",
        "parts: {y: {}}, given: {x: {form: 1, to: 2}}",
        "parts: {y: {}}, steps: {y: {say: Add.}}",
        "parts: {y: {}}, mistakes: {slip: {say: Oops.}}",
        "title: No parts",
    ],
)
def test_a_faulty_template_is_not(fields):
    assert not errors(TEMPLATE, "{question: Why, parts: {y: {}}}")
    assert errors(TEMPLATE, f"{{question: Why, {fields}}}")


@pytest.mark.parametrize(
    "text", ["title: Quiz", "sections: [{pick: 2}]", "sections: [{from: odds, as: list}]"]
)
def test_a_faulty_exam_is_not(text):
    assert errors(EXAM, text)


@pytest.mark.parametrize("form", number.NUMBER_FORMS)
def test_each_form_of_a_number_is_offered(form):
    assert not errors(TEMPLATE, f"{{question: Why, parts: {{y: {{form: {form}}}}}}}")


def test_every_setting_of_every_type_is_described():
    for answer_type in ANSWER_TYPES.values():
        assert all(schema and purpose for schema, purpose in answer_type.meanings().values())


def test_a_type_from_outside_brings_its_own_settings(monkeypatch):
    class AngleType(number.NumberType):
        KEYS = ("answer", "decimals", "turn", "undescribed")
        MEANINGS: ClassVar = {"turn": (whole(1, 400), "The size of a full turn.")}

    monkeypatch.setitem(ANSWER_TYPES, "angle", AngleType)
    schema = Draft7Validator(template_schema())
    assert not errors(schema, "{question: Why, parts: {y: {type: angle, turn: 360, undescribed: [1]}}}")
    assert errors(schema, "{question: Why, parts: {y: {type: angle, turn: 0}}}")
    assert errors(schema, "{question: Why, parts: {y: {turn: 360}}}")
