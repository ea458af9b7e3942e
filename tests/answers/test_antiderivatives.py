import pytest

import quizgen


def grader(answer, variables, **settings):
    part = {"type": "expression", "answer": answer, "variables": variables, "up_to": "constant"}
    return quizgen.grader(part | settings)


@pytest.mark.parametrize(
    ("answer", "variables", "integrated", "right", "wrong"),
    [
        (
            "(x+a)^2/2",
            ["a", "x"],
            "x",
            ["x^2/2+a*x+C", "x^2/2+ax", "(x+a)^2/2+sin(a)", "x^2/2+ax+Ca"],
            ["(x+a)^2/2+x", "a^2/2+a*x", "x^2/2+x", "x^2/2+ax+Cx", "x^2/2-ax"],
        ),
        ("(x+a)^2/2", ["x", "a"], "a", ["a^2/2+a*x"], ["x^2/2+a*x"]),
        ("(e^(r*t)-1)/r", ["t", "r"], "t", ["e^(r*t)/r+C"], ["e^(r*t)+C", "e^(r*t)/t", "r e^(r*t)"]),
        ("log(a*x)", {"x": "positive", "a": "positive"}, "x", ["ln(x)+c"], ["a ln(x)", "ln(a)", "ln(x)/a"]),
        ("log(x-a)", ["x", "a"], "x", ["ln|x-a|", "ln(2x-2a)+C"], ["ln(a-x)", "ln(x)", "ln|x+a|"]),
        ("asin(x/a)", {"x": "real", "a": "positive"}, "x", ["-acos(x/a)"], ["acos(x/a)", "asin(x/a)/a"]),
        ("k*x*y", ["x", "y", "k"], ["x", "y"], ["kxy+k^2"], ["kxy+y", "kxy+x"]),
    ],
)
def test_the_constant_may_depend_on_every_variable_but_those_named(
    answer, variables, integrated, right, wrong
):
    grade = grader(answer, variables, **{"in": integrated})
    expected = dict.fromkeys(right, "correct") | dict.fromkeys(wrong, "wrong")
    assert {response: grade(response).status for response in expected} == expected


@pytest.mark.parametrize("variables", [["x", "y"], ["y", "x"]])
def test_with_no_variable_named_the_constant_depends_on_none(variables):
    grade = grader("x^2*y", variables)
    assert grade("x^2 y + 3 + C").status == "correct"
    assert grade("x^2 y + y").status == grade("x^2 y + x").status == "wrong"


def test_rounded_coefficients_go_with_a_named_variable():
    grade = grader("(x^3+a)/3", ["x", "a"], decimals=3, **{"in": "x"})
    assert (grade("0.333x^3").status, grade("0.33x^3").status) == ("correct", "wrong")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"in": "t"}, "one of the variables: x, a"),
        ({"in": "X"}, "one of the variables"),
        ({"in": []}, "one of the variables"),
        ({"in": "x", "up_to": "sign"}, "up_to: constant"),
    ],
)
def test_a_variable_that_cannot_serve_is_refused(settings, message):
    with pytest.raises(quizgen.QuizgenError, match=message):
        grader("a*x", ["x", "a"], **settings)
