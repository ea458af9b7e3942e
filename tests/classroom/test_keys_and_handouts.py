from pathlib import Path

import pytest

import quizgen
from quizgen.answers.registry import ANSWER_TYPES
from quizgen.classroom.handouts.handout import handout, read_handout

EVERY_TYPE = """
title: Secret title
given: {k: {from: 2, to: 9}, big: {from: 1001, to: 9999}}
variables: [x]
question: |
  With $k = {{ k }}$ and **{{ big }}**:

  {{ table({"A": [1, 2], "B": [3, 4]}) }}

  {{ plot("line", [0, 1], [0, k], alt="A line") }}
parts:
  a: {answer: -big/7, unit: kg}
  b: {type: integer, answer: big * 13}
  c: {type: expression, answer: -k*x + x^2}
  d: {type: equation, answer: x = k}
  f: {type: list, answer: [-k, big/1000]}
  g: {type: interval, answer: "(-inf, k]"}
  h: {type: matrix, answer: [[k, 2], [3, big]]}
  i: {type: choice, options: [{text: Red, right: true}, {text: Green}, {text: Blue}]}
  j: {type: select, options: [{text: Red, right: true}, {text: Green, right: true}, {text: Blue}]}
  l: {type: statements, options: [{text: Up., right: true}, {text: Down.}, {text: Left.}]}
  m: {type: order, items: [First, Second, Third]}
  n: {type: match, pairs: {One: Uno, Two: Dos, Three: Tres}}
  o: {type: text, answer: =hidden}
  p: {answer: big/3, as: choice}
  q: {type: inequality, answer: x < big, variables: [x]}
"""


@pytest.fixture
def every_type():
    Path("every.yaml").write_text(EVERY_TYPE)
    return "every.yaml"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ending", ["csv", "tsv", "xlsx"])
def test_the_key_earns_full_marks_and_a_blank_file_none(run, every_type, seed, ending):
    run("generate", every_type, "odds", "screening", "-n", 8, "--copies", 3, "--seed", seed, "-o", "s.json")
    run("export", "s.json", "-o", f"key.{ending}", "--what", "key")
    run("export", "s.json", "-o", f"blank.{ending}")
    full = run("grade", "s.json", f"key.{ending}", "--json").data["sheets"]
    assert [each["score"] == each["out_of"] > 15 for each in full] == [True] * 3
    assert list(run("grade", "s.json", f"blank.{ending}", "--json").scores.values()) == [0] * 3


def test_sheets_with_different_problems(run, every_type):
    Path("e.yaml").write_text(
        "vary_problems: true\nsections:\n- {from: [every.yaml, problems/sample-mean.yaml], pick: 1}"
    )
    run("generate", "e.yaml", "--roster", "roster.csv", "--seed", 1, "-o", "s.json")
    run("export", "s.json", "-o", "key.csv", "--what", "key")
    done = run(
        "grade", "s.json", "key.csv", "--json", "-o", "c.csv", "--layout", "canvas", "--report", "r.html"
    )
    assert {round(score, 6) for score in done.scores.values()} == {8}  # the mean of 1 and 15 points
    assert not done.data["notices"]
    assert {line.rpartition(",")[2] for line in Path("c.csv").read_text().splitlines()[1:]} == {"8"}


def test_a_handout_has_every_question_and_no_secret(run, every_type):
    quiz_set = quizgen.generate(every_type, seed=987654321)
    sheet = quiz_set.sheets[0]
    assert {part.type_name for part in quiz_set.parts(sheet.questions[0])} == ANSWER_TYPES.keys() - {"manual"}
    (path,) = quizgen.export_set(quiz_set, "h.json", what="handout").files
    assert read_handout(path).page == handout(quiz_set, sheet).page
    record = sheet.questions[0].record
    for secret in (
        "987654321",
        str(record.seed),
        "every",
        "Secret",
        "hidden",
        record.keys["a"],
        record.keys["b"],
    ):
        assert secret not in path.read_text("utf-8")
    run("take", path, typed=record.keys.values())
    assert quizgen.grade(quiz_set, "h-answers.csv").sheets[0].score == 15


def test_the_prompt(run, quiz):
    run("export", quiz, "-o", "h.json", "--what", "handout", "--sheet", "H9D6JT")
    typed = ["(", "1", "1,280", "2", ":back", "", "5", "so so", ":keep", ":1a", ":clear", ":what", ":q", "7"]
    assert run("take", "h.json", typed=typed).err.count("cannot be read") == 2
    saved = ["H9D6JT,1a,", "H9D6JT,1b,1.280", "H9D6JT,2,5", "H9D6JT,3,so so"]
    assert Path("h-answers.csv").read_text().splitlines()[1:] == saved
