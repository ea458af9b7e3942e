"""A set as one self-contained HTML file."""

from quizgen.export.formats import Exported, Job
from quizgen.export.pages import pages
from quizgen.render.html import html


def export(job: Job) -> Exported:
    composed = []
    for page in pages(job):
        composed.append(page)
        if job.progress:
            job.progress(1)
    return Exported(html(composed, paper=job.paper, layouts=job.layouts).encode())
