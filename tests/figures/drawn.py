"""Figures made as a template makes them."""

import json

from quizgen.text.prose import Prose
from quizgen.text.scope import Scope


def figure(arguments, **values):
    """`values` are numbers and lists, set before the call."""
    settings = "".join(f"{{% set {name} = {json.dumps(value)} %}}" for name, value in values.items())
    (plot,) = Prose(f'{settings}{{{{ plot({arguments}, alt="A figure.") }}}}').render(Scope({}))
    return plot


def points(plot, kind, which=0):
    series = [one for one in plot.series if one.kind == kind][which]
    return list(zip(series.xs, series.ys, strict=True))
