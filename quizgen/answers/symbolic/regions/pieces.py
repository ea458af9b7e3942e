"""The points at which piecewise formulas are compared: on both sides of every break, and between them."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, islice

from flint import arb, fmpq

from quizgen.answers.symbolic.regions.cells import (
    TOO_INVOLVED,
    Effort,
    between,
    breaks_along,
    lines,
    wholes_near,
    with_values,
)
from quizgen.formula.pieces import switches
from quizgen.formula.tree import LimitError, Node
from quizgen.solver.following.breaks import middle, smooth_markers
from quizgen.solver.symbolic.domains import Domain
from quizgen.solver.symbolic.sampling import Point

_EFFORT = 5000  # the comparison itself has a budget too
_MOST_SWITCHES = 80
_CLOSE = fmpq(1, 1009**2)


def beside_breaks(
    key: Node, response: Node, domains: Mapping[str, Domain], extra: Mapping[str, object]
) -> list[Point]:
    """Where the domain is discrete, the breaks themselves are among the points."""
    found = list(islice(chain(switches(key), switches(response)), _MOST_SWITCHES + 1))
    if len(found) > _MOST_SWITCHES:
        raise LimitError(TOO_INVOLVED)
    constants = dict.fromkeys(extra, fmpq(1))
    return _points(tuple(with_values(switch, constants) for switch in found), tuple(domains.items()))


@lru_cache(maxsize=256)
def _points(found: tuple[Node, ...], named_domains: tuple[tuple[str, Domain], ...]) -> list[Point]:
    effort, domains, points = Effort(_EFFORT), dict(named_domains), []
    effort.spend(10 * len(found))
    markers = smooth_markers(found)
    for x, fixed in lines(markers, domains, effort, on_boundaries=False):
        domain = domains[x]
        breaks, _ = breaks_along(
            [with_values(marker, fixed) for marker in markers], x, domain, effort, "for some"
        )
        values = between(breaks, domain)
        if domain.whole:
            values = wholes_near([*breaks, *values], domain)
        else:
            sides = zip(map(middle, breaks), values, values[1:], strict=False)
            values += [at + (side - at) * _CLOSE for at, *both in sides for side in both]
        points += [tuple(arb(fixed.get(variable, value)).mid() for variable in domains) for value in values]
    return points
