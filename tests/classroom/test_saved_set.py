"""A set and its record, as they are renamed, copied, replaced and lost."""

import json
import os
import shutil
from pathlib import Path

import pytest

import quizgen

RIGHT = "1.5,2.5,3.5"


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def typed(run, codes):
    run("grade", "q.json", "--sheet", codes[0], typed=RIGHT.split(","))


def test_a_renamed_set_keeps_its_answers(run, typed):
    Path("q.json").rename("week 1.json")
    assert run("grade", "week 1.json", "--json").scores == {"Student 1": 3}


def test_copies_share_a_record_until_that_is_copied_too(run, typed, grade):
    shutil.copy("q.json", "b.json")
    run("mark", "b.json", "Student 1", "1a", "--score", "0")
    shutil.copy("q.record.sqlite", "b.record.sqlite")
    run("mark", "b.json", "Student 1", "1b", "--score", "0")
    assert grade().scores == {"Student 1": 2}
    Path("q.record.sqlite").unlink()
    assert run("grade", "b.json", "--json").scores == {"Student 1": 1}


def test_at_rest_the_record_is_one_file_that_can_be_copied(run, typed, grade):
    grade(a=f"Student 2,{RIGHT}")
    assert list(Path().glob("q.record*")) == [Path("q.record.sqlite")]
    Path("away").mkdir()
    for name in ("q.json", "q.record.sqlite"):
        shutil.copy(name, "away")
    assert run("grade", "away/q.json", "--json").scores == {"Student 1": 3, "Student 2": 3}


@pytest.mark.parametrize("command", ["grade q.json", "grade q.json form.csv", "mark q.json", "rekey q.json"])
@pytest.mark.parametrize(
    ("content", "message"), [(None, "is missing"), (b"junk" * 500, "damaged"), (b"", "is not the record")]
)
def test_nothing_is_graded_without_the_record(run, typed, command, content, message):
    Path("q.record.sqlite").unlink()
    if content is not None:
        Path("q.record.sqlite").write_bytes(content)
    done = run(*command.split(), status=2)
    assert message in done.err
    assert not done.out
    assert Path("q.record.sqlite").exists() == (content is not None)
    with pytest.raises(quizgen.QuizgenError, match=message):
        quizgen.grade(quizgen.load("q.json"), {"Student 1": {"1a": "1.5"}})
    run("export", "q.json", "-o", "sheets.html")


def test_the_record_of_another_set_is_refused(run, typed, codes):
    run("generate", "e.yaml", "--roster", "r.csv", "--seed", 1, "-o", "other.json")
    run("grade", "other.json", "--sheet", codes[0], typed=["9"])
    shutil.copy("other.record.sqlite", "q.record.sqlite")
    assert "is not the record of this set" in run("grade", "q.json", status=2).err


@pytest.mark.parametrize("roster", ["r.csv", "roster.csv"])
def test_a_set_that_is_generated_again_starts_empty(run, typed, codes, roster):
    old = Path("q.record.sqlite").read_bytes()
    run("generate", "e.yaml", "--roster", roster, "--seed", 1, "-o", "q.json", "--force")
    assert "no answers" in run("grade", "q.json", status=2).err
    assert list(run("grade", "q.json", "--sheet", codes[1], "--json", typed=["1.5"]).scores.values()) == [1]
    assert len(run("grade", "q.json", "--json").scores) == 1
    assert Path("q.record.sqlite").read_bytes() == old


def test_adding_students_keeps_the_record_and_places_their_rows(run, typed, grade):
    assert "unknown" in grade(a=f"Student 2,{RIGHT}\nStudent 13,{RIGHT}").err
    run("generate", "--add", "--roster", "late.txt", "-o", "q.json")
    done = grade()
    assert done.scores == {"Student 1": 3, "Student 2": 3, "Student 13": 3}
    assert not done.err


def test_a_program_that_saves_late_keeps_the_record(run, codes, grade):
    quiz_set = quizgen.load("q.json")
    grade(a=f"Student 2,{RIGHT}")
    quizgen.enrol(quiz_set, copies=1)
    quizgen.save(quiz_set, "q.json", force=True)
    assert grade().scores == {"Student 2": 3}
    assert len(quizgen.load("q.json").sheets) == 5


def test_a_set_saved_under_a_new_name_has_its_own_copy(run, codes, grade):
    grade(a=f"Student 2,{RIGHT}")
    quizgen.save(quizgen.load("q.json"), "sub/copy.json")
    run("mark", "sub/copy.json", "Student 2", "1a", "--score", "0")
    assert grade().scores == {"Student 2": 3}
    Path("a.csv").write_text("student,1a,1b,1c\nStudent 2,1.5,2.5,9\n")
    assert run("grade", "sub/copy.json", "--json").scores == {"Student 2": 1}


def test_a_trial_changes_no_file(run, codes, grade):
    Path("b.csv").write_text(f"student,1a,1b,1c\nStudent 3,{RIGHT}\n")
    for others in ({}, {"Student 2": 3}):
        before = contents()
        assert grade("b.csv", "--dry-run", "--keep", "last").scores == others | {"Student 3": 3}
        results = quizgen.grade(quizgen.load("q.json"), "b.csv")
        assert [marked.student for marked in results.sheets] == ["Student 3"]
        assert contents() == before
        grade(a=f"Student 2,{RIGHT}")


def test_the_api_applies_hand_marks_and_voids(codes):
    with quizgen.Classroom("q.json") as classroom:
        classroom.mark("Student 1", "1a", score=0.5)
        classroom.void("1c")
    marked = quizgen.grade(quizgen.load("q.json"), {"Student 1": {"1b": 2.5}}).sheets[0]
    assert (marked.score, marked.out_of) == (1.5, 2)


def test_a_set_in_a_read_only_folder_is_graded_and_says_that_nothing_is_kept(typed, grade, monkeypatch):
    Path("a.csv").write_text(f"student,1a,1b,1c\nStudent 2,{RIGHT}\n")
    before = contents()
    monkeypatch.setattr(os, "access", lambda _, mode: mode != os.W_OK)  # permissions do not bind root
    done = grade("a.csv")
    assert done.scores == {"Student 1": 3, "Student 2": 3}
    assert "nothing is kept" in done.err
    assert contents() == before


@pytest.mark.parametrize("command", ["export q.json --format csv -o", "grade q.json --report"])
def test_no_output_replaces_the_record(run, typed, command):
    assert "also reads" in run(*command.split(), "q.record.sqlite", "--force", status=2).err


def test_a_record_that_the_set_file_could_not_name_takes_no_marks(codes, grade, monkeypatch):
    def disk_full(*_):
        raise quizgen.QuizgenError("No space is left.")

    classroom = quizgen.Classroom("q.json")
    with monkeypatch.context() as patch, pytest.raises(quizgen.QuizgenError, match="No space"):
        patch.setattr("quizgen.sets.set_file.write_atomically", disk_full)
        classroom.mark("Student 1", "1a", score=1)
    classroom.mark("Student 2", "1a", score=1)
    assert grade().scores == {"Student 2": 1}
    assert list(Path().glob("q.record*")) == [Path("q.record.sqlite")]


def test_a_set_that_was_replaced_meanwhile_gets_no_marks_of_the_old_one(run, codes):
    classroom = quizgen.Classroom("q.json")
    run("generate", "e.yaml", "--roster", "roster.csv", "--seed", 1, "-o", "q.json", "--force")
    with pytest.raises(quizgen.QuizgenError, match="another set"):
        classroom.mark("Student 1", "1a", score=1)
    assert "record" not in json.loads(Path("q.json").read_text())
