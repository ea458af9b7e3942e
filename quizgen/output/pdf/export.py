"""A set as PDF, composed and typeset on several cores. The bytes do not depend on how many."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise

from quizgen.output.formats import Exported, Job
from quizgen.output.job_pages import pages
from quizgen.output.pdf.pdf import join, pdf, workers_for
from quizgen.output.pdf.printer import Piece, Printer
from quizgen.output.pdf.typesetter import Typesetter
from quizgen.workers import map_in_processes

_FEWEST_TO_DIVIDE = 8  # sheets
_SHEETS_A_SHARE = 30


def export(job: Job) -> Exported:
    count = len(job.sheets)
    if count < _FEWEST_TO_DIVIDE or job.what == "key":
        return Exported(pdf(pages(job), paper=job.paper, layouts=job.layouts, progress=job.progress))
    printed = _print_shares(
        job, _shares(count), lambda printer, share: list(printer.pieces(pages(job), share))
    )
    return Exported(join(chain.from_iterable(printed), count, job.progress))


def export_each(job: Job) -> Iterator[Exported]:
    """A file for each sheet."""

    def print_sheet(printer: Printer, share: range) -> list[Piece]:
        return [Piece(printer.single(pages(job)[share.start]), 1, runs_on=False)]

    for (piece,) in _print_shares(job, [range(at, at + 1) for at in range(len(job.sheets))], print_sheet):
        yield Exported(piece.data)
        if job.progress:
            job.progress(1)


def _print_shares(
    job: Job, shares: Sequence[range], print_share: Callable[[Printer, range], list[Piece]]
) -> Iterator[list[Piece]]:
    """The pieces of each run of sheets. A worker also returns the keys that it found to differ."""
    with Typesetter() as typesetter:
        printer = Printer(typesetter, job.paper, job.layouts)

        def work(share: range) -> tuple[list[Piece], dict[tuple[str, str], tuple[str, str]]]:
            return print_share(printer, share), job.quiz_set.differing_keys

        for pieces, differing_keys in map_in_processes(work, shares, workers_for(len(job.sheets))):
            job.quiz_set.differing_keys.update(differing_keys)
            yield pieces


def _shares(sheets: int) -> list[range]:
    """Even runs of sheets, and an even number of them. Each costs a copy of the fonts."""
    count = 2 * -(-sheets // (2 * _SHEETS_A_SHARE))
    return [range(*ends) for ends in pairwise(sheets * at // count for at in range(count + 1))]
