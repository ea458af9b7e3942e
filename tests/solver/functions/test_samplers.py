import numpy as np
import pytest
from scipy import stats


@pytest.mark.parametrize(
    ("formula", "law"),
    [
        ("normal(50, 10, 3000)", stats.norm(50, 10)),
        ("lognormal(1, 0.5, 3000)", stats.lognorm(0.5, scale=np.e)),
        ("uniform(-2, 5, 3000)", stats.uniform(-2, 7)),
        ("exponential(4, 3000)", stats.expon(scale=4)),
        ("integers(-2, 5, 3000)", stats.randint(-2, 6)),
        ("bernoulli(0.3, 3000)", stats.bernoulli(0.3)),
        ("binomial(12, 0.3, 3000)", stats.binom(12, 0.3)),
        ("poisson(3.5, 3000)", stats.poisson(3.5)),
        ("pick([1, 2, 3], 3000)", stats.randint(1, 4)),
        ("[shuffle([1, 2, 3])[1] for i in range(3000)]", stats.randint(1, 4)),
    ],
)
def test_draws_follow_their_distribution(floats, formula, law):
    draws = np.sort(floats(formula))
    below = np.searchsorted(draws, draws, side="right") / len(draws)
    assert abs(below - law.cdf(draws)).max() < 1.95 / np.sqrt(len(draws))  # Kolmogorov's 0.1% point


def test_a_seed_repeats_its_draws(exact):
    formula = "[normal(0, 1, 3), poisson(40), sample(range(50), 5)]"
    assert exact(formula, seed=5) == exact(formula, seed=5) != exact(formula, seed=6)


@pytest.mark.parametrize(
    "condition",
    [
        "all(normal([1, 20, 300], 0) == [1, 20, 300])",
        "all(bernoulli([0, 1, 1], 3) == [0, 1, 1])",
        "all(sort(sample(range(9), 9)) == range(9))",
        "len(unique(sample(range(30), 20))) == 20",
        'pick(["a", "b"]) in ["a", "b"]',
        "poisson(0) == 0 and binomial(7, 1) == 7 and len(uniform(0, 1, 0)) == 0",
    ],
)
def test_shapes_and_edges(exact, condition):
    assert exact(condition) is True
