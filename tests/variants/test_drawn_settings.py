"""A unit or a tolerance that depends on the draw."""

import pytest
from output.lms.lms_student import Imported, set_of

import quizgen
from quizgen.classroom.handouts.handout import handout_file, read_handout
from quizgen.errors import QuizgenError
from quizgen.variants.draw import draw

TEMPLATE = """
given:
  case: [{unit: kg, places: 1}, {unit: lb, places: 3}]
  a: [20]
question: Share {{ a }} {{ case.unit }} among seven.
parts:
  x: {answer: a / 7, unit: "{{ case.unit }}", decimals: case.places}
"""
KEYS = {"kg": "2.9", "lb": "2.857"}


def with_setting(setting):
    return f"given: {{d: [2], a: [200], m: [3]}}\nquestion: Q\nparts:\n  x: {{answer: a / 7, {setting}}}"


@pytest.mark.parametrize(
    ("setting", "instruction", "right", "wrong"),
    [
        ("decimals: d", "Give 2 decimal places.", "28.57", "28.6"),
        ("decimals: '{{ d - 1 }}'", "Give 1 decimal place.", "28.6", "29"),
        ("sigfigs: 2d", "Give 4 significant figures.", "28.57", "28.6"),
        ("abs: a / 100", "within 2 of", "30.5", "30.6"),
        ("abs: sqrt(d)", "within 1.41 of", "29.9", "30"),
        ("rel: d / 100", "within 2% of", "29.1", "29.2"),
        ("abs: 1e-1", "within 0.1 of", "28.6", "28.7"),
    ],
)
def test_a_rule_from_the_givens(template_from, setting, instruction, right, wrong):
    key = draw(template_from(with_setting(setting)), 1).parts[0].key
    assert instruction in key.instruction
    assert (key.grade(right).score, key.grade(wrong).score) == (1, 0)


def test_a_bare_unit_is_not_a_given(template_from):
    assert draw(template_from(with_setting("unit: m")), 1).parts[0].key.unit == "m"


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("decimals: d - 5", 'yaml:4: "decimals" of part "x" is "-3". Make it a whole number'),
        ("decimals: d + q", '"q", which is not defined'),
        ("unit: '{{ u }}'", '"u", which is not defined'),
        ("abs: 1 / (d - 2)", '"abs" of part "x" has no value'),
        ("decimals: d, sigfigs: d", "Keep one"),
    ],
)
def test_a_setting_that_makes_no_rule(template_from, setting, message):
    with pytest.raises(QuizgenError, match=message):
        draw(template_from(with_setting(setting)), 1)


def test_stored_sets_and_handouts(tmp_path):
    quizgen.save(set_of(TEMPLATE, copies=12), tmp_path / "set.json")
    quiz_set, found = quizgen.load(tmp_path / "set.json"), {}
    for sheet in quiz_set.sheets:
        key = quiz_set.variant(sheet.questions[0]).parts[0].key
        found[key.unit] = key.text
        (path := tmp_path / "handout.json").write_bytes(handout_file(quiz_set, sheet))
        assert read_handout(path).readers["1"].unit == key.unit
    assert found == KEYS
    assert not quiz_set.differing_keys


def test_options(template_from):
    for seed in range(8):
        variant = draw(template_from(TEMPLATE), seed, as_choice=True)
        key, unit = variant.as_typed(variant.parts[0]).key, variant.values["case"]["unit"]
        assert (key.unit, key.text) == (unit, KEYS[unit])
        assert KEYS[unit] in str(variant.parts[0].key.options())


@pytest.mark.parametrize("target", ["moodle", "qti"])
def test_exports(target):
    questions = Imported(target, set_of(TEMPLATE, copies=12)).groups[0].questions
    assert {"kg" in question.text: question.fields[0].mark("2.9")[0] for question in questions} == {
        True: 1,
        False: 0,
    }
