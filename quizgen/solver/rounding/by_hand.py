"""How students work out the functions that take several operations on a calculator."""

from functools import cache

from quizgen.formula.tree import Node
from quizgen.solver.language import read_formula

_SQUARES = "sum((a - mean(a))^2)"
_PRODUCTS = "sum((a - mean(a)) * (b - mean(b)))"
_LINE = f"[[mean(a) - slope * mean(b), slope] for slope in [{_PRODUCTS} / sum((b - mean(b))^2)]][1]"
_DETERMINANT = "a[1, 1] * a[2, 2] - a[1, 2] * a[2, 1]"
# A method that does not give the function's value, as for a larger matrix, is passed over.
# `[… for x in [value]][1]` gives a value a name.
_METHODS = [
    ("mean(a)", "sum(a) / len(flatten(a))"),
    ("var(a)", f"{_SQUARES} / (len(a) - 1)"),
    ("sd(a)", "sqrt(var(a))"),
    ("cov(a, b)", f"{_PRODUCTS} / (len(a) - 1)"),
    ("cor(a, b)", "cov(a, b) / (sd(a) * sd(b))"),
    ("standardize(a)", "(a - mean(a)) / sd(a)"),
    ("weighted_mean(a, b)", "sum(a * b) / sum(b)"),
    ("cumsum(a)", "[last + x for x in a with last = 0]"),
    ("cumprod(a)", "[last * x for x in a with last = 1]"),
    ("moving_average(a, b)", "[mean(a[range(i, i + b - 1)]) for i in range(len(a) - b + 1)]"),
    (
        "acf(a, b)",
        f"[sum(d[range(len(a) - b)] * d[range(b + 1, len(a))]) for d in [a - mean(a)]][1] / {_SQUARES}",
    ),
    ("acf(a, b)", "[acf(a, lag) for lag in b]"),
    ("least_squares(a, b)", _LINE),
    (
        "ols(a, b)",
        "[[{coef: line, fitted: a - errors, residuals: errors, rss: sum(errors^2),"
        f" sigma: sqrt(sum(errors^2) / (len(a) - 2)), r2: 1 - sum(errors^2) / {_SQUARES},"
        " se: sqrt(sum(errors^2) / (len(a) - 2) * [mean(b^2), 1] / sum((b - mean(b))^2))}"
        f" for errors in [a - line[1] - line[2] * b]][1] for line in [{_LINE}]][1]",
    ),
    ("dot(a, b)", "sum(a * b)"),
    ("row_sums(a)", "[sum(row) for row in a]"),
    ("col_sums(a)", "row_sums(transpose(a))"),
    ("row_means(a)", "[mean(row) for row in a]"),
    ("col_means(a)", "row_means(transpose(a))"),
    ("matmul(a, b)", "[[dot(row, column) for column in transpose(b)] for row in a]"),
    ("matmul(a, b)", "[dot(row, b) for row in a]"),
    ("matmul(a, b)", "[dot(a, column) for column in transpose(b)]"),
    ("matmul(a, b)", "dot(a, b)"),
    ("det(a)", _DETERMINANT),
    ("inverse(a)", f"[[a[2, 2], -a[1, 2]], [-a[2, 1], a[1, 1]]] * (1 / ({_DETERMINANT}))"),
    ("linear_solve(a, b)", "matmul(inverse(a), b)"),
    ("distances(a)", "[[sqrt(sum(concat((p - q)^2))) for q in a] for p in a]"),
    ("logit(a)", "log(a / (1 - a))"),
    ("expit(a)", "1 / (1 + exp(-a))"),
    ("log(a, b)", "log(a) / log(b)"),
    ("gini(a)", "1 - sum((a / sum(a))^2)"),
    ("entropy(a)", "-sum([k / sum(a) * log(k / sum(a)) for k in a if k > 0])"),
    ("entropy(a, b)", "entropy(a) / log(b)"),
    ("class_error(a)", "1 - max(a) / sum(a)"),
    ("expected_counts(a)", "[r * col_sums(a) / sum(a) for r in row_sums(a)]"),
    ("chi2_statistic(a)", "[sum((a - due)^2 / due) for due in [expected_counts(a)]][1]"),
    ("chi2_statistic(a, b)", "[sum((abs(a - due) - 0.5)^2 / due) for due in [expected_counts(a)]][1]"),
    ("chi2_statistic(a, b)", "chi2_statistic(a)"),
    (
        "kaplan_meier(a, b)",
        "{survival: cumprod([1 - sum((a == t) * b) / sum(a >= t) for t in sort(unique(a[b == 1]))])}",
    ),
    ("binom_pmf(a, b, c)", "comb(b, a) * c^a * (1 - c)^(b - a)"),
    ("binom_cdf(a, b, c)", "sum(binom_pmf(range(0, min(a, b)), b, c))"),
    ("binom_sf(a, b, c)", "where(2a < b, 1 - binom_cdf(a, b, c), sum(binom_pmf(range(a + 1, b), b, c)))"),
    ("negbinom_pmf(a, b, c)", "comb(a + b - 1, a) * c^b * (1 - c)^a"),
    ("poisson_pmf(a, b)", "exp(-b) * b^a / factorial(a)"),
    ("poisson_cdf(a, b)", "sum(poisson_pmf(range(0, a), b))"),
    ("poisson_sf(a, b)", "1 - poisson_cdf(a, b)"),
    ("norm_pdf(a)", "exp(-a^2 / 2) / sqrt(2 * pi)"),
    ("norm_pdf(a, b, c)", "norm_pdf((a - b) / c) / c"),
    ("norm_cdf(a, b, c)", "norm_cdf((a - b) / c)"),
    ("norm_sf(a, b, c)", "norm_sf((a - b) / c)"),
    ("norm_quantile(a, b, c)", "b + c * norm_quantile(a)"),
]
ARGUMENTS = "abc"


@cache
def methods_of(function: str, arguments: int) -> list[Node]:
    wanted = f"{function}({', '.join(ARGUMENTS[:arguments])})" if arguments <= len(ARGUMENTS) else ""
    return [read_formula(method, tuple(ARGUMENTS)) for called, method in _METHODS if called == wanted]
