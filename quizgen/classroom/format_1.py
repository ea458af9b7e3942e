"""From a set file of format 1, with its remembered files and its folder of typed answers, to a record."""

from pathlib import Path
from typing import Annotated

import msgspec

from quizgen.classroom.hand_in import HandIn
from quizgen.classroom.intake import receiving
from quizgen.classroom.intake.scripts import read_scripts
from quizgen.classroom.saved_set import FORMAT_1, SavedSet, as_unicode
from quizgen.errors import QuizgenError
from quizgen.sets.envelope import SET_FILE
from quizgen.store import facts


class _HandMark(msgspec.Struct, forbid_unknown_fields=True):
    response: str | None = None
    points: Annotated[float, msgspec.Meta(ge=0)] | None = None
    read_as: str | None = None
    note: str = ""


class _Marking(msgspec.Struct, forbid_unknown_fields=True):
    hand_marks: dict[str, dict[str, _HandMark]] = msgspec.field(default_factory=dict)  # by sheet and label
    void: tuple[str, ...] = ()
    graded_files: tuple[str, ...] = ()
    keep_last: bool = False


def migrate(saved: SavedSet) -> None:
    """Fill an empty record, so that the same answers count as did in release 0.1.0."""
    try:
        marking = msgspec.convert(saved.quiz_set.format_1_marking, _Marking)
    except msgspec.ValidationError as error:
        raise SET_FILE.damaged(saved.quiz_set.file, f'under "marking", {error}') from None
    record = saved.record
    for source in marking.graded_files:
        # Named first, so that one which cannot be read now is missed aloud, and is read when it is back.
        record.add([(facts.FILES, facts.FileRead(is_folder=saved.file_of(source).is_dir()))], source, "")
    receiving.receive(saved, receiving.read_files(saved, ()))
    if path := saved.quiz_set.path:
        _add_typed_answers(saved, path)
        _report_stray_folders(saved, path)
    record.add(((facts.CLASS, facts.Void(label)) for label in marking.void), FORMAT_1, "")
    for code, marks in marking.hand_marks.items():
        for label, mark in marks.items():
            record.add([(code, facts.HandMark(label, **msgspec.structs.asdict(mark)))], FORMAT_1, "")
    if record.entries():
        # This comes last, and so also shows which entries are older than the record.
        keep = facts.Keep("last") if marking.keep_last else facts.Keep("first", onward=False)
        record.add([(facts.CLASS, keep)], FORMAT_1, "")


def _add_typed_answers(saved: SavedSet, path: Path) -> None:
    """Only the file that is named for its sheet counts, never a copy that a shared drive has left."""
    files = sorted(path.with_name(f"{path.stem}.answers").glob("[!.~]*.csv"))
    filed = read_scripts(saved).by_sheet
    for file in files:
        source, code = saved.source_of(file), file.stem
        try:
            if code not in saved.register.by_code:
                raise QuizgenError(f"{source}: is not named for a sheet of this set.")
            typed = {label: answer.text for label, answer in HandIn(file, code).load().items()}
        except QuizgenError as error:
            notice = as_unicode(f"{error} It was not taken into the record. To count it, grade it by name.")
            saved.record.add([(facts.FILES, facts.FileForgotten(notice=notice))], source, "")
            continue
        # Beside a typed answer, a typed blank took the place of a file's answer.
        displaced = filed[code].responses if code in filed and any(typed.values()) else {}
        for label, text in typed.items():
            fact = facts.SingleAnswer(label, text) if text or label in displaced else facts.Skipped(label)
            saved.record.add([(code, fact)], "typed in", "")


def _report_stray_folders(saved: SavedSet, path: Path) -> None:
    """A set that was renamed has left its folder behind. But so has another set with the same seed."""
    for folder in sorted(path.parent.glob("*.answers")):
        codes = {file.stem for file in folder.glob("*.csv")}
        if folder.stem != path.stem and not codes.isdisjoint(saved.register.by_code):
            source = saved.source_of(folder)
            notice = (
                f"{source}: has typed answers under this set's codes, but is named for another set file, so "
                "they do not count. If this set was renamed or copied, grade that folder by name."
            )
            saved.record.add([(facts.FILES, facts.FileForgotten(notice=notice))], source, "")
