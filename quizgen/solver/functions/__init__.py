"""The functions of the formula language. Importing a module enters its functions in the table."""

from quizgen.solver.functions import elementary, lists, matrices, optimization, scalars, symbolic
from quizgen.solver.functions.distributions import continuous, discrete, samplers
from quizgen.solver.functions.statistics import (
    classification,
    contingency,
    multivariate,
    rank_tests,
    regression,
    summaries,
    survival,
)

__all__ = [
    "classification",
    "contingency",
    "continuous",
    "discrete",
    "elementary",
    "lists",
    "matrices",
    "multivariate",
    "optimization",
    "rank_tests",
    "regression",
    "samplers",
    "scalars",
    "summaries",
    "survival",
    "symbolic",
]
