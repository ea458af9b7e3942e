"""Reported marks, stored keys, void questions, and answers that break the marking."""

import random
from pathlib import Path

import pytest

import quizgen
from quizgen.answers.verdict import CORRECT, WRONG
from quizgen.classroom.marking import cells, judging
from quizgen.grading.marker import Marker, mark_problem

WRONG_KEY = """given: {s: {from: 4, to: 19}, n: [16, 25, 36, 49]}
steps: {se: s / n}
question: s = {{ s }}, n = {{ n }}.
parts: {se: {ask: "Standard error?", decimals: 2}}
"""


@pytest.fixture
def upgrade(monkeypatch):
    """To a quizgen that takes 1.4 and refuses 2.50."""

    def upgrade():
        usual, changed = Marker.mark, {"1.4": CORRECT, "2.50": WRONG}
        monkeypatch.setattr(Marker, "mark", lambda *given: changed.get(given[2]) or usual(*given))
        monkeypatch.setattr(judging, "engine", lambda: "later")

    return upgrade


def test_a_reported_mark_stands_until_rekey(run, codes, grade, upgrade):
    grade(a="Student 1,1.4,2.5,3.5\nStudent 2,1.5,2.50,9")
    upgrade()
    for _ in range(2):
        done = grade(a="Student 1,1.4,2.5,3.5\nStudent 2,1.5,2.50,3.5", b="Student 3,1.4,2.5,3.5")
        assert done.scores == {"Student 1": 2, "Student 2": 3, "Student 3": 3}
        assert [notice[:9] for notice in done.data["notices"]] == [f"{codes[0]} 1a", f"{codes[1]} 1b"]
    assert "Changed: 2 marks" in run("rekey", "q.json", "--dry-run").out
    assert quizgen.Classroom("q.json").marked("Student 1").score == 2
    assert quizgen.grade(quizgen.load("q.json"), "a.csv").sheets[0].score == 2
    run("rekey", "q.json")
    done = grade()
    assert done.scores == {"Student 1": 3, "Student 2": 2, "Student 3": 3}
    assert not done.err


def test_a_trial_reports_nothing(codes, grade, upgrade):
    grade("--dry-run", a="Student 1,1.4,2.5,3.5")
    upgrade()
    assert grade("a.csv").scores == {"Student 1": 3}


def test_grading_again_judges_nothing_and_adds_nothing(codes, grade, monkeypatch):
    first = grade(a="Student 1,1.4,2.5,\nStudent 2,1.5,so so,-3.5").data
    record = Path("q.record.sqlite").read_bytes()
    monkeypatch.setattr(judging, "judge_question", None)
    assert grade("a.csv").data == first
    assert Path("q.record.sqlite").read_bytes() == record


def test_stored_keys_give_the_verdicts_of_solving_each_variant():
    quiz_set, chance = (
        quizgen.generate(["odds", "classification"], problems=8, copies=90, seed=4),
        random.Random(1),
    )
    answers = {
        sheet.code: {
            label: chance.choices([key, "", "0.5"], [8, 1, 1])[0]
            for label, key in sheet.stored_keys().items()
        }
        for sheet in quiz_set.sheets
    }
    for marked in quizgen.grade(quiz_set, answers).sheets:
        for question, given in marked.by_question():
            solved = mark_problem(quiz_set.variant(question), [answer.response for answer in given], ".")
            assert [answer.verdict for answer in given] == solved


def test_the_text_of_a_rubric_earns_nothing():
    quiz_set = quizgen.generate("problems/risk-ratio.yaml", copies=60, seed=1)
    results = quizgen.grade(quiz_set, {sheet.code: sheet.stored_keys() for sheet in quiz_set.sheets})
    assert {marked.answer("1b").verdict.status for marked in results.sheets} == {"pending"}


