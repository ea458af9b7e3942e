"""Drawing a problem again, with other numbers than it had before."""

from collections.abc import Callable, Sequence

from quizgen.bank.template import Template
from quizgen.variants.draw import draw
from quizgen.variants.record import Record
from quizgen.variants.variant import Variant

_RETRIES = 10


def draw_different(
    template: Template,
    seed_for: Callable[[int], int],
    earlier: Sequence[Record],
    as_choice: bool = False,
    only_part: str = "",
) -> tuple[Variant, Record]:
    """A variant unlike the `earlier` ones, and its record. `seed_for` gives the seed of each retry, from 0.

    A template with few variants may have no other to give, and then one repeats.
    """
    for retry in range(_RETRIES):
        variant = draw(template, seed_for(retry), None, as_choice, only_part)
        record = Record.of(variant)
        if not any(other._replace(seed=record.seed) == record for other in earlier):
            break
    return variant, record
