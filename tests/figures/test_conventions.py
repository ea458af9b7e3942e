"""What each kind shows, against NumPy, SciPy, statsmodels and scikit-learn."""

import math
import random

import numpy as np
import pytest
from figures.drawn import figure, points
from flint import fmpq
from scipy import integrate, stats
from scipy.cluster import hierarchy

from quizgen.text.prose import Prose
from quizgen.text.scope import Scope

SEEDS = range(8)


def sample(seed, count=None):
    stream = random.Random(seed)
    return [round(stream.lognormvariate(1, 0.6), 1) for _ in range(count or stream.randint(5, 60))]


def close(expected, span=None):
    """Marks are rounded to a two-thousandth of their axis."""
    expected = np.asarray(expected, float)
    return pytest.approx(expected, abs=(span or np.ptp(expected)) / 2000)


def bars(plot):
    corners = points(plot, "boxes")
    return [corners[0][0], *(x for x, _ in corners[1::2])], [y for _, y in corners[1::2]]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("options", ["", ", width=0.5", ", bins=[0, 1, 2.5, 3, 30]"])
def test_a_histogram_counts_as_numpy_does(seed, options):
    edges, heights = bars(figure(f'"histogram", xs{options}', xs=sample(seed)))
    assert heights == list(np.histogram(sample(seed), edges)[0])
    assert sum(heights) == len(sample(seed))


@pytest.mark.parametrize("seed", SEEDS)
def test_densities_in_equal_bins_are_numpys(seed):
    xs = [round(value, 6) for value in np.random.default_rng(seed).normal(size=40).tolist()]
    densities, edges = np.histogram(xs, 7, density=True)
    shown_edges, heights = bars(figure('"histogram", xs, bins=7, scale="density"', xs=xs))
    assert shown_edges == close(edges)
    assert heights == close(densities, max(densities))


@pytest.mark.parametrize(
    ("options", "edges", "heights"),
    [
        ("width=0.1", [0.1, 0.2, 0.3, 0.4], [1, 1, 2]),  # in floats, 0.3 is below 3 times 0.1
        ('width=0.1, closed="right"', [0, 0.1, 0.2, 0.3], [1, 1, 2]),
        ("bins=[0.1, 0.2, 0.3]", [0.1, 0.2, 0.3], [1, 3]),
        ('bins=[0.1, 0.2, 0.3], closed="right", scale="share"', [0.1, 0.2, 0.3], [0.5, 0.5]),
    ],
)
def test_a_value_on_an_edge(options, edges, heights):
    assert bars(figure(f'"histogram", [0.1, 0.2, 0.3, 0.3], {options}')) == (edges, heights)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("rule", "method"), [(7, "linear"), (6, "weibull"), (2, "averaged_inverted_cdf")])
def test_a_box_plot_has_numpys_quartiles_and_tukeys_whiskers(seed, rule, method):
    xs = np.array(sample(seed))
    q1, q2, q3 = np.quantile(xs, [0.25, 0.5, 0.75], method=method)
    inside = np.abs(xs - (q1 + q3) / 2) <= 2 * (q3 - q1) + 1e-9
    plot = figure(f'"boxplot", xs, rule={rule}', xs=xs.tolist())
    whiskers = [y for _, y in points(plot, "segments")]
    shown = [y for _, y in points(plot, "boxes")] + [
        points(plot, "rules")[0][1],
        min(whiskers),
        max(whiskers),
    ]
    assert shown == close([q1, q3, q2, min(q1, xs[inside].min()), max(q3, xs[inside].max())], np.ptp(xs))
    assert [y for one in plot.series if one.kind == "scatter" for y in one.ys] == sorted(xs[~inside])


