"""Seeded figures of tiny, huge, tied and single values. Each is drawn whole, or refused with a message."""

import os
import random
import re
from xml.etree.ElementTree import fromstring

import msgspec
import pytest
from figures.drawn import figure

from quizgen.classroom.handouts import stored
from quizgen.errors import QuizgenError
from quizgen.output.drawing.image import images
from quizgen.output.terminal import terminal

SEEDS = int(os.environ.get("QUIZGEN_SEEDS", 12))
CALLS = (
    '"scatter", xs, ys, labels=names',
    '"scatter", xs, names',
    '"line", xs, ys, names[1], markers=true',
    '"step", xs, ys',
    '"bar", xs, ys',
    '["bar", names, ys, "One"], ["bar", names, xs, "Two"]',
    '"bar", xs, names',
    '["scatter", xs, ys], ["abline", 1, 2], ["hline", ys[1], names[1]], ["vline", xs[1], names[1]]',
    '["band", xs, ys - 1, ys + 1], ["text", xs[1], ys[1], names[1]]',
    '"errorbars", xs, ys, ys - abs(ys) / 2, ys + 1',
    '"forest", names, xs, xs - abs(xs) / 2, xs + 1',
    '"histogram", xs',
    '"histogram", xs, bins=3, scale="density"',
    '"boxplot", xs, groups=names',
    '"boxplot", [xs, ys], horizontal=true',
    '"qq", xs',
    '"acf", xs, lags=1',
    '"kaplan_meier", abs(xs), [1, 0, 1, 1, 0, 1, 0, 1, 1][:length(xs)]',
    '"curve", "x^2 - 1/x", over=[min(xs), max(xs) + 1], shade=[0, 1]',
    '"dendrogram", linkage(distances(xs), "single"), names',
    '"biplot", pca(transpose([xs, ys])), ["a", "b"], labels=names',
    '"tree", [names[1], ["x", xs[1], ys[1], names[1]], "Leaf"]',
    '"partition", ["x", xs[1], names[1], "B"], {"x": [min(xs) - 1, max(xs) + 1], "y": [0, ys[1]]}',
    '"diagram", names | zip(names | reverse | list) | list',
)
SETTINGS = (
    "",
    "",
    ", small=true",
    ", x_log=true",
    ", y_log=true",
    ", equal=true",
    ", x_ticks=[], y_ticks=[1]",
)
RANGES = ("", "", "", ", x_range=[0.5, 3]", ", y_range=[1, 2]", ", x_range=[1, 2], y_range=[1, 900]")
NAMES = ("A", "B", "$x_1^2$", "A long name for a group", "<b>&", "", "東京", "$5")


def values(stream):
    count = stream.choice([1, 2, 3, 9])

    def numbers():
        size, offset = stream.choice([1, 1, 1e-9, 1e12]), stream.choice([0, 0, 5, 1e6])
        return [
            float(f"{size * (offset + round(stream.gauss(0, 2), stream.randrange(3))):.10g}")
            for _ in range(count)
        ]

    return {"xs": numbers(), "ys": numbers(), "names": stream.choices(NAMES, k=count)}


@pytest.mark.parametrize("call", CALLS)
def test_a_figure_is_drawn_everywhere_or_refused(call):
    stream, drawn = random.Random(call), 0
    for _ in range(SEEDS):
        given, arguments = values(stream), call + stream.choice(SETTINGS) + stream.choice(RANGES)
        try:
            plot = figure(arguments + ", readings=true", **given)
        except QuizgenError as error:
            assert "values that it cannot take" not in str(error), (arguments, given)
            continue
        drawn += 1
        (image,) = images(plot)
        assert not re.search(r"\b(nan|inf)\b", image.svg), (arguments, given)
        for text in fromstring(image.svg).iterfind(".//{*}text"):
            inside = 0 <= float(text.get("x")) <= image.width and 0 <= float(text.get("y")) <= image.height
            assert inside, (arguments, given)
        assert max(map(len, terminal.blocks_text((plot,), 60).splitlines())) <= 60
        data = msgspec.json.encode(stored.to_stored(plot))
        assert stored.from_stored(msgspec.json.decode(data, type=stored.Plot)) == plot
    assert drawn
