import random

import pytest

from quizgen.formula.latex import symbol, to_latex
from quizgen.formula.parser import readings
from quizgen.formula.source import to_source
from quizgen.formula.tree import FormulaError, LimitError
from quizgen.solver.evaluator import Evaluator
from quizgen.solver.language import read_formula, student_vocabulary
from quizgen.text.math import latex

NAMES = ["x", "y", "p", "p0", "theta", "odds_ratio", "xs"]


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("2x", ["2*x"]),
        ("xy^2", ["x*y^2"]),
        ("-x^2", ["-x^2"]),
        ("2^-x*3", ["2^(-x)*3"]),
        ("θp₀", ["theta*p0"]),
        ("pln(p)", ["p*log(p)"]),
        ("LN(x)", ["log(x)"]),
        ("e^{2x}", ["exp(2*x)"]),
        ("x²y", ["x^2*y"]),
        ("sin^2 x", ["sin(x)^2"]),
        ("sin^-1(x)", ["asin(x)"]),
        ("sin x cos x", ["sin(x)*cos(x)"]),
        ("log_3(x)", ["log(x, 3)"]),
        ("||x|-1|", ["abs(abs(x) - 1)"]),
        ("1/2x", ["(1/2)*x", "1/(2*x)"]),
        ("e^2x", ["exp(2)*x", "exp(2*x)"]),
        ("√2x", ["sqrt(2)*x", "sqrt(2*x)"]),
        ("sin 2x", ["sin(2*x)", "sin(2)*x"]),
        ("ln p/(1-p)", ["log(p)/(1 - p)", "log(p/(1 - p))"]),
    ],
)
def test_a_students_readings(typed, meanings):
    assert [to_source(tree) for tree in readings(typed, student_vocabulary(tuple(NAMES), True))] == meanings


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("xy", 'write "x\\*y"'),
        ("odds_ration", 'Did you mean "odds_ratio"'),
        ("sqrt(x, y)", "is given 2 arguments"),
        ("normal(0, 1)", "is random"),
        ("1/2x", "two ways"),
        ("x.__class__.__bases__ +", "is missing"),
    ],
)
def test_an_authors_slip_is_an_error(formula, message):
    with pytest.raises(FormulaError, match=message):
        read_formula(formula, NAMES)


@pytest.mark.parametrize(
    "formula",
    ["(" * 51 + "1" + ")" * 51, "-" * 5000 + "1", "1" + "/1" * 300, "2^" * 300 + "2", "1" + "%" * 300],
)
def test_deep_nesting_is_refused(formula):
    with pytest.raises(LimitError):
        read_formula(formula)


@pytest.mark.parametrize(
    ("formula", "tex"),
    [
        ("p0/(1-p0)", r"\frac{p_{0}}{1 - p_{0}}"),
        ("x - (y - p)", "x - (y - p)"),
        ("2*3*x", r"2 \times 3 x"),
        ("(-x)^2", "(-x)^{2}"),
        ("exp(x)^2", "(e^{x})^{2}"),
        ("odds_ratio*theta", r"\text{odds ratio} \times \theta"),
        ("sum(xs^2)", r"\sum \text{xs}^{2}"),
        ("1.5e-3", r"1.5 \times 10^{-3}"),
    ],
)
def test_latex(formula, tex):
    assert to_latex(read_formula(formula, NAMES)) == tex


@pytest.mark.parametrize(
    "name", ["p0", "beta_hat", "x_bar1", "n_treated", "s1y", "rr_lower", "a_b_c", "x_", "α1", "p_0_1"]
)
def test_any_name_has_a_symbol_that_parses(name):
    assert latex.parse(symbol(name)).startswith("<math")


def python_formula(draw, depth):
    if not depth:
        return str(draw.randint(1, 9))
    left, right = python_formula(draw, depth - 1), python_formula(draw, draw.randrange(depth))
    return draw.choice(
        [f"{left}+{right}", f"{left}-({right})", f"{left}*-{right}", f"({left})/({right})", f"-({left})**2"]
    )


def test_values_agree_with_python_and_survive_printing():
    draw = random.Random(0)
    for _ in range(300):
        text = python_formula(draw, 4)
        try:
            expected = eval(text)
        except ZeroDivisionError:
            continue
        tree = read_formula(text)
        value = Evaluator({}).value(tree)
        assert float(value) == pytest.approx(expected)
        assert Evaluator({}).value(read_formula(to_source(tree))) == value
        assert latex.parse(to_latex(tree))
