"""A set as one self-contained HTML file."""

from quizgen.output.formats import Exported, Job
from quizgen.output.html.html import html
from quizgen.output.job_pages import pages


def export(job: Job) -> Exported:
    composed = []
    for page in pages(job):
        composed.append(page)
        if job.progress:
            job.progress(1)
    return Exported(html(composed, paper=job.paper, layouts=job.layouts).encode())
