import shutil
from pathlib import Path

import pytest

import quizgen


@pytest.fixture
def graded(run, quiz):
    run("grade", quiz, "form.csv")
    return quiz


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")


def score(run, student="Student 01", path="quiz.json"):
    return run("grade", path, "--json").scores[student]


@pytest.mark.parametrize(
    ("options", "total"),
    [
        (["--score", "0,5"], 6.5),
        (["--score", "50%"], 7),
        (["--read-as", "0.30"], 8),
        (["--note", "Hm."], 6),
        ([], 6),
    ],
)
def test_marking_by_hand(run, graded, options, total):
    assert "Key:     0.30" in run("mark", graded, "h9d6jt", "Q3", *options).out
    assert score(run) == total
    run("mark", graded, "Student 01", "3", "--clear")
    assert score(run) == 6


@pytest.mark.parametrize(
    "arguments",
    [
        *(["H9D6JT", "3", "--score", each] for each in ("2.5", "-1", "nan", "101%", "")),
        ["H9D6JT", "3", "--read-as", "(("],
        ["H9D6JT", "3", "--score", "1", "--read-as", "1"],
        ["H9D6JT", "1", "--score", "1"],
        ["H9D6JT", "9", "--score", "1"],
        ["H9D6JX", "3", "--score", "1"],
    ],
)
def test_a_bad_mark_changes_nothing(run, graded, arguments):
    before = Path("quiz.record.sqlite").read_bytes()
    run("mark", graded, *arguments, status=2)
    assert Path("quiz.record.sqlite").read_bytes() == before


def test_a_hand_mark_does_not_pass_to_another_answer(run, graded):
    run("mark", graded, "H9D6JT", "3", "--score", "1")
    edit("form.csv", "57.7,1.98", "57.7,5")
    again = run("grade", graded, "--json")
    assert again.scores["Student 01"] == 6
    assert "not applied" in again.err


def test_an_absent_student_can_be_given_zero(run, graded):
    run("mark", graded, "Student 11", "2", "--score", "0")
    assert score(run, "Student 11") == 0
    run("grade", graded, "--sheet", "NC9XMD", typed=["", "", "49"])
    assert score(run, "Student 11") == 1


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ([], 6),
        ([""] * 6, 6),
        (["0.754", *[""] * 5], 6),
        ([":2", ":clear"], 5),
        ([":2", "1"], 5),
        (["0.754"], 6),
    ],
)
def test_only_typed_answers_displace_those_of_a_file(run, graded, typed, total):
    assert "counts instead" in run("grade", graded, "--sheet", "H9D6JT", typed=typed).err
    assert score(run) == total


@pytest.mark.parametrize(("options", "old_way"), [([], 3), (["--accept-old"], 5)])
def test_rekey(run, graded, options, old_way):
    run("mark", graded, "QRM9PC", "3", "--score", "0.5")
    before = graded.read_bytes()
    shutil.copy("corrected/standard-error.yaml", "problems")
    assert score(run) == 6
    assert "0.30  ->  1.98" in run("rekey", graded, "--dry-run", *options).out
    assert graded.read_bytes() == before
    run("rekey", graded, *options)
    assert Path("quiz.json.1.bak").read_bytes() == before
    assert [score(run, f"Student 0{each}") for each in (1, 2, 9)] == [8, 6.5, old_way]
    assert "Nothing to do" in run("rekey", graded).err


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("A sample of", "A batch of"),
        ("decimals: 2", "decimals: 3"),
        ("  n: {", "  m: [1]\n  n: {"),
        ("decimals: 2}", "decimals: 2}\n  more: {answer: 1}"),
    ],
)
def test_rekey_refuses_a_changed_question_until_it_is_void(run, graded, old, new):
    edit("problems/standard-error.yaml", old, new)
    before = graded.read_bytes()
    assert "cannot be rekeyed" in run("rekey", graded, status=2).err
    assert graded.read_bytes() == before
    run("rekey", graded, "--void", "3")
    assert run("grade", graded, "--json").data["sheets"][0]["out_of"] == 7
    run("rekey", graded)


def test_the_wrong_file_is_not_remembered(run, graded):
    Path("other.csv").write_text("student,2\nNobody,1\n")
    assert "row 2" in run("grade", graded, "other.csv", status=2).err
    assert score(run) == 6


def test_void_and_back(run, graded):
    run("rekey", graded, "--void", "1")
    assert score(run) == 2
    run("rekey", graded, "--unvoid", "1b")
    assert score(run) == 4


def test_a_missing_template_is_named(run, graded):
    Path("problems/standard-error.yaml").unlink()
    assert "standard-error is not found" in run("rekey", graded, status=2).err
    assert score(run) == 6


def test_a_stored_key_counts_and_is_reported(run, graded):
    edit(graded, '"se","0.30"', '"se","1.98"')
    again = run("grade", graded, "--json")
    assert again.scores["Student 01"] == 8
    assert "differs" in again.err


def test_the_folder_can_move(run, graded, folder, monkeypatch):
    monkeypatch.chdir(folder.parent)
    folder.rename("moved")
    shutil.copy("moved/corrected/standard-error.yaml", "moved/problems")
    run("rekey", "moved/quiz.json")
    assert score(run, path="moved/quiz.json") == 8


def test_a_program_sees_the_keys_that_it_has_corrected(graded):
    with quizgen.Classroom(graded) as classroom:
        assert classroom.marked("Student 01").score == 6
        classroom.rekey("corrected")
        assert classroom.marked("Student 01").score == 8
