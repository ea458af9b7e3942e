"""The answer type `match`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from quizgen.answers.base import AnswerType, Layout, Occasion, Reading, Setting
from quizgen.answers.letters import MatchReader, OptionsReader
from quizgen.answers.options import (
    LetteredKey,
    are_positions,
    positions,
    read_pool,
    read_shown_count,
    shuffles,
    with_opening,
)
from quizgen.answers.verdict import Verdict, share
from quizgen.formula.tree import TRUE
from quizgen.schema import Entry
from quizgen.solver.values import Value
from quizgen.text.document import Blocks, Listing
from quizgen.text.markdown import only_inlines
from quizgen.text.prose import Prose
from quizgen.text.rendering import Scope


def _pair(left: str, right: Entry) -> Entry:
    """`left: right` as a list of two."""
    return Entry([Entry(left, right.faults, right.key_line), right], right.faults, right.key_line)


class MatchType(AnswerType):
    """A layout is the pairs whose left sides are numbered, then those whose right sides are lettered."""

    KEYS = ("pairs", "show", "shuffle")
    computed = False
    discrete = True

    def __init__(self, setting: Setting) -> None:
        self.answer = TRUE
        self.pairs: list[list[Prose]] = []
        listed = setting.fields.get("pairs")
        if listed and isinstance(listed.value, dict):
            listed.value = [_pair(left, right) for left, right in listed.value.items()]
        for entry in read_pool(setting, "pairs"):
            if isinstance(entry.value, dict) and len(entry.value) == 1:
                entry = _pair(*next(iter(entry.value.items()))).called(entry.what)
            if isinstance(entry.value, list) and len(entry.value) == 2:
                self.pairs.append([side.prose(setting.names, inline=True) for side in entry.items()])
            else:
                entry.fault(
                    'must be a list of two texts, as in ["claim count", Poisson]. '
                    "Quote a text that has a comma."
                )
        self.count = read_shown_count(setting, len(self.pairs))
        self.shuffle = shuffles(setting)

    def _partner(self, pair: int) -> int:
        """Pairs with one right side share its letter."""
        return [right.source for _, right in self.pairs].index(self.pairs[pair][1].source)

    def arrange(self, occasion: Occasion) -> Layout:
        everything, stream = range(len(self.pairs)), occasion.stream
        lefts = (stream.shuffled(everything) if stream else list(everything))[: self.count]
        lefts = lefts if self.shuffle else sorted(lefts)
        rights = list(dict.fromkeys(map(self._partner, lefts)))
        return (*lefts, *(stream.shuffled(rights) if stream and self.shuffle else rights))

    def fits(self, layout: Layout) -> bool:
        if not are_positions(layout, max(len(layout), self.count), len(self.pairs)):
            return False
        return sorted(set(map(self._partner, positions(layout[: self.count])))) == sorted(
            layout[self.count :]
        )

    def solve(self, answer: Value, layout: Layout) -> tuple[int, ...]:
        return tuple(
            layout[self.count :].index(self._partner(left)) for left in positions(layout[: self.count])
        )

    def key(self, value: Any, layout: Layout, scope: Scope) -> MatchKey:
        shown = [self.pairs[at] for at in positions(layout)]
        return MatchKey(
            value,
            [left for left, _ in shown[: self.count]],
            [right for _, right in shown[self.count :]],
            scope,
        )


class MatchKey(LetteredKey):
    box = "wide"

    def __init__(
        self, value: tuple[int, ...], items: Sequence[Prose], partners: Sequence[Prose], scope: Scope
    ) -> None:
        super().__init__(value, partners, scope)
        self.items = items

    def new_reader(self, words: Sequence[str]) -> OptionsReader:
        return MatchReader(words, len(self.items))

    @property
    def instruction(self) -> str:
        again = " A letter may be used more than once." * (len(self.texts) < len(self.items))
        return f"Give each number its letter, written together as in 1A.{again}"

    def lead_in(self) -> Blocks:
        return (
            Listing(
                tuple((f"{number}.", item.render(self.scope)) for number, item in enumerate(self.items, 1))
            ),
        )

    def judge(self, reading: Reading) -> Verdict:
        return share(
            sum(key == given for key, given in zip(self.value, reading.value, strict=True)),
            len(self.value),
            "pairs",
        )

    def reasons(self) -> Blocks:
        joined = (
            (f"{number}.", with_opening((*only_inlines(item.render(self.scope)), " →"), self.rendered[at]))
            for number, (item, at) in enumerate(zip(self.items, self.value, strict=True), 1)
        )
        return (Listing(tuple(joined)),)
