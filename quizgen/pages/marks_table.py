"""The table of marks that opens a student's feedback."""

from quizgen.pages.page import Page, PageQuestion
from quizgen.pages.wording import number
from quizgen.text.document import Blocks, Inlines, Styled, Table, paragraph

_UNSETTLED = ("pending", "unreadable")


def marks_table(page: Page) -> Blocks:
    """What each question earned and was out of. A page that is not marked has no table."""
    if page.score is None:
        return ()
    columns = [_column(question) for question in page.questions]
    total = [(Styled("strong", (text,)),) for text in ("Total", *map(number, page.score))]
    header, *rows = zip([("Question",), ("Score",), ("Out of",)], *columns, total, strict=True)
    table = Table(header, tuple(rows), tuple("right" for _ in header), row_headers=True)
    if any(map(_is_unsettled, page.questions)):
        return (table, *paragraph("* An answer is not marked yet, and counts as 0 until it is."))
    return (table,)


def _column(question: PageQuestion) -> list[Inlines]:
    counted = [
        (part.marking.earned, part.points)
        for part in question.parts
        if part.marking and part.marking.status != "void"
    ]
    if not counted:
        return [(str(question.number),), ("void",), ("0",)]
    earned, out_of = (number(sum(values)) for values in zip(*counted, strict=True))
    return [(str(question.number),), (f"{earned}*" if _is_unsettled(question) else earned,), (out_of,)]


def _is_unsettled(question: PageQuestion) -> bool:
    return any(part.marking and part.marking.status in _UNSETTLED for part in question.parts)
