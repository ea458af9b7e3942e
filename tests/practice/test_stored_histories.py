"""A history and its mock exams, as each version stored them, must open in every later release."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from quizgen.store.history_schema import SCHEMA, TABLES

HISTORIES = Path(__file__).with_name("histories")


@pytest.fixture(autouse=True, params=["release-0.1.0", *map(str, range(1, len(SCHEMA.migrations) + 1))])
def old_history(request, home):
    folder = HISTORIES / request.param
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
    assert stored("PRAGMA user_version") == [(len(SCHEMA.migrations),)]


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


def test_an_upgrade_loses_nothing_and_leaves_a_backup_until_a_reset(quizgen, stored, home):
    sittings = "id, title, seed, seconds_allowed, seconds_used, position, finished, score, out_of"
    queries = [f"SELECT {sittings if table == 'sittings' else '*'} FROM {table}" for table in TABLES]
    before, version = list(map(stored, queries)), stored("PRAGMA user_version")[0][0]
    old_file = (home / "history.sqlite").read_bytes()
    quizgen("progress")
    assert list(map(stored, queries)) == before
    backups = [path.read_bytes() for path in home.glob("*.bak")]
    assert backups == ([old_file] if version < len(SCHEMA.migrations) else [])
    quizgen("progress --reset --force")
    assert [path.name for path in home.iterdir()] == ["history.sqlite"]


@pytest.mark.parametrize("old_history", ["release-0.1.0", "2"], indirect=True)
def test_a_paused_exam_is_found_by_what_it_was_drawn_from(quizgen, old_history):
    assert "quizgen practice sums/product ideas/coin -n 2 --timed" in quizgen("progress")
    assert "Resumed" not in quizgen("practice sums/product ideas/coin --timed", ":discard")
    printed = quizgen("practice --timed -n 2 ideas/coin sums/product", "a")
    assert "Resumed with 1 of 2" in printed and "Score: 2 of 2" in printed
