"""The pages of a job, for the formats that print."""

from quizgen.export.formats import Job
from quizgen.render import compose
from quizgen.render.page import Page

_KINDS: dict[str, compose.Kind] = {"sheets": "sheet", "key": "key", "solutions": "solutions"}


def pages(job: Job) -> list[Page]:
    return [compose.page(job.quiz_set, sheet, _KINDS[job.what]) for sheet in job.sheets]
