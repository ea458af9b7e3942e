"""What the math walkers share: the part each symbol plays in its row, and how wide things are."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, fromstring

from quizgen.text.math.latex import parse

Role = Literal["operand", "open", "close", "relation", "binary", "sign", "comma", "large", "apply", "space"]

SCRIPTED = frozenset({"msub", "msup", "msubsup", "munder", "mover", "munderover"})
NO_FENCE = "\u2063"  # from \left. and \right.

# MathML's accents, as combining characters with their names.
ACCENTS = {
    mark: (combining, name)
    for marks, combining, name in (
        ("ˆ^\u0302", "\u0302", "hat"),
        ("¯\u0304", "\u0304", "bar"),
        ("\u0332", "\u0305", "bar"),
        ("˜~\u0303", "\u0303", "tilde"),
        ("˙", "\u0307", "dot"),
        ("¨", "\u0308", "ddot"),
        ("ˇ\u030c", "\u030c", "check"),
        ("˘", "\u0306", "breve"),
        ("˚", "\u030a", "ring"),
        ("´", "\u0301", "acute"),
        ("`", "\u0300", "grave"),
        ("\u20d7", "\u20d7", "vec"),
        ("\u20db", "\u20db", "dddot"),
    )
    for mark in marks
}

_ROLES: dict[str, Role] = {
    **dict.fromkeys("+−±∓×⋅·÷∗∘∪∩∧∨⊕⊗∖⋆∙", "binary"),
    **dict.fromkeys("∑∏∐∫∬∭∮⋃⋂⋀⋁⨁⨂", "large"),
    **dict.fromkeys(",;", "comma"),
    **dict.fromkeys(f"/\\!.′″‴&⋯⋮⋱∀∃∇¬|‖{NO_FENCE}", "operand"),
    **dict.fromkeys("([{⟨⌊⌈⟦", "open"),
    **dict.fromkeys(")]}⟩⌋⌉⟧", "close"),
    "\u2061": "apply",
}
_DOTS = re.compile(r"(?:<mo[^>]*>\.</mo>){3}")
_THOUSANDS = re.compile(r'(?<=\d)</mn><mo rspace="0">,</mo><mn>(?=\d{3}[.<])')
_EMS = re.compile(r"-?[\d.]+")


class Atom(NamedTuple):
    role: Role
    node: Element
    depth: int  # brackets open around it; a bracket is outside itself


def tree(tex: str, display: bool) -> Element:
    """The parsed math, with 12{,}500 as one number and \\ldots as one symbol."""
    mathml = parse(tex, display).replace("<mspace/>", "")
    return fromstring(_THOUSANDS.sub(",", _DOTS.sub("<mi>…</mi>", mathml)))


def is_fenced(node: Element) -> bool:
    """Whether this is a \\left … \\right group, a matrix in its brackets or a binomial coefficient."""
    return node.tag == "mrow" and len(node) > 1 and _is_fence(node[0]) and _is_fence(node[-1])


def _is_fence(node: Element) -> bool:
    if node.tag != "mo" or node.get("stretchy") == "false" or "minsize" in node.attrib:
        return False
    return node.text in (NO_FENCE, "|", "‖") or _ROLES.get(node.text or "") in ("open", "close")


def core(node: Element) -> Element:
    """The symbol that scripts are attached to."""
    while node.tag in SCRIPTED or (node.tag == "mrow" and len(node) == 1):
        node = node[0]
    return node


def atoms(nodes: Iterable[Element]) -> list[Atom]:
    """A row's symbols with their roles. Plain groups are opened up, since they do not show."""
    flat = list(_flatten(nodes))
    row: list[Atom] = []
    opened: list[str] = []
    after_operand = False
    for index, node in enumerate(flat):
        symbol = core(node)
        role: Role = "operand"
        if symbol.tag == "mo":
            text = symbol.text or ""
            role = _ROLES.get(text, "relation")
            if text in ("|", "‖"):
                closes = after_operand and opened[-1:] == [text]
                opens = _has_partner(text, flat[index + 1 :])
                role = "close" if closes else "open" if opens else "relation" if opened else "operand"
            elif role == "binary" and not after_operand:
                role = "sign"
        elif node.tag == "mspace":
            role = "space"
        if role == "close" and opened:
            opened.pop()
        row.append(Atom(role, node, len(opened)))
        if role == "open":
            opened.append(symbol.text or "")
        if role != "space":
            after_operand = role in ("operand", "close") and symbol.text != "/"
    return row


def _flatten(nodes: Iterable[Element]) -> Iterator[Element]:
    for node in nodes:
        if node.tag == "mpadded" or (
            node.tag == "mrow" and not is_fenced(node) and "displaystyle" not in node.attrib
        ):
            yield from _flatten(node)
        else:
            yield node


def _has_partner(bar: str, rest: list[Element]) -> bool:
    """Whether another bar follows within the same brackets: |x| has one and P(A|B) has none."""
    depth = 0
    for symbol in map(core, rest):
        if symbol.tag == "mo":
            role = _ROLES.get(symbol.text or "")
            depth += (role == "open") - (role == "close")
            if depth < 0 or (depth == 0 and symbol.text == bar):
                return depth == 0
    return False


def scripts(node: Element) -> tuple[Element | None, Element | None]:
    """What is set below and above the base."""
    if len(node) == 3:
        return node[1], node[2]
    return (node[1], None) if node.tag in ("msub", "munder") else (None, node[1])


def is_aligned(table: Element) -> bool:
    """Whether a table is lines of equations, and not a matrix or cases."""
    return table.get("displaystyle") == "true" and "padding-left:1em" not in "".join(
        cell.get("style", "") for cell in table.iter("mtd")
    )


def space_width(node: Element) -> float:
    found = _EMS.search(node.get("width") or node.get("lspace") or node.get("style") or "")
    return max(-1.0, min(float(found[0]), 10.0)) if found else 0.0


def text_width(text: str) -> float:
    """Roughly, in ems."""
    if text.isascii():
        return 0.5 * len(text) + 0.2 * sum(map(str.isupper, text))
    return sum(1.0 if unicodedata.east_asian_width(letter) == "W" else 0.6 for letter in text)


def width(node: Element) -> float:
    """Roughly how wide math is when typeset, in ems."""
    tag = node.tag
    if tag == "mn":
        return 0.5 * len(node.text or "")
    if tag == "mi":
        return text_width(node.text or "") + 0.08
    if tag == "mo":
        role = _ROLES.get(node.text or "", "relation")
        return {"relation": 1.35, "binary": 1.23, "large": 1.65, "apply": 0.1}.get(role, 0.5)
    if tag == "mtext":
        return text_width("".join(node.itertext()))
    if tag == "mspace":
        return space_width(node)
    if tag == "mtable":
        columns: dict[int, float] = {}
        for row in node:
            for index, cell in enumerate(row):
                columns[index] = max(columns.get(index, 0), width(cell) + 0.9)
        return sum(columns.values())
    widths = [width(child) for child in node]
    if tag == "mfrac":
        return max(widths) + 0.25
    if tag in ("msub", "msup", "msubsup"):
        return widths[0] + 0.78 * max(widths[1:]) + 0.05
    if tag in SCRIPTED:
        return max(widths[0], 0.78 * max(widths[1:]))
    return sum(widths) + (1 if tag in ("msqrt", "mroot", "menclose") else 0)
