"""From files and folders of answers to one submission for each sheet."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.classroom.intake.answer_file import AnswerReader, Submission, keys_of
from quizgen.classroom.intake.columns import label_of
from quizgen.classroom.students import Register
from quizgen.classroom.tables import ENDINGS
from quizgen.errors import QuizgenError
from quizgen.sets.sheets import QuizSet, all_labels

MAX_FILES = 200_000


class Collected(NamedTuple):
    submissions: dict[str, Submission]  # by sheet code
    notices: list[str]  # what was passed over, and why
    files: list[Path]


def from_files(
    quiz_set: QuizSet, paths: Sequence[Path], keep_last: bool = False, typed_in: Sequence[Path] = ()
) -> Collected:
    """Among several files, one that cannot be read is reported while the rest are graded.

    An answer in the files `typed_in` counts before that to the same question in the others.
    """
    register = Register(quiz_set.sheets)
    reader = AnswerReader(dict.fromkeys(all_labels(quiz_set.sheets)), register)
    typed = {os.path.realpath(file): file for file in typed_in}
    files = {os.path.realpath(file): file for path in paths for file in _files(path, reader)} | typed
    from_tables: list[Submission] = []
    from_markers: list[Submission] = []
    named, notices = {*paths, *typed_in}, []
    for real, file in files.items():
        try:
            read = reader.read(file)
            if len(files) > 1 and file not in named and _is_the_key(file, read, register):
                raise QuizgenError(f"{file}: is the key, so it is not graded.")
            (from_markers if real in typed else from_tables).extend(read)
        except QuizgenError as error:
            notices.append(str(error))
    if notices and len(notices) == len(files):
        raise QuizgenError("\n".join(notices[:10]))
    notices += reader.notices
    counted = _assigned(register, from_tables, keep_last, notices)
    for code, submission in _assigned(register, from_markers, keep_last, notices).items():
        filed = counted.get(code)
        if filed is None or not any(filed.responses.values()):
            counted[code] = submission
        elif any(submission.responses.values()):
            # A marker who stops midway has said nothing of the other questions.
            counted[code] = submission._replace(responses=filed.responses | submission.responses)
            notices.append(
                f"{submission.file}: what was typed in for {_listed(submission.responses)} counts instead of "
                f"{filed.place}. To undo that, delete this file."
            )
    return Collected(counted, [*notices, *_gaps(register, counted)], list(files.values()))


def from_mapping(quiz_set: QuizSet, answers: Mapping[str, Mapping[str, object]]) -> Collected:
    """`answers` has the responses by label, under each sheet's code or student."""
    submissions = [
        Submission(
            f'"{who}"',
            0,
            str(who),
            {},
            {
                label_of(str(label)): "" if text is None else str(text).strip()
                for label, text in given.items()
            },
        )
        for who, given in answers.items()
    ]
    register = Register(quiz_set.sheets)
    notices: list[str] = []
    counted = _assigned(register, submissions, False, notices)
    return Collected(counted, [*notices, *_gaps(register, counted)], [])


def _files(path: Path, reader: AnswerReader) -> Iterator[Path]:
    if not path.is_dir():
        if not path.exists():
            raise QuizgenError(f"{path}: there is no such file.")
        yield path
        return
    tables = 0
    for parent, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "__MACOSX")
        for file in (Path(parent, name) for name in sorted(names) if name[0] not in ".~"):
            if file.suffix.lower() in ENDINGS:
                tables += 1
                yield file
            elif file.suffix.lower() != ".json":
                reader.notices.append(f"{file}: is not a table (CSV, TSV or xlsx), so it is not graded.")
            if tables + len(reader.notices) > MAX_FILES:
                raise QuizgenError(f"{path}: has more than the limit of {MAX_FILES:,} files.")
    if not tables:
        raise QuizgenError(f"{path}: the folder has no answer files (CSV, TSV or xlsx).")


def _is_the_key(file: Path, submissions: Sequence[Submission], register: Register) -> bool:
    """Left in a folder of answers, it would give full marks to all, the absent too."""
    if "key" not in file.stem.lower() or len(submissions) < 2:
        return False
    return all(
        each.code in register.by_code
        and keys_of(register.by_code[each.code]).items() <= each.responses.items()
        for each in submissions
    )


def _assigned(
    register: Register, submissions: Iterable[Submission], keep_last: bool, notices: list[str]
) -> dict[str, Submission]:
    counted: dict[str, Submission] = {}
    for submission in submissions:
        try:
            code = register.find(submission.code, submission.student).code
        except QuizgenError as error:
            if submission.handed_in or submission.code:
                notices.append(f"{submission.place}: not graded. {error}")
            continue
        earlier = counted.get(code)
        if earlier is None or not earlier.handed_in:
            counted[code] = submission
        elif not submission.handed_in:
            continue
        elif earlier.responses.keys().isdisjoint(submission.responses):
            earlier.responses.update(submission.responses)  # markers who share out the questions
        else:
            # An empty submission never takes the place of answers.
            has_answers, had_answers = (any(each.responses.values()) for each in (submission, earlier))
            opening = f"{submission.place}: a second submission for {code}"
            if has_answers and (keep_last or not had_answers):
                counted[code] = submission
                notices.append(f"{opening} replaces the one in {earlier.place}.")
            else:
                hint = " To count the last, add --keep last." * has_answers
                notices.append(f"{opening} is not graded. The first counts: {earlier.place}.{hint}")
    return counted


def _gaps(register: Register, counted: Mapping[str, Submission]) -> Iterator[str]:
    """A question that a file does not have at all is more likely lost than left blank."""
    lacking: dict[tuple[str, tuple[str, ...]], None] = {}
    for code, submission in counted.items():
        labels = [label for parts in register.by_code[code].labels() for label in parts]
        if missing := tuple(label for label in labels if label not in submission.responses):
            lacking[submission.file, missing] = None
        for label in sorted(submission.responses.keys() - labels):
            if submission.responses[label]:
                yield f'{submission.place}: sheet {code} has no question "{label[:20]}". That is left out.'
    for file, missing in lacking:
        verb = "are" if missing[1:] else "is"
        yield f"{file}: has no entry for {_listed(missing)}, which {verb} graded as blank."


def _listed(labels: Collection[str]) -> str:
    return ", ".join(list(labels)[:10]) + "…" * (len(labels) > 10)
