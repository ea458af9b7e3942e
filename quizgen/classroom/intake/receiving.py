"""Taking files of answers into the record: new ones, edited ones, and withdrawing them again."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizgen import tables
from quizgen.classroom.intake.answer_file import AnswerFile, AnswerReader
from quizgen.classroom.intake.edits import changes, check_edit, withdrawn_rows
from quizgen.classroom.intake.submissions import Submitted, arrival, held_submissions
from quizgen.classroom.saved_set import SavedSet, as_unicode
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes
from quizgen.sets.sheets import Sheet
from quizgen.store.class_record import ClassRecord, Entry
from quizgen.store.facts import (
    FILES,
    Fact,
    FeedbackWritten,
    FileForgotten,
    FileRead,
    Submission,
    Withdrawal,
)
from quizgen.text.counts import listed

MAX_FILES = 200_000
_PIPED = "piped-"
_ROWS = (Submission, Withdrawal)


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
    held = cache(lambda: _held_by_source(saved.record.entries(kinds=_ROWS)))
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
            if source not in asked and before and before.digest != digest:
                delivery.notices.extend(check_edit(file, held().get(source, []), content.rows))
        except QuizgenError as error:
            failures[source] = str(error)
            continue
        if not digest:  # a pipe cannot be read again, so it is known by what came through it
            digest = sha256(repr(content.rows).encode()).hexdigest()
            source, now = f"{_PIPED}{digest[:8]}", replace(now, digest=digest)
        delivery.changed[source] = replace(now, notices=tuple(map(as_unicode, content.notices))), content
    if asked and asked.keys() <= failures.keys():
        if keys := {file: key for file, key in delivery.keys.items() if file in asked.values()}:
            return Delivery({}, keys, [], delivery.paths)
        raise QuizgenError("\n".join([failures[source] for source in asked][:10]))
    for source, failure in failures.items():
        was_read = isinstance(before := known.get(source), FileRead) and before.digest
        delivery.notices.append(f"{failure} What it held before still counts." if was_read else failure)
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
        known, rows = known_files(record), record.entries(kinds=_ROWS)
        held, withdrawn = _held_by_source(rows), withdrawn_rows(rows)
        feedback = {entry.sheet: entry.id for entry in reversed(record.entries(kinds=[FeedbackWritten]))}
        by_digest = {fact.digest: source for source, fact in known.items() if isinstance(fact, FileRead)}
        for source, (read, content) in delivery.changed.items():
            old = held.get(source, [])
            former = by_digest.get(read.digest) if read.digest and not old else None
            if former and not os.path.exists(saved.file_of(former)):  # the file was moved or renamed
                record.add([(FILES, FileForgotten())], former, saved.who)
                old = held.pop(former, [])
            facts, told = changes(source, old, content.rows, withdrawn, feedback)
            record.add([(FILES, read), *facts], source, saved.who)
            notices += (f"{saved.file_of(source)}: {notice}" for notice in told)
    return notices


def _held_by_source(entries: Iterable[Entry[Fact]]) -> dict[str, list[Submitted]]:
    held: dict[str, list[Submitted]] = {}
    for entry in held_submissions(entries):
        held.setdefault(entry.source, []).append(entry)
    return held


def forget(saved: SavedSet, paths: Sequence[Path]) -> None:
    """Withdraw the rows of these files, or of all files in these folders. They need not exist any more."""
    known = known_files(saved.record)
    places = {
        source: Path(os.path.abspath(saved.file_of(source)))
        for source, fact in known.items()
        if isinstance(fact, FileRead) or fact.notice
    }
    forgotten: dict[str, str] = {}
    for path in paths:
        named = os.path.abspath(saved.file_of(saved.source_of(path)))
        within = [source for source, place in places.items() if place.is_relative_to(named)]
        if str(path).startswith(_PIPED) and str(path) in places:  # it has no place but its name
            within = [str(path)]
        if not within:
            held = [str(saved.file_of(source)) for source in places if isinstance(known[source], FileRead)]
            raise QuizgenError(f"{path}: is not in the record, which holds {listed(held) or 'no files'}.")
        forgotten |= {source: known[source].digest for source in within}
    with saved.writing() as record:
        held_rows = _held_by_source(record.entries(kinds=_ROWS))
        for source, digest in forgotten.items():
            withdrawals = ((entry.sheet, Withdrawal(arrival(entry))) for entry in held_rows.get(source, ()))
            record.add([(FILES, FileForgotten(digest)), *withdrawals], source, saved.who)
