import pytest

from quizgen.errors import QuizgenError
from quizgen.variants.draw import draw

GOOD = """\
given:
  slope: [0.1, 0.2]
steps:
  ratio: exp(slope)
question: The slope is {{ slope }}.
parts:
  ratio: {decimals: 3}
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        (
            "exp(slope)",
            "exp(slop)",
            4,
            'step "ratio" uses "slop", which is not defined. Did you mean "slope"?',
        ),
        ("exp(slope)", "later\n  later: 1", 4, "not defined before it"),
        ("exp(slope)", "exp(slope)\n  ratio: 2", 5, 'the key "ratio" is repeated from line 4'),
        ("exp(slope)", "exp(slope)\n  slope: 2", 5, 'repeats the name "slope" of line 2'),
        ("exp(slope)", "{is: max(slope, 1)}", 4, 'the formula "max(slope, …" is split at its comma'),
        ("exp(slope)", "t_cfd(slope, 3)", 4, 'Did you mean "t_cdf"?'),
        ("exp(slope)", "exp(slope", 4, 'A ")" is missing'),
        ("exp(slope)", "normal(slope, 1)", 4, 'Draw it under "given"'),
        ("exp(slope)", "mean(slope)", 4, "A list is needed"),
        ("exp(slope)", "log(-slope)", 4, 'step "ratio" is undefined'),
        (
            "exp(slope)",
            '{is: "1", tex: "\\beta"}',
            4,
            '"\\beta" in double quotes turns into a control character',
        ),
        ("exp(slope)", '{is: "1", tex: "\\theta"}', 4, '"\\theta" in double quotes'),
        ("exp(slope)", '{is: "1", tex: "\\sigma"}', 4, "a backslash in double quotes"),
        ("exp(slope)", "!!python/object/apply:os.getcwd []", 4, "reads as a tag"),
        ("[0.1, 0.2]", "[log(2, 3), 1]", 2, "split at its comma"),
        ("[0.1, 0.2]", "[1,000, 2,500]", 2, "a comma within a number"),
        ("exp(slope)", "max(slope, 1,500)", 4, "a comma within a number"),
        ("[0.1, 0.2]", "{from: 0.1, to: 0.9}", 2, 'Add a "step"'),
        ("The slope is", "Claim #2 has", 5, "the start of a comment"),
        ("decimals: 3", "answer: norm_cdf(slope), exact: true", 7, "No student can type it"),
        ("decimals: 3", "answer: norm_cdf(slope) * x, type: expression, variables: [x]", 7, '"decimals"'),
        (
            "decimals: 3",
            "answer: sqrt(-1 - x^2), type: expression, variables: [x]",
            7,
            "no value on its domain",
        ),
        ("[0.1, 0.2]", "{from: 1}", 2, '"from" with "to"'),
        ("[0.1, 0.2]", "{from: 2, to: 1}", 2, "its range is empty"),
        ("decimals", "decimal", 7, 'unknown key "decimal". Did you mean "decimals"?'),
        ("decimals: 3", "decimals: three", 7, "Make it a whole number"),
        ("decimals: 3", "options: [a, b]", 7, "That goes with type choice"),
        ("decimals: 3", "type: numbr", 7, 'Did you mean "number"?'),
        ("decimals: 3", "ask: First, find it", 7, "split at its comma"),
        ("  ratio: {", "  ration: {", 7, 'Did you mean "ratio"?'),
        ("question:", "questoin:", 5, 'Did you mean "question"?'),
        ("The slope is", "Note: the slope is", 5, 'a sentence has ": " in it'),
        ("The slope is {{ slope }}.", "{{ slope }} is the slope.", 5, 'starts with "{"'),
        ("The slope is {{ slope }}.", "|\n  One.\n  Two {{ slpe }}.", 7, 'Did you mean "slope"?'),
        ("{{ slope }}", r"$\frac{{{ slope }}}{2}$", 5, "cannot read three braces"),
        ("{{ slope }}", r"$\farc{1}{2}$", 5, r'Did you mean "\frac"?'),
        ("{{ slope }}", r"$5% + {{ slope }}$", 5, "a bare %"),
        ("{{ slope }}", "{{ ratio }}", 5, '"shown: 4"'),
        ("parts:", "hints:\n  - Keep in mind: it is a ratio.\nparts:", 7, "Put the sentence in quotes"),
        ("parts:", "require: [slope > 1]\nparts:", 6, 'the condition "slope > 1" failed'),
        ("parts:", "require: [slope = 1]\nparts:", 6, 'write "=="'),
        (
            "parts:",
            "mistakes:\n  same: {use: {ratio: ratio}}\nparts:",
            7,
            'mistake "same" would be marked right',
        ),
        ("parts:", "mistakes:\n  m: {use: {rato: 1}}\nparts:", 7, 'Did you mean "ratio"?'),
        ("question: The", "question:\xa0The", 5, "no-break space"),
        ("given:", "```yaml\ngiven:", 1, "Markdown fence"),
        ("  slope:", "\tslope:", 2, "tab"),
        ("[0.1, 0.2]", "[" * 5000, 2, "limit"),
    ],
)
def test_error_names_file_line_cause_and_fix(template_from, old, new, line, message):
    with pytest.raises(QuizgenError) as caught:
        template = template_from(GOOD.replace(old, new))
        template.question.render(draw(template, 1).scope)
    assert any(
        each.startswith(f"sample.yaml:{line}: ") and message in each for each in str(caught.value).split("\n")
    ), caught.value


def test_all_errors_come_at_once(template_from):
    with pytest.raises(QuizgenError) as caught:
        template_from(
            GOOD.replace("(slope)", "(slop)").replace("{{ slope", "{{ slop").replace("decimals", "places")
        )
    assert [each.split(":")[1] for each in str(caught.value).split("\n")] == ["4", "5", "7"]


def test_aliases_cannot_multiply_without_bound(template_from):
    levels = "".join(f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    with pytest.raises(QuizgenError, match="limit"):
        template_from(GOOD.replace("given:\n", f"given:\n  a0: &a0 [1]\n{levels}"))


@pytest.mark.parametrize(
    ("written", "shown", "value"),
    [
        ("No", "No", "No"),
        ("3:1", "3:1", 3),
        ("1e-3", "1 × 10⁻³", 0.001),
        ("0.50", "0.50", 0.5),
        ("010", "010", 10),
        ("18-25", "18-25", "18-25"),
    ],
)
def test_scalars_mean_what_they_show(template_from, written, shown, value):
    from quizgen.text.plain import one_line

    template = template_from(
        f"given:\n  g: [{written}]\nquestion: It is {{{{ g }}}}\nparts:\n  a: {{answer: 1}}"
    )
    variant = draw(template, 1)
    assert one_line(template.question.render(variant.scope)) == f"It is {shown}"
    assert (variant.values["g"] if isinstance(value, str) else float(variant.values["g"])) == value
