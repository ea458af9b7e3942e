"""What the teacher has settled since a set was printed. The set file holds it under `marking`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from math import isfinite
from pathlib import Path

from quizgen.classroom import plain_data
from quizgen.errors import QuizgenError
from quizgen.variants.sheets import QuizSet

_LOCK_SECONDS = 300


@dataclass(frozen=True)
class HandMark:
    """`response` is what the student had answered when this was set, or None if nothing was handed in."""

    response: str | None = None
    points: float | None = None
    read_as: str | None = None
    note: str = ""


@dataclass(frozen=True)
class FormerKeys:
    """A template as it was before `rekey --accept-old`, with its keys by sheet, question number and part."""

    problem: str
    template: str
    keys: dict[str, dict[str, dict[str, str]]]


@dataclass
class Decisions:
    hand_marks: dict[str, dict[str, HandMark]] = field(default_factory=dict)  # by sheet and label
    void: list[str] = field(default_factory=list)
    former_keys: list[FormerKeys] = field(default_factory=list)
    graded_files: list[str] = field(default_factory=list)  # from the set file's folder
    keep_last: bool = False

    @classmethod
    def of(cls, quiz_set: QuizSet) -> Decisions:
        try:
            decisions: Decisions = plain_data.restore(quiz_set.marking, cls)
            marks = (mark for sheet in decisions.hand_marks.values() for mark in sheet.values())
            if not all(mark.points is None or (isfinite(mark.points) and mark.points >= 0) for mark in marks):
                raise TypeError
        except TypeError:
            raise QuizgenError(
                f'{quiz_set.file}: the set file is damaged (a value under "marking" is wrong). '
                "Restore it from a copy."
            ) from None
        return decisions

    def store(self, quiz_set: QuizSet) -> None:
        quiz_set.marking = plain_data.of(self)


@contextmanager
def locked(path: Path, may_be_new: bool = False) -> Iterator[None]:
    """Hold a file from reading it to writing it, so that two people at once lose nothing."""
    from filelock import FileLock, Timeout

    real = path.resolve()
    with ExitStack() as stack:
        # Where no lock can be made, nothing can be written either, and the write says so.
        with suppress(OSError):
            try:
                if may_be_new or real.is_file():
                    stack.enter_context(FileLock(real.with_name(f".{real.name}.lock"), _LOCK_SECONDS))
            except Timeout:
                raise QuizgenError(
                    f"{path}: another quizgen is still working on it. Try again later."
                ) from None
        yield
