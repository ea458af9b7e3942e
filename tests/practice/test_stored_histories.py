"""A history and its mock exams, as each version stored them, must open in every later release."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from quizgen.practice.database import MIGRATIONS

HISTORIES = Path(__file__).with_name("histories")


@pytest.fixture(autouse=True, params=range(1, len(MIGRATIONS) + 1))
def old_history(request, home):
    folder = HISTORIES / str(request.param)
    shutil.copytree(folder / "mock-exams", home / "mock-exams")
    with closing(sqlite3.connect(home / "history.sqlite")) as connection:
        connection.executescript((folder / "history.sql").read_text("utf-8"))


def test_progress_reads_it(quizgen):
    data = quizgen("progress --json").json()
    assert (data["answers"], data["problems_done"]) == (6, 3)
    assert [(each["score"], each["out_of"]) for each in data["mock_exams"]] == [(1.5, 3)]
    due = sorted(problem for each in data["due"] for problem in each["problems"])
    assert due == ["ideas/explain", "ideas/line", "sums/two-steps"]


def test_practice_goes_on_from_it(quizgen, stored):
    assert "review · sums/two-steps" in quizgen("practice sums --missed", "6/7", "6/13")
    assert stored("SELECT outcome FROM reviews WHERE problem = 'sums/two-steps'") == [("helped",), ("right",)]
    assert stored("PRAGMA user_version") == [(len(MIGRATIONS),)]


def test_a_finished_exam_is_read_again(quizgen):
    printed = quizgen("practice --review")
    assert "Score: 1.5 of 3" in printed and "The middle." in printed and "differs from the one" not in printed


@pytest.mark.parametrize(
    ("options", "lines", "score"),
    [("", ["a/(1+a)", "1280", "b"], "5 of 5"), ("--choice", ["a", "b", "", "a"], "4 of 4")],
)
def test_a_paused_exam_resumes(quizgen, options, lines, score):
    printed = quizgen(f"practice zigzag-mock --timed {options}", *lines)
    assert "Resumed" in printed and f"Score: {score}" in printed and "differs from the one" not in printed
