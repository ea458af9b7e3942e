"""A table of data as people save it, read as named columns of exact numbers or of text."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.solver.numbers import from_decimal
from quizgen.solver.values import Value
from quizgen.tables import NumberCell, Row, tables_in

MAX_TABLE_BYTES = 5_000_000
_MISSING = frozenset(("", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", ".", "?"))
# A leading zero makes a code, such as a postcode, and no number.
_NUMBER = (
    r"[-+−]?(?=[.,]?\d)(?:0|[1-9]\d{{0,30}}|[1-9]\d{{0,2}}(?:[{groups}]\d{{3}})+)?"
    r"(?:[{mark}]\d{{0,30}})?(?:[eE][-+]?\d\d?)?"
)
_GROUPS = {".": ",' \xa0\u202f", ",": ".' \xa0\u202f"}  # by decimal mark
_NUMBERS = {mark: re.compile(_NUMBER.format(groups=_GROUPS[mark], mark=mark), re.ASCII) for mark in ".,"}
_MOSTLY = 0.8  # a column with this share of numbers is meant to have nothing else


def read_columns(name: str, data: bytes, wanted: Sequence[str] = ()) -> dict[str, list[Value]]:
    """The wanted columns, or all of them, without the rows that lack a value in any of those."""
    table = tables_in(name, data, lambda cells: min(2, sum(map(bool, cells))))[0]
    if not table.rows or all(_is_number(heading) for heading in table.header if heading):
        raise QuizgenError(f"{name}: needs a row that names the columns, and rows of data under it.")
    width = len(table.header)
    if long_row := next((number for number, cells in table.rows if any(cells[width:])), None):
        raise QuizgenError(f"{name}, row {long_row}: has more cells than the header has names.")
    places = _places(name, table.header, wanted)
    rows = [(number, cells + [""] * (width - len(cells))) for number, cells in table.rows]
    mark = _decimal_mark(
        name, [[cells[at] for _, cells in rows] for at in range(width)], list(places.values())
    )
    rows = [row for row in rows if _MISSING.isdisjoint(row[1][at] for at in places.values())]
    # A column of occasional remarks must not cost most of the rows unnoticed.
    if not rows or (not wanted and 2 * len(rows) < len(table.rows)):
        raise QuizgenError(
            f"{name}: only {len(rows):,} of its {len(table.rows):,} rows have a value in every column. "
            'Name the columns in use under "columns".'
        )
    return {field: _column(name, field, rows, at, mark) for field, at in places.items()}


def _field_name(heading: str) -> str:
    """A name that a formula can use: "Sepal.Length" is Sepal_Length, and "2024" is x2024."""
    name = re.sub(r"\W+", "_", heading).strip("_")
    return f"x{name}" if name[:1].isdigit() else name


def _places(name: str, header: list[str], wanted: Sequence[str]) -> dict[str, int]:
    """Each field's position. A column with no heading, as R's row names have, is left out."""
    fields = [_field_name(heading) for heading in header]
    counts, chosen = Counter(filter(None, fields)), [_field_name(heading) for heading in wanted]
    for field in chosen or counts:
        if not counts[field]:
            hint = did_you_mean(field, counts) or f" It has: {', '.join(counts)}."
            raise QuizgenError(f'{name}: has no column "{field}".{hint}')
        if counts[field] > 1:
            raise QuizgenError(f'{name}: has two columns called "{field}". Rename one.')
    return {field: fields.index(field) for field in chosen or counts}


def _is_number(cell: str) -> bool:
    return any(pattern.fullmatch(cell) for pattern in _NUMBERS.values())


def _decimal_mark(name: str, columns: list[list[str]], used: list[int]) -> str:
    """The mark that the file's numbers show. Alone, "1,200" could be either, so it is refused."""
    shown: dict[str, str] = {}
    doubtful = ""
    for at, column in enumerate(columns):
        cells = {cell for cell in column if type(cell) is not NumberCell} - _MISSING
        readings = {cell: [mark for mark in ".," if _NUMBERS[mark].fullmatch(cell)] for cell in sorted(cells)}
        if sum(map(bool, readings.values())) < _MOSTLY * len(cells):
            continue
        for cell, marks in readings.items():
            if len(marks) == 1:
                shown.setdefault(marks[0], cell)
            elif marks and "," in cell and at in used:
                doubtful = cell
    if len(shown) == 2:
        raise QuizgenError(f'{name}: has both "{shown["."]}" and "{shown[","]}". Use one decimal mark.')
    if doubtful and not shown:
        raise QuizgenError(
            f'{name}: has "{doubtful}", whose comma could mark thousands or decimals. '
            "Save the numbers with a decimal point and no separator for thousands."
        )
    return next(iter(shown), ".")


def _column(name: str, field: str, rows: list[Row], at: int, mark: str) -> list[Value]:
    plain = str.maketrans({"−": "-", "+": None, mark: ".", **dict.fromkeys(_GROUPS[mark])})
    exact = cache(from_decimal)
    cells = [cells[at] for _, cells in rows]
    is_number = [type(cell) is NumberCell or bool(_NUMBERS[mark].fullmatch(cell)) for cell in cells]
    if all(is_number):
        return [exact(cell if type(cell) is NumberCell else cell.translate(plain)) for cell in cells]
    others = [
        (number, cell) for (number, _), cell, fits in zip(rows, cells, is_number, strict=True) if not fits
    ]
    if len(cells) - len(others) >= _MOSTLY * len(cells) and not all(cell.isdigit() for _, cell in others):
        number, cell = others[0]
        raise QuizgenError(
            f'{name}, row {number}: has "{cell[:40]}" among the numbers of "{field}". '
            "Put it right, or leave the cell empty."
        )
    return list(map(str, cells))
