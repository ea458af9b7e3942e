"""A set file at work: several markers may share it, and it remembers the answers that were last graded."""

import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from quizgen.classroom.decisions import Decisions
from quizgen.classroom.intake.receiving import Collected, from_files
from quizgen.classroom.locking import locked
from quizgen.errors import QuizgenError
from quizgen.sets import set_file
from quizgen.sets.sheets import QuizSet


def keyed_folder(set_path: Path) -> Path:
    """Where the answers that markers type in are kept, in a file for each sheet."""
    return set_path.with_name(f"{set_path.stem}.answers")


def typed_files(set_path: Path) -> list[Path]:
    return sorted(keyed_folder(set_path).glob("[!.~]*.csv"))


@contextmanager
def editing(path: Path) -> Iterator[tuple[QuizSet, Decisions]]:
    """The set as it is now. Changed decisions are saved at the end, and nobody else can come in between."""
    with locked(path):
        quiz_set = set_file.load(path)
        decisions = Decisions.of(quiz_set)
        before = copy.deepcopy(decisions)
        yield quiz_set, decisions
        if decisions != before:
            decisions.store(quiz_set)
            set_file.save(quiz_set, path)


def last_graded(
    path: Path, quiz_set: QuizSet, keep_last: bool | None = None, with_typed: bool = True
) -> Collected:
    """The answers of the files that were last graded, and those typed in, which count before them."""
    decisions = Decisions.of(quiz_set)
    files = [set_file.beside(path, each) for each in decisions.graded_files]
    if gone := next((each for each in files if not each.exists()), None):
        raise QuizgenError(
            f"{gone}: was last graded for {path}, and is no longer there. Run: quizgen grade {path} ANSWERS"
        )
    keep_last = decisions.keep_last if keep_last is None else keep_last
    return from_files(quiz_set, files, keep_last, typed_files(path) if with_typed else ())


def open_with_answers(
    path: Path, answers: Sequence[Path], keep_last: bool | None
) -> tuple[QuizSet, Collected]:
    """The set with these answers, which it then remembers, or without any, with those that it remembers."""
    collected = None
    try:
        with editing(path) as (quiz_set, decisions):
            if answers:
                collected = from_files(quiz_set, answers, bool(keep_last))
                # A pipe cannot be read again, and a file with no sheet of this set was given by mistake.
                if collected.submissions and all(each.is_file() or each.is_dir() for each in answers):
                    decisions.graded_files = [set_file.from_folder_of(path, each) for each in answers]
                    decisions.keep_last = bool(keep_last)
            else:
                collected = last_graded(path, quiz_set, keep_last)
                decisions.keep_last = decisions.keep_last if keep_last is None else keep_last
    except QuizgenError as error:
        if collected is None:
            raise
        collected.notices.append(f"{error} So it does not remember these answer files.")
    return quiz_set, collected
