"""Where a chain of equalities, or a table of many columns, breaks when it is too wide."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar
from xml.etree.ElementTree import Element, fromstring

from quizgen.text.document import Inlines, Table, plain_text
from quizgen.text.math.mathml import Atom, atoms, is_fenced, width

Term = TypeVar("Term")

_NUMBER = re.compile(r"[-−+$]?[\d.,]+%?")
_LONG_TABLE, _SHORTEST_RUN, _LONGEST_RUN = 16, 8, 40  # rows


def terms(row: list[Atom], depth: int = 0) -> list[list[Atom]]:
    """A row cut before each relation or operator, and after each comma, within `depth` brackets."""
    cut: list[list[Atom]] = []
    for atom in row:
        last = cut[-1][-1] if cut else None
        starts = atom.role in ("relation", "binary") and atom.depth <= depth
        if (
            last is None
            or (starts and last.role != "relation")
            or (last.role == "comma" and last.depth <= depth)
        ):
            cut.append([])
        cut[-1].append(atom)
    return cut


def row_width(row: list[Atom]) -> float:
    return sum(width(atom.node) for atom in row)


def typeset_terms(math: Element, room: float) -> list[list[Atom]]:
    """Terms for paper and HTML. A fraction or root far too wide for a line is written out to break."""
    found = []
    for term in terms(atoms(math)):
        if row_width(term) <= 1.2 * room:
            found.append(term)
            continue
        # The term's own operator is kept apart, or it would be taken for a sign.
        lead = term[:1] if term[0].role == "binary" else []
        nodes = [part for atom in term[len(lead) :] for part in _unfold(atom.node, 0.9 * room)]
        row = lead + atoms(nodes)
        cuts = (terms(row, depth) for depth in range(6))
        found += next((cut for cut in cuts if max(map(row_width, cut)) <= 0.9 * room), terms(row, len(row)))
    return found


def _unfold(node: Element, room: float) -> Iterator[Element]:
    def bracketed(*inside: Element, closing: str = '<mo stretchy="false">)</mo>') -> Iterator[Element]:
        yield fromstring('<mo stretchy="false">(</mo>')
        for child in inside:
            yield from _unfold(child, room)
        yield fromstring(closing)

    if width(node) <= room:
        yield node
    elif node.tag == "mfrac" and "linethickness" not in node.attrib:
        slash = fromstring('<mo lspace="0" rspace="0">/</mo>')
        yield from bracketed(*bracketed(node[0]), slash, *bracketed(node[1]))
    elif node.tag == "msqrt":
        yield from bracketed(*node, closing='<msup><mo stretchy="false">)</mo><mn>0.5</mn></msup>')
    elif node.tag == "mrow" and not (is_fenced(node) and node[1].tag == "mtable"):
        for child in node:
            yield from _unfold(child, room)
    else:
        yield node


def fill(links: Sequence[Sequence[Term]], size: Callable[[Term], float], room: float) -> list[list[Term]]:
    """Lines of terms. A link is cut only when it is too wide for a line of its own."""
    lines: list[list[Term]] = []
    left = 0.0
    for link in links:
        needed = sum(map(size, link))
        for index, term in enumerate(link):
            if not lines or (size(term) if index else needed) > left:
                lines.append([])
                left = room
            lines[-1].append(term)
            left -= size(term)
        if needed > room:
            left = 0
    return lines


def _names_its_rows(table: Table) -> bool:
    """Whether the first column is to be repeated. A Markdown table does not say, so its cells must show it.

    A bare list of values has no such column, and repeating one would add to the data.
    """

    def is_number(cell: Inlines) -> bool:
        return bool(_NUMBER.fullmatch(plain_text(cell)))

    if table.row_headers:
        return True
    rows = (table.header, *table.rows) if table.header else table.rows
    if any(not is_number(row[0]) and all(map(is_number, row[1:])) for row in rows):
        return True
    has_headings = len(set(table.header)) == len(table.align) and not any(map(is_number, table.header))
    return has_headings and len(table.rows) > 1


def fold_table(table: Table, most: int) -> list[list[Table]]:
    """A long table in runs of rows, with up to `most` runs side by side. Each band fits a page."""
    count = len(table.rows)
    across = min(most, count // _SHORTEST_RUN)
    if count < _LONG_TABLE or across < 2:
        return [[table]]
    bands = -(-count // (across * _LONGEST_RUN))
    length = -(-count // (across * bands))
    runs = [replace(table, rows=table.rows[at : at + length]) for at in range(0, count, length)]
    return [runs[at : at + across] for at in range(0, len(runs), across)]


def split_table(table: Table, widths: Sequence[float], room: float) -> list[Table]:
    """Tables that each fit, given the least width of each column. Each repeats the rows' names."""
    names = [0] if len(widths) > 1 and _names_its_rows(table) else []
    room -= widths[0] if names else 0
    columns = [[column] for column in range(len(names), len(widths))]
    groups = fill(columns, widths.__getitem__, room)
    if len(groups) < 2:
        return [table]
    # The narrowest room that needs no more tables, so that no column is left on its own.
    while len(narrower := fill(columns, widths.__getitem__, room := room - 1)) == len(groups) and room > 0:
        groups = narrower
    groups = [names + group for group in groups]
    return [
        replace(
            table,
            header=tuple(table.header[column] for column in group) if table.header else (),
            rows=tuple(tuple(row[column] for column in group) for row in table.rows),
            align=tuple(table.align[column] for column in group),
        )
        for group in groups
    ]
