from copy import copy
from itertools import product

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy.optimize import linprog

from quizgen.solver.numbers import Undefined

families, links = sm.families, sm.families.links


def compare(found, expected, rtol):
    for field, value in expected.items():
        assert_allclose(found[field], value, rtol=rtol, atol=1e-12, err_msg=field)


def shared_fields(fit):
    return {
        "coef": fit.params,
        "se": fit.bse,
        "t" if fit.use_t else "z": fit.tvalues,
        "p": fit.pvalues,
        "cov": fit.cov_params(),
        "fitted": fit.fittedvalues,
        "df": fit.df_resid,
    }


@pytest.mark.parametrize("formula", ["ols(y, m)", "ols(log(exp(y)), transpose(m)[1], transpose(m)[2])"])
def test_ols_agrees_with_statsmodels(floats, rng, formula):
    m, y = rng.normal(size=(15, 2)).round(2), rng.normal(size=15).round(2)
    fit = sm.OLS(y, sm.add_constant(m)).fit()
    expected = shared_fields(fit) | {
        "residuals": fit.resid,
        "leverage": fit.get_influence().hat_matrix_diag,
        "rss": fit.ssr,
        "tss": fit.centered_tss,
        "r2": fit.rsquared,
        "adj_r2": fit.rsquared_adj,
        "sigma": fit.scale**0.5,
        "f": fit.fvalue,
        "f_p": fit.f_pvalue,
    }
    compare(floats(formula, y=y, m=m), expected, 1e-9)


@pytest.mark.filterwarnings("ignore::statsmodels.tools.sm_exceptions.DomainWarning")
@pytest.mark.parametrize(
    ("name", "link", "family"),
    [
        ("binomial", "logit", families.Binomial()),
        ("binomial", "probit", families.Binomial(links.Probit())),
        ("binomial", "cloglog", families.Binomial(links.CLogLog())),
        ("binomial", "log", families.Binomial(links.Log())),
        ("poisson", "log", families.Poisson()),
        ("poisson", "identity", families.Poisson(links.Identity())),
        ("gamma", "inverse", families.Gamma()),
        ("gamma", "log", families.Gamma(links.Log())),
        ("gamma", "identity", families.Gamma(links.Identity())),
        ("normal", "identity", families.Gaussian()),
        ("normal", "log", families.Gaussian(links.Log())),
    ],
)
def test_glm_agrees_with_statsmodels(floats, rng, name, link, family):
    m, offset, weights = rng.random((30, 2)).round(2), rng.random(30).round(1) / 50, rng.choice([4, 5, 8], 30)
    mean = np.exp(1.5 + m @ [0.5, -0.3])
    y = rng.binomial(weights, mean / 20) / weights if name == "binomial" else rng.poisson(mean) + 1
    model = sm.GLM(y, sm.add_constant(m), family, offset=offset, var_weights=weights)
    estimated = name in ("gamma", "normal")
    fit = model.fit(tol=1e-13, tol_criterion="params", use_t=estimated)
    expected = shared_fields(fit) | {
        "deviance": fit.deviance,
        "null_deviance": fit.null_deviance,
        "pearson": fit.pearson_chi2,
        "dispersion": fit.scale,
    }
    if name == "poisson":
        expected |= {"log_likelihood": fit.llf, "aic": fit.aic}
    if name == "binomial":
        counts = np.c_[y * weights, (1 - y) * weights]
        grouped = sm.GLM(
            counts, model.exog, copy(family), offset=offset
        )  # it leaves the trials in its family
        expected["log_likelihood"] = grouped.fit().llf
    formula = f'glm({{"family": "{name}", "link": "{link}", "offset": o, "weights": w}}, y, m)'
    compare(floats(formula, y=y, m=m, o=offset, w=weights), expected, 1e-6)


def is_separated(design, y):
    """Whether some direction puts no case on the wrong side, and one on the right side."""
    signed = design * (2 * y - 1)[:, None]
    return linprog(-signed.sum(0), A_ub=-signed, b_ub=np.zeros(len(y)), bounds=(-1, 1)).fun < -1e-7


def test_logistic_refuses_just_the_separated_data(floats, rng):
    outcomes = set()
    for _ in range(40):
        m = rng.integers(0, 5, (rng.integers(6, 14), rng.integers(1, 3)))
        y = (m[:, 0] + rng.normal(size=len(m)) > 2).astype(int)
        design = np.c_[np.ones(len(m)), m]
        refused = np.linalg.matrix_rank(design) < design.shape[1] or is_separated(design, y)
        outcomes.add(refused)
        if refused:
            with pytest.raises(Undefined):
                floats("logistic(y, m)", y=y, m=m)
        else:
            fit = sm.Logit(y, design).fit(disp=False, tol=1e-13)
            expected = {"coef": fit.params, "se": fit.bse, "log_likelihood": fit.llf, "aic": fit.aic}
            compare(floats("logistic(y, m)", y=y, m=m), expected, 1e-10)
    assert outcomes == {True, False}


def test_logistic_keeps_twelve_digits_in_any_units(floats):
    # With two values of x the fit has a closed form: odds of 1/3 and of 4.
    y, x = [1, 0, 0, 0, 1, 1, 1, 1, 0], np.repeat([0, 1], [4, 5])
    for origin, unit in [(0, 1), (2020, 1), (5e6, 1e6), (0, 1e-6)]:
        fit = floats("logistic(y, x)", y=y, x=origin + unit * x)
        assert fit["coef"][1] * unit == pytest.approx(np.log(12), rel=5e-12)
        assert fit["se"][1] * unit == pytest.approx(np.sqrt(1 + 1 / 3 + 1 / 4 + 1), rel=5e-12)


@pytest.mark.parametrize(
    ("family", "link"),
    [("binomial", "log"), ("binomial", "probit"), ("binomial", "cloglog"), ("poisson", "identity")],
)
def test_two_groups_are_fitted_unless_a_mean_is_on_the_edge(floats, family, link):
    formula = f'glm({{"family": "{family}", "link": "{link}"}}, y, x).fitted'
    for first, second in product(range(5), range(7)):
        data = {"y": np.r_[np.arange(4) < first, np.arange(6) < second], "x": np.repeat([0, 1], [4, 6])}
        means = [first / 4, second / 6]
        if 0 in means or (1 in means and family == "binomial"):
            with pytest.raises(Undefined, match="converge"):
                floats(formula, **data)
        else:
            assert_allclose(floats(formula, **data), np.repeat(means, [4, 6]), rtol=1e-11)


def test_a_far_outlier_is_not_taken_for_separation(floats):
    y, x = [0, 1, 0, 0, 1, 1, 0, 1], [1, 2, 3, 4, 5, 6, 2, 7]
    near, far = floats("logistic(y, x)", y=y, x=x), floats("logistic(y, x)", y=[*y, 1], x=[*x, 2000])
    assert_allclose(far["coef"], near["coef"], rtol=1e-10)
