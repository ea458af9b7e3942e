import numpy as np
import pytest

from quizgen.solver.evaluator import Evaluator
from quizgen.solver.language import read_formula
from quizgen.solver.randomness import Stream
from quizgen.solver.values import from_floats, to_floats


@pytest.fixture
def exact():
    """The value of a formula, over names given as floats or arrays."""

    def evaluate(text, seed=1, **names):
        values = {name: from_floats(np.asarray(value, float)) for name, value in names.items()}
        return Evaluator(values, stream=Stream(seed)).value(read_formula(text, values, random=True))

    return evaluate


@pytest.fixture
def floats(exact):
    return lambda text, **names: to_floats(exact(text, **names))


@pytest.fixture(params=range(4))
def rng(request):
    return np.random.default_rng(request.param)
