"""A grid of characters to draw on. Places are shares of its sides, from the bottom left corner."""

from collections.abc import Iterator

from rich.cells import cell_len

from quizgen.figures.marks import Point

Cell = tuple[int, int]

_BRAILLE = 0x2800
_DOTS = ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))  # by column, then upward
_LEFT, _RIGHT, _DOWN, _UP = 1, 2, 4, 8
_JOINS = " ───│┐┌┬│┘└┴│┤├┼"  # by the sum of a cell's arms
_GROUND = " ·:"  # what a label may cover


class Canvas:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.cells: dict[Cell, str] = {}
        self._arms: dict[Cell, int] = {}

    def cell(self, point: Point) -> Cell:
        x, y = (max(0.0, min(share, 1.0)) for share in point)
        return int(x * (self.columns - 1) + 0.5), int(y * (self.rows - 1) + 0.5)

    def _inside(self, start: Point, end: Point) -> tuple[Point, Point] | None:
        """The part of a segment that is on the canvas, whose outer cells reach a little past 0 and 1."""
        first, last = 0.0, 1.0
        for origin, target, cells in zip(start, end, (self.columns, self.rows), strict=True):
            low, high = -0.51 / (cells - 1), 1 + 0.51 / (cells - 1)
            if origin != target:
                enters, leaves = sorted((edge - origin) / (target - origin) for edge in (low, high))
                first, last = max(first, enters), min(last, leaves)
            elif not low <= origin <= high:
                return None

        def at(share: float) -> Point:
            return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])

        return (at(first), at(last)) if first <= last else None

    def put(self, point: Point, letter: str) -> None:
        if self._inside(point, point):
            self.cells[self.cell(point)] = letter

    def _along(self, start: Point, end: Point, fineness: int) -> Iterator[Point]:
        if ends := self._inside(start, end):
            (x0, y0), (x1, y1) = ends
            steps = int(fineness * max(abs(x1 - x0) * self.columns, abs(y1 - y0) * self.rows)) + 1
            yield from ((x0 + (x1 - x0) * at / steps, y0 + (y1 - y0) * at / steps) for at in range(steps + 1))

    def line(self, start: Point, end: Point, letter: str) -> None:
        for point in self._along(start, end, 1):
            self.cells[self.cell(point)] = letter

    def fine_line(self, start: Point, end: Point) -> None:
        """In Braille dots, of which a cell has two across and four up."""
        for x, y in self._along(start, end, 4):
            column, across = divmod(int(2 * (x * (self.columns - 1) + 0.5)), 2)
            row, upward = divmod(int(4 * (y * (self.rows - 1) + 0.5)), 4)
            dots = ord(self.cells.get((column, row), " ")[:1] or " ") - _BRAILLE
            self.cells[column, row] = chr(
                _BRAILLE + ((dots if 0 <= dots < 256 else 0) | _DOTS[across][upward])
            )

    def rule(self, start: Point, end: Point) -> None:
        """A level or upright line, which joins those that it meets."""
        if not (ends := self._inside(start, end)):
            return
        (left, bottom), (right, top) = sorted(map(self.cell, ends))
        arms = [((x, bottom), _RIGHT) for x in range(left, right)]
        arms += [((x + 1, bottom), _LEFT) for x in range(left, right)]
        arms += [((right, y), _UP) for y in range(bottom, top)]
        arms += [((right, y + 1), _DOWN) for y in range(bottom, top)]
        for cell, arm in arms:
            self._arms[cell] = self._arms.get(cell, 0) | arm
            self.cells[cell] = _JOINS[self._arms[cell]]

    def fill(self, outline: list[Point], letter: str) -> None:
        edges = list(zip(outline, outline[1:] + outline[:1], strict=True))
        for column in range(self.columns):
            x = column / (self.columns - 1)
            crossed = ((a, b) for a, b in edges if min(a[0], b[0]) <= x <= max(a[0], b[0]) and a[0] != b[0])
            if heights := [a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0]) for a, b in crossed]:
                self.line((x, min(heights)), (x, max(heights)), letter)

    def write(self, cell: Cell, words: str) -> None:
        column, row = max(0, min(cell[0], self.columns - cell_len(words))), cell[1]
        # The words take one cell, and those that they cover are left empty.
        self.cells |= {(column + at, row): "" for at in range(cell_len(words))} | {(column, row): words}

    def write_beside(self, point: Point, words: str) -> bool:
        """Whether there was a clear place for the words next to the point."""
        (column, row), length = self.cell(point), cell_len(words)
        for across, upward in ((1, 0), (-length, 0), (-(length // 2), 1), (-(length // 2), -1)):
            left, height = column + across, row + upward
            fits = left >= 0 and left + length <= self.columns and 0 <= height < self.rows
            around = [
                (left + at, height) for at in range(-1, length + 1) if (left + at, height) != (column, row)
            ]
            if fits and all(self.cells.get(cell, " ") in tuple(_GROUND) for cell in around):
                self.write((left, height), words)
                return True
        return False

    def row_text(self, row: int) -> str:
        return "".join(self.cells.get((column, row), " ") for column in range(self.columns))
