"""The columns of a table that name a student."""

import re
import unicodedata
from collections.abc import Mapping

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
