"""A handout: one student's questions and how to read each answer. It is made from a page that has no keys."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from quizgen.answering.paper import Paper, PaperQuestion
from quizgen.answers.base import Reader
from quizgen.classroom import plain_data
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes
from quizgen.pages import compose
from quizgen.pages.page import Page
from quizgen.sets import codes
from quizgen.sets.sheets import QuizSet, Sheet

FORMAT = 1
MAX_BYTES = 20_000_000
_OPENING = b'{"format":%d,"handout":' % FORMAT


@dataclass(frozen=True)
class Handout:
    page: Page
    readers: dict[str, Reader]  # by label, in order

    @property
    def paper(self) -> Paper:
        questions = self.page.questions
        labels = [[part.label for part in question.parts] for question in questions]
        return Paper(labels, lambda position: PaperQuestion(questions[position], self.readers, {}))


def handout(quiz_set: QuizSet, sheet: Sheet) -> Handout:
    readers = {
        label: asked.key.reader
        for question, labels in zip(sheet.questions, sheet.labels(), strict=True)
        for label, asked in zip(labels, quiz_set.variant(question).parts, strict=True)
    }
    return Handout(compose.page(quiz_set, sheet), readers)


def handout_file(quiz_set: QuizSet, sheet: Sheet) -> bytes:
    made = handout(quiz_set, sheet)
    inputs = {
        label: {
            "reader": type(reader).__name__,
            **{name: getattr(reader, name) for name in _settings(type(reader))},
        }
        for label, reader in made.readers.items()
    }
    return orjson.dumps(
        {"format": FORMAT, "handout": plain_data.of(made.page, tagged=True), "inputs": inputs}
    )


def is_handout(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(_OPENING)) == _OPENING
    except OSError:
        return False


def read_handout(path: Path) -> Handout:
    try:
        data = orjson.loads(read_bytes(path, MAX_BYTES).removeprefix(b"\xef\xbb\xbf"))
    except orjson.JSONDecodeError:
        data = None
    if isinstance(data, dict) and "templates" in data:
        raise QuizgenError(
            f'{path}: is a set file. Make handouts from it with "quizgen export --what handout".'
        )
    if not isinstance(data, dict) or "handout" not in data or type(data.get("format")) is not int:
        raise QuizgenError(f"{path}: is not a handout, or is damaged. Ask your teacher for it again.")
    if data["format"] > FORMAT:
        raise QuizgenError(f"{path}: is from a newer quizgen. Upgrade quizgen to open it.")
    try:
        page: Page = plain_data.restore(data["handout"], Page)
        labels = [part.label for question in page.questions for part in question.parts]
        if not labels or not codes.is_valid(page.code):
            raise TypeError
        return Handout(page, {label: _reader(**data["inputs"][label]) for label in labels})
    except (TypeError, KeyError, RecursionError):
        raise QuizgenError(f"{path}: the handout is damaged. Ask your teacher for it again.") from None


def _settings(kind: type[Reader]) -> dict[str, Any]:
    return {name: each for name, each in plain_data.annotations(kind.__init__).items() if name != "return"}


def _kinds(base: type[Any]) -> Iterator[type[Reader]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds(kind)


def _reader(reader: str, **settings: Any) -> Reader:
    """Only a reader of ours can be named. Importing `compose` has brought in every answer type."""
    kind = {each.__name__: each for each in _kinds(Reader)}[reader]
    built: Reader = plain_data.built(kind, settings, _settings(kind))
    return built
