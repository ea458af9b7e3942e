"""The set file: the teacher's record of a set, as JSON with one line for each sheet."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import orjson

from quizgen.bank.exam import Exam, Section
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes, write_atomically
from quizgen.sets.sheets import Question, QuizSet, Sheet
from quizgen.variants.record import Record

FORMAT = 1
MAX_BYTES = 1_000_000_000


def save(quiz_set: QuizSet, path: Path) -> None:
    exam = quiz_set.exam
    head = {
        "format": FORMAT,
        # As text, since not every JSON reader keeps a long integer.
        "seed": str(quiz_set.seed),
        "exam": exam._asdict() | {"sections": [section._asdict() for section in exam.sections]},
        "templates": quiz_set.sources,
        "origins": {problem: from_folder_of(path, file) for problem, file in quiz_set.origins.items()},
        "marking": quiz_set.marking,
    }
    sheets = b",\n".join(orjson.dumps(_sheet_data(sheet)) for sheet in quiz_set.sheets)
    opening = orjson.dumps(head, option=orjson.OPT_INDENT_2).removesuffix(b"\n}")
    write_atomically(path, opening + b',\n  "sheets": [\n' + sheets + b"\n]}\n")


def from_folder_of(path: Path, file: Path) -> str:
    """How a set file names another file, so that they can be moved together."""
    try:
        return Path(os.path.relpath(file.resolve(), path.resolve().parent)).as_posix()
    except ValueError:  # on another Windows drive
        return file.resolve().as_posix()


def beside(path: Path, stored: str) -> Path:
    """The file that a set file names, from the working folder if it is within that."""
    file = Path(os.path.normpath(path.resolve().parent / stored.replace("\0", "")))
    return file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file


def _sheet_data(sheet: Sheet) -> dict[str, Any]:
    # Keys are pairs, since their order gives the parts their letters and a JSON tool may sort an object.
    questions = [
        {
            **record._asdict(),
            "figures": dict(record.figures),
            "keys": list(record.keys.items()),
            "section": section,
        }
        for record, section in sheet.questions
    ]
    return {"code": sheet.code, "student": sheet.student, "questions": questions}


def load(path: Path) -> QuizSet:
    try:
        data = orjson.loads(read_bytes(path, MAX_BYTES).removeprefix(b"\xef\xbb\xbf"))
    except orjson.JSONDecodeError as error:
        raise QuizgenError(
            f"{path}: is not a set file, or is damaged (its JSON breaks off at line {error.lineno})."
        ) from None
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise QuizgenError(f'{path}: is not a set file. Make one with "quizgen generate -o".')
    if data["format"] > FORMAT:
        raise QuizgenError(
            f"{path}: is in format {data['format']}, from a newer quizgen. Upgrade quizgen to open it."
        )
    if "templates" not in data and "handout" in data:
        raise QuizgenError(f'{path}: is a handout, not a set file. Open it with "quizgen take".')
    try:
        return _quiz_set(data, path)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else "a value is not of the right kind"
        raise QuizgenError(f"{path}: the set file is damaged ({cause}). Restore it from a copy.") from None


def _typed(value: Any, *kinds: type | None) -> Any:
    if (None if value is None else type(value)) not in kinds:
        raise TypeError
    return value


def _texts(mapping: Any) -> Any:
    """A mapping of text. Joining is the quickest check that each value is."""
    "".join(mapping.values())
    return mapping


def _quiz_set(data: dict[str, Any], path: Path) -> QuizSet:
    stored = data["exam"]
    exam = Exam(
        _typed(stored["title"], str),
        tuple(map(_section, _typed(stored["sections"], list))),
        _typed(stored["instructions"], str),
        _typed(stored["minutes"], int, None),
        _typed(stored["vary_problems"], bool),
    )
    sources = _texts(data["templates"])
    sheets = list(_sheets(_typed(data["sheets"], list), sources, len(exam.sections)))
    if data["format"] < 1 or not sheets or len({sheet.code for sheet in sheets}) < len(sheets):
        raise ValueError
    origins = {
        problem: beside(path, stored).absolute() for problem, stored in _texts(data["origins"]).items()
    }
    marking = _typed(data["marking"], dict)
    return QuizSet(exam, int(data["seed"]), sources, sheets, marking, str(path), origins=origins)


def _section(data: dict[str, Any]) -> Section:
    groups = tuple(
        tuple(_typed(each, str) for each in _typed(group, list)) for group in _typed(data["groups"], list)
    )
    if not all(groups) or not groups or _typed(data["pick"], int) < 1:
        raise ValueError
    return Section(
        groups,
        data["pick"],
        _typed(data["points"], float, int, None),
        _typed(data["as_choice"], bool),
        _typed(data["part"], str),
        _typed(data["title"], str),
    )


def _sheets(stored: list[Any], sources: dict[str, str], sections: int) -> Iterable[Sheet]:
    # Each is let go once it is read, so that a large set is not held twice.
    stored.reverse()
    while stored:
        sheet, questions = stored.pop(), []
        for each in _typed(sheet["questions"], list):
            record = Record(
                each["problem"],
                _typed(each["seed"], int),
                _texts(each["given"]),
                _texts(dict(each["keys"])),
                each["layouts"],
                each.get("figures", {}),
            )
            if record.problem not in sources:
                raise KeyError(record.problem)
            if not record.keys or not 0 <= _typed(each["section"], int) < sections:
                raise ValueError
            for layout in record.layouts.values():
                for entry in _typed(layout, list):
                    _typed(entry, int, str)
            questions.append(Question(record, each["section"]))
        if not questions:
            raise ValueError
        yield Sheet(_typed(sheet["code"], str), _texts(sheet["student"]), tuple(questions))
