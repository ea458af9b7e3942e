"""A class of five in mid-exam. Students 1 to 3 have handed in, 4 is at work, and 5 has not started."""

from time import time

import pytest
from web_class import WebClass, from_now

from quizgen.classroom.online.links import link_to
from quizgen.store.facts import SingleAnswer
from quizgen.store.online_facts import TEACHER
from quizgen.ui.web.served_set import site_of_set

PROBLEM = """title: Coffee and long life
given: {n: {from: 200, to: 900, step: 10}}
question: |
  A study follows {{ n }} adults for twenty years. Half of them drink coffee each day, and those live longer.
parts:
  drinkers: {ask: How many drink coffee?, answer: n / 2, decimals: 0}
  why:
    ask: Why does this not show that coffee lengthens life?
    type: manual
    points: 3
    rubric:
      - Says that the study only observes (1 point).
      - Names a confounder, and how it bears on both $X$ and $Y$ (2 points).
"""
ESSAYS = [
    "Nobody was assigned to drink coffee. Richer people may buy more of it and also have better doctors, so "
    "income could explain both.",
    "It is only an observational study, and correlation is not causation.",
    '<img src=x onerror="document.title=1"></blockquote><b id="bold">{{ 7 * 7 }}</b>',
]


class Course(WebClass):
    def __init__(self, folder, shuffle=False):
        folder.mkdir(exist_ok=True)
        (folder / "coffee.yaml").write_text(PROBLEM)
        sections = "[{from: [coffee.yaml, rate.yaml], shuffle: true}]" if shuffle else "[coffee.yaml]"
        super().__init__(folder, f"due: {from_now(hours=2)}\nminutes: 45", 5, sections)
        for student, essay in enumerate([*ESSAYS, ""]):
            questions = self.sheets[student].questions
            number = [question.record.problem.endswith("coffee") for question in questions].index(True) + 1
            half = int(questions[number - 1].record.given["n"]) // 2
            texts = {f"{number}a": f"{half} or so" if student == 1 else str(half), f"{number}b": essay}
            self.sittings.start(self.codes[student], time())
            self.sittings.save(self.codes[student], [SingleAnswer(*pair) for pair in texts.items()], time())
            if essay:
                self.sittings.hand_in(self.codes[student], time())

    @property
    def teacher(self):
        return link_to(self.address, TEACHER, self.online.links.secrets_of([TEACHER])[TEACHER])

    def points(self, label="1b"):
        """Those of Students 1 to 3, with None for an answer that awaits a person."""
        answers = (self.online.classroom.marked(code).answer(label) for code in self.codes[:3])
        return [None if answer.needs_a_person else answer.points for answer in answers]


@pytest.fixture
def course(request, tmp_path, serve, lanes):
    made = Course(tmp_path, shuffle=getattr(request, "param", "") == "shuffled")
    made.address = serve(site_of_set(made.path, lanes))
    return made


@pytest.fixture
def essays():
    return ESSAYS
