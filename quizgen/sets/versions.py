"""Versions: a few papers that a class shares, in place of one for each student."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from string import ascii_uppercase

from quizgen.errors import QuizgenError
from quizgen.sets.drawing import with_papers, with_sheets
from quizgen.sets.sheets import QuizSet, Sheet

MAX_VERSIONS = len(ascii_uppercase)


def papers_of(quiz_set: QuizSet) -> list[Sheet]:
    """One sheet of each version, in the order of their letters."""
    papers = {sheet.version: sheet for sheet in quiz_set.sheets if sheet.version}
    return [papers[letter] for letter in sorted(papers)]


def with_versions(empty: QuizSet, count: int, students: Collection[Mapping[str, str]] | None) -> QuizSet:
    """A new set's first sheets: one for each student, or without students a shared paper of each version."""
    if not 1 <= count <= MAX_VERSIONS:
        raise QuizgenError(f"A set can have 1 to {MAX_VERSIONS} versions.")
    if students is not None and len(students) < count:
        raise QuizgenError(f"{count} versions need {count} sheets or more, and there are {len(students)}.")
    drawn = with_sheets(empty, [{}] * count)
    papers = [
        sheet._replace(version=letter, is_shared=True)
        for sheet, letter in zip(drawn.sheets, ascii_uppercase, strict=False)
    ]
    return replace(empty, sheets=papers) if students is None else dealt(empty, papers, students)


def dealt(quiz_set: QuizSet, papers: list[Sheet], students: Collection[Mapping[str, str]]) -> QuizSet:
    """The set with a sheet for each student, under its own code. The versions go round in turn."""
    first = sum(bool(sheet.version) and not (sheet.is_shared or sheet.copy_of) for sheet in quiz_set.sheets)
    turns = (papers[turn % len(papers)] for turn in range(first, first + len(students)))
    return with_papers(quiz_set, students, (paper._replace(is_shared=False, copy_of="") for paper in turns))


def with_shared_papers(quiz_set: QuizSet, count: int) -> QuizSet:
    """The set with a paper to photocopy for each of its versions, if it has none yet."""
    papers = papers_of(quiz_set)
    if count != len(papers):
        raise QuizgenError(
            f"{quiz_set.file}: was drawn in {len(papers) or 'no'} versions, and that cannot change."
        )
    if any(sheet.is_shared for sheet in quiz_set.sheets):
        raise QuizgenError(f"{quiz_set.file}: already has a shared paper of each version.")
    shared = (paper._replace(is_shared=True, copy_of="") for paper in papers)
    return with_papers(quiz_set, [{}] * count, shared)
