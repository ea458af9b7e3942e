"""A small class whose set is served, for the tests of the site and of its rules."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import quizgen
from quizgen.classroom.online.online_class import online_class

PROBLEMS = Path(__file__).parent / "web" / "exam"
# The right answers to question 2, which is the same on every sheet.
KINDS = {"2a": "B", "2b": "A C", "2c": "A B C", "2d": "1A 2B", "2e": "1 0\n0 1", "2f": "3x^2"}


def from_now(**span):
    """A time as an exam file gives it."""
    return f"{datetime.now(UTC) + timedelta(**span):%Y-%m-%d %H:%M:%S} UTC"


class WebClass:
    """`settings` are lines of the exam file."""

    def __init__(self, folder, settings="", students=3, sections="[rate.yaml, kinds.yaml]"):
        shutil.copytree(PROBLEMS, folder, dirs_exist_ok=True)
        exam, self.path = folder / "exam.yaml", folder / "week.json"
        exam.write_text(f"title: Week 1\nsections: {sections}\n{settings}")
        roster = [
            {"name": f"Student {number:02}", "email": f"s{number}@example.edu"}
            for number in range(1, students + 1)
        ]
        quiz_set = quizgen.generate(str(exam), roster=roster, seed=5)
        quizgen.save(quiz_set, self.path)
        self.sheets = quiz_set.sheets
        self.codes = [sheet.code for sheet in self.sheets]
        self.address = ""  # set once it is served

    @property
    def online(self):
        return online_class(self.path)

    @property
    def sittings(self):
        return self.online.sittings

    def link(self, student=0):
        code = self.codes[student]
        return f"{self.address}/s/{self.online.links.secrets_of([code])[code]}/"

    def rate(self, student=0):
        """The answer to 1a, worked from the numbers on the sheet."""
        given = self.sheets[student].questions[0].record.given
        return int(given["claims"]) / int(given["policies"])

    def saved(self, student=0):
        sitting = self.sittings.of(self.codes[student])
        return {label: sitting.text(label) for label in sitting.answered_labels}
