"""Files that change, go and come back. No mark changes unless the teacher is told."""

import shutil
from pathlib import Path

import pytest

RIGHT = "\n".join(f"Student {number},1.5,2.5,3.5" for number in (1, 2, 3))
FULL_MARKS = {"Student 1": 3, "Student 2": 3, "Student 3": 3}
FORM = "Timestamp,student,1a,1b,1c"
TWICE = "2027-03-09 10:00,Student 1,1.5,,\n2027-03-09 11:00,Student 1,1.5,2.5,3.5"


def edit(old, new):
    Path("a.csv").write_text(Path("a.csv").read_text().replace(old, new))


def test_another_file_under_the_same_name_replaces_nothing_until_it_is_named(codes, grade):
    grade(a=RIGHT)
    edit(".5", ".7")
    for _ in range(2):
        done = grade()
        assert done.scores == FULL_MARKS
        assert "seems to be another file" in done.err
    assert set(grade("a.csv").scores.values()) == {0}


def test_an_edit_of_a_file_that_was_not_named_is_told(codes, grade):
    grade(a=RIGHT)
    edit("Student 2,1.5", "Student 2,9.9")
    done = grade()
    assert done.scores == FULL_MARKS | {"Student 2": 2}
    assert done.data["notices"] == [f"a.csv: has changed, and now has other answers for {codes[1]}."]


def test_rows_that_are_added_to_a_file_need_no_notice(codes, grade):
    grade(a=RIGHT)
    edit("Student 3", "Student 4,1.5,,\nStudent 3")
    assert not grade().data["notices"]


def test_looking_at_one_sheet_does_not_hide_that_anothers_answers_went(run, codes, grade):
    grade(a=RIGHT)
    edit("Student 3,1.5,2.5,3.5", "")
    assert f"no longer has answers for {codes[2]}" in run("grade", "q.json", "--sheet", codes[0]).err


@pytest.mark.parametrize("how", ["forgotten", "cut out"])
def test_rows_that_come_back_after_the_feedback_count_as_they_did(codes, grade, how):
    other = "2027-03-09 10:00,Student 2,1.5,,"
    grade("--feedback", "out", "--format", "html", header=FORM, a=f"{TWICE}\n{other}")
    if how == "forgotten":
        grade("--forget", "a.csv")
    else:
        assert grade(header=FORM, a=other).scores == {"Student 2": 1}
    assert grade(header=FORM, a=f"{TWICE}\n{other}").scores == {"Student 1": 3, "Student 2": 1}


def test_a_choice_outlasts_forgetting_its_file(run, codes, grade):
    grade(header=FORM, a=TWICE)
    run("mark", "q.json", codes[0], "--submission", 1)
    grade("--forget", "a.csv")
    assert grade("a.csv").scores == {"Student 1": 1}


def test_forgetting_a_file_leaves_its_namesake_in_another_folder(run, codes, grade, monkeypatch):
    Path("late").mkdir()
    grade(a=RIGHT, **{"late/a": "Student 4,1.5,2.5,3.5"})
    monkeypatch.chdir("late")
    assert run("grade", "../q.json", "--forget", "a.csv", "--json").scores == FULL_MARKS


def test_the_sets_own_folder_can_be_forgotten(codes, grade):
    grade(a=RIGHT)
    assert grade("--forget", ".").scores == {}


def test_a_copy_of_the_set_says_that_it_lacks_a_sheet_with_answers(run, codes, grade):
    grade(a=RIGHT)
    shutil.copy("q.json", "older.json")
    code = run("generate", "--add", "--copies", 1, "-o", "q.json").out.split()[0]
    run("grade", "q.json", "--sheet", code, typed=["1.5", "2.5", "3.5"])
    assert f"has no sheet {code}" in run("grade", "older.json").err
    assert "has no sheet" not in grade().err
