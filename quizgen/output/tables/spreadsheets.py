"""Tables written so that a spreadsheet runs none of their text."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime

from quizgen.tables import csv_bytes, guarded

Rows = Iterable[Sequence[str | float | None]]


def _guarded(cell: str | float | None) -> str:
    if isinstance(cell, str):
        return guarded(cell)
    return "" if cell is None else f"{cell:.12g}"


def as_csv(rows: Rows, separator: str = ",") -> bytes:
    output = io.StringIO()
    csv.writer(output, delimiter=separator).writerows([_guarded(cell) for cell in row] for row in rows)
    return csv_bytes(output.getvalue())


def as_xlsx(rows: Rows) -> bytes:
    """Cells without a number are set as text, so that a `1/2` typed there does not become a date."""
    import xlsxwriter

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(1980, 1, 1)})  # the same rows give the same bytes
        sheet = book.add_worksheet()
        bold, text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        widths: dict[int, int] = {}
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                if cell == "":
                    sheet.write_blank(down, across, None, text)
                elif isinstance(cell, str):
                    sheet.write_string(down, across, cell, text if down else bold)
                    widths[across] = max(widths.get(across, 8), len(cell))
                elif cell is not None:
                    sheet.write_number(down, across, cell)
        for across, width in widths.items():
            sheet.set_column(across, across, min(width + 2, 40))
        sheet.freeze_panes(1, 1)
    return output.getvalue()


WRITERS = {"csv": as_csv, "tsv": lambda rows: as_csv(rows, "\t"), "xlsx": as_xlsx}
