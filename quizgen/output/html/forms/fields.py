"""The control for each answer, and the way from what a control posts to the text of an answer."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from quizgen.answers.base import Reader
from quizgen.answers.reader_tags import reader_data
from quizgen.errors import QuizgenError

# By the reader's tag. Any other gets a text box.
_CONTROLS = {
    "choice": "radios",
    "select": "ticks",
    "order": "order",
    "match": "match",
    "matrix": "matrix",
    "formula-matrix": "matrix",
    "prose": "prose",
}
_GAP = "?"  # a place in an order that has no letter yet


class Note(NamedTuple):
    """What stands under a control."""

    kind: str = ""  # "saved", "query" or none
    text: str = ""
    meanings: tuple[str, ...] = ()  # of an ambiguous answer, each a button that gives it


class Field(NamedTuple):
    control: str  # text, radios, ticks, order, match, matrix or prose
    text: str
    picked: tuple[str, ...]  # the values that are ticked or chosen, in order
    items: int  # how many there are to match
    note: Note
    is_locked: bool


def control_for(reader: Reader) -> str:
    return _CONTROLS.get(reader_data(reader)[0], "text")


def field_for(reader: Reader, text: str = "", note: Note | None = None, is_locked: bool = False) -> Field:
    """The control for a reader, showing an answer."""
    control, picked = control_for(reader), ""
    if control in ("radios", "ticks", "order", "match") and text.strip():
        picked = text
        with suppress(QuizgenError):
            picked = reader.describe(reader.read(text)[0])
    letters = tuple(picked.replace(",", " ").split())
    items = reader_data(reader)[1]["items"] if control == "match" else 0
    return Field(control, text, letters, items, note or Note(), is_locked)


def answer_text(values: Sequence[object]) -> str:
    """The answer in all the values that were posted under one label, as in `form.getlist("1a")`."""
    texts = [text for value in values if (text := str(value).replace("\r\n", "\n").strip())]
    if len(values) > 1 and set(texts) == {_GAP}:
        return ""
    return " ".join(texts)
