"""A variant as one question or as several in a row, each in a group that the system draws from.

Groups are drawn independently. So everything that varies must be in one question, unless the pool has just
one variant.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from quizgen.output.lms.items import Form, Item, ItemPart, NumberBox
from quizgen.output.lms.pools import Pool
from quizgen.text.document import paragraph


class Group(NamedTuple):
    label: str  # what tells it from the problem's other groups: "", a part's letter or "written"
    pick: int
    points: float  # of each question drawn
    varies: bool = True  # or has one question for all variants

    def named(self, title: str) -> str:
        return f"{title} [{self.label}]" if self.label else title


Splitter = Callable[[Pool, Item], Iterator[tuple[Group, Item]]]


def with_essay_after(pool: Pool, item: Item) -> Iterator[tuple[Group, Item]]:
    """The whole variant. If only some parts are marked by hand, an essay box for their answers follows."""
    by_hand = [part for part in item.parts if not part.form.fields]
    if len(by_hand) in (0, len(item.parts)):
        yield Group("", pool.pick, pool.points), item
        return
    where = "the next question" if pool.pick == 1 else "the essay question that follows"

    def pointing_on(part: ItemPart) -> ItemPart:
        return part._replace(form=part.form._replace(rule=f"{part.form.rule} Write your answer in {where}."))

    parts = tuple(part if part.form.fields else pointing_on(part) for part in item.parts)
    points = sum(part.points for part in by_hand)
    yield Group("", pool.pick, pool.points - points), item._replace(parts=parts)
    letters = " and ".join(f"({part.letter})" for part in by_hand)
    source = "the previous question" if pool.pick == 1 else f"each of the previous {pool.pick} questions"
    box = ItemPart("", (), points * pool.pick, Form(f"Answer {letters} of {source} here."))
    solution = paragraph(f"The solution and any rubric are in the feedback of {source}.")
    yield Group("written", 1, box.points, varies=False), Item((), (box,), solution)


def numbers_apart(pool: Pool, item: Item) -> Iterator[tuple[Group, Item]]:
    """A question for each part, where the pool has one variant and a part gains a numeric box by it."""
    questions = [item._replace(parts=(part,)) for part in item.parts]
    gains = len(item.fields) > 1 and any(isinstance(question.lone_field, NumberBox) for question in questions)
    if len(pool.variants) > 1 or not gains:
        yield from with_essay_after(pool, item)
        return
    for part, question in zip(item.parts, questions, strict=True):
        yield Group(part.letter, 1, part.points), question
