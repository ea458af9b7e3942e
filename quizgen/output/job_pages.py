"""The pages of a job, for the formats that print."""

from collections.abc import Callable, Sequence
from typing import Any

from quizgen.output.formats import Job
from quizgen.pages import compose
from quizgen.pages.page import Page

_KINDS: dict[str, compose.Kind] = {"sheets": "sheet", "key": "key", "solutions": "solutions"}


class LazyPages(Sequence[Page]):
    """Each is composed when it is wanted, so that progress is even and a class is never all in memory."""

    def __init__(self, items: Sequence[Any], page: Callable[[Any], Page]) -> None:
        self._items, self._page = items, page

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, at: Any) -> Any:
        return (
            LazyPages(self._items[at], self._page) if isinstance(at, slice) else self._page(self._items[at])
        )


def pages(job: Job) -> Sequence[Page]:
    return LazyPages(job.sheets, lambda sheet: compose.page(job.quiz_set, sheet, _KINDS[job.what]))
