"""The examples of docs/practice.md."""

import re
from datetime import date
from pathlib import Path

import pytest

from quizgen.practice.schedule import after_review

PAGE = (Path(__file__).parents[2] / "docs/practice.md").read_text(encoding="utf-8")


def test_the_run_prints_what_the_page_shows(quizgen):
    command, shown = re.search(r"```console\n\$ quizgen ([^\n]*)\n(.*?)```", PAGE, re.DOTALL).groups()
    assert quizgen(command, *re.findall(r"^\(.\) > (.*)", shown, re.MULTILINE)).startswith(shown)


@pytest.mark.parametrize("command", re.findall(r"^\| `quizgen (practice[^`]*)`", PAGE, re.MULTILINE))
def test_each_command_line_runs(quizgen, command):
    assert re.search("Problem 1|Question 1|leave out --", quizgen(command))


def test_the_calculator_and_table_lines_work(quizgen):
    lines = re.findall(r"`(= [^`]+|:table [^`]+)`", PAGE)
    replies = quizgen("practice sums/two-steps", "6/7", *lines).split("(b) > ")[1:-1]
    assert len(replies) == len(lines) == 9
    assert all(re.match(r"\w+ = \d|Standard|Student|Chi|F with", each.split("\n")[1]) for each in replies)


def test_the_first_gaps():
    day = date(2030, 1, 1)
    gaps = [str((after_review(None, each, day).due - day).days) for each in ("right", "helped", "missed")]
    assert gaps == re.findall(r"\| (\d+) days? \|", PAGE)
