"""How students work out the functions that take several operations on a calculator."""

from functools import cache

from quizgen.formula.tree import Node
from quizgen.solver.language import read_formula

_SQUARES = "sum((a - mean(a))^2)"
_PRODUCTS = "sum((a - mean(a)) * (b - mean(b)))"
# By function and count of arguments, which are named a, b and c.
_METHODS = {
    ("mean", 1): "sum(a) / len(flatten(a))",
    ("var", 1): f"{_SQUARES} / (len(a) - 1)",
    ("sd", 1): "sqrt(var(a))",
    ("cov", 2): f"{_PRODUCTS} / (len(a) - 1)",
    ("cor", 2): "cov(a, b) / (sd(a) * sd(b))",
    ("standardize", 1): "(a - mean(a)) / sd(a)",
    ("weighted_mean", 2): "sum(a * b) / sum(b)",
    ("dot", 2): "sum(a * b)",
    ("logit", 1): "log(a / (1 - a))",
    ("expit", 1): "1 / (1 + exp(-a))",
    ("log", 2): "log(a) / log(b)",
    ("gini", 1): "1 - sum((a / sum(a))^2)",
    ("entropy", 1): "-sum([k / sum(a) * log(k / sum(a)) for k in a if k > 0])",
    ("entropy", 2): "entropy(a) / log(b)",
    ("class_error", 1): "1 - max(a) / sum(a)",
    ("expected_counts", 1): "[r * col_sums(a) / sum(a) for r in row_sums(a)]",
    ("chi2_statistic", 1): "sum((a - expected_counts(a))^2 / expected_counts(a))",
    ("binom_pmf", 3): "comb(b, a) * c^a * (1 - c)^(b - a)",
    ("binom_cdf", 3): "sum(binom_pmf(range(0, min(a, b)), b, c))",
    ("poisson_pmf", 2): "exp(-b) * b^a / factorial(a)",
    ("poisson_cdf", 2): "sum(poisson_pmf(range(0, a), b))",
    ("norm_cdf", 3): "norm_cdf((a - b) / c)",
    ("norm_sf", 3): "norm_sf((a - b) / c)",
    ("norm_quantile", 3): "b + c * norm_quantile(a)",
}
ARGUMENTS = "abc"


@cache
def method_of(function: str, arguments: int) -> Node | None:
    text = _METHODS.get((function, arguments))
    return None if text is None else read_formula(text, tuple(ARGUMENTS))
