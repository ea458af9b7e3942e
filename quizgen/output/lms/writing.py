"""Each pool's variants as XML, written on several cores. The text does not depend on how many."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from quizgen.output.formats import Job
from quizgen.output.lms.forms import item_for
from quizgen.output.lms.html import Html
from quizgen.output.lms.items import Item
from quizgen.output.lms.losses import Loss, Losses
from quizgen.output.lms.pools import Pool
from quizgen.workers import cores, map_in_processes

_BATCH = 20  # variants
_WORTH_SHARING = 100

# From a pool, a variant's number in it and its item: the element, and each loss with its part's letter.
Writer = Callable[[Pool, int, Item], tuple[Element, Iterable[tuple[Loss, str]]]]


class _Batch(NamedTuple):
    pool: Pool
    positions: range
    by_hand: bool = False


class _Written(NamedTuple):
    xml: str
    losses: set[tuple[Loss, str]]
    images: dict[str, bytes]
    differing_keys: dict[tuple[str, str], tuple[str, str]]


def written(job: Job, found: list[Pool], write: Writer, html: Html, losses: Losses) -> list[str]:
    """The XML of each pool's variants. Their plots are added to `html`, and what is lost to `losses`."""

    def work(batch: _Batch) -> _Written:
        return _write_batch(job, batch, write, html)

    batches = [
        _Batch(pool, range(len(pool.variants))[at : at + _BATCH])
        for pool in found
        for at in range(0, len(pool.variants), _BATCH)
    ]
    many = sum(len(pool.variants) for pool in found) >= _WORTH_SHARING
    outcomes = map_in_processes(work, batches, cores() if many else 1)
    done = list(zip(batches, _reported(job, outcomes, len(batches)), strict=True))
    # If one variant has to be marked by hand, all are, as no student may get an easier form by chance.
    by_hand = {batch.pool.number for batch, each in done if (Loss.BY_HAND, "") in each.losses}
    texts: list[list[str]] = [[] for _ in found]
    for batch, each in done:
        if batch.pool.number in by_hand:
            each = work(batch._replace(by_hand=True))
        texts[batch.pool.number - 1].append(each.xml)
        html.images |= each.images
        job.quiz_set.differing_keys.update(each.differing_keys)
        for loss, letter in each.losses:
            losses.add(loss, batch.pool.problem, letter)
    return list(map("".join, texts))


def _write_batch(job: Job, batch: _Batch, write: Writer, html: Html) -> _Written:
    texts, lost, known = [], set[tuple[Loss, str]](), set(html.images)
    for at in batch.positions:
        item = item_for(job.quiz_set, batch.pool.variants[at], batch.by_hand)
        element, own_losses = write(batch.pool, at + 1, item)
        texts.append(tostring(element, "unicode") + "\n")
        lost.update(item.losses(), own_losses)
    images = {name: html.images[name] for name in html.images.keys() - known}
    return _Written("".join(texts), lost, images, job.quiz_set.differing_keys)


def _reported(job: Job, outcomes: Iterable[_Written], count: int) -> Iterator[_Written]:
    """Progress is counted in sheets."""
    for at, outcome in enumerate(outcomes):
        if job.progress:
            job.progress(len(job.sheets) * (at + 1) // count - len(job.sheets) * at // count)
        yield outcome
