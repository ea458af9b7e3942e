"""A set as one self-contained HTML file."""

from quizgen.export.formats import Exported, Job
from quizgen.export.pages import pages
from quizgen.render.html import html


def export(job: Job) -> Exported:
    return Exported(html(pages(job), paper=job.paper, layouts=job.layouts).encode())
