"""LaTeX as SymPy prints it. QUIZGEN_PAIRS sets how many pairs are drawn."""

import os
from random import Random

import pytest
import sympy

import quizgen

PAIRS = int(os.environ.get("QUIZGEN_PAIRS", 100))
SHAPES = ["@+@", "@*@", "@/(@+1)", "sqrt(@)", "(@)**2", "exp(-@/9)", "log(@+2)", "(@)**(1/3)", "2+sin(@)"]


def formula(random, depth):
    if not depth:
        return random.choice(["x", "theta", "x_1", "pi", "2", "7", "3/4"])
    first, *rest = random.choice(SHAPES).split("@")
    return first + "".join(f"({formula(random, random.randrange(depth))}){piece}" for piece in rest)


def test_a_printed_formula_is_read_as_itself():
    random = Random(1)
    variables = dict.fromkeys(("x", "theta", "x_1"), "positive")
    for _ in range(PAIRS):
        source = formula(random, 3)
        value = sympy.sympify(source)
        grade = quizgen.grader({"type": "expression", "answer": source, "variables": variables})
        assert grade(sympy.latex(value)).status == "correct", sympy.latex(value)
        assert grade(sympy.latex(value * sympy.Rational(101, 100))).status == "wrong", sympy.latex(value)


@pytest.mark.parametrize(
    ("part", "response"),
    [
        ({"answer": "3/4", "form": "fraction"}, r"$\dfrac34$"),
        ({"answer": "0.75"}, r"\hat{p} = 0{,}75"),
        ({"answer": "0.75"}, r"\boxed{7.5\times10^{-1}}"),
        ({"answer": "0.75"}, r"\(75\%\)"),
        ({"answer": "1280"}, r"\$1\,280"),
        ({"answer": "3"}, r"\log_{2}8"),
        ({"answer": "12", "unit": "mg"}, r"12000\,\mu\text{g}"),
        ({"answer": "2i"}, r"2\angle 90^\circ"),
        ({"type": "list", "answer": ["1/2", "3/2"]}, r"1\pm\frac12"),
        ({"type": "matrix", "answer": [[1, 2], [3, "1/2"]]}, r"\begin{pmatrix}1&2\\3&\frac12\end{pmatrix}"),
        ({"type": "equation", "answer": "x^2 = 4", "variables": ["x"]}, r"x=2\text{ or }x=-2"),
        ({"type": "inequality", "answer": "2*x <= 1", "variables": ["x"]}, r"x\le\frac12"),
        ({"type": "expression", "answer": "n*(n-1)/2", "variables": {"n": "natural"}}, r"\binom{n}{2}"),
        (
            {"type": "expression", "answer": "max(x-5, 0)", "variables": ["x"]},
            r"\begin{cases} x-5 & \text{if } x > 5 \\ 0 & \text{otherwise} \end{cases}",
        ),
        (
            {"type": "expression", "answer": "abs(x)", "variables": ["x"]},
            r"\begin{cases} x, & x \ge 0 \\ -x, & x < 0 \end{cases}",
        ),
        ({"type": "text", "answer": [r"\frac"]}, r"\frac"),
    ],
)
def test_each_type_reads_it(part, response):
    assert quizgen.grader(part)(response).status == "correct"


@pytest.mark.parametrize(
    "response", [r"\frac{3}{4", r"\frac{3}", r"\frac34}", r"\foo{3}", "\\", r"\,", r"\sqrt" * 150]
)
def test_broken_latex_is_unreadable(response):
    assert quizgen.grader({"answer": "0.75"})(response).status == "unreadable"
