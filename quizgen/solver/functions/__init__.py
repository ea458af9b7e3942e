"""The functions of the formula language. Importing a module enters its functions in the table."""

from quizgen.solver.functions import elementary, lists, scalars, symbolic

__all__ = ["elementary", "lists", "scalars", "symbolic"]
