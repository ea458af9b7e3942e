"""Who a row is about: the columns that name a student, and finding that student among a set's sheets."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.sets import codes
from quizgen.sets.sheets import Sheet

Student = Mapping[str, str]
IDENTIFIERS = ("canvas_id", "id", "email", "login")

# Headers without case, accents, spaces or punctuation. Of two for one field, the earlier here wins.
_HEADERS = {
    "name": "student studentname fullname name names students learner participant pupil candidate "
    "displayname vollstandigername nomcomplet nombrecompleto nom nombre nome naam name2",
    "first": "firstname first givenname givennames forename vorname prenom nombre nome voornaam",
    "last": "lastname last surname familyname nachname nomdefamille nom apellido apellidos cognome sobrenome "
    "achternaam",
    "id": "sisuserid studentid studentnumber studentno idnumber studentidnumber sid userid candidatenumber "
    "rollnumber rollno matriculationnumber matrikelnummer idnummer numerodidentification numerodeid id",
    "email": "email emailaddress studentemail mail emailadresse adresseemail adressedecourriel courriel "
    "direcciondecorreo correoelectronico email2",
    "login": "sisloginid username login loginid netid",
    "section": "section groups group",
}
# What people put where a student has no id.
_NONE = {"-", "--", "–", "—", "?", "n/a", "#n/a", "none", "null", "tbd"}


def squeezed(header: str) -> str:
    letters = re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", header[:100].casefold()))
    return re.sub(r"^(?:whatis|enter)?your", "", letters)


def student_columns(header: list[str]) -> dict[str, int]:
    """The position of each field that the header has."""
    places: dict[str, int] = {}
    for at, cell in enumerate(header):
        places.setdefault(squeezed(cell), at)
    columns = {
        field: found[0]
        for field, names in _HEADERS.items()
        if (found := [places[name] for name in names.split() if name in places])
    }
    if "id" in places and "section" in places and ("sisloginid" in places or _opens_as_canvas(places)):
        columns["canvas_id"] = places["id"]
        if columns["id"] == places["id"]:
            del columns["id"]
    # In many languages, the word for a name is also that for one half of it.
    name, halves = columns.get("name"), {half: columns[half] for half in ("first", "last") if half in columns}
    if len(halves) == 2 and name in halves.values():
        del columns["name"]
    elif len(halves) == 1 and name is not None and name == places.get("name"):
        columns["first" if "last" in halves else "last"] = columns.pop("name")
    return columns


def _opens_as_canvas(places: Mapping[str, int]) -> bool:
    return places.get("student") == places["id"] - 1 and places["section"] == places["id"] + 1


def student_in(cells: list[str], columns: Mapping[str, int]) -> dict[str, str]:
    found = {field: " ".join(cells[at].split()) for field, at in columns.items() if at < len(cells)}
    found |= {field: "" for field in IDENTIFIERS if found.get(field, "").lower() in _NONE}
    joined = f"{found.pop('first', '')} {found.pop('last', '')}".strip()
    return {field: value for field, value in (found | {"name": found.get("name") or joined}).items() if value}


def exactly(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def loosely(text: str) -> str:
    """An id without the zeros that a spreadsheet drops, or a name's words in any order, without accents."""
    if digits := re.fullmatch(r"'?0*([0-9]+)(?:\.0)?", text):
        return digits[1]
    bare = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text.casefold()))
    return bare if "@" in bare else " ".join(sorted(re.findall(r"[^\s,.\-]+", bare)))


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
