"""A set as PDF."""

from collections.abc import Iterator
from typing import Any

from quizgen.output.formats import Exported, Job
from quizgen.output.job_pages import pages
from quizgen.output.pdf.pdf import pdf, pdfs


def export(job: Job) -> Exported:
    return Exported(pdf(pages(job), **_options(job)))


def export_each(job: Job) -> Iterator[Exported]:
    """A file for each sheet."""
    return map(Exported, pdfs(pages(job), **_options(job)))


def _options(job: Job) -> dict[str, Any]:
    noted = job.quiz_set.differing_keys
    return {"paper": job.paper, "layouts": job.layouts, "progress": job.progress, "noted": noted}
