"""A set as pools: each problem with its distinct variants, from which a learning system draws."""

from collections import Counter
from typing import NamedTuple

from quizgen.export.formats import Job
from quizgen.export.lms_forms import fair_form, written_form
from quizgen.export.lms_items import Item, ItemPart
from quizgen.export.lms_losses import Loss, Losses
from quizgen.render import compose
from quizgen.text.document import Blocks, Paragraph, Styled
from quizgen.variants.sheets import part_labels
from quizgen.variants.variant import Variant


class Pool(NamedTuple):
    problem: str
    title: str
    pick: int  # how often the problem comes on one sheet
    items: list[Item]

    @property
    def points(self) -> float:
        return sum(part.points for part in self.items[0].parts)


def pools(job: Job, losses: Losses) -> list[Pool]:
    """In the order of the sheets. What is lost in any learning system is added to `losses`."""
    quiz_set = job.quiz_set
    items: dict[tuple[int, str], dict[str, Item]] = {}
    picks: Counter[tuple[int, str]] = Counter()
    for sheet in job.sheets:
        picks |= Counter((each.section, each.record.problem) for each in sheet.questions)
        for question in sheet.questions:
            record = question.record
            known = items.setdefault((question.section, record.problem), {})
            if (label := repr((record.given, record.keys, record.layouts))) not in known:
                known[label] = _item(quiz_set.variant(question), quiz_set.points(question))
        if job.progress:
            job.progress(1)
    found = []
    for section, problem in sorted(items, key=lambda place: place[0]):
        pick, variants = picks[section, problem], list(items[section, problem].values())
        variants = variants if len(variants) >= pick else (variants * pick)[:pick]
        title = quiz_set.template(problem).header.title or problem
        found.append(Pool(problem, title, pick, _marked_alike(problem, variants, losses)))
    return found


def drawing_notes(job: Job, found: list[Pool]) -> list[str]:
    drawn, on_a_sheet = sum(pool.pick for pool in found), len(job.sheets[0].questions)
    if drawn == on_a_sheet:
        return []
    return [
        f"The sheets have different problems, {on_a_sheet} each. All {drawn} are exported: "
        "keep those that every student is to get."
    ]


def _marked_alike(problem: str, items: list[Item], losses: Losses) -> list[Item]:
    """If one variant has to be marked by hand, all are, as no student may get an easier form by chance."""
    parts = [part for item in items for part in item.parts]
    if all(part.form.rows for part in parts):
        for letter, lost in dict.fromkeys((part.letter, part.form.losses) for part in parts):
            for loss in lost:
                losses.add(loss, problem, letter)
        return items
    losses.add(Loss.BY_HAND, problem)
    return [item.by_hand() for item in items]


def _item(variant: Variant, points: list[float]) -> Item:
    letters = part_labels(None, len(variant.parts))
    parts = tuple(
        ItemPart(letter, compose.ask(variant, asked), worth, fair_form(variant, asked), written_form(asked))
        for letter, asked, worth in zip(letters, variant.parts, points, strict=True)
    )
    keys: Blocks = tuple(
        Paragraph(
            (Styled("strong", (f"Answer ({letter}):" if letter else "Answer:",)), " ", *asked.key.shown())
        )
        for letter, asked in zip(letters, variant.parts, strict=True)
        if asked.key.box != "none"
    )
    return Item(variant.template.question.render(variant.scope), parts, (*compose.solution(variant), *keys))
