"""Files as format 1 first wrote them. Every release must open them, so never write them again."""

import shutil
from pathlib import Path

import pytest

# Both sheets have 2 claims: Student 01 on 18 policies, and Student 02 on 14. The key of 1a was
# corrected from n/k to k/n with the former key accepted, and 1g is void.
MARKS = {
    "Student 01": [1, 1, 1, 0, 1, 0.5, 0],  # 1b is read as 20, and 1f is marked by hand
    "Student 02": [1, 0, 1, 1, 1, 0, 0],
}


@pytest.fixture(autouse=True)
def stored(folder):
    shutil.copytree(Path(__file__).with_name("format-1"), folder, dirs_exist_ok=True)


def marks(run, *files):
    done = run("grade", "set.json", *files, "--json")
    assert not done.data["notices"]
    assert [each["out_of"] for each in done.data["sheets"]] == [6, 6]
    return {each["student"]: [one["points"] for one in each["answers"]] for each in done.data["sheets"]}


@pytest.mark.parametrize("files", [[], ["answers.csv", "handout-answers.csv"]])
def test_the_set_grades_to_its_known_marks(run, files):
    assert marks(run, *files) == MARKS


def test_the_set_prints_its_numbers_options_and_notes(run):
    shown = " ".join(run("mark", "set.json", "Student 02", "1e").out.split())
    assert "on 14 policies" in shown
    assert "A. Claim B. Payment C. Loss" in shown
    assert "Say why." in run("mark", "set.json", "Student 01", "1f").out


def test_the_handout_can_be_taken_again(run):
    taken = run("take", "handout.json", typed=["", "16"])
    assert "on 14 policies" in taken.out
    assert "7 of 7 answers are saved" in taken.err
    assert marks(run)["Student 02"] == [1, 1, 1, 1, 1, 0, 0]
