"""An exam's printed tables have the degrees of freedom that its problems need."""

import pytest


@pytest.fixture
def check(quizgen, tmp_path):
    def check(step, sizes, tables, more=""):
        (tmp_path / "problem.yaml").write_text(
            f"given: {{n: {sizes}}}\nsteps:\n  critical: {step}\nquestion: Take {{{{ n }}}}.\n"
            f"parts:\n  margin: {{answer: 2 * critical, decimals: 2}}\n{more}"
        )
        (tmp_path / "exam.yaml").write_text(f"title: Test\nsections: [problem.yaml]\ntables: {tables}\n")
        return quizgen("check", tmp_path / "exam.yaml")

    return check


@pytest.mark.parametrize(
    ("step", "sizes", "tables", "lacking"),
    [
        ("t_quantile(0.975, n - 1)", "[11, 21, 44]", "[t]", "t with 43"),
        ("t_quantile(0.975, n / 2)", "[20, 25]", "[z, t]", "t with 12.5"),
        ("sum(chi2_quantile(0.95, [3, n]))", "[45]", "[chi2]", "chi2 with 45"),
        ("f_quantile(0.95, n, 20)", "[11]", "[f]", "f with 11"),
        ("f_quantile(0.99, 2, n)", "[57]", "[f-0.01]", "f with 57"),
    ],
)
def test_a_missing_row_or_column_is_reported(check, step, sizes, tables, lacking):
    run = check(step, sizes, tables)
    assert run.status == 1
    assert f"can need {lacking} degrees of freedom" in " ".join(run.out.split())


@pytest.mark.parametrize(
    ("step", "sizes", "tables", "more"),
    [
        ("t_quantile(0.975, n - 1)", "[11, 41, 61, 121]", "[t]", ""),
        ("f_quantile(0.95, 12, n)", "[11]", "[f]", ""),
        ("t_quantile(0.975, n)", "[43]", "[z]", ""),
        ("t_quantile(0.975, n)", "[43]", "[t]", "tables: false"),
        ("{is: 't_quantile(0.975, n)', shown: 3}", "[43]", "[t]", ""),
        ("n\n  unused: t_quantile(0.975, n)", "[43]", "[t]", ""),
    ],
)
def test_what_is_listed_or_is_not_looked_up_passes(check, step, sizes, tables, more):
    assert check(step, sizes, tables, more).status == 0
