import csv
from pathlib import Path

import pytest

from quizgen import api
from quizgen.classroom.classroom import Classroom
from quizgen.classroom.marking.walk import Walk
from quizgen.classroom.reports.analysis import items
from quizgen.errors import QuizgenError

STUDENTS = [{"name": f"Student {number:02}", "id": str(7000 + number)} for number in range(1, 13)]
PARTS = {
    "one": "a: {ask: First, answer: 1}",
    "two": "a: {ask: First, answer: 2}\n  b: {ask: Second, answer: 3}",
    "three": "a: {ask: First, answer: 4, points: 5}",
    "last": "a: {ask: First, answer: n}",
}


@pytest.fixture(autouse=True)
def exam(folder):
    for name, parts in PARTS.items():
        given = "given: {n: {from: 100, to: 99999}}\n" if name == "last" else ""
        text = "Copy {{ n }}." if given else name
        Path(f"{name}.yaml").write_text(f"title: {name}\n{given}question: {text}\nparts:\n  {parts}\n")
    Path("e.yaml").write_text(
        "sections:\n- {from: [one.yaml, two.yaml, three.yaml], shuffle: true}\n- last.yaml\n"
    )


def saved(**options):
    quiz_set = api.generate("e.yaml", seed=1, **options)
    api.save(quiz_set, "q.json")
    return quiz_set


def write_answers(rows, name="a.csv"):
    with Path(name).open("w", newline="") as file:
        writer = csv.DictWriter(
            file, ["sheet", "student", "id", "1", "1a", "1b", "2", "2a", "2b", "3", "3a", "3b", "4"]
        )
        writer.writeheader()
        writer.writerows(rows)


def row(sheet, wrong=None, **who):
    """Right answers, but for the keys in `wrong`."""
    return {"sheet": sheet.code, **who} | {
        label: (wrong or {}).get(key, key) for label, key in sheet.stored_keys().items()
    }


def problems(sheet):
    return tuple(question.record.problem for question in sheet.questions)


def test_only_a_shuffled_section_changes_its_order():
    orders = {problems(sheet) for sheet in saved(copies=60).sheets}
    assert len(orders) == 6
    assert {order[-1] for order in orders} == {"last"}


def test_the_gradebook_and_report_follow_the_problem(run):
    write_answers(row(sheet, {"3": "9"}) for sheet in saved(roster=STUDENTS).sheets)
    run("grade", "q.json", "a.csv", "-o", "g.csv")
    header, *rows = csv.reader(Path("g.csv").read_text("utf-8-sig").splitlines())
    assert header[-5:] == [
        "points_1 (one)",
        "points_2a (two)",
        "points_2b (two)",
        "points_3 (three)",
        "points_4",
    ]
    assert [[float(cell) for cell in cells[-5:]] for cells in rows] == [[1, 1, 0, 5, 1]] * 12
    with Classroom("q.json") as classroom:
        found = [(item.label, item.problem, item.students, item.mean) for item in items(classroom.grade())]
    assert found == [
        ("1", "one", 12, 1),
        ("2a", "two", 12, 1),
        ("2b", "two", 12, 0),
        ("3", "three", 12, 1),
        ("4", "last", 12, 1),
    ]


def test_a_shuffled_question_is_voided_by_its_problem_only(run):
    write_answers(row(sheet) for sheet in saved(roster=STUDENTS).sheets)
    run("grade", "q.json", "a.csv")
    for option in ("--void", "--unvoid"):
        assert "by its id" in run("rekey", "q.json", option, "3", status=2).err
    run("rekey", "q.json", "--void", "three", "--void", "4")
    assert set(run("grade", "q.json", "--json").scores.values()) == {3}


def test_a_lone_score_column_is_refused_for_a_shuffled_question(run):
    sheets = saved(roster=STUDENTS).sheets
    single = next(sheet for sheet in sheets if "3" in sheet.stored_keys())
    Path("s.csv").write_text(f"sheet,score\n{single.code},1\n")
    assert "another problem" in run("mark", "q.json", "3", "--from", "s.csv", status=2).err


def test_a_learning_system_gets_the_order_of_the_exam():
    quiz_set = saved(copies=6)
    for sheet in quiz_set.sheets:
        api.export_set(quiz_set, "q.xml", sheets=[sheet.code], force=True)
        text = Path("q.xml").read_text()
        assert text.index("1 one") < text.index("2 two") < text.index("3 three")


def test_a_roster_shares_the_versions_in_turn_under_codes_of_its_own(run):
    quiz_set = saved(roster=STUDENTS[:6], versions=4)
    api.enrol(quiz_set, roster=STUDENTS, make_ups=["7001"])
    sheets = quiz_set.sheets
    assert "".join(sheet.version for sheet in sheets) == "ABCD" * 3
    assert len({sheet.code for sheet in sheets}) == 13
    keys = [sheet.stored_keys() for sheet in sheets]
    assert keys[:4] == keys[4:8] == keys[8:12]
    assert len({paper["4"] for paper in keys}) == 5  # a make-up has numbers of its own


