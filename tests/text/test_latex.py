from xml.etree.ElementTree import fromstring

import pytest

from quizgen.text.math.latex import LatexError, parse


@pytest.mark.parametrize(
    ("tex", "characters"),
    [(r"\log x < 5\%", "log\u2061x<5%"), (r"\text{<b>\&}", "<b>&"), ("{-3}^2", "(−3)2"), ("-3^2", "−32")],
)
def test_math_becomes_xml(tex, characters):
    assert "".join(fromstring(parse(tex)).itertext()) == characters


@pytest.mark.parametrize(
    ("tex", "advice"),
    [
        ("5% of x", r"Write \%"),
        (r"\fracc12", r'Did you mean "\frac"'),
        ("{a", "braces match"),
        (r"\left( a", r"a \right"),
        ("a & b", r"Write \&"),
        (r"a \\ b", "aligned"),
        (r"\begin{align}a&=b\end{align}", "aligned"),
        ("\beta\n", "single quotes"),
        (r"\color{red} x", "colour"),
        (r"\cancel{x}", "striking out"),
        (r"\newcommand{\a}{\a\a}\a", "not supported"),
        pytest.param("{" * 9000, "nested", id="braces"),
        pytest.param(r"\sqrt" * 1900 + " x", "nested", id="roots"),
        pytest.param("x" * 10_001, "limit", id="length"),
    ],
)
def test_bad_math_gets_one_line_of_advice(tex, advice):
    with pytest.raises(LatexError) as caught:
        parse(tex)
    assert advice in str(caught.value)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    ("tex", "shown"),
    [(r"\text{95\% CI}", "95% CI"), (r"\textbf{R \& D}", "R &amp; D"), (r"\text{\{a\} b}", "{a} b")],
)
def test_a_space_after_an_escaped_sign_in_text_is_kept(tex, shown):
    assert shown in parse(tex).replace("\xa0", " ")
