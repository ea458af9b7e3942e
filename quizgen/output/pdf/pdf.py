"""Pages as PDF, composed and typeset on several cores. The bytes do not depend on how many."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple

from quizgen.errors import QuizgenError
from quizgen.output.pdf.printer import Printer
from quizgen.output.pdf.typesetter import Typesetter
from quizgen.pages.page import Page
from quizgen.workers import on_all_cores

Paper = Literal["a4", "letter"]
Progress = Callable[[int], None]

_WORTH_SHARING = 8  # sheets
_SHEETS_A_SHARE = 30


class _Piece(NamedTuple):
    data: bytes
    sheets: int
    runs_on: bool  # keys do, and need no fresh leaf


def pdf(
    pages: Sequence[Page],
    *,
    paper: Paper = "a4",
    layouts: Path | None = None,
    progress: Progress | None = None,
    noted: dict[Any, Any] | None = None,
) -> bytes:
    """One file. Keys run on, and any other page starts on a fresh leaf. `progress` gets each count done.

    If getting a page adds to a dictionary, give it as `noted`, since that may happen in another process.
    """
    if not pages:
        raise QuizgenError("There are no sheets to print.")
    with Typesetter() as typesetter:
        printer = Printer(typesetter, paper, layouts)

        def printed(share: range) -> Iterator[_Piece]:
            for batch in printer.batches((index, pages[index]) for index in share):
                typesetter.forget()
                yield _Piece(printer.print(batch), len(batch), batch[0][0].kind == "key")

        def counted(piece: _Piece) -> _Piece:
            if progress:
                progress(piece.sheets)
            return piece

        shares = _shares(len(pages))
        if len(shares) == 1 or pages[0].kind == "key":
            return _join(map(counted, printed(range(len(pages)))), len(pages))
        done = on_all_cores(lambda share: list(printed(share)), shares, noted)
        return _join(map(counted, chain.from_iterable(done)), len(pages))


def pdfs(
    pages: Sequence[Page],
    *,
    paper: Paper = "a4",
    layouts: Path | None = None,
    progress: Progress | None = None,
    noted: dict[Any, Any] | None = None,
) -> Iterator[bytes]:
    """A file for each page, in order, made as it is asked for."""
    with Typesetter() as typesetter:
        printer = Printer(typesetter, paper, layouts)

        def printed(index: int) -> bytes:
            page = pages[index]
            return printer.print([(page, printer.source(page, 0))])

        every = range(len(pages))
        for data in (
            map(printed, every) if len(pages) < _WORTH_SHARING else on_all_cores(printed, every, noted)
        ):
            yield data
            if progress:
                progress(1)


def _shares(sheets: int) -> list[range]:
    """Even runs of sheets, and an even number of them. Each costs a copy of the fonts."""
    count = 1 if sheets < _WORTH_SHARING else 2 * -(-sheets // (2 * _SHEETS_A_SHARE))
    return [range(*ends) for ends in pairwise(sheets * at // count for at in range(count + 1))]


def _join(pieces: Iterator[_Piece], sheets: int) -> bytes:
    """Each piece is taken in while later ones are still being typeset."""
    first = next(pieces)
    if first.sheets == sheets:
        return first.data
    import pikepdf

    with ExitStack() as stack:
        whole = stack.enter_context(pikepdf.open(io.BytesIO(first.data)))
        for before, piece in pairwise(chain([first], pieces)):
            if len(whole.pages) % 2 and not (before.runs_on and piece.runs_on):
                _, _, width, height = map(float, whole.pages[-1].mediabox.as_list())
                whole.add_blank_page(page_size=(width, height))
            whole.pages.extend(stack.enter_context(pikepdf.open(io.BytesIO(piece.data))).pages)
        output = io.BytesIO()
        packed = pikepdf.ObjectStreamMode.generate
        whole.save(output, deterministic_id=True, fix_metadata_version=False, object_stream_mode=packed)
    return output.getvalue()
