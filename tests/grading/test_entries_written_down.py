"""An answer that is one entry of a record or a list lends its rounding to that entry alone."""

import pytest

from quizgen.grading.marker import mark_problem
from quizgen.variants.draw import draw

TEMPLATE = """
given: {{a: [10]}}
steps:
  both: "{both}"
question: Take {{{{ a }}}}.
parts:
  first: {{answer: "{first}", decimals: 1}}
  second: {{answer: "{second}", decimals: 3}}
  scaled: {{answer: "2 * {first}", decimals: 3}}
"""
HOLDERS = [
    {"both": "[a / 3, a / 7]", "first": "both[1]", "second": "both[2]"},
    {"both": "{coef: [a / 3], r2: a / 7}", "first": "both.coef[1]", "second": "both.r2"},
]


@pytest.mark.parametrize("holder", HOLDERS)
@pytest.mark.parametrize(
    ("part", "text", "score"),
    [
        ("second", "1.429", 1),  # 10/7
        ("second", "1.450", 0),  # within 0.05 of it, which is the rounding of the other entry
        ("scaled", "8.200", 1),  # twice the wrong 4.1
        ("scaled", "8.260", 1),  # twice 4.13, which was written as 4.1
        ("scaled", "8.400", 0),
    ],
)
def test_after_a_wrong_first_entry(template_from, holder, part, text, score):
    variant = draw(template_from(TEMPLATE.format(**holder)), 1)
    later = {"second": "", "scaled": "", part: text}
    verdicts = dict(zip(later, mark_problem(variant, ["4.1", *later.values()])[1:], strict=True))
    assert verdicts[part].score == score
