"""True minus signs and curly quotes for paper and HTML. Code and math are left as they are."""

import re
from dataclasses import replace

from quizgen.text.document import Block, Blocks, Inline, Inlines, Link, Listing, Paragraph, Styled, Table

# A sign follows a space, an opening bracket or a relation. Quoted text may be a student's, so it stays.
_SIGN = re.compile(r'"[^"]*"|“[^”]*”|(?<![^\s(\[{=<>≤≥≈,;:])(-)(?=[$£€]?\.?\d|∞)')
_QUOTED = re.compile(r'(?<![^\s(\[])"([^"]+)"(?!\w)')
_APOSTROPHE = re.compile(r"(?<=[^\W\d_]{2})'(?=[^\W\d_]|(?<=s') )|(?<=\w)'(?=s\b)")


def typeset_inlines(inlines: Inlines) -> Inlines:
    done: list[Inline] = []
    for inline in inlines:
        if isinstance(inline, str):
            # What stands before decides: "$x$-2" has a hyphen, and a list's ", " is followed by a sign.
            before = done[-1] if done else " "
            done.append(_typeset((before[-1:] or " ") if isinstance(before, str) else "x", inline))
        elif isinstance(inline, Styled) and inline.style != "code":
            done.append(Styled(inline.style, typeset_inlines(inline.content)))
        elif isinstance(inline, Link):
            done.append(Link(inline.address, typeset_inlines(inline.content)))
        else:
            done.append(inline)
    return tuple(done)


def typeset_blocks(blocks: Blocks) -> Blocks:
    return tuple(map(_block, blocks))


def _block(block: Block) -> Block:
    match block:
        case Paragraph():
            return Paragraph(typeset_inlines(block.content))
        case Table():
            header, *rows = (tuple(map(typeset_inlines, row)) for row in (block.header, *block.rows))
            return replace(block, header=header, rows=tuple(rows))
        case Listing():
            return Listing(tuple((marker, typeset_blocks(item)) for marker, item in block.items))
    return block


def _typeset(before: str, text: str) -> str:
    text = before + text
    if "-" in text:
        text = _SIGN.sub(lambda found: "−" if found[1] else found[0], text)
    if '"' in text:
        text = _QUOTED.sub(r"“\1”", text)
    return (_APOSTROPHE.sub("’", text) if "'" in text else text)[1:]
