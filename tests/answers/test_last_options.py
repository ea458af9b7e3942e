import pytest
from answers.part_keys import key_of

from quizgen.answers.registry import read_answer_type
from quizgen.schema import Entry, Faults
from quizgen.solver.randomness import Stream

PLAIN = [{"text": "ridge", "right": True}, "lasso", "bagging"]


def layouts(part):
    return [key_of(part, Stream(seed)).words for seed in range(40)]


@pytest.mark.parametrize("kind", ["choice", "select"])
@pytest.mark.parametrize(
    "text",
    [
        "None of the above",
        "all of the above.",
        "ALL THE ABOVE",
        "None of these",
        "*None* of these answers is correct.",
        "Neither of the above",
        "Both of these",
        "None of the other options",
        "All of the statements above are true",
        "The correct answer is not given by (A), (B), (C), or (D).",
    ],
)
def test_an_option_about_the_others_stays_last_and_they_are_still_shuffled(kind, text):
    drawn = layouts({"type": kind, "options": [text, *PLAIN]})
    assert {tuple(sorted(words[:3])) for words in drawn} == {("bagging", "lasso", "ridge")}
    assert len({tuple(words) for words in drawn}) == 6


@pytest.mark.parametrize(
    "text", ["None of the variance", "All of these points lie on a line", "All values above the mean", "None"]
)
def test_an_option_that_only_starts_alike_is_shuffled(text):
    drawn = layouts({"type": "choice", "options": [text, *PLAIN]})
    assert {words.index(text) for words in drawn} == {0, 1, 2, 3}


def test_all_comes_before_none_which_it_must_not_take_in():
    drawn = layouts({"type": "choice", "options": ["None of the above", "All of the above", *PLAIN]})
    assert {tuple(words[3:]) for words in drawn} == {("All of the above", "None of the above")}


def test_in_a_drawn_pool_it_is_last_whenever_it_is_shown():
    drawn = layouts({"type": "choice", "show": 3, "options": ["None of these", *PLAIN, "boosting"]})
    assert {words.index("None of these") for words in drawn if "None of these" in words} == {2}


def test_the_key_follows_it_to_the_end():
    part = {"type": "choice", "options": [{"text": "None of these", "right": True}, "ridge", "lasso"]}
    assert {key_of(part, Stream(seed)).text for seed in range(10)} == {"C"}


def test_it_is_last_among_the_partners_of_a_match():
    pairs = [["a name", "none of these"], ["a count", "Poisson"], ["a size", "gamma"]]
    assert {words[-1] for words in layouts({"type": "match", "pairs": pairs})} == {"none of these"}


def test_an_order_that_the_author_fixed_is_kept():
    drawn = layouts({"type": "choice", "shuffle": False, "options": ["None of these", *PLAIN]})
    assert {words[0] for words in drawn} == {"None of these"}


def test_a_stored_layout_that_has_it_elsewhere_still_opens():
    part = Entry.of({"type": "choice", "options": [*PLAIN, "None of the above"]}, Faults())
    _, settings, _ = read_answer_type(part, (), {})
    assert settings.fits((3, 1, 0, 2))
    assert settings.solve([True, False, False, False], (3, 1, 0, 2)) == {2}
