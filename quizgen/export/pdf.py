"""A set as one PDF."""

from quizgen.export.formats import Exported, Job
from quizgen.export.pages import pages
from quizgen.render.pdf import pdf


def export(job: Job) -> Exported:
    return Exported(pdf(pages(job), paper=job.paper, layouts=job.layouts, progress=job.progress))
