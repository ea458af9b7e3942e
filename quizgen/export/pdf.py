"""A set as PDF."""

from collections.abc import Iterator

from quizgen.export.formats import Exported, Job
from quizgen.export.pages import pages
from quizgen.render.pdf import pdf, pdfs


def export(job: Job) -> Exported:
    return Exported(pdf(pages(job), paper=job.paper, layouts=job.layouts, progress=job.progress))


def export_each(job: Job) -> Iterator[Exported]:
    """A file for each sheet, from one typesetter."""
    return map(Exported, pdfs(pages(job), paper=job.paper, layouts=job.layouts, progress=job.progress))
