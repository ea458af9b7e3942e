"""Complex numbers, against SymPy. QUIZGEN_PAIRS sets how many pairs are drawn."""

import os
from random import Random

import pytest
import sympy

import quizgen
from quizgen.answers.reader_tags import reader_data, reader_from
from quizgen.bank.template_file import read_template
from quizgen.grading.marker import mark_problem
from quizgen.variants.draw import draw
from quizgen.variants.record import Record, restore

PAIRS = int(os.environ.get("QUIZGEN_PAIRS", 150))
SHAPES = [
    "@*@",
    "@/@",
    "@^3-@",
    "sqrt(@)",
    "exp(@/4)",
    "log(@)*@",
    "conj(@)/@",
    "sin(@/3)",
    "@^(@/5)",
    "@^-2",
]
NAMES = {"i": sympy.I, "conj": sympy.conjugate}
TEMPLATE = """
given: {a: 3, b: 7, name: [i, j]}
steps:
  z: (a + 2i)/(1 - b*j)
  w: z^2 + 1/z
  size: abs(w)
  total: sum([i^2 for i in range(3)])
question: Find them for {{ name }}.
parts:
  z: {decimals: 3}
  w: {decimals: 4}
  size: {decimals: 3}
mistakes:
  no-reciprocal: {use: {w: z^2 + z}}
"""


def whole(random):
    return random.choice([-1, 1]) * random.randint(1, 9)


def filled(random, shape, more=""):
    while "@" in shape:
        shape = shape.replace("@", f"({more}{whole(random):+}{whole(random):+}*i)", 1)
    return shape


def test_equal_forms_are_right_and_moved_ones_are_not():
    random = Random(1)
    for _ in range(PAIRS):
        formula = filled(random, random.choice(SHAPES))
        z = complex(sympy.N(sympy.sympify(formula, NAMES), 20))
        grade = quizgen.grader({"answer": formula, "decimals": 3})
        size, angle = float(abs(z)), float(sympy.atan2(z.imag, z.real))
        degrees, step = angle * 180 / float(sympy.pi), random.choice([-0.002, 0.002])
        for right in (
            f"{z.real:.4f}{z.imag:+.4f}j",
            f"{size:.4f}e^({angle:.4f}i)",
            f"{size:.4f}∠{degrees % 360:.4f}°",
        ):
            assert grade(right).status == "correct", (formula, right)
        wrong = [f"{z.real + step:.6f}{z.imag:+.6f}i", f"{z.real:.6f}{z.imag + step:+.6f}i"]
        wrong.append(f"{size + 0.002:.6f} cis({angle:.6f})")
        wrong += [f"{size:.6f} cis({angle + 10 * step:.6f})"] if size > 0.1 else []
        for text in wrong:
            assert grade(text).status == "wrong", (formula, text)


def test_the_roots_of_a_polynomial():
    random, z = Random(2), sympy.Symbol("z")
    for _ in range(PAIRS // 10):
        coefficients = [whole(random) for _ in range(random.randint(3, 6))]
        roots = list(map(complex, sympy.Poly(coefficients, z).nroots(maxsteps=500)))
        part = {"type": "list", "answer": f"poly_roots({coefficients})", "ordered": False, "decimals": 3}
        grade = quizgen.grader(part)
        random.shuffle(roots)
        for shift, score in ((0, 1), (0.002j, 0)):
            text = ", ".join(f"{root.real:.6f}{(root + shift).imag:+.6f}i" for root in roots)
            assert grade(text).score == score, (coefficients, text)


def test_expressions_equal_their_expansions():
    random = Random(3)
    for _ in range(PAIRS // 5):
        formula = filled(random, random.choice(["@*@", "@^2", "@/@", "@*@*@"]), "x")
        x = sympy.Symbol("x", real=True)
        real, imag = sympy.sympify(formula, NAMES | {"x": x}).as_real_imag()
        grade = quizgen.grader({"type": "expression", "answer": formula, "variables": ["x"]})
        assert grade(f"{real} + j*({imag})").status == "correct", formula
        assert grade(f"{real} + j*({imag} + x/1000)").status == "wrong", formula
        assert grade(f"{real} + 1/1000 + i*({imag})").status == "wrong", formula


@pytest.fixture(scope="module")
def variant():
    return draw(read_template("complex", TEMPLATE, "complex.yaml"), 1)


def typed(z, places):
    return f"{z.real:.{places}f}{z.imag:+.{places}f}i"


def test_a_slip_is_followed_and_a_mistake_named(variant):
    slip, z = 0.25 + 0.5j, (3 + 2j) / (1 - 7j)
    followed = slip**2 + 1 / slip
    verdicts = mark_problem(variant, [typed(slip, 3), typed(followed, 4), f"{abs(followed):.3f}"])
    assert [verdict.reason for verdict in verdicts] == [None, "follow-through", "follow-through"]
    verdicts = mark_problem(variant, [typed(z, 3), typed(z**2 + z, 4), ""])
    assert [verdict.reason for verdict in verdicts[:2]] == [None, "mistake:no-reciprocal"]


def test_rounded_working_is_allowed_for(variant):
    # z² is -0.1632 - 0.2024i, and 1/z, to four figures, is -0.8462 - 1.769i.
    assert mark_problem(variant, ["", "-1.0094 - 1.9714i", ""])[1].reason == "carried-rounding"
    assert mark_problem(variant, ["", "-1.0094 - 1.9814i", ""])[1].score == 0


def test_a_loop_variable_and_a_word_keep_their_letters(variant):
    assert variant.values["total"] == 14
    assert variant.values["name"] in ("i", "j")


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("{y: 2*i, i: 3}", "Move its definition up"),
        ("{y: sqrt(-4)}", "undefined"),
        ("{y: floor(2i)}", "real"),
    ],
)
def test_a_real_problem_stays_real(steps, message):
    with pytest.raises(quizgen.QuizgenError, match=message):
        draw(read_template("real", f"steps: {steps}\nquestion: Find.\nparts: {{y: {{}}}}", "real.yaml"), 1)


def test_a_declared_i_is_a_name():
    source = "given: {i: 0.05}\nsteps: {y: (1 + i)^2}\nquestion: Find.\nparts: {y: {}}"
    assert draw(read_template("rate", source, "rate.yaml"), 1).parts[0].key.text == "1.103"


@pytest.mark.parametrize("seed", range(5))
def test_as_a_choice_one_option_is_right_and_is_stored(variant, seed):
    lettered = draw(variant.template, seed, as_choice=True, only_part="z")
    key = lettered.parts[0].key
    assert [lettered.parts[0].layout[at] for at in key.value] == ["-0.220 + 0.460i"]
    assert restore(variant.template, Record.of(lettered))[1] == {}


def test_a_handout_holds_the_reader(variant):
    reader = reader_from(*reader_data(variant.parts[0].key.reader))
    assert reader.read("2∠90°")[0].value == reader.read("2j")[0].value
