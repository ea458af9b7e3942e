"""Fitting a question's text within Canvas's limit. The import discards any text that is longer."""

import re
from collections import Counter

from quizgen.errors import QuizgenError

_LIMIT = 16_384
# What Canvas may add before it counts: a file's full address, an entity, and spaces within styles.
_GROWTH = {"<img ": 250, "<a ": 250, "\xa0": 5, 'style="': 8}
_TABLE = re.compile(r'<div class="table"><table>(.*?)</table></div>', re.DOTALL)
_CELL_STYLE = re.compile(r' style="text-align:(\w+);[^"]*"')


def fitted(html: str) -> str:
    """The text as it is if it fits, else with its tables in the least markup."""
    if _stored_length(html) > _LIMIT:
        html = _TABLE.sub(_compact_table, html)
    if (length := _stored_length(html)) > _LIMIT:
        raise QuizgenError(
            f"its question takes {length:,} characters, and Canvas discards any with over {_LIMIT:,}. "
            "Shorten its text or its tables, or leave it out of the exam."
        )
    return html


def _stored_length(html: str) -> int:
    return len(html) + sum(html.count(sign) * growth for sign, growth in _GROWTH.items())


def _compact_table(table: re.Match[str]) -> str:
    """The table states the padding and the commonest alignment once, in place of each cell."""
    sides = Counter(_CELL_STYLE.findall(table[1]))
    usual = max(sides, key=sides.__getitem__, default="left")
    rows = _CELL_STYLE.sub(lambda cell: "" if cell[1] == usual else f' align="{cell[1]}"', table[1])
    return f'<table cellpadding="5" style="text-align:{usual}">{rows}</table>'
