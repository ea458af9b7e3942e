import io
import random
import re
from dataclasses import replace
from fractions import Fraction

import pytest
from output.samples import BARS, LONG_SUM, ROC, WIDE, sheet, showcase

from quizgen.output.terminal import terminal
from quizgen.output.terminal.terminal_blocks import styled
from quizgen.text.document import Equation, Math, Plot, Series, Verbatim, paragraph


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\frac{a+b}{c+d}", "(a + b)/(c + d)"),
        (r"\frac{1}{2a}", "1/(2a)"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"\frac{\frac{a}{b}}{\frac{c}{d}}", "(a/b)/(c/d)"),
        (r"\frac{1}{P(1-P)}", "1/(P(1 − P))"),
        (r"\frac{1}{(a)(b)}", "1/((a)(b))"),
        (r"\frac{12{,}500}{\log(2)}", "12,500/log(2)"),
        (r"x = {-3} + e^{{-1.2}}", "x = −3 + e^(−1.2)"),
        (r"{-3}^2 + {x^2}^3", "(−3)² + (x²)³"),
        (r"e^x y", "e^x y"),
        (r"\sqrt{2}x + \sqrt{a+b}", "(√2)x + √(a + b)"),
        (r"s_p^2", "s²_p"),
        (r"\hat\beta_1", "β̂₁"),
        (r"P(A|B)P(B|C) - |-x|", "P(A | B)P(B | C) − |−x|"),
        (r"\begin{pmatrix}1\\2\\\end{pmatrix}", "(1; 2)"),
        (r"\binom{n}{k}", "C(n, k)"),
        (r"\begin{bmatrix}1&-2\\3&4\end{bmatrix}", "[1, −2; 3, 4]"),
        (r"x_1, \ldots, x_n", "x₁, …, xₙ"),
    ],
)
def test_math_keeps_its_structure(tex, text):
    assert styled((Math(tex),)).plain == text


def formula(rng, depth):
    """LaTeX, its value, and whether it needs no brackets as a factor."""
    if not depth:
        value = rng.randrange(2, 30)
        return f"{{{value}}}", Fraction(value), True
    (a, x, tight_a), (b, y, tight_b) = formula(rng, depth - 1), formula(rng, rng.randrange(depth))
    left, right = a if tight_a else f"({a})", b if tight_b else rf"\left({b}\right)"
    return rng.choice(
        [
            (f"{a} + {b}", x + y, False),
            (f"{a} - {right}", x - y, False),
            (rf"{left} \times {right}", x * y, True),
            (rf"\left({a}\right)^2", x * x, True),
            *[(rf"\frac{{{a}}}{{{b}}}", x / (y or 1), True)] * (2 if y else 0),
        ]
    )


def test_random_formulas_keep_their_value():
    rng = random.Random(1)
    for _ in range(400):
        tex, value, _ = formula(rng, 4)
        text = re.sub(r"\d+", r"F(\g<0>)", styled((Math(tex),)).plain)
        python = text.replace("²", "**2").replace("−", "-").replace("×", "*")
        assert eval(python, {"F": Fraction}) == value, tex


def test_a_chain_breaks_between_links():
    chain = Equation(("p = a + b + c", "= 0.125 + 0.25 + 0.375", r"\approx 0.75"))
    assert terminal.blocks_text((chain,), 32).split("\n") == [
        "    p = a + b + c",
        "      = 0.125 + 0.25 + 0.375",
        "      ≈ 0.75",
    ]


@pytest.mark.parametrize("block", [Equation((rf"s = \frac{{{LONG_SUM}}}{{14}}",)), WIDE])
def test_wide_blocks_fit_and_lose_no_number(block):
    narrow = terminal.blocks_text((block,), 60)
    assert max(map(len, narrow.split("\n"))) <= 60
    wide = terminal.blocks_text((block,), 900)
    assert sorted(re.findall(r"[\d.]+", narrow)) == sorted(re.findall(r"[\d.]+", wide))


@pytest.mark.parametrize(
    "plot", [ROC, BARS, Plot((Series("scatter", (5,), (5,)),), "One."), Plot((), "None.")]
)
def test_plots_fit(plot):
    text = terminal.blocks_text((plot,))
    assert plot.alt in text
    assert max(map(len, text.split("\n"))) <= 80


def test_escape_sequences_never_reach_the_terminal(capsys):
    text = "a\x1b[2Jb\x9b\x07[bold]"
    page = replace(sheet(student=text), title=text, instructions=(*paragraph(text), Verbatim(text)))
    terminal.console().print(terminal.page(page), text)
    shown = capsys.readouterr().out
    assert not re.search("[\x1b\x9b\x07]", shown)
    assert shown.count("[bold]") == 5


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_symbols_are_spelled_where_the_terminal_lacks_them(monkeypatch, encoding):
    stream = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr("sys.stdout", stream)
    terminal.console().print(terminal.page(showcase("feedback")))
    terminal.console().print(terminal.blocks(paragraph(Math(r"\beta_1 \approx -x^{24}"))))
    assert stream.buffer.getvalue().decode(encoding).endswith("beta_1 ~= -x^24\n")
