"""Rows that have no sheet, and sheets whose submissions the rules cannot decide between."""

from typing import NamedTuple

from quizgen.classroom.intake.scripts import place_of, read_scripts
from quizgen.classroom.intake.submissions import Submitted
from quizgen.classroom.marking import hand_marks
from quizgen.classroom.saved_set import SavedSet
from quizgen.errors import QuizgenError
from quizgen.sets.sheets import Sheet
from quizgen.store.facts import SET_ASIDE


class Doubt(NamedTuple):
    sheet: Sheet | None
    rows: list[Submitted]
    why: list[str]


class Candidate(NamedTuple):
    place: str
    timestamp: str
    who: str  # as the row has it
    responses: dict[str, str]


def find_doubts(saved: SavedSet) -> list[Doubt]:
    scripts, by_code = read_scripts(saved), saved.register.by_code
    return [
        *(Doubt(None, [row], [row.fact.doubt]) for row in scripts.unplaced),
        *(
            Doubt(by_code[code], script.submissions, script.notices)
            for code, script in scripts.by_sheet.items()
            if script.in_doubt
        ),
    ]


def candidates(saved: SavedSet, doubt: Doubt) -> list[Candidate]:
    return [
        Candidate(
            place_of(saved, row),
            row.fact.timestamp,
            ", ".join(filter(None, (row.fact.code, *row.fact.student.values()))),
            row.fact.responses,
        )
        for row in doubt.rows
    ]


def settle(saved: SavedSet, doubt: Doubt, reply: str | None) -> None:
    """Take the number of a submission, or the sheet or student of a row. None leaves a row out."""
    if doubt.sheet and reply is not None:
        if not (reply.isascii() and reply.isdigit() and len(reply) < 9):
            raise QuizgenError(f"Give the number of the one that counts, from 1 to {len(doubt.rows)}.")
        hand_marks.choose(saved, doubt.sheet, int(reply))
    elif len(doubt.rows) > 1:
        raise QuizgenError("Choose the one that counts.")
    else:
        code = SET_ASIDE if reply is None else saved.register.find(reply, {}).code
        hand_marks.place(saved, doubt.rows[0], code)
        doubt.rows[0] = doubt.rows[0]._replace(sheet=code)  # for a marker who goes back to it
