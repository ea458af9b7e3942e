"""What set files and handouts share: JSON with a numbered format, and the messages when it cannot be read."""

from codecs import BOM_UTF8
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from quizgen.errors import QuizgenError
from quizgen.files import read_bytes

Content = TypeVar("Content")
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class FileKind(NamedTuple):
    name: str
    field: str  # a field at the top that only this kind has
    format: int  # the one that is written, and the newest that can be read
    max_bytes: int
    use: str  # what to do with such a file, when it is given in place of another kind
    if_damaged: str

    def read(self, path: Path) -> tuple[int, bytes]:
        """The file's format and its JSON. A file of another kind or of a newer format is refused."""
        data = read_bytes(path, self.max_bytes).removeprefix(BOM_UTF8)
        try:
            fields = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
            number = msgspec.json.decode(fields.get("format", b"0"), type=int)
        except _UNREADABLE:
            fields, number = {}, 0
        found = next((kind for kind in (self, SET_FILE, HANDOUT) if kind.field in fields), None)
        if found and found.field != self.field:
            raise QuizgenError(f"{path}: is a {found.name}, not a {self.name}. {found.use}")
        if number > self.format:
            raise QuizgenError(
                f"{path}: is in format {number}, from a newer quizgen. Upgrade quizgen to open it."
            )
        if number < 1:
            raise QuizgenError(f"{path}: is not a {self.name}, or is damaged. {self.if_damaged}")
        return number, data

    def decode(self, path: Path, data: bytes | msgspec.Raw, shape: type[Content]) -> Content:
        """The JSON as a value of that type, checked throughout."""
        try:
            return msgspec.json.decode(data, type=shape)
        except _UNREADABLE as error:
            raise self.damaged(path, str(error)) from None

    def damaged(self, path: Path | str, cause: str) -> QuizgenError:
        return QuizgenError(f"{path}: the {self.name} is damaged ({cause.rstrip('.')}). {self.if_damaged}")


SET_FILE = FileKind(
    name="set file",
    field="templates",
    format=2,
    max_bytes=1_000_000_000,
    use='Make handouts from it with "quizgen export".',
    if_damaged='Restore it from a copy, or make one with "quizgen generate".',
)
HANDOUT = FileKind(
    name="handout",
    field="handout",
    format=2,
    max_bytes=20_000_000,
    use='Open it with "quizgen take".',
    if_damaged="Ask your teacher for it again.",
)