@pytest.mark.parametrize(("owner", "name"), [(Marker, "_judge"), (cells, "as_date")])
def test_an_answer_that_breaks_the_marking_is_left_to_a_person(run, codes, grade, monkeypatch, owner, name):
    usual = getattr(owner, name)

    def fragile(*given):
        return 1 / 0 if "666" in repr(given[-1]) else usual(*given)

    with monkeypatch.context() as patch:
        patch.setattr(owner, name, fragile)
        done = grade(
            "--feedback", "back", "--format", "html", a="Student 1,666,2.5,3.5\nStudent 2,1.5,2.5,3.5"
        )
        assert done.scores == {"Student 1": 2, "Student 2": 3}
        assert done.data["sheets"][0]["answers"][0]["status"] == "pending"
        assert "666" in run("mark", "q.json").out
    assert grade().data["sheets"][0]["answers"][0]["status"] == "wrong"


@pytest.mark.parametrize("options", [[], ["--accept-old"]])
def test_a_question_with_no_right_option_left_is_void_on_that_sheet(run, grade, options):
    Path("t.yaml").write_text(WRONG_KEY)
    run("generate", "t.yaml", "--choice", "--copies", 60, "--seed", 1, "-o", "q.json")
    sheets = quizgen.load("q.json").sheets
    grade(
        header="sheet,1",
        a="\n".join(f"{sheet.code},{'A' if at % 2 else 'none'}" for at, sheet in enumerate(sheets)),
    )
    Path("t.yaml").write_text(WRONG_KEY.replace("s / n", "s / sqrt(n)"))
    records = {sheet.code: sheet.questions[0].record for sheet in sheets}
    lost = [
        code
        for code, record in records.items()
        if all(
            abs(float(option) - int(record.given["s"]) / int(record.given["n"]) ** 0.5) > 0.00501
            for option in record.layouts["se"]
        )
    ]
    assert lost
    told = run("rekey", "q.json", *options).out.partition("void on their sheets:")[2].partition("Changed")[0]
    assert told.split()[::2] == lost
    done = grade("--feedback", "back", "--format", "html", "--report", "r.html")
    assert [sheet["sheet"] for sheet in done.data["sheets"] if not sheet["out_of"]] == lost
    assert "void" in run("mark", "q.json", lost[0], "1").out
    run("export", "q.json", "-o", "key.html", "--what", "key")


def test_a_sheet_that_is_all_void_is_no_zero(run, grade):
    Path("e.yaml").write_text("vary_problems: true\nsections:\n- {from: [problems], pick: 1, points: 2}")
    run("generate", "e.yaml", "--roster", "roster.csv", "--seed", 1, "-o", "q.json")
    with quizgen.Classroom("q.json") as classroom:
        sheets = classroom.quiz_set.sheets
        for sheet in sheets:
            classroom.mark(sheet.code, sheet.labels()[0][0], score="100%")
        classroom.void(problem := sheets[0].questions[0].record.problem)
    grade("-o", "c.csv", "--layout", "canvas")
    others = [sheet.student["name"] for sheet in sheets if sheet.questions[0].record.problem != problem]
    assert [line.partition(",")[0] for line in Path("c.csv").read_text().splitlines()[2:]] == others


def test_where_problems_vary_a_question_is_void_by_its_id(run):
    Path("e.yaml").write_text("vary_problems: true\nsections:\n- {from: [problems], pick: 2, points: 2}")
    run("generate", "e.yaml", "--copies", 20, "--seed", 1, "-o", "s.json")
    assert "by its id" in run("rekey", "s.json", "--void", "1", status=2).err
    assert "has no part" in run("rekey", "s.json", "--void", "risk-ratio:x", status=2).err
    run("rekey", "s.json", "--void", "sample-mean", "--void", "risk-ratio:meaning")
    quiz_set = quizgen.load("s.json")
    worth = {"sample-mean": 0, "risk-ratio": 1}
    for marked in quizgen.grade(quiz_set, {sheet.code: {} for sheet in quiz_set.sheets}).sheets:
        assert marked.out_of == sum(
            worth.get(question.record.problem, 2) for question in marked.sheet.questions
        )
