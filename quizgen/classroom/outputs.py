"""Which files a command may replace. Those that hold a person's work are never replaced by accident."""

import os
from collections.abc import Iterable
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.files import refuse_to_replace

# What is made from a set can be made again, and nothing that a person keeps has these endings.
_REMADE = (".pdf", ".html", ".htm", ".xml", ".zip")


def keep_apart(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Not even --force lets a command write over what it reads, or write two things to one file."""
    uses = {os.path.realpath(path): "reads" for path in inputs if path}
    for path in filter(None, outputs):
        if use := uses.get(real := os.path.realpath(path)):
            raise QuizgenError(f"{path}: this command also {use} that file. Choose another name.")
        uses[real] = "writes"


def guard(path: Path, force: bool) -> None:
    if path.is_dir():
        raise QuizgenError(f"{path}: is a folder. Give the name of a file.")
    if path.is_file() and path.stat().st_size and (path.suffix.lower() not in _REMADE or _is_json(path)):
        refuse_to_replace(path, force)


def _is_json(path: Path) -> bool:
    """A set file may have been saved under any name."""
    try:
        with path.open("rb") as file:
            return file.read(1) == b"{"
    except OSError:
        return True


def check_folder(path: Path) -> None:
    if path.exists() and not path.is_dir():
        raise QuizgenError(f"{path}: is a file. Give the name of a folder.")
