"""The files that selectors name: templates, and exams too."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from quizgen.bank.bank import EXAMS, Bank
from quizgen.bank.exam import is_exam_file
from quizgen.errors import QuizgenError


class Target(NamedTuple):
    selector: str  # names this file alone
    path: Path
    is_exam: bool
    banks: tuple[Path, ...]


def find_targets(selectors: Sequence[str], banks: Sequence[Path] = ()) -> list[Target]:
    """Without selectors, the whole bank."""
    bank = Bank(banks)
    found: dict[str, Target] = {}
    for name, path, is_exam in _named(bank, selectors):
        found.setdefault(os.path.realpath(path), Target(name, path, is_exam, tuple(banks)))
    return list(found.values())


def _named(bank: Bank, selectors: Sequence[str]) -> Iterator[tuple[str, Path, bool]]:
    exams = {name: (name, path, True) for name, path in bank.exams.items()}
    if not selectors:
        yield from ((each, bank.paths[each], False) for each in bank.ids)
        yield from exams.values()
    for selector in selectors:
        if f"{selector.rstrip('/')}/" == EXAMS and exams:
            yield from exams.values()
        elif (name := selector.removeprefix(EXAMS)) in exams and name not in bank.ids:
            yield exams[name]
        else:
            yield from _matching(bank, selector)


def _matching(bank: Bank, selector: str) -> Iterator[tuple[str, Path, bool]]:
    exams = sorted((Path(selector).expanduser() / EXAMS).glob("*.y*ml")) if selector else []
    try:
        ids = bank.matches(selector)
    except QuizgenError:
        if not exams:
            raise
        ids = []
    for each in ids:
        path = bank.paths[each]
        yield (each, path, False) if each in bank.ids else (str(path), path, _is_exam(path))
    yield from ((str(path), path, True) for path in exams)


def _is_exam(path: Path) -> bool:
    with suppress(QuizgenError):
        return is_exam_file(path)
    return False
