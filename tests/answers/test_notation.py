"""The notations of paper, each beside one that looks like it and must be refused."""

import pytest

import quizgen
from quizgen.answers.numeric.matrix import MatrixReader
from quizgen.answers.symbolic.formula_reader import FormulaListReader, FormulaMatrixReader
from quizgen.formula.source import to_source


def part(kind, answer, variables=("x",), **settings):
    variables = variables if isinstance(variables, dict) else list(variables)
    return {"type": kind, "answer": answer, "variables": variables, **settings}


TAILS = part("inequality", "x < -2 or x > 2")
BETWEEN = part("inequality", "1 <= x < 5")
SOLVED = part("inequality", "x < 3", form="solved")
REGION = part("inequality", "z > 1.645", ["z"])
MEAN = part("inequality", "x_bar > 52.5", ["x_bar"])
LAYER = part("expression", "min(max(x-5, 0), 10)", {"x": "positive"})
CAPPED = part("expression", "min(x, 1000)", {"x": "positive"})
SURDS = part("equation", "x = 1 ± sqrt(2)")
TWO_ROOTS = part("equation", "x = 2 or x = 3")
PAIRS = part("expression", "n*(n-1)/2", {"n": "natural"})
GRADIENT = part("list", ["2x*y", "x^2"], "xy")
CHAIN = part("matrix", [["1-p", "p"], ["q", "1-q"]], "pq")
POSITIVE = {"type": "matrix", "answer": [[1, 2], [3, 4]]}

