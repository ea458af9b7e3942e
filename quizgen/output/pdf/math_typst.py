"""Math as Typst source. Every character of an author's is escaped or quoted."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from quizgen.output.linebreaks import fill, row_width, typeset_terms
from quizgen.output.spelling import printable
from quizgen.text.document import Equation
from quizgen.text.math.mathml import (
    ACCENTS,
    NO_FENCE,
    SCRIPTED,
    core,
    is_aligned,
    is_fenced,
    scripts,
    space_width,
    tree,
    width,
)

# These escapes mean the same in a string and in markup, so a layout cannot turn text into code by mistake.
_SPECIAL = re.compile(r'[\\"#$*_`<>@\[\]~/\n]')
_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_BRACES = {"⏞": "overbrace", "⏟": "underbrace", "⎴": "overbracket", "⎵": "underbracket"}
_PRIMES = {"′": 1, "″": 2, "‴": 3}
_STYLES = {"b": "bold", "i": "italic", "code": "mono"}


def literal(text: str) -> str:
    """A Typst string."""
    return '"' + _SPECIAL.sub(lambda found: f"\\u{{{ord(found[0]):x}}}", printable(text)) + '"'


class _Term(NamedTuple):
    source: str
    width: float


@lru_cache(maxsize=4096)
def inline_math(tex: str) -> tuple[str, float]:
    """The source, and its rough width in ems."""
    math = tree(tex, False)
    source, size = _row(math), width(math)
    if not source:
        return "", 0
    # Short math is kept on one line.
    return (f"#box(${source}$)" if size < 12 and math.find("mo") is not None else f"${source}$"), size


def display_math(equation: Equation, room: float) -> str:
    """An equation that fits `room` ems, on lines aligned at the first relation if need be."""
    if len(equation.links) == 1 and "\\begin" in equation.tex:
        math = tree(equation.tex, True)
        if len(math) == 1 and math[0].tag == "mtable" and is_aligned(math[0]):
            return _aligned(math[0], room)
    links = [list(terms) for link in equation.links if (terms := _link(link, room))]
    if not links:
        return ""
    size = sum(term.width for link in links for term in link)
    if size <= 0.97 * room:
        source = _joined(term.source for link in links for term in link)
        return f"#fit($ {source} $)" if size > 0.85 * room and _is_unsure(source) else f"$ {source} $"
    head = links[0].pop(0) if links[0][0].width <= room / 3 else _Term("", 0)
    room = 0.95 * room - max(head.width, 1)
    lines = fill(links, lambda term: term.width, room)
    texts = [_joined(term.source for term in line) for line in lines]
    # An operator that opens a line is not a sign.
    texts[1:] = ['quad""' + text if text[:1] in "+−×⋅" else text for text in texts[1:]]
    source = f"{head.source}&" + (" \\ &" if head.source else " \\ &quad ").join(texts)
    if _is_unsure(source) or any(sum(term.width for term in line) > room for line in lines):
        return f"#fit($ {source} $)"
    return f"$ {source} $"


def _is_unsure(source: str) -> bool:
    """Whether the rough width may be well short: measuring is slow, so it is kept for words and matrices."""
    return "mat(" in source or source.count('"') > 8


@lru_cache(maxsize=8192)
def _link(tex: str, room: float) -> tuple[_Term, ...]:
    math = tree(tex, True)
    _enlarge_fractions(math)
    return _terms(math, room)


def _enlarge_fractions(node: Element, depth: int = 0) -> None:
    """A fraction within a fraction keeps its size, so that its numbers can be read."""
    for at, child in enumerate(node):
        if child.tag == "mfrac" and depth == 1 and "linethickness" not in child.attrib:
            child.attrib.setdefault("displaystyle", "true")
            node[at] = Element("mrow")  # with room at each side, which makes the main bar the longest
            node[at].extend([Element("mspace", width="0.3em"), child, Element("mspace", width="0.3em")])
        if child.tag in ("mrow", "mfrac"):
            _enlarge_fractions(child, depth + (child.tag == "mfrac"))


def _aligned(table: Element, room: float) -> str:
    """An `aligned` environment that is a whole equation. A row's last cell breaks if it must."""
    rows = [row for row in table if len(row)]
    left = max((sum(map(width, row[:-1])) for row in rows), default=0)
    room = max(0.95 * room - left - 1, room / 3)
    lines = []
    for row in rows:
        filled = fill([_terms(row[-1], room)], lambda term: term.width, room)
        turn = " \\ " + "&" * (len(row) - 1) + 'quad""'
        last = turn.join(_joined(term.source for term in line) for line in filled)
        lines.append("&".join([*map(_row, row[:-1]), last]))
    return "#fit($ " + " \\ ".join(lines) + " $)"


def _terms(math: Element, room: float) -> tuple[_Term, ...]:
    return tuple(
        _Term(_row(atom.node for atom in term), row_width(term)) for term in typeset_terms(math, room)
    )


def _joined(pieces: Iterable[str]) -> str:
    """Spaces go only where two pieces would otherwise read as one name, since some spaces print."""
    source = ""
    for piece in pieces:
        if piece and source and source[-1].isalnum() and piece[0].isalnum():
            source += " "
        source += piece
    return source


