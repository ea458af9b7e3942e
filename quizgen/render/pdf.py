"""Pages as PDF, through Typst."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal

import typst

from quizgen.errors import QuizgenError
from quizgen.render.layouts import Layouts, check_paper
from quizgen.render.math_typst import literal
from quizgen.render.page import Page, PagePart, PageQuestion
from quizgen.render.typesetter import Typesetter
from quizgen.render.typst_blocks import (
    blocks_height,
    blocks_typst,
    inlines_typst,
    inlines_width,
    option_columns,
)

Paper = Literal["a4", "letter"]
Progress = Callable[[int], None]

# Typst's memory grows with a document's source, by several hundred times its size.
BATCH_CHARACTERS = 500_000
SURELY_FITS = 56  # ems of estimated height, where a page has about 62


def pdf(
    pages: Sequence[Page],
    *,
    paper: Paper = "a4",
    layouts: Path | None = None,
    progress: Progress | None = None,
) -> bytes:
    """One file. Keys run on, and any other page starts on a fresh leaf. `progress` gets each count done."""
    if not pages:
        raise QuizgenError("There are no sheets to print.")
    files: list[tuple[bytes, bool]] = []
    with Typesetter() as typesetter:
        printer = _Printer(typesetter, paper, layouts)
        for batch in printer.batches(pages):
            if files:
                typesetter.forget()
            files.append((printer.print(batch), batch[-1][0].kind != "key"))
            if progress:
                progress(len(batch))
    return files[0][0] if len(files) == 1 else _join(files)


def pdfs(
    pages: Sequence[Page],
    *,
    paper: Paper = "a4",
    layouts: Path | None = None,
    progress: Progress | None = None,
) -> Iterator[bytes]:
    """A file for each page, in order, made as it is asked for."""
    with Typesetter() as typesetter:
        printer = _Printer(typesetter, paper, layouts)
        for page in pages:
            yield printer.print([(page, printer.source(page, 0))])
            if progress:
                progress(1)


class _Markup(str):
    """Typst source that we wrote, and so is not to be escaped."""


def _escape(value: Any) -> str:
    if isinstance(value, _Markup):
        return value
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return repr(value) if isinstance(value, int | float) else literal(str(value))


def _height(item: PageQuestion | PagePart) -> float:
    if isinstance(item, PageQuestion):
        return 3 + blocks_height(item.body) + sum(map(_height, item.parts))
    columns = option_columns(item.options)
    height = blocks_height(item.ask) + sum(blocks_height(option) for _, option in item.options) / columns
    height += 2.6 * item.space + (9 if item.box == "matrix" else 4) + inlines_width(item.key or ()) / 10
    if marking := item.marking:
        text = marking.response + marking.note
        height += 4 + len(text) / 20 + 1.5 * text.count("\n") + blocks_height(marking.feedback)
    return height


_FILTERS: dict[str, Callable[..., Any]] = {
    "blocks": lambda blocks: _Markup(f"[{blocks_typst(blocks)}]"),
    "inlines": lambda inlines: _Markup(f"[{inlines_typst(inlines)}]"),
    "columns": option_columns,
    "width": inlines_width,
    "is_short": lambda item: _height(item) < SURELY_FITS,
}


class _Printer:
    def __init__(self, typesetter: Typesetter, paper: Paper, folder: Path | None) -> None:
        check_paper(paper)
        self._typesetter = typesetter
        self._paper = paper
        self._layouts = Layouts(folder, _FILTERS, _escape)

    def source(self, page: Page, index: int) -> str:
        name = "key.typ.j2" if page.kind == "key" else "sheet.typ.j2"
        return self._layouts.render(name, page=page, index=index)

    def batches(self, pages: Sequence[Page]) -> Iterator[list[tuple[Page, str]]]:
        batch: list[tuple[Page, str]] = []
        size = 0
        for index, page in enumerate(pages):
            if batch and (size > BATCH_CHARACTERS or (page.kind == "key") != (batch[0][0].kind == "key")):
                yield batch
                batch, size = [], 0
            batch.append((page, self.source(page, index)))
            size += len(batch[-1][1])
        yield batch

    def print(self, batch: list[tuple[Page, str]]) -> bytes:
        first = batch[0][0]
        style = self._layouts.render("style.typ.j2", paper=self._paper, first=first)
        between = "\n" if first.kind == "key" else '\n#pagebreak(to: "odd")\n'
        source = style + "\n" + between.join(f"#[\n{source}\n]" for _, source in batch)
        try:
            # A user's layout may name any installed font.
            return self._typesetter.pdf(source, system_fonts=bool(self._layouts.used))
        except typst.TypstError as error:
            if not self._layouts.used:
                raise QuizgenError(f"The PDF cannot be typeset: {error.message}.") from None
            names = ", ".join(map(str, self._layouts.used))
            near = next((text for line in error.diagnostic.splitlines() if (text := _quoted_line(line))), "")
            raise QuizgenError(f"{names}: Typst cannot use this layout: {error.message}{near}.") from None


def _quoted_line(line: str) -> str:
    number, _, text = line.partition("│")
    return f", at `{text.strip(' ╭│')[:80]}`" if number.strip().isdigit() else ""


def _join(files: list[tuple[bytes, bool]]) -> bytes:
    """One file from several, each with whether it ends a leaf."""
    import pikepdf

    with ExitStack() as stack:
        whole, *rest = (stack.enter_context(pikepdf.open(io.BytesIO(data))) for data, _ in files)
        for index, more in enumerate(rest):
            if len(whole.pages) % 2 and (files[index][1] or files[index + 1][1]):
                _, _, width, height = map(float, whole.pages[-1].mediabox.as_list())
                whole.add_blank_page(page_size=(width, height))
            whole.pages.extend(more.pages)
        output = io.BytesIO()
        whole.save(output, deterministic_id=True)
    return output.getvalue()
