"""Wilcoxon's tests, with exact probabilities. Ranks are doubled inside, to make mid-ranks whole."""

from collections.abc import Sequence

from flint import fmpq, fmpz_poly

from quizgen.solver.evaluator import Evaluator
from quizgen.solver.functions.arguments import as_sortable, as_whole, at_most
from quizgen.solver.functions.statistics.summaries import mid_ranks
from quizgen.solver.numbers import ONE, ZERO, Undefined
from quizgen.solver.table import function
from quizgen.solver.values import Value, Values, as_rational

_MAX_RANKS = 100
_WHAT = "the number of ranks"


def _signed_sums(context: Evaluator, ranks: Sequence[fmpq | int]) -> fmpz_poly:
    """The coefficient of x^s counts the subsets of the ranks whose doubled sum is s."""
    context.spend(10 + len(ranks) ** 3 // 100 + len(ranks) ** 2)
    ways = fmpz_poly([1])
    for rank in ranks:
        ways += ways.left_shift(int(2 * rank))
    return ways


def _sample_sums(context: Evaluator, ranks: Sequence[fmpq | int], size: int) -> fmpz_poly:
    """As `_signed_sums`, for subsets of one size."""
    context.spend(10 + len(ranks) ** 3 * size // 500 + len(ranks) ** 2)
    ways = [fmpz_poly([1])] + [fmpz_poly()] * size
    for seen, rank in enumerate(ranks, 1):
        for count in range(min(seen, size), max(0, size - len(ranks) + seen - 1), -1):
            ways[count] = ways[count] + ways[count - 1].left_shift(int(2 * rank))
    return ways[size]


def _at_most(ways: fmpz_poly, statistic: fmpq) -> fmpq:
    counts = ways.coeffs()
    return fmpq(sum(counts[: max(0, int((2 * statistic).floor()) + 1)]), sum(counts))


def _p_values(ways: fmpz_poly, statistic: fmpq) -> Values:
    less, greater = _at_most(ways, statistic), 1 - _at_most(ways, statistic - fmpq(1, 2))
    return {"p": min(ONE, 2 * min(less, greater)), "p_less": less, "p_greater": greater}


@function("signed_rank_cdf(w, n)", entrywise=True, in_context=True)
def signed_rank_cdf(context: Evaluator, w: Value, n: Value) -> Value:
    """The exact null probability that the positive ranks among n, up to 100 and untied, sum to w or less."""
    return _at_most(_signed_sums(context, range(1, as_whole(n, _WHAT, _MAX_RANKS) + 1)), as_rational(w))


@function("rank_sum_cdf(w, n1, n2)", entrywise=True, in_context=True)
def rank_sum_cdf(context: Evaluator, w: Value, n1: Value, n2: Value) -> Value:
    """The exact null probability that the ranks of the sample of n1 sum to w or less, with no ties and up
    to 100 in both samples. w is the rank sum itself, which is U + n1(n1 + 1)/2."""
    first, second = as_whole(n1, _WHAT, _MAX_RANKS), as_whole(n2, _WHAT, _MAX_RANKS)
    at_most(first + second, _MAX_RANKS, _WHAT)
    return _at_most(_sample_sums(context, range(1, first + second + 1), first), as_rational(w))


@function("signed_rank_test(differences)", in_context=True)
def signed_rank_test(context: Evaluator, differences: Value) -> Value:
    """Wilcoxon's signed-rank test of up to 100 differences. Zeros are dropped, and ties take mid-ranks.
    A record of n, w_plus and w_minus (the rank sums by sign), p_less and p_greater (exact, given the ranks,
    for w_plus or less and w_plus or more) and p (twice the smaller, and 1 at most)."""
    changes = [change for change in as_sortable(differences) if change]
    at_most(len(changes), _MAX_RANKS, _WHAT)
    if not changes:
        raise Undefined("every difference is zero")
    ranks = mid_ranks([abs(change) for change in changes])
    plus = sum((rank for rank, change in zip(ranks, changes, strict=True) if change > 0), ZERO)
    sums = {"n": fmpq(len(ranks)), "w_plus": plus, "w_minus": sum(ranks, ZERO) - plus}
    return {**sums, **_p_values(_signed_sums(context, ranks), plus)}


@function("rank_sum_test(xs, ys)", in_context=True)
def rank_sum_test(context: Evaluator, xs: Value, ys: Value) -> Value:
    """Wilcoxon's rank-sum test of up to 100 values in all. Ties take mid-ranks. A record of w (the rank sum
    of xs), u (Mann and Whitney's, w - n1(n1 + 1)/2), p_less and p_greater (exact, given the ranks, for w or
    less and w or more) and p (twice the smaller, and 1 at most)."""
    first, second = as_sortable(xs), as_sortable(ys)
    at_most(len(first) + len(second), _MAX_RANKS, _WHAT)
    ranks, size = mid_ranks(first + second), len(first)
    w = sum(ranks[:size], ZERO)
    return {"w": w, "u": w - size * (size + 1) // 2, **_p_values(_sample_sums(context, ranks, size), w)}
