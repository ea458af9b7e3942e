"""Handout format 2. It has no field for a key, a solution or a problem's title, so it cannot hold one.

Each struct stands for a class of the page. If that renames a field, keep the stored name by `field(name=…)`.
"""

from __future__ import annotations

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from quizgen.attachments.folder import picture_of
from quizgen.classroom.handouts.stored_plots import Plot, Series
from quizgen.errors import QuizgenError
from quizgen.pages import page
from quizgen.text import document
from quizgen.text.calls.data_file import FILE_NAME
from quizgen.text.markdown import SAFE_ADDRESS


class _Stored(Struct, omit_defaults=True):
    pass


class Math(_Stored, tag="math"):
    tex: str


class Styled(_Stored, tag="styled"):
    style: Literal["strong", "emphasis", "code"]
    content: Inlines


class Gap(_Stored, tag="gap"):
    letter: Annotated[str, Meta(pattern="^[a-z]?$")]
    box: Literal["letter", "number", "wide"] = "number"


class Link(_Stored, tag="link"):
    address: str
    content: Inlines

    def __post_init__(self) -> None:
        if not SAFE_ADDRESS.fullmatch(self.address):
            raise ValueError("a link is not to the web or to an email address")


class Image(_Stored, tag="image"):
    alt: str
    file: Annotated[str, Meta(pattern=r"^image-[0-9a-f]{16}\.(png|jpg|svg)\Z")]
    width: Annotated[float, Meta(gt=0, le=1000)]
    height: Annotated[float, Meta(gt=0, le=1000)]
    data: bytes

    def __post_init__(self) -> None:
        """A handout may come from anyone, and an SVG that a student opens could run a script."""
        if self.file.endswith(".svg"):
            try:
                self.data = picture_of(self.data).data
            except QuizgenError as error:
                raise ValueError(f"an image {error}") from None


class DataFile(_Stored, tag="data"):
    file: str
    data: bytes

    def __post_init__(self) -> None:
        if not FILE_NAME.fullmatch(self.file):
            raise ValueError("a data file has no plain name")


class Paragraph(_Stored, tag="paragraph"):
    content: Inlines


class Equation(_Stored, tag="equation"):
    links: Annotated[tuple[str, ...], Meta(min_length=1)]


class Table(_Stored, tag="table"):
    header: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    align: tuple[Literal["left", "center", "right"], ...]
    row_headers: bool = False

    def __post_init__(self) -> None:
        if any(len(row) != len(self.align) for row in (*self.rows, self.header or self.align)):
            raise ValueError("the rows of a table differ in length")


class Listing(_Stored, tag="list"):
    items: tuple[tuple[str, Blocks], ...]


class Verbatim(_Stored, tag="verbatim"):
    text: str


Inlines = tuple[str | Math | Styled | Gap | Link | Image | DataFile, ...]
Blocks = tuple[Paragraph | Equation | Table | Listing | Verbatim | Plot, ...]


class Part(_Stored):
    label: str
    letter: str
    ask: Blocks
    rule: str
    points: float
    options: tuple[tuple[str, Blocks], ...] = ()
    box: Literal["letter", "number", "wide", "matrix", "none"] = "number"
    unit: str = ""
    space: float = 0


class SectionStart(_Stored):
    title: str = ""
    instructions: Blocks = ()
    points: float = 0


class Appendix(_Stored):
    title: str
    body: Blocks
    table: Table | None = None


class Question(_Stored):
    number: int
    body: Blocks
    parts: Annotated[tuple[Part, ...], Meta(min_length=1)]
    section: SectionStart | None = None


class Sheet(_Stored):
    kind: Literal["sheet"]
    title: str
    code: str
    questions: Annotated[tuple[Question, ...], Meta(min_length=1)]
    student: str = ""
    instructions: Blocks = ()
    minutes: int | None = None
    version: str = ""
    appendices: tuple[Appendix, ...] = ()


class Input(_Stored):
    type: str
    settings: dict[str, Any]


class HandoutFile(Struct):
    format: int
    handout: Sheet
    inputs: dict[str, Input]  # by label


_STRUCTS: dict[type, type[Struct]] = {
    document.Math: Math,
    document.Styled: Styled,
    document.Gap: Gap,
    document.Link: Link,
    document.Image: Image,
    document.DataFile: DataFile,
    document.Paragraph: Paragraph,
    document.Equation: Equation,
    document.Table: Table,
    document.Listing: Listing,
    document.Verbatim: Verbatim,
    document.Series: Series,
    document.Plot: Plot,
    page.PagePart: Part,
    page.SectionStart: SectionStart,
    page.Appendix: Appendix,
    page.PageQuestion: Question,
    page.Page: Sheet,
}
_CLASSES = {struct: kind for kind, struct in _STRUCTS.items()}


def to_stored(value: Any) -> Any:
    """A page, or any piece of one, as structs."""
    if isinstance(value, tuple):
        return tuple(map(to_stored, value))
    if value is None or isinstance(value, (str, int, float, bytes)):
        return value
    struct = _STRUCTS[type(value)]
    return struct(*(to_stored(getattr(value, name)) for name in struct.__struct_fields__))


def from_stored(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(from_stored, value))
    if not isinstance(value, Struct):
        return value
    fields = msgspec.structs.asdict(value)
    return _CLASSES[type(value)](**{name: from_stored(held) for name, held in fields.items()})
