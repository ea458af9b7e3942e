import pytest
from flint import fmpq

from quizgen.text.document import plain_text
from quizgen.text.prose import Prose
from quizgen.text.scope import Scope


@pytest.mark.parametrize(
    ("call", "rows"),
    [
        ('table([[n, a], [m, b]], header=["Size", "Mean"])', [["6", "4.25"], ["11", "4.00"]]),
        ('table({"Size": [n, m], "Mean": [a, b]})', [["6", "4.25"], ["11", "4.00"]]),
        ('table({"N": [n, m], "M": [a, b]}, across=true)', [["N", "6", "11"], ["M", "4.25", "4.00"]]),
    ],
)
def test_a_list_of_numbers_has_one_count_of_decimals(call, rows):
    scope = Scope({"n": fmpq(6), "m": fmpq(11), "a": fmpq(17, 4), "b": fmpq(4)})
    (table,) = Prose("{{ " + call + " }}").render(scope)
    assert [list(map(plain_text, row)) for row in table.rows] == rows