def test_a_value_on_the_fence_is_no_outlier():
    on, beyond = (figure('"boxplot", xs', xs=[0.1, 0.2, 0.3, 0.4, last]) for last in (0.7, 0.71))
    assert on.readings == ("Box plot: box 0.2 to 0.4, line at 0.3, whiskers to 0.1 and 0.7",)
    assert beyond.readings[0].endswith("whiskers to 0.1 and 0.4, points at 0.71")


def test_groups_give_the_boxes_of_their_lists():
    by_groups = figure('"boxplot", [1, 7, 2, 9, 4, 8], groups=["b", "a", "b", "a", "b", "a"]')
    assert by_groups == figure('"boxplot", {"b": [1, 2, 4], "a": [7, 9, 8]}')


@pytest.mark.parametrize(("count", "offset"), [(4, 3 / 8), (10, 3 / 8), (11, 1 / 2), (60, 1 / 2)])
def test_a_qq_plot_has_statsmodels_positions(count, offset):
    from statsmodels.graphics.gofplots import ProbPlot

    xs = sample(count, count)
    expected, plot = ProbPlot(np.array(xs), a=offset), figure('"qq", xs', xs=xs)
    assert [x for x, _ in points(plot, "scatter")] == close(expected.theoretical_quantiles)
    assert [y for _, y in points(plot, "scatter")] == close(expected.sample_quantiles)
    line = np.polyfit(*zip(*points(plot, "dashed"), strict=True), 1)
    assert np.polyval(line, stats.norm.ppf([0.25, 0.75])) == close(
        np.quantile(xs, [0.25, 0.75]), 2 * np.ptp(xs)
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_autocorrelations_are_those_of_statsmodels(seed):
    from statsmodels.tsa.stattools import acf

    xs = sample(seed, 50)
    plot = figure('"acf", xs, lags=8', xs=xs)
    lags, heights = zip(*points(plot, "rules")[1::2], strict=True)
    assert lags == tuple(range(1, 9))
    assert heights == close(acf(xs, nlags=8)[1:], 2)
    assert [y for _, y in points(plot, "hline")] == close([-1.96 / 50**0.5, 1.96 / 50**0.5], 2)
    assert figure('"acf", acf(xs, range(8)), n=50', xs=xs) == plot


@pytest.mark.parametrize("seed", SEEDS)
def test_a_survival_curve_is_scipys(seed):
    times = np.array(sample(seed, 15))
    events = np.arange(15) % 3 > 0
    expected = stats.ecdf(stats.CensoredData(times[events], right=times[~events])).sf
    plot = figure('"kaplan_meier", times, events', times=times.tolist(), events=events.astype(int).tolist())
    for kind in ("step", "crosses"):
        xs, ys = zip(*points(plot, kind), strict=True)
        assert ys == close(expected.evaluate(xs), 1)
    assert {x for x, _ in points(plot, "step")} == {0, *times[events], times.max()}
    assert {x for x, _ in points(plot, "crosses")} == set(times[~events])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("method", ["single", "complete", "average"])
def test_a_dendrogram_joins_each_pair_at_scipys_height(seed, method):
    rows = np.random.default_rng(seed).normal(size=(7, 2)).round(4)
    plot = figure(f'"dendrogram", linkage(distances(rows), "{method}")', rows=rows.tolist())
    merges = hierarchy.linkage(rows, method)
    # Each merge is six points: up from the left cluster, across, and down to the right one.
    ends = points(plot, "segments")
    members = {(place, 0): {int(name) - 1} for place, name in enumerate(plot.x_names, 1)}
    _, nodes = hierarchy.to_tree(merges, rd=True)
    for at, node in enumerate(nodes[7:]):
        left, (_, height), *_, right = ends[6 * at : 6 * at + 6]
        joined = [members.pop(min(members, key=lambda top: math.dist(top, end))) for end in (left, right)]
        members[(left[0] + right[0]) / 2, height] = joined[0] | joined[1]
        assert joined[0] | joined[1] == set(node.pre_order())
        assert [height] == close([node.dist], merges[-1, 2])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_biplot_has_scikit_learns_scores_and_loadings(seed):
    from sklearn.decomposition import PCA

    rows = np.random.default_rng(seed).normal(size=(9, 3)).round(3)
    plot = figure('"biplot", pca(rows), ["a", "b", "c"], labels=range(9)', rows=rows.tolist())
    fit = PCA(2).fit(rows)
    signs = np.sign(fit.components_[:, 0])
    by_label = sorted(zip(plot.series[0].texts, points(plot, "scatter"), strict=True))
    span = np.ptp(plot.x_range)
    assert np.array([point for _, point in by_label]) == close(fit.transform(rows) * signs, span)
    assert np.array(points(plot, "arrows")[1::2]) == close(fit.components_.T * signs * plot.second_unit, span)


def test_a_shaded_area_is_the_probability():
    xs, ys = zip(
        *points(figure('"curve", "norm_pdf(x)", x_range=[-4, 4], shade=[-1, 1.5]'), "area"), strict=True
    )
    assert integrate.trapezoid(ys, xs) == pytest.approx(stats.norm.cdf(1.5) - stats.norm.cdf(-1), abs=0.001)


@pytest.mark.parametrize(
    ("formula", "pieces"),
    [("1/(x - 0.013)", 2), ("1/x", 2), ("sqrt(x)", 1), ("floor(x/2 + 0.5)", 3), ("1/(1 + exp(-60*x))", 1)],
)
def test_a_curve_breaks_only_where_it_jumps_or_has_no_value(formula, pieces):
    assert len(figure(f'"curve", "{formula}", over=[-2, 2]').series) == pieces


@pytest.mark.parametrize(
    "formula", ["mean(xs) * x", "sum([x * k for k in xs]) / 3", "where(x > -1, 2*x, 1/(xs[1] - 1))"]
)
def test_a_curve_uses_the_templates_values(formula):
    text = f'{{{{ plot("curve", "{formula}", over=[0, 6], alt="A line.") }}}}'
    (plot,) = Prose(text).render(Scope({"xs": [fmpq(1), fmpq(2), fmpq(3)], "x": fmpq(99)}))
    xs, ys = zip(*points(plot, "line"), strict=True)
    assert ys == close([2 * x for x in xs])


def test_contours_lie_on_their_levels():
    plot = figure('"contour", "x^2 + 2*y^2", levels=[1, 3], labelled=false, x_range=[-2, 2], y_range=[-2, 2]')
    for which, level in enumerate((1, 3)):
        line = points(plot, "path", which)
        assert line[0] == line[-1]
        assert [x**2 + 2 * y**2 for x, y in line] == pytest.approx([level] * len(line), abs=0.02)


def test_a_tree_and_its_partition_send_what_is_below_the_cut_to_the_left():
    splits = ["a", 4, "L", ["b", 2, "M", "H"]]
    tree = figure('"tree", splits', splits=splits)
    assert tree.readings == ("a < 4", "├─ yes: L", "└─ no: b < 2", "   ├─ yes: M", "   └─ no: H")
    across = dict(zip(tree.series[1].texts, tree.series[1].xs, strict=True))
    assert across["L"] < across["a < 4"] < across["b < 2"] and across["M"] < across["b < 2"] < across["H"]
    assert across["yes"] < 0 < across["no"]
    regions = figure('"partition", splits, {"a": [0, 10], "b": [0, 6]}', splits=splits)
    assert dict(zip(regions.series[1].texts, points(regions, "text"), strict=True)) == {
        "L": (2, 3),
        "M": (7, 1),
        "H": (7, 4),
    }


def test_a_tree_takes_the_record_of_r_rpart():
    record = {"split": "a", "at": 4, "yes": {"n": 9, "mean": 1.5, "deviance": 3}, "no": {"counts": [2, 7]}}
    assert figure('"tree", record', record=record) == figure('"tree", ["a", 4, 1.5, "2 / 7"]')
