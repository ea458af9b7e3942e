"""Values worked by hand, which must come out exactly, and arguments that must be refused."""

import pytest

from quizgen.formula.tree import FormulaError, LimitError, name
from quizgen.solver.arithmetic import equal
from quizgen.solver.evaluator import Evaluator, numeric
from quizgen.solver.language import read_formula
from quizgen.solver.numbers import Undefined
from quizgen.solver.randomness import Stream


def value(text, closed_form=False):
    symbols = {"x": name("x"), "y": name("y")}
    context = Evaluator(symbols, closed_form, stream=Stream(1))
    return numeric(context.value(read_formula(text, symbols, random=True)))


@pytest.mark.parametrize("closed_form", [False, True])
@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("var([1, 2, 4])", "7/3"),
        ("sd([log(2), log(2)])", "0"),
        ("cor([1, 2, 3], [1, 3, 2])", "1/2"),
        ("var(standardize([1, 2, 4]))", "1"),
        ('vote(["b", "a", "b"])', '"b"'),
        ("norm_cdf(0) + t_cdf(0, 3) + t_cdf(1, 1)", "7/4"),
        ("norm_quantile(norm_cdf(1.5))", "1.5"),
        ("[chi2_sf(10^6, 3), norm_sf(10^5), t_sf(10^6, 9000)] < 0.05", "[true, true, true]"),
        ("binom_cdf(1, 3, 1/3)", "20/27"),
        ("negbinom_pmf(2, 2, 1/3)", "4/27"),
        ("det([[sqrt(2), 2], [1, sqrt(2)]])", "0"),
        ("inverse([[1, 2], [3, 4]])", "[[-2, 1], [3/2, -1/2]]"),
        ("eigenvalues([[1, 2, 3], [2, 4, 6], [3, 6, 9]])", "[14, 0, 0]"),
        ("eigenvectors([[1, 0], [0, 2]])", "[[0, 1], [1, 0]]"),
        ("ols([1, 2, 4], [1, 2, 3]).coef", "[-2/3, 3/2]"),
        ("least_squares([3, 5], [1, 2])", "[1, 2]"),
        ("logistic([0, 1, 1, 0], [1, 2, 3, 4]).coef", "[0, 0]"),
        ('glm("poisson", [2, 6], [0, 1]).deviance', "0"),
        ('glm("poisson", [2, 7]).fitted', "[4.5, 4.5]"),
        (
            "fisher_test([[3, 1], [1, 3]])",
            '{"p_table": 16/70, "p": 34/70, "p_less": 69/70, "p_greater": 17/70}',
        ),
        ("[gini([1, 2, 0]), class_error([1, 2]), entropy([4, 0]), entropy([3, 3], 2)]", "[4/9, 1/3, 0, 1]"),
        ("soft_threshold([-3, -1, 0.5, 2.5], 1)", "[-2, 0, 0, 1.5]"),
        ("find_root(x^2 - 2, x, 0, 5)", "1.41421356237"),
        ("find_root(exp(x) = 2, x, 0, pi)", "0.693147180560"),
        ("find_root(sin(x), x, -1, 2)", "0"),
        ("find_root(x - 1, x, 1, 2)", "1"),
        ("minimize(x log(x), x, 0.1, 3)", "0.367879441171"),
        ("minimize(1 + x^2, x, -1, 2)", "0"),
        ("minimize((x - 1)^2, x, -0.5, 31.5)", "1"),
        ("minimize(abs(x - 1/3) + 5, x, -10, 10)", "0.333333333333"),
        ("minimize(-x, x, 0, 3)", "3"),
    ],
)
def test_exact_value(formula, expected, closed_form):
    assert equal(value(formula, closed_form), value(expected))


@pytest.mark.parametrize(
    ("formula", "error", "cause"),
    [
        ("normal(0, -1)", Undefined, "negative"),
        ("normal([1, 2], 1, 3)", FormulaError, "one length"),
        ("binomial(10^7, 0.5)", LimitError, "1,000,000"),
        ("sample([1, 2], 3)", Undefined, "no sample"),
        ("var([1])", Undefined, "2 entries"),
        ("cor([1, 1], [1, 2])", Undefined, "zero"),
        ("vote([1, 2])", Undefined, "tied"),
        ("quantile([1, 2], 0.5, 10)", FormulaError, "1 to 9"),
        ("t_quantile(1, 3)", Undefined, "below 1"),
        ("chi2_sf(1, 0)", Undefined, "positive"),
        ("binom_pmf(1, 3, 1.2)", Undefined, "outside"),
        ("hypergeom_pmf(1, 5, 6, 2)", Undefined, "population"),
        ("inverse([[1, 2], [2, 4]])", Undefined, "singular"),
        ("inverse([[sqrt(2), 2], [1, sqrt(2)]])", Undefined, "singular"),
        ("det([[1, 2]])", FormulaError, "square"),
        ("matmul([[1, 2]], [[1, 2]])", FormulaError, "do not match"),
        ("identity(41)", LimitError, "40"),
        ("eigenvalues([[1, 2], [3, 4]])", FormulaError, "symmetric"),
        ("eigenvectors(identity(2))", Undefined, "tie"),
        ("eigenvectors([[1, 2, 3], [2, 4, 6], [3, 6, 9]])", Undefined, "tie"),
        ('linkage(distances([1, 2, 3]), "complete")', Undefined, "tie"),
        ("ols([1, 2, 3], [2, 4, 6])", Undefined, "perfect"),
        ("ols([1, 2, 4, 3], [1, 2, 3, 4], [2, 4, 6, 8])", Undefined, "collinear"),
        ("ols([1, 2, 3], [1, 2])", FormulaError, "one length"),
        ("logistic([0, 0, 1, 1], [1, 2, 3, 4])", Undefined, "separated"),
        ("logistic([0, 0, 1, 1], [1, 2, 2, 4])", Undefined, "separated"),
        ("logistic([1, 1, 1], [1, 2, 3])", Undefined, "separated"),
        ("logistic([0, 1, 0], [2, 2, 2])", Undefined, "collinear"),
        ("logistic([1, 2, 1], [1, 2, 3])", Undefined, "0 or 1"),
        ('glm("poisson", [0, 0, 3, 4], [0, 0, 1, 1])', Undefined, "converge"),
        ('glm({"family": "binomial", "link": "log"}, [0, 1, 1, 1], [0, 0, 1, 1])', Undefined, "converge"),
        ('glm({"family": "poisson", "ofset": [1]}, [1])', FormulaError, 'mean "offset"'),
        ("auc([1, 2], [1, 1])", Undefined, "one class"),
        ("auc([1, 2], [1, 2])", FormulaError, "0 and 1"),
        ("chi2_statistic([[0, 0], [1, 2]])", Undefined, "empty"),
        ("find_root(x^2 - 2, x, -2, 2)", Undefined, "more than one"),
        ("find_root(x^2 + 2, x, -2, 2)", Undefined, "no root"),
        ("find_root(1/(x - 1/3), x, 0, 1)", Undefined, "jumps"),
        ("find_root(x - y, x, 0, 1)", FormulaError, "alone"),
        ("minimize((x^2 - 2)^2, x, -2, 3)", Undefined, "more than one"),
    ],
)
def test_refusal(formula, error, cause):
    with pytest.raises(error, match=cause):
        value(formula)
