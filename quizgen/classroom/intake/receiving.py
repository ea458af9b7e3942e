"""Taking files of answers into the record: new ones, edited ones, and withdrawing them again."""

import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizgen import tables
from quizgen.classroom.intake.answer_file import AnswerFile, AnswerReader, Row
from quizgen.classroom.intake.submissions import Submitted, arrival, held_submissions
from quizgen.classroom.saved_set import SavedSet, as_unicode
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes
from quizgen.sets.sheets import Sheet
from quizgen.store.class_record import ClassRecord
from quizgen.store.facts import (
    FILES,
    SET_ASIDE,
    UNPLACED,
    Fact,
    FeedbackWritten,
    FileForgotten,
    FileRead,
    Submission,
    Withdrawal,
)
from quizgen.text.counts import listed

MAX_FILES = 200_000

# What makes a row of an edited file the same row as before, from the surest sign down.
_SAME_ROW: tuple[Callable[[str, Submission], Hashable], ...] = (
    lambda _, row: (row.timestamp, row.code, *row.student.items(), *row.responses.items()),
    lambda code, row: (code, *row.responses.items()),
    lambda code, row: (code, row.timestamp, row.is_empty_row),
)


class Delivery(NamedTuple):
    """Files that have been read, and that the record does not hold yet."""

    changed: dict[str, tuple[FileRead, AnswerFile]]  # by source
    keys: dict[Path, AnswerFile]  # where nothing but exported keys was named
    notices: list[str]
    paths: list[Path]  # all that were looked at
    copies: Sequence[Sheet] = ()  # new sheets, for those who answered a shared paper


def known_files(record: ClassRecord) -> dict[str, FileRead | FileForgotten]:
    facts = ((entry.source, entry.fact) for entry in record.entries(FILES))
    return {source: fact for source, fact in facts if isinstance(fact, (FileRead, FileForgotten))}


def read_files(saved: SavedSet, named: Sequence[Path]) -> Delivery:
    """Read the named files and folders, and those that the record knows, where they are new or changed.

    One that cannot be read is reported while the rest are read. If no named one can be, that is an error.
    """
    known, delivery = known_files(saved.record), Delivery({}, {}, [], [])
    reader = cache(lambda: AnswerReader(saved.quiz_set, saved.register))
    remembered = [saved.file_of(source) for source, fact in known.items() if isinstance(fact, FileRead)]
    asked = _files(saved, named, delivery, must_exist=True)
    files = _files(saved, remembered, delivery, must_exist=False) | asked
    # A forgotten file comes back when it is named, or when its folder was forgotten too and is named.
    recalled = [path for path in named if isinstance(known.get(saved.source_of(path)), FileForgotten)]
    failures: dict[str, str] = {}
    for source, file in files.items():
        delivery.paths.append(file)
        try:
            digest = sha256(read_bytes(file, tables.MAX_BYTES)).hexdigest() if file.is_file() else ""
            now, before = FileRead(digest, len(saved.quiz_set.sheets)), known.get(source)
            if isinstance(before, FileRead) and digest and replace(before, notices=()) == now:
                continue
            is_forgotten = isinstance(before, FileForgotten) and before.digest == digest
            if is_forgotten and not any(map(file.is_relative_to, recalled)):
                continue
            content = reader().read(file)
            if content.is_key:
                delivery.keys[file] = content
                raise QuizgenError(f"{file}: is the key, so it is not graded with the class's answers.")
            if content.rows and not content.is_of_this_set:
                reasons = (f"{file}, row {row.row}: not graded. {row.doubt}" for _, row in content.rows[:10])
                raise QuizgenError("\n".join([*reasons, f"{file}: has no answers of this set."]))
        except QuizgenError as error:
            failures[source] = str(error)
            continue
        if not digest:  # a pipe cannot be read again, so it is known by what came through it
            digest = sha256(repr(content.rows).encode()).hexdigest()
            source, now = f"piped-{digest[:8]}", replace(now, digest=digest)
        delivery.changed[source] = replace(now, notices=tuple(map(as_unicode, content.notices))), content
    if asked and asked.keys() <= failures.keys():
        if keys := {file: key for file, key in delivery.keys.items() if file in asked.values()}:
            return Delivery({}, keys, [], delivery.paths)
        raise QuizgenError("\n".join([failures[source] for source in asked][:10]))
    for source, failure in failures.items():
        held = isinstance(before := known.get(source), FileRead) and before.digest
        delivery.notices.append(f"{failure} What it held before still counts." if held else failure)
    for source in [source for source, (fact, _) in delivery.changed.items() if fact == known.get(source)]:
        del delivery.changed[source]
    answered = {code for _, content in delivery.changed.values() for code, _ in content.rows}
    copies = [sheet for sheet in reader().copies.new if sheet.code in answered] if answered else []
    return delivery._replace(keys={}, notices=list(dict.fromkeys(delivery.notices)), copies=copies)


