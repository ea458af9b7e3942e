"""From files and folders of answers to one submission for each sheet."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.classroom.answer_file import AnswerReader, Submission, label_of
from quizgen.classroom.students import Register
from quizgen.classroom.tables import ENDINGS
from quizgen.errors import QuizgenError
from quizgen.variants.sheets import QuizSet, all_labels

MAX_FILES = 200_000


class Collected(NamedTuple):
    submissions: dict[str, Submission]  # by sheet code
    notices: list[str]  # what was passed over, and why
    files: list[Path]


def from_files(quiz_set: QuizSet, paths: Sequence[Path], keep_last: bool = False) -> Collected:
    """Among several files, one that cannot be read is reported while the rest are graded."""
    register = Register(quiz_set.sheets)
    reader = AnswerReader(dict.fromkeys(all_labels(quiz_set.sheets)), register)
    files = list({os.path.realpath(file): file for path in paths for file in _files(path, reader)}.values())
    submissions: list[Submission] = []
    faults = []
    for file in files:
        try:
            submissions += reader.read(file)
        except QuizgenError as error:
            faults.append(str(error))
    if faults and len(faults) == len(files):
        raise QuizgenError("\n".join(faults[:10]))
    return _assigned(register, submissions, keep_last, faults + reader.notices, files)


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
    return _assigned(Register(quiz_set.sheets), submissions, False, [], [])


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


def _assigned(
    register: Register,
    submissions: Iterable[Submission],
    keep_last: bool,
    notices: list[str],
    files: list[Path],
) -> Collected:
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
    return Collected(counted, notices + list(_gaps(register, counted)), files)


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
        listed = ", ".join(missing[:10]) + "…" * (len(missing) > 10)
        yield f"{file}: has no entry for {listed}, which is graded as blank."
