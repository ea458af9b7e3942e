from random import Random

import pytest

from quizgen.errors import QuizgenError
from quizgen.formula.tree import name
from quizgen.solver.evaluator import Evaluator
from quizgen.solver.language import read_formula
from quizgen.solver.randomness import Stream
from quizgen.solver.table import FUNCTIONS
from quizgen.solver.values import Value, map_leaves

SYMBOLS = {"x": name("x")}
NUMBERS = "0; 1; 2; 3; 40; -1; 0.5; 0.25; 10^9; 10^400; 10^-400; sqrt(2); sqrt(2)^2 - 2; exp(10^9); true"
LISTS = (
    "[]; [1]; [0, 1, 1, 0]; [1, 2, 3, 5]; [2, 2, 2, 2]; [0, 0, 0, 0]; [-1, 0.5, pi, 7]; [1, 10^400, 2, 3]; "
    '[10^-400, 0, 10^-300, 1]; [exp(10^9), 1, 2, 3]; [true, false]; ["a", "b", "a", 1]; '
    '[x, 1, 2, 3]; [{"a": 1}]'
)
MATRICES = (
    "[[]]; [[1]]; [[1, 2], [3, 4]]; [[0, 1], [1, 0]]; [[0, 0], [0, 0]]; [[2, pi], [pi, 1]]; [[1], [2, 3]]; "
    "[1, [2]]; [[1], 2]; [[[1]]]; [[10^400, 1], [1, 0]]; [[1, 2], [3, 5], [4, 4], [0, 1]]; "
    '[["a", x], [1, 2]]; [[0, exp(10^9)], [exp(10^9), 0]]'
)
OTHERS = (
    '""; "single"; "centroid"; "halves"; "poisson"; "gamma"; {"a": 1}; {"family": "normal", "offset": 1}; '
    "x; x^2 - 1; x = 1"
)
KINDS = [
    [Evaluator(SYMBOLS).value(read_formula(text, SYMBOLS)) for text in kind.split("; ")]
    for kind in (NUMBERS, LISTS, MATRICES, OTHERS)
]


def argument_lists(function, count):
    """Half are of one kind throughout, so that they get past the first checks."""
    random = Random(function.name)
    for _ in range(count):
        usual = random.choice(KINDS) if random.random() < 0.5 else None
        size = random.randint(function.least, min(function.most, function.least + 2))
        yield [random.choice(usual or random.choice(KINDS)) for _ in range(size)]


def check_leaf(leaf):
    assert isinstance(leaf, tuple(kind for kind in Value.__args__ if isinstance(kind, type))), type(leaf)
    assert not hasattr(leaf, "is_finite") or leaf.is_finite()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
def test_odd_arguments_give_a_value_or_a_clear_error(function):
    for arguments in argument_lists(function, 15 if function.topic == "symbolic" else 300):
        try:
            map_leaves(check_leaf, Evaluator({}, stream=Stream(1)).apply(function, arguments))
        except QuizgenError:
            pass
        except Exception as error:
            pytest.fail(f"{function.name}{str(arguments)[:300]} gave {error!r}")