def _files(saved: SavedSet, paths: Sequence[Path], delivery: Delivery, must_exist: bool) -> dict[str, Path]:
    """The files by source, with the tables of each folder. A folder joins the delivery, to be remembered."""
    files: dict[str, Path] = {}
    for path in paths:
        if os.path.isdir(path):
            found = list(_tables_in(path, delivery.notices))
            if must_exist and not found:
                raise QuizgenError(f"{path}: the folder has no answer files (CSV, TSV or xlsx).")
            files |= {saved.source_of(file): file for file in found}
            delivery.changed[saved.source_of(path)] = FileRead(is_folder=True), AnswerFile([], [])
        elif os.path.isfile(path) or (must_exist and os.path.exists(path)):
            files[saved.source_of(path)] = path
        elif must_exist:
            raise QuizgenError(f"{path}: there is no such file.")
    return files


def _tables_in(folder: Path, notices: list[str]) -> Iterator[Path]:
    seen = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "__MACOSX")
        for file in (Path(parent, name) for name in sorted(names) if name[0] not in ".~"):
            if (seen := seen + 1) > MAX_FILES:
                raise QuizgenError(f"{folder}: has more than the limit of {MAX_FILES:,} files.")
            if file.suffix.lower() in tables.ENDINGS:
                yield file
            elif file.suffix.lower() not in (".json", ".sqlite", ".bak"):
                notices.append(f"{file}: is not a table (CSV, TSV or xlsx), so it is not graded.")


def receive(saved: SavedSet, delivery: Delivery) -> list[str]:
    """Add a delivery to the record, where each file replaces its own rows. Returns the notices."""
    notices = list(delivery.notices)
    if not delivery.changed:
        return notices
    saved.add_copies(delivery.copies)
    with saved.writing() as record:
        known, held = known_files(record), _held_by_source(record)
        feedback = {entry.sheet: entry.id for entry in reversed(record.entries(kinds=[FeedbackWritten]))}
        by_digest = {fact.digest: source for source, fact in known.items() if isinstance(fact, FileRead)}
        for source, (read, content) in delivery.changed.items():
            old = held.get(source, [])
            former = by_digest.get(read.digest) if read.digest and not old else None
            if former and not os.path.exists(saved.file_of(former)):  # the file was moved or renamed
                record.add([(FILES, FileForgotten())], former, saved.who)
                old = held.pop(former, [])
            facts, told = _changes(source, old, content.rows, feedback)
            record.add([(FILES, read), *facts], source, saved.who)
            notices += (f"{saved.file_of(source)}: {notice}" for notice in told)
    return notices


def _held_by_source(record: ClassRecord) -> dict[str, list[Submitted]]:
    held: dict[str, list[Submitted]] = {}
    for entry in held_submissions(record.entries(kinds=[Submission, Withdrawal])):
        held.setdefault(entry.source, []).append(entry)
    return held


def _changes(
    source: str, old: list[Submitted], new: list[Row], feedback: dict[str, int]
) -> tuple[list[tuple[str, Fact]], list[str]]:
    """The facts that turn a file's old rows into its new ones. `feedback` has entry ids by sheet."""
    pairs = _paired(old, new, feedback)
    facts: list[tuple[str, Fact]] = []
    resubmitted, edited = set(), []
    for at, (code, row) in enumerate(new):
        before = pairs.get(at)
        if code in feedback and (before is None or arrival(before) > feedback[code]):
            resubmitted.add(code)
        if before:
            if before.fact.placed_by_hand:
                code, row = before.sheet, replace(row, doubt="", placed_by_hand=True)
            if (source, code, replace(row, amends=before.fact.amends)) == (before.source, *before[-2:]):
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


def forget(saved: SavedSet, paths: Sequence[Path]) -> None:
    """Withdraw the rows of these files, or of all files in these folders. They need not exist any more."""
    known = known_files(saved.record)
    forgotten: dict[str, str] = {}
    for path in paths:
        name = saved.source_of(path)
        within = {
            source: fact.digest
            for source, fact in known.items()
            if (isinstance(fact, FileRead) or fact.notice)
            and (source in (name, str(path)) or source.startswith(f"{name}/"))
        }
        if not within:
            held = [
                str(saved.file_of(source)) for source, fact in known.items() if isinstance(fact, FileRead)
            ]
            raise QuizgenError(f"{path}: is not in the record, which holds {listed(held) or 'no files'}.")
        forgotten |= within
    with saved.writing() as record:
        held_rows = _held_by_source(record)
        for source, digest in forgotten.items():
            withdrawals = ((entry.sheet, Withdrawal(arrival(entry))) for entry in held_rows.get(source, ()))
            record.add([(FILES, FileForgotten(digest)), *withdrawals], source, saved.who)
