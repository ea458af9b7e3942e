"""An answer type from outside is known by what it can do, and not by its name."""

from quizgen.answers.registry import ANSWER_TYPES


def test_an_answer_that_copies_the_rubric_still_awaits_a_person(monkeypatch, make_set, grade):
    monkeypatch.setitem(ANSWER_TYPES, "essay", type("EssayType", (ANSWER_TYPES["manual"],), {}))
    code, *_ = make_set(template="question: Say why.\nparts:\n  a: {type: essay, rubric: Names a cause.}\n")
    # One sheet on its own is judged by its stored keys.
    done = grade("--sheet", code, header="sheet,1", a=f"{code},Names a cause.")
    assert done.data["sheets"][0]["answers"][0]["status"] == "pending"
