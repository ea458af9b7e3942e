"""Random draws that a seed reproduces on every platform and in every version of Python."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random, SystemRandom
from typing import TypeVar

Item = TypeVar("Item")


def derive_seed(*labels: object) -> int:
    """A seed of its own for each list of labels. It is short enough for any JSON reader."""
    return int.from_bytes(
        blake2b("\0".join(map(str, labels)).encode(errors="replace"), digest_size=6).digest()
    )


class Stream:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, *labels: object) -> None:
        self.uniform = Random(derive_seed(*labels)).random

    def below(self, count: int) -> int:
        return int(self.uniform() * 2**53) * count >> 53

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.uniform())


def random_seed(digits: int = 18) -> int:
    """By default too long to find by trying, since a set's seed gives every sheet's keys."""
    return SystemRandom().randrange(10**digits)
