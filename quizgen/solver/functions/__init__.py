"""The functions of the formula language. Importing a module enters its functions in the table."""

from quizgen.solver.functions import (
    classification,
    contingency,
    continuous,
    discrete,
    elementary,
    lists,
    matrices,
    multivariate,
    optimization,
    rank_tests,
    regression,
    samplers,
    scalars,
    summaries,
    survival,
    symbolic,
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
