import pytest

from quizgen.bank.template_file import read_template
from quizgen.pages.giveaways import states_key
from quizgen.variants.draw import draw


@pytest.mark.parametrize(
    ("part", "text", "stated"),
    [
        ("answer: 6/7, decimals: 4", "That is 0.8571.", True),
        ("answer: 6/7, decimals: 4", "That is 0.857143 or so.", True),
        ("answer: 6/7, decimals: 4", "About 0.857", True),
        ("answer: 6/7, decimals: 4", "About 0.9, or 0.86", False),
        ("answer: 6/7, decimals: 4", "Not 0.858, 10.8571 or -0.8571", False),
        ("answer: -2.5, decimals: 1", "The slope is −2.5", True),
        ("answer: -2.5, decimals: 1", "Take x-2.5", False),
        ("answer: 1280, type: integer", "It makes 1,280.", True),
        ("answer: 1280, type: integer", "From 1-1280", True),
        ("answer: 1280, type: integer", "It makes 12,800.", False),
        ("type: text, answer: '1280'", "It makes 1280.", False),
    ],
)
def test_whether_a_text_states_the_key(part, text, stated):
    template = read_template("t", f"question: Find it.\nparts: {{x: {{{part}}}}}", "t.yaml")
    assert states_key(text, draw(template, 1).parts[0].key) == stated
