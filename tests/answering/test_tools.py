import re

import pytest
from scipy import stats

from quizgen.answering.calculator import Calculator
from quizgen.answering.tables import look_up
from quizgen.errors import QuizgenError
from quizgen.text.document import plain_text

TAILS = [0.2, 0.1, 0.05, 0.025, 0.01, 0.005, 0.001]


@pytest.mark.parametrize(
    ("request_", "expected", "places"),
    [
        ("z", stats.norm.isf(TAILS), 3),
        ("t 12", stats.t.isf(TAILS, 12), 3),
        ("Chi2 3", stats.chi2.isf(TAILS, 3), 3),
        ("f 2, 10", stats.f.isf(TAILS, 2, 10), 3),
        ("z -1.5", [stats.norm.cdf(-1.5), stats.norm.sf(-1.5), 2 * stats.norm.sf(1.5)], 6),
        ("t 7.5 2.1", [stats.t.cdf(2.1, 7.5), stats.t.sf(2.1, 7.5), 2 * stats.t.sf(2.1, 7.5)], 6),
        ("chi2 1 3.84", [stats.chi2.cdf(3.84, 1), stats.chi2.sf(3.84, 1)], 6),
        ("z 97.5%", [stats.norm.ppf(0.975)], 6),
        ("f 3 9 90%", [stats.f.ppf(0.9, 3, 9)], 6),
    ],
)
def test_tables_agree_with_scipy(request_, expected, places):
    numbers = re.findall(r"-?\d+\.\d+", plain_text(look_up(request_, Calculator().value)))
    assert numbers[-len(expected) :] == [f"{each:.{places}f}" for each in expected]


@pytest.mark.parametrize("request_", ["q 1", "t", "t 0", "t -3 1", "z 100%", "z 1 2", "z x", "chi2 1e30 1"])
def test_a_bad_look_up_is_explained(request_):
    with pytest.raises(QuizgenError):
        look_up(request_, Calculator().value)


@pytest.mark.parametrize(
    ("lines", "last"),
    [
        (["1/3", "3 ans"], "ans = 1"),
        (["x = -2", "x^2"], "ans = 4"),
        (["x = 2", "3x + 1e1"], "ans = 16"),
        (["sd = 4", "n = 16", "1.96sd/sqrt(n)"], "ans = 1.96"),
        (["mean = ln(2)", "exp(mean)"], "ans = 2"),
    ],
)
def test_the_calculator(lines, last):
    calculator = Calculator()
    assert [calculator.work_out(line) for line in lines][-1] == last


@pytest.mark.parametrize("line", ["", "e = 3", "ln = 2", "ans", "1/0", "9^9^9^9", "norm_cdf(1)"])
def test_the_calculator_refuses(line):
    with pytest.raises(QuizgenError):
        Calculator().work_out(line)
