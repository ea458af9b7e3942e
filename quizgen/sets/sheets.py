"""A set: the sheets of one exam, each with its own numbers."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, count
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple

from quizgen.bank.exam import Exam, Section
from quizgen.bank.template import Part, Template
from quizgen.bank.template_file import read_template
from quizgen.errors import QuizgenError
from quizgen.sets import codes
from quizgen.solver.randomness import Stream, derive_seed
from quizgen.variants.draw import draw
from quizgen.variants.record import Record, restore
from quizgen.variants.variant import Variant
from quizgen.workers import map_in_processes

MAX_SHEETS = 100_000
MAX_QUESTIONS = 1_000_000
_KEPT_VARIANTS = 12_000
_BATCH, _WORTH_A_WORKER = 100, 4  # problems, and batches


class Question(NamedTuple):
    record: Record
    section: int  # its position in the exam


class Sheet(NamedTuple):
    code: str
    student: Mapping[str, str]  # "name" and whatever else the roster gave; empty for an unnamed copy
    questions: tuple[Question, ...]

    def labels(self) -> list[list[str]]:
        """For each question, the label of each part: "1a", "1b", or "2" where there is one."""
        return [part_labels(number, len(each.record.keys)) for number, each in enumerate(self.questions, 1)]


def part_labels(number: int | None, parts: int) -> list[str]:
    return list(_part_labels(number, parts))


@cache
def _part_labels(number: int | None, parts: int) -> tuple[str, ...]:
    return tuple(f"{number or ''}{letter}" for letter in (ascii_lowercase[:parts] if parts > 1 else [""]))


def all_labels(sheets: Iterable[Sheet]) -> list[str]:
    """Each label that any sheet has, in order. Sheets differ where the exam varies its problems."""
    shapes = {
        (number, len(each.record.keys)) for sheet in sheets for number, each in enumerate(sheet.questions, 1)
    }
    return list(dict.fromkeys(label for shape in sorted(shapes) for label in part_labels(*shape)))


@dataclass(eq=False)
class QuizSet:
    """It holds its templates' text, so that it prints and grades the same whatever becomes of the bank."""

    exam: Exam
    seed: int
    sources: dict[str, str]  # each template's YAML by id
    sheets: list[Sheet] = field(default_factory=list)
    marking: dict[str, Any] = field(default_factory=dict)  # what the teacher has settled since
    file: str = "the set"  # for messages
    # Keys that the templates no longer give, as (problem, part): (stored, recomputed). The stored ones count.
    differing_keys: dict[tuple[str, str], tuple[str, str]] = field(default_factory=dict)
    origins: dict[str, Path] = field(default_factory=dict)  # the files of the teacher's own templates
    templates: dict[str, Template] = field(default_factory=dict, repr=False)
    _variants: dict[tuple[object, ...], Variant] = field(default_factory=dict, repr=False)
    _parts: dict[tuple[str, ...], list[Part]] = field(default_factory=dict, repr=False)

    def __repr__(self) -> str:
        return f"<QuizSet {self.exam.title!r} of {len(self.sheets)} sheets>"

    def template(self, problem_id: str) -> Template:
        if problem_id not in self.templates:
            file = f"{self.file} ({problem_id})"
            self.templates[problem_id] = read_template(
                problem_id, self.sources[problem_id], file, stored=True
            )
        return self.templates[problem_id]

    def sheet(self, code: str) -> Sheet:
        """The sheet with this code, however it was spaced or cased."""
        wanted = codes.tidy(code)
        if found := next((sheet for sheet in self.sheets if sheet.code == wanted), None):
            return found
        raise QuizgenError(codes.explain_unknown(code, [sheet.code for sheet in self.sheets]))

    def variant(self, question: Question) -> Variant:
        record = question.record
        label = (
            record.problem,
            *record.given.items(),
            *record.keys.items(),
            *((part, *layout) for part, layout in record.layouts.items()),
        )
        if label not in self._variants:
            template = self.template(record.problem)
            try:
                variant, differing = restore(template, record)
            except QuizgenError as error:
                raise QuizgenError(
                    f"{self.file}: the set file is damaged ({str(error).rstrip('.')})."
                ) from None
            for part, recomputed in differing.items():
                self.differing_keys[record.problem, part] = (record.keys[part], recomputed)
            if len(self._variants) >= _KEPT_VARIANTS:
                self._variants.popitem()  # what repeats is most likely among the first to be kept
            self._variants[label] = variant
        return self._variants[label]

    def parts(self, question: Question) -> list[Part]:
        """The parts that are asked, which is known without working the problem."""
        record = question.record
        label = (record.problem, *record.keys)
        if label not in self._parts:
            self._parts[label] = [asked.part for asked in self.variant(question).parts]
        return self._parts[label]

    def points(self, question: Question) -> list[float]:
        """What each part that is asked is worth."""
        asked = [part.points for part in self.parts(question)]
        total = self.exam.sections[question.section].points
        return asked if total is None or not sum(asked) else [total * each / sum(asked) for each in asked]

    def add_sheets(
        self,
        students: Collection[Mapping[str, str]],
        progress: Callable[[int], None] | None = None,
        workers: int = 1,
    ) -> list[Sheet]:
        """A sheet for each student. It depends on the seed and its position alone, so no other changes."""
        first, each_has = len(self.sheets), sum(section.pick for section in self.exam.sections)
        positions = range(first, first + len(students))
        if positions.stop > MAX_SHEETS or positions.stop * each_has > MAX_QUESTIONS:
            raise QuizgenError(
                f"A set can have {MAX_SHEETS:,} sheets and {MAX_QUESTIONS:,} problems at most."
            )
        taken, common = {sheet.code for sheet in self.sheets}, pick_problems(self.exam, self.seed)
        salt = derive_seed(self.seed, *(problem for _, problem in common))

        def drawn(batch: range) -> list[tuple[Question, ...]]:
            picks = (
                pick_problems(self.exam, self.seed, at) if self.exam.vary_problems else common for at in batch
            )
            return [tuple(self._questions(picked, at)) for picked, at in zip(picks, batch, strict=True)]

        size = 1 + _BATCH // each_has
        batches = [positions[at : at + size] for at in range(0, len(positions), size)]
        done = map_in_processes(drawn, batches, min(workers, len(batches) // _WORTH_A_WORKER))
        for questions, (position, student) in zip(
            chain.from_iterable(done), enumerate(students, first), strict=True
        ):
            code = next(
                each for each in (codes.make(salt, position, retry) for retry in count()) if each not in taken
            )
            taken.add(code)
            self.sheets.append(Sheet(code, student, questions))
            if progress:
                progress(1)
        return self.sheets[first:]

    def _questions(self, picked: list[tuple[int, str]], position: int) -> Iterable[Question]:
        earlier: dict[str, list[Record]] = {}
        for at, problem in picked:
            section, repeats = self.exam.sections[at], earlier.setdefault(problem, [])
            # A problem that comes twice on a sheet gets other numbers, where it has others to give.
            for retry in range(10):
                seed = derive_seed(self.seed, position, len(repeats), retry)
                record = Record.of(draw(self.template(problem), seed, None, section.as_choice, section.part))
                if not any(record[2:] == other[2:] for other in repeats):
                    break
            repeats.append(record)
            yield Question(record, at)


def pick_problems(exam: Exam, *seed: int) -> list[tuple[int, str]]:
    """The (section, id) of each problem. Selectors take turns, and none repeats while another is unused."""
    stream, picked = Stream("problems", *seed), []
    uses = dict.fromkeys(exam.ids, 0)
    for at, section in enumerate(exam.sections):
        turns = [
            (turn, each)
            for group in stream.shuffled(section.groups)
            for turn, each in enumerate(stream.shuffled(group))
        ]
        queue = list(dict.fromkeys(each for _, each in sorted(turns, key=lambda pair: pair[0])))
        chosen = []
        for _ in range(section.pick):
            chosen.append(problem := min(queue, key=uses.__getitem__))
            uses[problem] += 1
        listed = [each for group in section.groups for each in group]
        picked += [(at, problem) for problem in sorted(chosen, key=listed.index)]
    return picked


def _with_equal_points(section: Section, templates: Mapping[str, Template]) -> Section:
    """Students who get different problems must still be marked out of one total."""
    pool = [templates[each].parts for group in section.groups for each in group]
    if section.part or section.as_choice:
        totals = [part.points for parts in pool for part in parts if section.part in ("", part.name)]
    else:
        totals = [sum(part.points for part in parts) for parts in pool]
    if section.points is not None or len(set(totals)) == 1:
        return section
    return section._replace(points=max(1, round(sum(totals) / len(totals))))


def new_set(exam: Exam, template: Callable[[str], Template], seed: int) -> QuizSet:
    """A set with no sheets yet. It keeps the templates that any later sheet could need."""
    ids = exam.ids if exam.vary_problems else [problem for _, problem in pick_problems(exam, seed)]
    templates = {each: template(each) for each in ids}
    if exam.vary_problems:
        exam = exam._replace(sections=tuple(_with_equal_points(each, templates) for each in exam.sections))
    return QuizSet(exam, seed, {each: templates[each].source for each in templates}, templates=templates)