CASES = [
    (TAILS, "correct", ["{x : |x| > 2}", "{x | x<-2 or x>2}", r"\{x \mid |x|>2\}", "{x | |x| > 2}"]),
    (TAILS, "correct", ["x<-2 || x>2", "x < -2 U x > 2", r"\{x<-2\} \cup \{x>2\}", "{|x| > 2}"]),
    (TAILS, "wrong", ["{x : x > 2}", "{x | |x| >= 2}", "x < 2 U x > 3"]),
    (TAILS, "unreadable", ["(-inf,-2) U (2,inf)", "x : |x| > 2"]),
    (BETWEEN, "correct", ["x ≥ 1 but x < 5", "1 < = x < 5", "1≤X<5", r"x \ge 1 \wedge x < 5"]),
    (BETWEEN, "unreadable", ["[1,5)", "x in [1, 5)"]),
    (REGION, "correct", ["Z > 1.645", "Reject H0 if z > 1.645", "reject H₀ when Z>1.645", "RR: z > 1.645"]),
    (REGION, "wrong", ["Reject H0 if Z < 1.645"]),
    (REGION, "unreadable", ["Do not reject H0 if z > 1.645", "accept if z > 1.645"]),
    (MEAN, "correct", ["x-bar > 52.5", "x bar > 52.5", r"\bar X > 52.5", "Xbar > 52.5", "X̄ > 52.5"]),
    (part("inequality", "x > X", "xX"), "wrong", ["X > x"]),
    (part("inequality", "x != 3"), "correct", [r"x \not= 3"]),
    (
        LAYER,
        "correct",
        ["(x-5)^+ - (x-15)^+", "(x-5)₊ - (x-15)₊", "(x-5)⁺ - (x-15)⁺", "((x-5)^{+})-(x-15)_+"],
    ),
    (LAYER, "correct", ["if(x<5,0,if(x<15,x-5,10))", "ifelse(x<5, 0, min(x-5,10))"]),
    (LAYER, "correct", ["{0 if x=<5, x-5 if 5<x<15, 10 if 15<=x<inf", "0 if(x<5); min(x-5, 10) if(x>5)"]),
    (
        LAYER,
        "correct",
        [r"\left\{\begin{array}{ll}0&x<5\\[2pt]x-5&5\le x<15\\10&\text{Otherwise}\end{array}\right."],
    ),
    (LAYER, "wrong", ["(x-5)^+ - (x-14)^+", "if(x<5,0,x-5)"]),
    (part("expression", "max(x-5, 0) - 3"), "correct", ["(x-5)^+ - 3", "(x-5)₊ - 3"]),
    (part("expression", "(x-5)^2"), "correct", ["(x-5)^+2", "(x-5)^(+2)"]),
    (CAPPED, "correct", ["x∧1000", r"(1000 \wedge x)"]),
    (CAPPED, "unreadable", ["x - 1 ∧ 1000"]),
    (SURDS, "correct", ["x = 1 +- sqrt(2)", r"x=1\mp\sqrt2", "x = 1 plus or minus sqrt(2)"]),
    (SURDS, "correct", ["x1=1+√2, x2=1-√2", r"x_{1,2}=1\pm\sqrt2", "x = {1+√2, 1-√2}"]),
    (SURDS, "wrong", ["x = 2 +- sqrt(2)", "x1=1+√2, x2=1+√2", "x = {1+√2}"]),
    (SURDS, "unreadable", ["x = 1+-sqrt(2)"]),
    (part("equation", "y = 3 - 2x", "xy"), "correct", ["y = 3+-2x", "y = 3 + -2x"]),
    (TWO_ROOTS, "unreadable", ["x=2,3", "x2 = 2 or x = 3"]),
    (TWO_ROOTS, "wrong", ["x=2,4", "x=2,3,4"]),
    (part("equation", "x = 2.3"), "correct", ["x=2,3"]),
    (PAIRS, "correct", ["nC2", "n choose 2", r"{n \choose 2}"]),
    (PAIRS, "wrong", ["nC3"]),
    (PAIRS, "unreadable", ["n+1 choose 2"]),
    (part("expression", "2*c*x", "cx"), "unreadable", ["2Cx"]),
    (GRADIENT, "correct", ["<2xy, x^2>", r"\langle 2xy, x^2\rangle"]),
    (part("list", ["a+1", "a-1"], "a", ordered=False), "correct", ["a +- 1"]),
    (CHAIN, "correct", [r"\left[\begin{array}{cc}1-p&p\\q&1-q\end{array}\right]"]),
    (CHAIN, "correct", [r"\left(\begin{matrix}1-p&p\\q&1-q\end{matrix}\right)"]),
    (POSITIVE, "partial", ["1 -2; 3 4", "1 -2; 3 -4"]),
    (POSITIVE, "unreadable", ["1-2; 3 4"]),
    ({"answer": 125, "unit": "mL/h"}, "unreadable", ["125 ML/HR"]),
    ({"answer": 125, "unit": "ML"}, "correct", ["125 ML", "0.125 GL"]),
    ({"answer": 66, "unit": "in"}, "correct", ['66"', "66''", "5.5'", "'66'", '"66"']),
    ({"answer": 66, "unit": "in"}, "wrong", ["66'", "66′"]),
    ({"answer": 66, "unit": "ft"}, "wrong", ['66"']),
    ({"answer": 4.7, "unit": "kΩ"}, "correct", ["4.7 K ohm", "4.7 k Ω", "4.7 kilo-ohms"]),
    ({"answer": 3, "unit": "kg"}, "correct", ["3 kilo grams", "3 kilo"]),
    ({"answer": 3, "unit": "kg"}, "wrong", ["3 milli grams", "3 kilo meters"]),
    ({"answer": 3, "unit": "kg/h"}, "correct", ["3 kilo per hour"]),
    (SOLVED, "correct", ["2x<6 => x<3", "2x < 6, so x < 3", r"2x<6 \implies x<3", "2x<6 <=> x<3"]),
    (TAILS, "unreadable", ["x < -2 or 2x > 4 => x > 2", "2x < -4 ⇒ x < -2, 2x > 4 ⇒ x > 2"]),
    (TAILS, "correct", ["|x| > 2 => x < -2 or x > 2", "2x < -4 or 2x > 4, so x < -2 or x > 2"]),
    (SOLVED, "correct", ["2x < 6, therefore x < 3"]),
    (SOLVED, "wrong", ["x<3 => x<4", "x<3 ⇒ 2x<6"]),
    (BETWEEN, "correct", ["5 > x => 1", "x<5 and x=>1 and x>0"]),
    (LAYER, "correct", ["0 if x<5 and x-5 if x>=5 and x<15 and 10 otherwise"]),
    (part("equation", "x^2 = 4"), "correct", ["x = -+2", "x = + or - 2"]),
    ({"answer": 25, "unit": "m/s"}, "correct", ["25 mps"]),
]


@pytest.mark.parametrize(
    ("settings", "status", "response"),
    [(settings, status, response) for settings, status, responses in CASES for response in responses],
)
def test_verdict(settings, status, response):
    assert quizgen.grader(settings)(response).status == status


@pytest.mark.parametrize("text", ["0.333 -0.133; 0.333 0.067", "1 -2; 3 -4", "-1 -2 -3; 4 -5 6"])
def test_a_matrix_with_minus_signs_has_one_reading(text):
    (reading,) = MatrixReader().read(text)
    assert [[float(entry) for entry in row] for row in reading.value] == [
        [float(entry) for entry in row.split()] for row in text.split(";")
    ]


@pytest.mark.parametrize(
    ("reader", "text", "source"),
    [
        (FormulaMatrixReader, "1-p p; 0.7 0.3", "[[1 - p, p], [0.7, 0.3]]"),
        (FormulaMatrixReader, "1-p,p;0.7,0.3", "[[1 - p, p], [0.7, 0.3]]"),
        (FormulaListReader, "0.5,0.5p", "[0.5, 0.5*p]"),
    ],
)
def test_a_way_to_split_that_makes_no_sense_is_passed_over(reader, text, source):
    assert [to_source(reading.value) for reading in reader(["p"]).read(text)] == [source]
