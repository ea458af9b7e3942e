"""How the rows of a file that has changed stand to those that the record holds of it."""

from collections.abc import Callable, Hashable, Iterable
from pathlib import Path

from msgspec.structs import replace

from quizgen.classroom.intake.answer_file import Row
from quizgen.classroom.intake.submissions import Submitted, arrival, held_submissions
from quizgen.errors import QuizgenError
from quizgen.store.class_record import Entry, of_kind
from quizgen.store.facts import SET_ASIDE, UNPLACED, Fact, Submission, Withdrawal
from quizgen.text.counts import listed

# What makes a row of an edited file the same row as before, from the surest sign down.
_SAME_ROW: tuple[Callable[[str, Submission], Hashable], ...] = (
    lambda _, row: (row.timestamp, row.code, *row.student.items(), *row.responses.items()),
    lambda code, row: (code, *row.responses.items()),
    lambda code, row: (code, row.timestamp, row.is_empty_row),
)
# A file of so many sheets is taken for another file if it keeps less than this share of its answers.
_SEVERAL_SHEETS, _LEAST_KEPT = 3, 1 / 3


def check_edit(file: Path, old: list[Submitted], new: list[Row]) -> list[str]:
    """The notices on a file that has changed and was not named. It is refused if it seems to be another.

    Next week's form is often saved over last week's, with the same students and labels.
    """
    before, after = _answers((entry.sheet, entry.fact) for entry in old), _answers(new)
    sheets = {code for code, _, _ in before}
    if len(sheets) >= _SEVERAL_SHEETS and len(before & after) < _LEAST_KEPT * len(before):
        raise QuizgenError(
            f"{file}: has few of the answers that it had, so it seems to be another file. "
            "If it is meant to replace them, grade it by name."
        )
    changed = sorted({code for code, _, _ in before - after} & {code for code, _ in new} - {UNPLACED})
    return [f"{file}: has changed, and now has other answers for {listed(changed)}."] if changed else []


def _answers(rows: Iterable[Row]) -> set[tuple[str, str, str]]:
    return {(code, label, text) for code, row in rows for label, text in row.responses.items() if text}


def withdrawn_rows(entries: list[Entry[Fact]]) -> dict[Hashable, Submitted]:
    """The submissions that were withdrawn, by all that their rows say."""
    versions = {arrival(entry): entry for entry in of_kind(entries, Submission)}
    held = set(map(arrival, held_submissions(entries)))
    return {
        _SAME_ROW[0](entry.sheet, entry.fact): entry for name, entry in versions.items() if name not in held
    }


def changes(
    source: str,
    old: list[Submitted],
    new: list[Row],
    withdrawn: dict[Hashable, Submitted],
    feedback: dict[str, int],
) -> tuple[list[tuple[str, Fact]], list[str]]:
    """The facts that turn a file's old rows into its new ones. `feedback` has entry ids by sheet.

    A row that comes back is taken out of `withdrawn`. It has its old place in the order of arrival again, so
    the same submission counts as before.
    """
    pairs = _paired(old, new, feedback)
    facts: list[tuple[str, Fact]] = []
    resubmitted, edited = set(), []
    for at, (code, row) in enumerate(new):
        before = pairs.get(at) or withdrawn.pop(_SAME_ROW[0](code, row), None)
        if code in feedback and (before is None or arrival(before) > feedback[code]):
            resubmitted.add(code)
        if before:
            if before.fact.placed_by_hand:
                code, row = before.sheet, replace(row, doubt="", placed_by_hand=True)
            is_same = (source, code, replace(row, amends=before.fact.amends)) == (before.source, *before[-2:])
            if is_same and at in pairs:
                continue
            if code != before.sheet:
                facts.append((before.sheet, Withdrawal(arrival(before))))
            elif code in feedback and row.responses != before.fact.responses:
                edited.append(code)
            row = replace(row, amends=arrival(before))
        facts.append((code, row))
    kept = {entry.id for entry in pairs.values()}
    # A form or a student may write a new submission over the one that the feedback was for.
    gone = [
        entry
        for entry in old
        if entry.id not in kept
        and not (entry.sheet in resubmitted and arrival(entry) < feedback[entry.sheet])
    ]
    facts += ((entry.sheet, Withdrawal(arrival(entry))) for entry in gone)
    present = {UNPLACED, SET_ASIDE, *(code for code, _ in new)}
    lost = [entry.sheet for entry in gone if entry.sheet not in present]
    notices = [f"no longer has answers for {listed(lost)}, so those are withdrawn."] if lost else []
    if edited:
        notices.append(f"answers of {listed(edited)} were edited after their feedback was written.")
    return facts, notices


def _paired(old: list[Submitted], new: list[Row], feedback: dict[str, int]) -> dict[int, Submitted]:
    """For each new row by position, the old one that it is a version of."""
    pairs: dict[int, Submitted] = {}
    for sign in _SAME_ROW:
        taken = {entry.id for entry in pairs.values()}
        waiting: dict[Hashable, list[Submitted]] = {}
        for entry in reversed(old):
            # Only its student changes a hand-in, so after feedback that is a new submission and no edit.
            is_closed = entry.fact.is_hand_in and arrival(entry) < feedback.get(entry.sheet, 0)
            if entry.id not in taken and not (is_closed and sign is _SAME_ROW[-1]):
                waiting.setdefault(sign(entry.sheet, entry.fact), []).append(entry)
        for at, row in enumerate(new if waiting else ()):
            if at not in pairs and (fitting := waiting.get(sign(*row))):
                pairs[at] = fitting.pop()
    return pairs
