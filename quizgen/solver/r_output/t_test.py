"""What R prints for `t.test`."""

from quizgen.solver.r_output import numerals
from quizgen.solver.r_output.printout import Fields, Printout, named_numbers
from quizgen.solver.values import Value, Values

# By kind of test: its title, what its hypothesis is about, and the names of its estimates.
_KINDS = {
    "one-sample": ("One Sample t-test", "mean", ["mean of x"]),
    "paired": ("Paired t-test", "mean difference", ["mean difference"]),
    "pooled": ("Two Sample t-test", "difference in means", ["mean of x", "mean of y"]),
    "welch": ("Welch Two Sample t-test", "difference in means", ["mean of x", "mean of y"]),
}
_SIDES = {"two-sided": "not equal to", "less": "less than", "greater": "greater than"}


def t_test(result: Value, settings: Value) -> Values:
    out, test = Printout(settings, "data", ()), Fields(result, "the test")
    title, subject, names = _KINDS[test.one_of("kind", _KINDS)]
    side = test.one_of("alternative", _SIDES)
    t, df = (out.cell(field, numerals.single(test.number(field), 5)) for field in ("t", "df"))
    p = out.cell("p", numerals.p_values([test.number("p")], 4)[0])
    ends = [end for end in ("lower", "upper") if end in test]
    texts = numerals.column([test.number(end) for end in ends])
    limits = {end: out.cell(end, text) for end, text in zip(ends, texts, strict=True)}
    interval = [limits.get("lower", "-Inf"), limits.get("upper", "Inf")]
    width = max(map(len, interval))
    means = out.cells("means", "xy", numerals.column(test.numbers("means", len(names))))
    return out.result(
        [
            f"        {title}",
            "",
            f"data:  {out.settings.text('data')}",
            f"t = {t}, df = {df}, p-value {p if p.startswith('<') else '= ' + p}",
            f"alternative hypothesis: true {subject} is {_SIDES[side]} {numerals.single(test.number('mu'))}",
            f"{numerals.single(100 * test.number('level'))} percent confidence interval:",
            " " + " ".join(limit.rjust(width) for limit in interval),
            "sample estimates:",
            *named_numbers(names, means),
        ]
    )
