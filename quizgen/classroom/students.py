"""Finding the student whom a row is about among a set's sheets."""

import unicodedata
from collections.abc import Iterable, Iterator

from quizgen.classroom.roster.columns import IDENTIFIERS, Student
from quizgen.classroom.roster.names import exactly, loosely
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.sets import codes
from quizgen.sets.sheets import Sheet


class Register:
    """A set's sheets, by code and by all that is known of their students."""

    def __init__(self, sheets: Iterable[Sheet]) -> None:
        self.by_code = {sheet.code: sheet for sheet in sheets}
        self._exact: dict[str, set[str]] = {}
        self._loose: dict[str, set[str]] = {}
        self._hints = 20  # each searches the whole class
        for code, sheet in self.by_code.items():
            for value in _known_by(sheet.student):
                self._exact.setdefault(exactly(value), set()).add(code)
                self._loose.setdefault(loosely(value), set()).add(code)

    def matches(self, value: str) -> set[str]:
        return self._exact.get(exactly(value)) or self._loose.get(loosely(value)) or set()

    def find(self, code: str, student: Student) -> Sheet:
        """The sheet that a row is for. It is never guessed, as a wrong one gives the marks to another."""
        sheet = self.by_code.get(code) or self.by_code.get(codes.tidy(code))
        if sheet and student.items() <= sheet.student.items():
            return sheet
        values = list(_known_by(student))
        found = [each for each in map(self.matches, values) if each]
        named = set.intersection(*found) if found else set()
        if sheet:
            theirs = named or set().union(*found)
            if theirs and sheet.code not in theirs:
                whose = f"whose sheet is {min(theirs)}" if len(theirs) == 1 else "which fits other sheets"
                who = next(each for each in values if self.matches(each))
                raise QuizgenError(f'The code {sheet.code} is not that of "{who[:60]}", {whose}.')
            return sheet
        if code and not (named := self.matches(code) or named) & self.matches(code):
            hint = f' The sheet of "{values[0][:60]}" is {min(named)}.' if len(named) == 1 else ""
            raise QuizgenError(codes.explain_unknown(code, [] if hint else self._near(self.by_code)) + hint)
        if len(named) == 1:
            return self._unless_another(self.by_code[min(named)], student)
        return self._by_code_as_name(code or next(iter(values), ""), named or set().union(*found))

    def _unless_another(self, sheet: Sheet, student: Student) -> Sheet:
        """An id has no check character, so one slip makes it a classmate's. A name beside it shows that."""
        typed, known = student.get("name", ""), sheet.student.get("name", "")
        by_id_alone = not any(self.matches(student.get(field, "")) for field in ("name", "email", "login"))
        has_name = known not in map(sheet.student.get, IDENTIFIERS)
        if typed and has_name and by_id_alone and not {*loosely(typed).split()} & {*loosely(known).split()}:
            raise QuizgenError(f'The id is that of "{known}", but the name is "{typed[:60]}". Put one right.')
        return sheet

    def _by_code_as_name(self, typed: str, several: set[str]) -> Sheet:
        if sheet := self.by_code.get(codes.tidy(typed)):
            return sheet
        if several:
            listed = ", ".join(sorted(several)[:5])
            raise QuizgenError(f'"{typed[:60]}" fits more than one sheet ({listed}). Give the sheet code.')
        if not typed:
            raise QuizgenError("There is no sheet code or student.")
        if not self._exact:
            raise QuizgenError(f'"{typed[:60]}" is no sheet code, and this set has no roster. Give the code.')
        known = self._near(each for sheet in self.by_code.values() for each in _known_by(sheet.student))
        raise QuizgenError(f'The student "{typed[:60]}" is unknown.{did_you_mean(typed, known)}')

    def _near(self, known: Iterable[str]) -> list[str]:
        self._hints -= 1
        return list(known) if self._hints >= 0 and len(self.by_code) <= 5000 else []


def _known_by(student: Student) -> Iterator[str]:
    return (student[field] for field in ("name", *IDENTIFIERS) if student.get(field))


def file_stem(sheet: Sheet, name: str = "") -> str:
    """A file name that is safe on any system, and that no other sheet of the set has."""
    words = "".join(
        letter if unicodedata.category(letter)[0] in "LMN" else " "
        for letter in f"{(name or sheet.student.get('name', ''))[:50]} {sheet.code}"
    )
    return "-".join(words.split())
