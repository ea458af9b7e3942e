"""The worst order in which to multiply and divide, when each partial product is rounded."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from quizgen.solver.rounding.figures import Keeping

MOST_FACTORS = 6


class Factor(NamedTuple):
    size: float
    divides: bool
    exact: bool


def worst_order(factors: Sequence[Factor], keeping: Keeping) -> float:
    """The largest error that rounded partial products can add up to, as a share of the whole product."""
    # A group of factors is a bit mask, and each is built from the group without its lowest factor.
    whole = (1 << len(factors)) - 1
    groups = [Factor(1.0, True, True)]
    worst = [0.0] * (whole + 1)
    for mask in range(1, whole + 1):
        rest, factor = groups[mask & (mask - 1)], factors[(mask & -mask).bit_length() - 1]
        size = rest.size / factor.size if factor.divides else rest.size * factor.size
        group = Factor(size, rest.divides and factor.divides, rest.exact and factor.exact)
        groups.append(group)
        if mask & (mask - 1):
            before = max(worst[one] + worst[other] for one, other in _splits(mask))
            # Divisors on their own are multiplied together, to divide by later.
            written = abs(1 / size if group.divides else size)
            own = 0.0 if mask == whole else keeping.error(written, group.exact and not before) / written
            worst[mask] = before + own
    return worst[whole]


@cache
def _splits(mask: int) -> list[tuple[int, int]]:
    return [(part, mask ^ part) for part in range(1, mask) if part & mask == part and part < mask ^ part]
