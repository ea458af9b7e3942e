"""data(): columns of a variant as a CSV file, with exactly the values that its keys come from."""

import re
from typing import Any

from flint import fmpq

from quizgen.solver.evaluator import numeric
from quizgen.solver.long_values import decimal_text
from quizgen.solver.values import as_rational
from quizgen.text.document import DataFile
from quizgen.text.quantity import Quantity, TextError

MOST_FIGURES = 15  # that R, Python and spreadsheets read without loss
FILE_NAME = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)\.)\w[\w.-]{0,60}\.csv", re.IGNORECASE)


def data(name: Any, columns: Any) -> DataFile:
    """From a file's name and named lists, a column each."""
    from quizgen.tables import csv_bytes

    if not isinstance(name, str) or not FILE_NAME.fullmatch(name):
        raise TextError(
            'gives data() no plain name for its file. Use letters, digits and "-", as in "rent.csv".'
        )
    if (
        not isinstance(columns, dict)
        or not columns
        or not all(isinstance(key, str) and key for key in columns)
    ):
        raise TextError(
            'gives data() no named columns. Write data("rent.csv", {"area": area, "rent": rent}).'
        )
    for heading, entries in columns.items():
        if not isinstance(entries, list) or not entries:
            raise TextError(f'gives data() no list for its column "{heading}".')
    if len(set(map(len, columns.values()))) > 1:
        lengths = ", ".join(f"{heading} has {len(entries)}" for heading, entries in columns.items())
        raise TextError(f"gives data() columns that differ in length: {lengths}.")
    cells = [_cells(heading, entries) for heading, entries in columns.items()]
    lines = [",".join(map(_quoted, columns)), *map(",".join, zip(*cells, strict=True))]
    return DataFile(name, csv_bytes("\n".join(lines) + "\n"))


def _quoted(text: str) -> str:
    from quizgen.tables import guarded

    return '"' + guarded(text).replace('"', '""') + '"'


def _cells(heading: str, entries: list[Any]) -> list[str]:
    texts, cells = {}, []
    for entry in entries:
        if isinstance(entry, Quantity):
            value = entry.value if type(entry.value) is fmpq else as_rational(numeric(entry.value))
            digits = decimal_text(value) if entry.cut is None else None
            if digits is None or (len(digits) > MOST_FIGURES and _figures(digits) > MOST_FIGURES):
                raise TextError(
                    f'gives data() the column "{heading}" with digits cut off, so the key would not follow '
                    'from the file. Round it where it is made, as in "round(…, 2)" under "given" or "steps", '
                    "and give data() that name with no filter."
                )
            cells.append(digits)
        elif isinstance(entry, bool):
            cells.append(str(int(entry)))
        elif isinstance(entry, str):
            if entry not in texts:
                texts[entry] = _quoted(entry)
            cells.append(texts[entry])
        else:
            raise TextError(f'gives data() a column "{heading}" that has more than numbers and text.')
    return cells


def _figures(digits: str) -> int:
    return len(digits.partition("e")[0].replace(".", "").strip("-0"))
