"""Plots in a handout. They hold only marks, never the data that a figure was worked from."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct

from quizgen.text.document import Look, Mark

_Number = Annotated[float, Meta(ge=-1e150, le=1e150)]
_IN_PAIRS = ("boxes", "segments", "rules", "whiskers", "arrows")
_LARGEST_DRAWING = 20_000  # points


class Series(Struct, omit_defaults=True):
    kind: Mark
    xs: tuple[_Number | str, ...]
    ys: tuple[_Number | str, ...]
    label: str = ""
    look: Look = "own"
    texts: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        count = len(self.xs)
        is_uniform = all(len({isinstance(at, str) for at in places}) == 1 for places in (self.xs, self.ys))
        is_odd = self.kind in _IN_PAIRS and count % 2
        if len(self.ys) != count or len(self.texts) not in (0, count) or is_odd or not is_uniform:
            raise ValueError("the points of a plot do not pair up")


class Plot(Struct, omit_defaults=True, tag="plot"):
    series: tuple[Series, ...]
    alt: str
    x_label: str = ""
    y_label: str = ""
    x_range: tuple[_Number, _Number] | None = None
    y_range: tuple[_Number, _Number] | None = None
    title: str = ""
    x_ticks: tuple[_Number, ...] | None = None
    y_ticks: tuple[_Number, ...] | None = None
    x_names: tuple[str, ...] = ()
    y_names: tuple[str, ...] = ()
    x_log: bool = False
    y_log: bool = False
    grid: bool = True
    equal: bool = False
    small: bool = False
    second_unit: _Number = 0
    width: Annotated[float, Meta(ge=0, le=_LARGEST_DRAWING)] = 0
    readings: tuple[str, ...] = ()
    panels: tuple[Plot, ...] = ()

    def __post_init__(self) -> None:
        if not (self.series or self.panels or self.x_range or self.y_range):
            raise ValueError("a plot is empty")
        if any(panel.panels for panel in self.panels):
            raise ValueError("a panel has panels of its own")
        if self.width and not all(ends and ends[0] < ends[1] for ends in (self.x_range, self.y_range)):
            raise ValueError("a drawing has no size")
        if self.x_log or self.y_log:
            from quizgen.figures.marks import unfit_log_axis

            if unfit_log_axis(self):
                raise ValueError("a log axis has a number that is not above 0")