def _row(nodes: Iterable[Element]) -> str:
    return _joined(map(_node, nodes))


def _argument(node: Element) -> str:
    return _node(node) or '""'


def _node(node: Element) -> str:
    tag, text = node.tag, node.text or ""
    if tag == "mn":
        return text if _NUMBER.fullmatch(text) else literal(text)
    if tag == "mi":
        if len(text) != 1:
            return literal(text.rstrip("\ufe00\ufe01"))
        return f"upright({_symbol(text)})" if "mathvariant" in node.attrib else _symbol(text)
    if tag == "mo":
        return _operator(node, text)
    if tag in SCRIPTED:
        return _scripted(node)
    if tag == "mfrac":
        top, bottom = map(_argument, node)
        if "linethickness" in node.attrib:
            return f"mat(delim:#none,{top};{bottom})"
        return _sized(node, f"frac({top},{bottom})")
    if tag == "mspace":
        return _space(space_width(node))
    if tag == "mtext":
        source = literal("".join(node.itertext()))
        for inner in node.iter():
            source = f"{_STYLES[inner.tag]}({source})" if inner.tag in _STYLES else source
        return f"upright({source})" if len(node) and node.find(".//i") is None else source
    if tag == "mroot":
        return f"root({_argument(node[1])},{_argument(node[0])})"
    if tag == "mtable":
        return _table(node)
    if is_fenced(node) and len(node) == 3 and "linethickness" in node[1].attrib and node[0].text == "(":
        return f"binom({_argument(node[1][0])},{_argument(node[1][1])})"
    inside = _row(node)
    if tag in ("mrow", "mpadded"):
        return f"lr({inside})" if inside and is_fenced(node) else inside and _sized(node, inside)
    inside = inside or '""'
    if tag == "msqrt":
        return f"sqrt({inside})"
    if tag == "mphantom":
        return f"std.hide({inside})"
    return f"std.box(stroke:#0.5pt,inset:#3pt,baseline:#3pt,#$display({inside})$)"


def _symbol(letter: str) -> str:
    if letter.isalnum():
        return letter if letter.isascii() or "Α" <= letter <= "ω" else f"\\u{{{ord(letter):x}}}"
    return letter if letter in "+−×⋅≈≤≥" else f"\\u{{{ord(letter):x}}}"


def _operator(node: Element, text: str) -> str:
    if text == "\u2061":
        return _space(space_width(node))
    if text == NO_FENCE:
        return ""
    if len(text) != 1:
        return f'class("relation",{literal(text)})'
    source = _symbol(text)
    if "minsize" in node.attrib:
        return f"lr(size:#{float(node.attrib['minsize'].removesuffix('em'))}em,{source})"
    if text in "|‖" and node.get("stretchy") == "true" and node.get("rspace") == "0":
        return f"mid({source})"
    if text == "," and node.get("rspace") == "0":
        return f'class("normal",{source})'
    return source


def _space(ems: float) -> str:
    return f"#h({ems:.2f}em);" if ems else ""


def _sized(node: Element, source: str) -> str:
    style = node.get("displaystyle")
    return source if style is None else f"{'display' if style == 'true' else 'inline'}({source})"


def _scripted(node: Element) -> str:
    base = _argument(node[0])
    if node.get("accent") or node.get("accentunder"):
        mark = node[1].text or ""
        if mark in _BRACES or mark == "\u0332":
            return f"{_BRACES.get(mark) or ('overline' if node.tag == 'mover' else 'underline')}({base})"
        if mark in ACCENTS:
            return f"accent({base},{_symbol(ACCENTS[mark][0])})"
    below, above = scripts(node)
    symbol = core(node)
    if node.tag in ("munder", "mover", "munderover"):
        moves = (
            symbol.tag == "mo"
            and symbol.text in ("∑", "∏", "⋃", "⋂")
            and "movablelimits" not in symbol.attrib
        )
        base = base if moves else f"limits({base})"
    elif symbol.tag == "mo":
        base = f"scripts({base})"
    source = f"attach({base}"
    if below is not None:
        source += f",b:{_argument(below)}"
    if above is not None:
        primes = _PRIMES.get(above.text or "")
        source += f",tr:primes(#{primes})" if primes else f",t:{_argument(above)}"
    return source + ")"


def _table(table: Element) -> str:
    if is_aligned(table):
        rows = ["display(" + (_row(node for cell in row for node in cell) or '""') + ")" for row in table]
        return f"mat(delim:#none,align:#left,{';'.join(rows)})"
    first = list(table[0]) if len(table) else []
    styles = [cell.get("style", "") for cell in first]
    upright = "".join(f"{at + 1}," for at, style in enumerate(styles[:-1]) if "border-right" in style)
    level = "".join(
        f"{at},"
        for at, row in enumerate(table)
        if at and len(row) and "border-top" in row[0].get("style", "")
    )
    options = f"augment:#(vline:({upright}),hline:({level}))," if upright or level else ""
    options += "align:#left," if styles and "text-align: left" in styles[0] else ""
    cells = ";".join(",".join(_row(cell) or '""' for cell in row) for row in table)
    return f"mat(delim:#none,column-gap:#0.9em,row-gap:#0.35em,{options}{cells})"
