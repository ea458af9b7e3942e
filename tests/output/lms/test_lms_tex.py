"""Math for MathJax 2.7. Each expected source was typeset in MathJax 2.7 and 3, and compared with the PDF."""

import random
import re
import unicodedata

import pytest

from quizgen.output.lms.tex import portable
from quizgen.text.math.latex import LatexError
from quizgen.text.math.mathml import tree


@pytest.mark.parametrize(
    "tex",
    [
        r"\hat\beta_1 = \frac{S_{xy}}{S_{xx}} \approx -0.25",
        r"\operatorname{Var}(\bar x) \le \sqrt{\sum_{i=1}^n \left(x_i - \mu\right)^2}",
        r"P(\text{no claim} \mid A) = 95\%",
    ],
)
def test_common_math_stays_as_written(tex):
    assert portable(tex) == tex


@pytest.mark.parametrize(
    ("tex", "written"),
    [
        (r"\text{95\% CI}", r"\text{95}{\%}\text{ CI}"),
        (
            r"\left\{ \text{a \& {b\} c}} \right\} \% x",
            r"\left\{\text{a }{\&}\text{ b}\}\text{ c}\right\}{\%}x",
        ),
        (r"\text{age\_group}", r"\text{age}{\_}\text{group}"),
        (r"\text{R\&D}", r"\text{R}{\&}\text{D}"),
        (r"\text{\$5}", r"{\$}\text{5}"),
        (r"\textbf{a\#}", r"\textbf{a}{\#}"),
        (r"\bm{x\beta}", r"\boldsymbol{x}\boldsymbol{\beta}"),
        (r"x \coloneqq 1", r"x\mathrel{:=}1"),
        (r"30\degree", "30{°}"),
        (r"\R", r"\mathbb{R}"),
        ("α≤β", r"\alpha\le\beta"),
        (r"\frac{1}\text{n}", r"\frac{1}{\text{n}}"),
        (r"x^\hat y", r"x^{\hat{y}}"),
        (r"{-3}^2", r"{({-}3)}^{2}"),
        (r"\bm y = 12{,}500", r"\boldsymbol{y}=12{,}500"),
        (r"\sum_i \bm x_i'", r"\sum_{i}{\boldsymbol{x}}_{i}^{\prime}"),
        (
            r"\begin{dcases} 1 & x > 0 \\ [0] & x \end{dcases}",
            r"\left\{\begin{array}{ll}\displaystyle1 & \displaystyle x\gt0 \\ "
            r"\displaystyle[0] & \displaystyle x\end{array}\right.",
        ),
        (
            r"\begin{aligned} a &= b \\ [c] &= d \end{aligned}",
            r"\begin{aligned}a & =b \\ {}[c] & =d\end{aligned}",
        ),
        (
            r"\begin{darray}{l|r} a & b \\ \hline c & d \end{darray}",
            r"\begin{array}{l|r}\displaystyle a & \displaystyle b \\ "
            r"\hline\displaystyle c & \displaystyle d\end{array}",
        ),
    ],
)
def test_other_math_is_written_again(tex, written):
    assert portable(tex) == written


PIECES = r"""
    a b 1 2 + - = < ( ) [ ] | , ^ _ { } \{ \} \alpha \Gamma \sum \log \le \infty \% \frac \dfrac \binom \sqrt
    \hat \overline \underbrace \bm \mathbb \mathcal \mathrm \overset \left( \right] \text{a\_b} \R \quad
""".split()  # noqa: SIM905


def characters(tex):
    text = unicodedata.normalize("NFKC", "".join(tree(tex, False).itertext()))
    return re.sub(r"[\s\u2061\u2063\ufe00]", "", text)


def test_rewriting_keeps_every_character_in_its_place():
    stream, checked = random.Random(12), 0
    while checked < 400:
        tex = " ".join(stream.choices(PIECES, k=stream.randint(2, 8)))
        try:
            expected = characters(tex)
        except LatexError:
            continue
        assert characters(portable(tex)) == expected, tex
        checked += 1
