"""New keys for a printed set, from templates that have been put right."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from quizgen.bank.bank import Bank
from quizgen.bank.template import Template
from quizgen.bank.template_file import read_template
from quizgen.bank.yaml_file import read_text
from quizgen.classroom.decisions import Decisions, FormerKeys
from quizgen.classroom.enrolling import own_files
from quizgen.classroom.marking.results import Answer, MarkedSheet, Results
from quizgen.errors import QuizgenError
from quizgen.files import read_bytes, write_atomically
from quizgen.pages import compose
from quizgen.sets.envelope import SET_FILE
from quizgen.sets.sheets import QuizSet
from quizgen.variants.record import Record, recompute
from quizgen.variants.variant import Variant

_PRINTED = {
    "ask": "wording",
    "options": "options",
    "rule": "rule for answering",
    "unit": "unit",
    "points": "points",
}


class KeyChange(NamedTuple):
    code: str
    label: str
    old: str
    new: str


class Rekeyed(NamedTuple):
    quiz_set: QuizSet
    problems: list[str]  # those whose template or keys changed
    keys: list[KeyChange]
    missing: list[str]  # a sentence for each template that was not found
    refused: dict[str, str]  # why, for each problem that is left as it was


def _current(quiz_set: QuizSet, bank: Bank, problem: str) -> Template | None:
    """A shipped problem of the same id never stands in for the teacher's own."""
    if (file := quiz_set.origins.get(problem)) and problem not in own_files(bank):
        return read_template(problem, read_text(file), str(file)) if file.is_file() else None
    return bank.template(problem) if problem in bank.paths else None


def rekey(quiz_set: QuizSet, bank: Bank, accept_old: bool, progress: Callable[[int], None]) -> Rekeyed:
    """A copy of the set, with each template as it is today and the numbers that were printed."""
    sources, origins, sheets = dict(quiz_set.sources), dict(quiz_set.origins), list(quiz_set.sheets)
    new = replace(quiz_set, sources=sources, origins=origins, sheets=sheets)
    outcome, decisions = Rekeyed(new, [], [], [], {}), Decisions.of(quiz_set)
    for problem in quiz_set.sources:
        template = _current(quiz_set, bank, problem)
        if template is None:
            where = f" at {quiz_set.origins[problem]}" if problem in quiz_set.origins else ""
            outcome.missing.append(
                f"The template of {problem} is not found{where}. Give its bank with --bank."
            )
            continue
        try:
            records = list(_records(quiz_set, template))
        except QuizgenError as error:
            outcome.refused[problem] = str(error)
            continue
        former, before = FormerKeys(problem, quiz_set.sources[problem], {}), len(outcome.keys)
        for at, number, record in records:
            sheet = new.sheets[at]
            old = sheet.questions[number].record
            former.keys.setdefault(sheet.code, {})[str(number + 1)] = old.keys
            if record.keys != old.keys:
                outcome.keys.extend(
                    KeyChange(sheet.code, label, old.keys[name], record.keys[name])
                    for label, name in zip(sheet.labels()[number], old.keys, strict=True)
                    if old.keys[name] != record.keys[name]
                )
                questions = list(sheet.questions)
                questions[number] = questions[number]._replace(record=record)
                sheets[at] = sheet._replace(questions=tuple(questions))
        if template.source != quiz_set.sources[problem] or len(outcome.keys) > before:
            outcome.problems.append(problem)
            sources[problem] = template.source
            if file := own_files(bank).get(problem):
                origins[problem] = file
            if accept_old:
                decisions.former_keys.append(former)
        progress(1)
    decisions.store(new)
    return outcome


def _records(quiz_set: QuizSet, template: Template) -> Iterator[tuple[int, int, Record]]:
    """The position of each sheet and question that sets this problem, with its new record."""
    edited = template.source != quiz_set.sources[template.id]
    if [part.name for part in template.parts] != [part.name for part in quiz_set.template(template.id).parts]:
        raise QuizgenError("its parts are not those that were printed")
    for at, sheet in enumerate(quiz_set.sheets):
        for number, question in enumerate(sheet.questions):
            if question.record.problem == template.id:
                variant = recompute(template, question.record)
                if edited and (what := _difference(quiz_set.variant(question), variant)):
                    raise QuizgenError(
                        f"the printed {what} of question {number + 1} on sheet {sheet.code} would change"
                    )
                yield at, number, Record.of(variant)


def _difference(old: Variant, new: Variant) -> str:
    was, now = compose.question(old), compose.question(new)
    if was.body != now.body:
        return "wording"
    for before, after in zip(was.parts, now.parts, strict=True):
        for field, what in _PRINTED.items():
            if getattr(before, field) != getattr(after, field):
                return what
    return ""


def changed_marks(before: Results, after: Results) -> Iterator[tuple[MarkedSheet, Answer, Answer]]:
    for old, new in zip(before.sheets, after.sheets, strict=True):
        for was, now in zip(old.answers, new.answers, strict=True):
            if was.points != now.points:
                yield new, was, now


def back_up(path: Path) -> Path:
    """A copy beside the set file, under a name that no earlier copy has."""
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    backup = next(name for name in names if not name.exists())
    write_atomically(backup, read_bytes(path, SET_FILE.max_bytes))
    return backup


def labels_of(quiz_set: QuizSet, problem: str) -> set[str]:
    return {
        label
        for sheet in quiz_set.sheets
        for question, labels in zip(sheet.questions, sheet.labels(), strict=True)
        if question.record.problem == problem
        for label in labels
    }
