"""The points at which piecewise formulas are compared: on both sides of every break, and between them."""

from collections.abc import Mapping
from functools import lru_cache

from flint import arb, fmpq

from quizgen.answers.symbolic.regions.cells import (
    Effort,
    between,
    breaks_along,
    lines,
    wholes_near,
    with_values,
)
from quizgen.formula.pieces import switches
from quizgen.formula.tree import Node
from quizgen.solver.domains import Domain
from quizgen.solver.following.breaks import middle, smooth_markers
from quizgen.solver.sampling import Point

_EFFORT = 3500  # the comparison itself has a budget too
_CLOSE = fmpq(1, 1009**2)


def beside_breaks(
    key: Node, response: Node, domains: Mapping[str, Domain], extra: Mapping[str, object]
) -> list[Point]:
    """Where the domain is discrete, the breaks themselves are among the points."""
    found = (
        with_values(switch, dict.fromkeys(extra, fmpq(1)))
        for tree in (key, response)
        for switch in switches(tree)
    )
    return _points(tuple(found), tuple(domains.items()))


@lru_cache(maxsize=256)
def _points(found: tuple[Node, ...], named_domains: tuple[tuple[str, Domain], ...]) -> list[Point]:
    effort, domains, points = Effort(_EFFORT), dict(named_domains), []
    effort.spend(10 * len(found))
    markers = smooth_markers(found)
    for x, fixed in lines(markers, domains, effort, on_boundaries=False):
        domain = domains[x]
        breaks, _ = breaks_along([with_values(marker, fixed) for marker in markers], x, domain, effort)
        values = between(breaks, domain)
        if domain.whole:
            values = wholes_near([*breaks, *values], domain)
        else:
            sides = zip(map(middle, breaks), values, values[1:], strict=False)
            values += [at + (side - at) * _CLOSE for at, *both in sides for side in both]
        points += [tuple(arb(fixed.get(variable, value)).mid() for variable in domains) for value in values]
    return points
