"""A sheet as its reader sees it. A student's page is built without keys, so no layout can leak one."""

from dataclasses import dataclass
from typing import Literal

from quizgen.text.document import Blocks, Inlines


@dataclass(frozen=True)
class Marking:
    """What a student answered and what it earned. `response` and `note` are literal text."""

    response: str
    status: str  # correct, partial, wrong, unreadable, blank, pending or void
    earned: float
    feedback: Blocks = ()
    note: str = ""


@dataclass(frozen=True)
class PagePart:
    label: str  # "3b", or "3" in a question of one part: the column of an answer file
    letter: str  # "b", or "" in a question of one part
    ask: Blocks
    rule: str  # how to answer: "Give 4 decimal places."
    points: float
    options: tuple[tuple[str, Blocks], ...] = ()  # each under its capital letter
    box: Literal["letter", "number", "wide", "matrix", "none"] = "number"
    unit: str = ""
    space: float = 0  # room to work, in centimetres
    key: Inlines | None = None
    marking: Marking | None = None


@dataclass(frozen=True)
class PageQuestion:
    number: int | None  # None for a problem shown on its own
    body: Blocks
    parts: tuple[PagePart, ...]
    title: str = ""  # empty on a student's sheet, where it could give the method away
    solution: Blocks = ()

    @property
    def points(self) -> float:
        return sum(part.points for part in self.parts)


@dataclass(frozen=True)
class Page:
    """One sheet: to answer, as a compact key, with worked solutions, or as a student's feedback."""

    kind: Literal["sheet", "key", "solutions", "feedback"]
    title: str
    code: str
    questions: tuple[PageQuestion, ...]
    student: str = ""  # literal text; a blank name line is printed without it
    instructions: Blocks = ()
    minutes: int | None = None
    score: tuple[float, float] | None = None  # earned and out of, on feedback

    @property
    def points(self) -> float:
        return sum(question.points for question in self.questions)
