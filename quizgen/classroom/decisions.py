"""What the teacher has settled since a set was printed. The set file holds it under `marking`."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import isfinite

from quizgen.classroom import plain_data
from quizgen.errors import QuizgenError
from quizgen.sets.sheets import QuizSet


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
            decisions: Decisions = plain_data.restore(quiz_set.format_1_marking or {}, cls)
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
        vars(quiz_set)["format_1_marking"] = plain_data.of(self)
