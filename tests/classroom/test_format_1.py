"""A week as release 0.1.0 left it, with its own gradebook in marks.csv. Never write these files again."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import quizgen


@pytest.fixture(autouse=True)
def week(folder):
    shutil.copytree(Path(__file__).with_name("format-1") / "week", folder, dirs_exist_ok=True)


def gradebook(run, *options, path="week.json"):
    done = run("grade", path, "-o", "new.csv", *options)
    return list(csv.reader(Path("new.csv").read_text().splitlines())), done.err


def old_gradebook():
    return list(csv.reader(Path("marks.csv").read_text().splitlines()))


def test_every_mark_is_as_it_was_and_a_backup_is_left(run):
    old = Path("week.json").read_bytes()
    assert gradebook(run, "--dry-run")[0] == old_gradebook()
    assert Path("week.json").read_bytes() == old
    rows, told = gradebook(run)
    assert rows == old_gradebook()
    assert "week.json.1.bak" in told
    assert Path("week.json.1.bak").read_bytes() == old
    assert json.loads(Path("week.json").read_text())["format"] == 2
    for name in ("week.answers", "in"):
        shutil.rmtree(name)
    Path("form.csv").unlink()
    assert gradebook(run)[0] == old_gradebook()
    assert "Nearly." in run("mark", "week.json", "Student 01", "1d").out


@pytest.mark.parametrize(
    "command",
    [
        "generate --add --copies 1 -o week.json",
        "mark week.json W383J3 1a --note Good.",
        "rekey week.json --void 1a",
    ],
)
def test_any_command_that_writes_takes_all_along(run, command):
    run(*command.split())
    shutil.rmtree("week.answers")
    run("rekey", "week.json", "--unvoid", "1a", "--bank", "problems", status=0 if "void" in command else 2)
    assert gradebook(run)[0][:8] == old_gradebook()
    assert Path("week.json.1.bak").exists()


def test_the_api_saves_it_whole_under_a_new_name(run):
    quiz_set, old = quizgen.load("week.json"), Path("week.json").read_bytes()
    assert quizgen.grade(quiz_set, "form.csv", keep="first").sheets[0].score == 2.5
    quizgen.save(quiz_set, "new.json")
    assert gradebook(run, path="new.json")[0] == old_gradebook()
    assert Path("week.json").read_bytes() == old


def test_a_conflicted_copy_cannot_beat_the_real_file(run):
    Path("week.answers/JRNR94 (conflicted copy).csv").write_text("sheet,question,answer\nJRNR94,1a,9\n")
    rows, told = gradebook(run)
    assert rows == old_gradebook()
    assert "conflicted copy" in told
    assert gradebook(run, "week.answers")[0][4] == old_gradebook()[4]


def test_a_graded_file_that_is_gone_is_missed_until_it_is_back(run):
    Path("form.csv").rename("away.csv")
    for _ in range(2):
        assert "form.csv: was graded with release 0.1.0" in gradebook(run)[1]
    Path("away.csv").rename("form.csv")
    rows, told = gradebook(run, "--keep", "first")
    assert rows == old_gradebook()
    assert "was graded with release 0.1.0" not in told
    assert "anew" in told  # its sheets are marked for the first time


@pytest.mark.parametrize(
    "marking",
    [{"void": "3"}, {"hand_marks": {"W383J3": {"1a": {"points": -2}}}}, {"former_keys": [{}]}, {"other": 1}],
)
def test_damaged_marking(run, marking):
    Path("week.json").write_text(json.dumps(json.loads(Path("week.json").read_text()) | {"marking": marking}))
    assert "damaged" in run("grade", "week.json", status=2).err
    assert not list(Path().glob("*.sqlite"))


@pytest.mark.parametrize(
    "before",
    [
        "grade week.json --dry-run",
        "generate --add --copies 1 -o week.json",
        "grade week.json form.csv --sheet W383J3",
    ],
)
def test_the_first_grading_says_once_that_marks_are_worked_anew(run, before):
    assert ("anew" in run(*before.split()).err) == before.startswith("grade")
    assert gradebook(run)[1].count("anew") == 1
    assert "anew" not in gradebook(run)[1]


def test_a_program_is_told_that_marks_are_worked_anew():
    assert "anew" in "".join(quizgen.grade(quizgen.load("week.json"), "form.csv").notes)
    with quizgen.Classroom("week.json") as classroom:
        assert "anew" not in "".join(classroom.grade().notices)  # those are of rows and files
        assert "anew" in "".join(classroom.notes)
        assert "week.json.1.bak" in "".join(classroom.notes)
    with quizgen.Classroom("week.json") as classroom:
        classroom.grade()
        assert not classroom.notes


def test_a_set_that_was_renamed_points_to_its_typed_answers_until_they_are_graded(run):
    Path("week.json").rename("renamed.json")
    for _ in range(2):
        rows, told = gradebook(run, path="renamed.json")
        assert rows[4] != old_gradebook()[4]
        assert "week.answers: has typed answers" in told
    rows, told = gradebook(run, "week.answers", "--keep", "last", path="renamed.json")
    assert rows[4] == old_gradebook()[4]
    assert "has typed answers" not in told
