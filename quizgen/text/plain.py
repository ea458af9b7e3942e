"""Rich text as one line that needs no renderer: for JSON, spreadsheets and matching what was typed."""

from quizgen.text.document import Blocks, plain_text


def one_line(blocks: Blocks) -> str:
    return plain_text(blocks, _math)


def _math(tex: str) -> str:
    from quizgen.text.math.math_text import math_text

    return math_text(tex)