def test_each_student_of_a_photocopied_paper_is_graded_apart(run):
    run("generate", "e.yaml", "--versions", 4, "--seed", 1, "-o", "q.json")
    papers = api.load("q.json").sheets
    rows = [
        row(papers[at % 4], {"4": "0"} if at < 4 else {}, student=student["name"], id=student["id"])
        for at, student in enumerate(STUDENTS)
    ]
    write_answers(rows[:8])
    write_answers(rows[8:], "late.csv")
    wanted = {student["name"]: 4 if at < 4 else 9 for at, student in enumerate(STUDENTS)}
    before = Path("q.json").read_bytes()
    assert run("grade", "q.json", "a.csv", "late.csv", "--dry-run", "--json").scores == wanted
    assert len(api.grade(api.load("q.json"), "a.csv").present) == 8
    assert Path("q.json").read_bytes() == before
    run("grade", "q.json", "a.csv")
    for _ in range(2):
        ran = run("grade", "q.json", "late.csv", "--json")
        assert (ran.scores, ran.data["absent"], ran.data["notices"]) == (wanted, [], [])
    assert len(api.load("q.json").sheets) == 16
    run("mark", "q.json", "7005", "4", "--score", 0)
    Path("three.yaml").write_text(Path("three.yaml").read_text().replace("answer: 4", "answer: 0"))
    run("rekey", "q.json", "--accept-old")
    assert run("grade", "q.json", "--json").scores == dict.fromkeys(wanted, 9) | {"Student 05": 8}
    assert len(api.export_set(api.load("q.json"), "papers", split=True, format="html").files) == 4
    assert [sheet.is_shared for sheet in api.load("q.json").sheets] == [True] * 4 + [False] * 12


def test_a_shared_code_alone_is_nobodys(run):
    paper = saved(versions=2).sheets[0]
    write_answers([row(paper), row(paper, student="Student 01")])
    ran = run("grade", "q.json", "a.csv", "--json")
    assert ran.scores == {"Student 01": 9}
    assert "which students share" in " ".join(ran.data["notices"])
    assert "which students share" in run("mark", "q.json", paper.code, "4", "--score", 1, status=2).err
    assert "shared" in run("export", "q.json", "--what", "handout", "-o", "out", status=2).err
    run("export", "q.json", "--what", "key", "-o", "key.csv")
    assert list(run("grade", "q.json", "key.csv", "--json").scores.values()) == [9, 9]


def test_namesakes_stay_apart_and_a_corrected_name_leaves_nobody_absent(run):
    one, other = saved(versions=2).sheets
    rows = [
        row(one, student="Student 01", id=1),
        row(one, student="Student 01", id=2),
        row(other, student="Studnt"),
    ]
    write_answers(rows)
    assert len(run("grade", "q.json", "a.csv", "--json").data["sheets"]) == 3
    write_answers([*rows[:2], row(other, student="Student 01", id=2)])
    data = run("grade", "q.json", "--json").data
    assert ([sheet["score"] for sheet in data["sheets"]], data["absent"]) == ([9, 9, 9], [])
    assert any("Both count" in notice for notice in data["notices"])


def test_photocopies_go_to_the_students_of_a_roster(run):
    saved(roster=STUDENTS[:3], versions=2)
    run("generate", "q.json", "--add", "--versions", 2)
    paper = api.load("q.json").sheets[-1]
    write_answers([row(paper, id=7001), row(paper, id=7002), row(paper, student="Nobody")])
    ran = run("grade", "q.json", "a.csv", "--json", "-o", "g.csv", "--layout", "canvas")
    assert ran.scores == {"Student 01": 9, "Student 02": 9}
    assert [sheet["student"] for sheet in ran.data["absent"]] == ["Student 03"]
    assert "unknown" in " ".join(ran.data["notices"])


def test_keying_in_asks_whose_a_photocopy_is(run):
    paper = saved(versions=1).sheets[0]
    keys = list(paper.stored_keys().values())
    typed = [paper.code, "Student 01", *keys, paper.code, "7002", *keys[:-1], "0", ""]
    run("grade", "q.json", "--key-in", typed=typed)
    assert run("grade", "q.json", "--json").scores == {"Student 01": 9, "7002": 8}


@pytest.mark.parametrize("options", [{"versions": 0}, {"versions": 27}, {"versions": 4, "copies": 3}])
def test_an_impossible_number_of_versions_is_refused(options):
    with pytest.raises(QuizgenError, match="versions"):
        api.generate("e.yaml", **options)


def test_a_walk_takes_the_label_that_the_gradebook_has():
    write_answers(row(sheet, {"4": "((", "1": "(("}) for sheet in saved(roster=STUDENTS).sheets)
    with Classroom("q.json") as classroom:
        classroom.grade("a.csv")
        walk = Walk(classroom.saved, "3")
        assert walk.total == 12
        while walk.view():
            walk.mark(score="5")
        assert {marked.score for marked in classroom.grade().present} == {8}
