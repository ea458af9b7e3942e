"""Where the values of a text go.

A value is first written as a placeholder. The Markdown is then the same for every variant and is parsed once,
no value can be taken for markup, and each is put in as its place needs: as text, or braced in math.
"""

import re
from collections.abc import Callable, Iterator, Mapping

from quizgen.formula.latex import to_latex
from quizgen.formula.source import to_source
from quizgen.formula.tree import Node
from quizgen.text import markdown
from quizgen.text.document import Block, Blocks, DataFile, Gap, Inline, Math, Plot, Table, Verbatim
from quizgen.text.math.in_math import needs_brackets, text_in_math
from quizgen.text.quantity import TextError, in_text

# It starts with a digit, so that "${{ low }}-${{ high }}" is money, as "$5-$9" is.
PLACEHOLDER = re.compile("0\ue000([0-9]+)\ue001")
_CLASHING_ENDS = {"/": ("/",), "neg": ("-", "- ")}

Slot = Node | Math | Gap | DataFile | Table | Plot | Verbatim


def placeholder(index: int) -> str:
    return f"0\ue000{index}\ue001"


def with_sample_values(tex: str) -> str:
    return PLACEHOLDER.sub("{1}", tex)


class Slots:
    """The values that one rendering has shown, each under the number in its placeholder."""

    def __init__(self, symbols: Mapping[str, str] | None) -> None:
        self._symbols = symbols
        self._held: list[Slot] = []

    def add(self, slot: Slot) -> str:
        """Keeps the value, and gives its placeholder."""
        self._held.append(slot)
        return placeholder(len(self._held) - 1)

    def _at(self, number: str) -> Slot:
        return self._held[int(number) % len(self._held)]

    def written_in(self, skeleton: str, spend: Callable[[int], None]) -> str:
        """The text with its numbers, words and math in place. `spend` is told the work that this takes."""
        pieces, in_math = PLACEHOLDER.split(skeleton), False
        for position, piece in enumerate(pieces):
            if position % 2 == 0:
                in_math ^= (piece.count("$") - piece.count(r"\$")) % 2 == 1
                continue
            slot = self._at(piece)
            if isinstance(slot, Node):
                pieces[position] = slot.text if slot.op == "text" else to_source(slot)
            elif isinstance(slot, Math):
                pieces[position] = slot.tex if in_math else f"${slot.tex}$"
            else:
                pieces[position] = placeholder(int(piece))
            spend(1 + len(pieces[position]) // 10)
        return "".join(pieces)

    def filled(self, skeleton: Blocks) -> Blocks:
        return markdown.rewrite(skeleton, self._in_text, self._in_math) if self._held else skeleton

    def _in_text(self, text: str) -> Iterator[Inline | Block]:
        pieces = PLACEHOLDER.split(text)
        for position, piece in enumerate(pieces):
            slot = self._at(piece) if position % 2 else piece
            if not isinstance(slot, Node):
                yield slot
                continue
            clashing = _CLASHING_ENDS.get(slot.op, ())
            crowded = pieces[position + 1].startswith("^") or pieces[position - 1].endswith(clashing)
            words = in_text(slot, self._symbols)
            yield from ("(", *words, ")") if crowded and slot.op in ("neg", "/", "+") else words

    def _in_math(self, tex: str) -> str:
        def braced(match: re.Match[str]) -> str:
            slot = self._at(match[1])
            if isinstance(slot, (DataFile, Table, Plot, Verbatim)):
                raise TextError("puts a table, a plot, output or a data file inside math.")
            if isinstance(slot, Gap):
                raise TextError('has a gap inside math. End the math before it, as in $x =$ {{ gap("x") }}.')
            if isinstance(slot, Math):
                inner = slot.tex
            elif slot.op == "text":
                inner = text_in_math(slot.text, tex[: match.start()])
            else:
                inner = to_latex(slot, self._symbols)
            before, after = tex[: match.start()].rstrip(), tex[match.end() :].lstrip()
            if isinstance(slot, Node) and needs_brackets(slot, inner, before[-200:], after):
                return rf"\left({inner}\right)"
            return f"{{{inner}}}"

        return PLACEHOLDER.sub(braced, tex)
