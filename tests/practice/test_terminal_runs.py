"""Whole runs in a real pseudo-terminal."""

import os
import re
import signal
import sys

import pytest

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


class Student:
    def __init__(self, command, **settings):
        environment = {**os.environ, "TERM": "xterm", "PYTHONUTF8": "1", **settings}
        arguments = ["-m", "quizgen", *command.split()]
        self.child = pexpect.spawn(sys.executable, arguments, env=environment, encoding="utf-8", timeout=30)
        self.child.delaybeforesend = None
        self.seen = ""

    def sees(self, text):
        self.child.expect_exact(text)
        self.seen += self.child.before + text

    def waits_for_a_prompt(self):
        self.sees("\x1b[6n")  # it asks where the cursor is
        self.child.send("\x1b[1;1R")

    def types(self, keys, and_sees=""):
        self.waits_for_a_prompt()
        self.child.send(keys)
        self.sees(and_sees)

    def ends(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert "Traceback" not in self.seen + self.child.before
        return self.child.exitstatus


def test_a_run(stored):
    student = Student("practice sums/two-steps -n 2")
    student.types("2*0.3", "Reads as")
    student.child.send("\r")
    student.sees("The ratio multiplies odds.")
    student.types(":hi\t\r", "Multiply the odds by the ratio.")
    student.types("\x1b[A\x1b[A/0.7\r", "Correct.")
    student.types("a/(1+a)\r", "Right with help.")
    student.types(":again\r", "again")
    student.types(":solution\r", "Missed.")
    student.types("\r", "Problem 2 of 2")
    student.types(":quit\r", "1 right with help, 1 missed.")
    assert student.ends() == 0
    assert stored("SELECT response FROM answers") == [("2*0.3",), ("2*0.3/0.7",), ("a/(1+a) = 0.4615384615",)]


@pytest.mark.parametrize("ending", ["\x03", "\x04", "SIGKILL", "SIGHUP"])
def test_no_ending_loses_an_answer(stored, ending):
    student = Student("practice sums/two-steps", NO_COLOR="1")
    student.types("6/7\r", "Correct.")
    student.waits_for_a_prompt()
    if ending.startswith("SIG"):
        student.child.kill(getattr(signal, ending))
    else:
        student.child.send(ending)
    assert student.ends() == (None if ending.startswith("SIG") else 0)
    assert stored("SELECT response, status FROM answers") == [("6/7", "correct")]
    assert not re.search(r"\x1b\[(\d+;)*[349][0-8][;m]", student.seen)


def test_a_mock_exam_that_is_killed_and_resumed(stored):
    student = Student("practice zigzag-mock --timed")
    student.types(":skip\r", "Question 2 of 3")
    student.types("1280\r", "Question 3 of 3")
    student.child.kill(signal.SIGKILL)
    student.ends()
    assert re.search(r"\[(30:00|29:\d\d)\]", student.seen)
    student = Student("practice zigzag-mock --timed")
    student.sees("Resumed with 1 of 3 answered")
    student.types("c\r", "Not answered: 1.")
    student.types("\r", "Question 1 of 3")
    student.types("6/7\r")
    student.types("6/13\r", "All are answered.")
    student.types(":finish\r", "3 of 5 points")
    student.types("\r", "Which is a prime?")
    assert student.ends() == 0


def test_the_clock_ends_an_exam_at_an_idle_prompt(quizgen, stored):
    quizgen("practice zigzag-mock --timed", "6/7")
    stored("UPDATE sittings SET seconds_used = 1798")
    student = Student("practice zigzag-mock --timed")
    student.sees("Time is up.")
    student.sees("1 of 5 points")
    student.child.expect_exact("Enter to review")
    student.child.send("\x04")
    assert student.ends() == 0


def test_two_runs_of_one_mock_exam(quizgen, stored):
    student = Student("practice zigzag-mock --timed")
    student.waits_for_a_prompt()
    quizgen("practice zigzag-mock --timed", "6/7")
    student.child.send("\r")
    student.waits_for_a_prompt()
    assert "Score: 1 of 5" in quizgen("practice zigzag-mock --timed", ":finish")
    student.child.send("6/13\r")
    student.sees("ended in another run")
    assert student.ends() == 2
    assert stored("SELECT response FROM entries") == stored("SELECT response FROM answers") == [("6/7",)]


def test_a_discard_spares_an_exam_that_another_run_has_handed_in(quizgen):
    student = Student("practice zigzag-mock --timed")
    student.types(":discard\r", "Throw away")
    quizgen("practice zigzag-mock --timed", "6/7", ":finish")
    student.types("yes\r", "ended in another run")
    assert student.ends() == 2
    assert "Score: 1 of 5" in quizgen("practice --review")


def test_bytes_that_are_no_text_do_not_cost_the_answer(stored):
    student = Student("practice ideas/explain -n 1")
    student.waits_for_a_prompt()
    os.write(student.child.child_fd, b"m\xe9diane\r")
    student.sees("A good answer")
    student.types("y\r", "Right at the first try")
    assert student.ends() == 0
    assert stored("SELECT response FROM answers") == [("m\ufffddiane",)]
