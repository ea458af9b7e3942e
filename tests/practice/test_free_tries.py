"""Verdicts that must not count against the student."""

import pytest

from quizgen.answers.verdict import Verdict
from quizgen.grading.marker import Marker

STEPS = "sums/two-steps"  # the keys are 6/7 and 6/13
EARLY, UNFOLLOWED = "0.11", "0.22"


@pytest.fixture
def verdicts(monkeypatch):
    """Two responses get these verdicts, whatever the marker's own reasons for giving them."""
    given = {
        EARLY: Verdict("wrong", 0.0, "rounded-early", "Keep more figures."),
        UNFOLLOWED: Verdict("pending", 0.0, None, "A person has to look at this."),
    }
    mark = Marker.mark
    monkeypatch.setattr(
        Marker, "mark", lambda self, asked, text, *rest: given.get(text) or mark(self, asked, text, *rest)
    )


@pytest.mark.parametrize(
    ("lines", "outcome", "shown"),
    [
        ([EARLY] * 3 + ["6/7", "6/13"], "right", "Keep more figures. That cost no try."),
        (["5", EARLY, "6/7", "6/13"], "helped", "That cost no try."),
        ([EARLY, ":skip"], None, "That cost no try."),
        ([EARLY, ":key", "6/13"], "missed", "Key: 0.8571"),
        ([UNFOLLOWED] * 3 + ["6/7", "6/13"], "right", "could not check that answer"),
        ([UNFOLLOWED, ":skip"], None, "That cost no try."),
        (["6/7", UNFOLLOWED, ":key"], None, "This problem keeps its schedule."),
        ([UNFOLLOWED, "5", ":key", "6/13"], "missed", "Key: 0.8571"),
        ([":key", UNFOLLOWED, ":key"], "missed", "Key: 0.8571"),
    ],
)
def test_in_practice(quizgen, verdicts, stored, lines, outcome, shown):
    printed = quizgen(f"practice {STEPS} -n 1", *lines)
    assert shown in printed and "Did yours say that?" not in printed
    assert stored("SELECT outcome FROM reviews") == [(outcome,)] * bool(outcome)


def test_in_a_mock_exam(quizgen, verdicts, stored):
    printed = quizgen(f"practice {STEPS} sums/product --timed", "6/7", UNFOLLOWED, EARLY)
    assert "Score: 1 of 2" in printed and "could not check the answer: 1b." in printed
    assert "Did yours say that?" not in printed
    assert stored("SELECT outcome FROM reviews") == [("right",), ("missed",)]


@pytest.mark.parametrize(
    ("part", "early", "right"),
    [("answer: 20 * share", "8.60", "8.57"), ("type: list, answer: [x, 20 * share]", "3; 8.60", "3; 8.57")],
)
def test_a_step_that_is_really_rounded_early(quizgen, stored, bank, part, early, right):
    """3/7 cut to 0.43 gives 8.60, where the key is 8.57."""
    steps = "given: {x: [3]}\nsteps: {share: x / 7}\nquestion: Scale {{ x }}."
    (bank / "scale.yaml").write_text(f"{steps}\nparts: {{y: {{{part}, decimals: 2}}}}")
    quizgen("practice scale -n 1", early, early, right)
    assert stored("SELECT try, reason FROM answers") == [
        (1, "rounded-early"),
        (1, "rounded-early"),
        (1, None),
    ]
    assert stored("SELECT outcome FROM reviews") == [("right",)]
