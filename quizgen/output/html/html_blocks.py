"""Rich text as HTML. A caller may swap how math and gaps are written, and where plots and files are."""

import re
from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from html import escape
from xml.etree.ElementTree import tostring

from quizgen.output.linebreaks import typeset_terms
from quizgen.output.pdf.typst_blocks import fitting_tables, gap_width
from quizgen.output.spelling import printable
from quizgen.text.document import (
    Attachment,
    Block,
    Blocks,
    DataFile,
    Equation,
    Gap,
    Image,
    Inlines,
    Link,
    Listing,
    Math,
    Paragraph,
    Plot,
    Table,
    Verbatim,
)
from quizgen.text.math.latex import parse
from quizgen.text.math.mathml import tree, width

MathWriter = Callable[[Math | Equation], str]  # gives HTML
ImageSource = Callable[[Plot], str]  # gives the image's address
GapWriter = Callable[[Gap], str]  # gives HTML, such as a form's input
FileAddress = Callable[[Attachment], str]  # gives the address of an image or a data file

ROOM = 32  # ems of math that are kept in one piece
_MOST_FITTED_COLUMNS = 80  # longer lines scroll, as smaller type could not be read on a phone
_MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml", "csv": "text/csv"}
_IMAGE_STYLE = "max-width:100%;height:auto;vertical-align:middle"
_TAGS = {"strong": "strong", "emphasis": "em", "code": "code"}
# A font's prime is raised already, and Chromium raises and shrinks it again as a superscript.
_PRIME = re.compile("<msup>((?:(?!</?msup>).)*?)<mo>([′″‴])</mo></msup>")
_EMPTY_ELEMENT = re.compile(r"<(\w+)([^<>]*?) />")


def mathml(math: Math | Equation) -> str:
    """MathML in pieces, since browsers break lines between `<math>` elements but not inside one."""
    if isinstance(math, Math):
        return _pieces(math.tex, False)
    return "<wbr>".join(_pieces(link, True, index > 0) for index, link in enumerate(math.links))


def delimited_tex(math: Math | Equation) -> str:
    r"""LaTeX between \( \) or \[ \], for a learning system to typeset."""
    return rf"\({_text(math.tex)}\)" if isinstance(math, Math) else rf"\[{_text(math.tex)}\]"


def _plot(plot: Plot, image: ImageSource | None) -> str:
    """In the page itself, where it takes the colour of the text, unless `image` gives it an address."""
    from quizgen.output.drawing.image import html

    return f'<p class="plot">{html(plot, image(plot) if image else "")}</p>'


def empty_box(gap: Gap) -> str:
    """A box to write in, after its part's letter."""
    size = f"width:{gap_width(gap)}em;max-width:60vw;height:1.9em"
    style = f"display:inline-block;vertical-align:middle;margin:.15em .2em;border:1px solid;{size}"
    name = f"Answer {gap.label}".strip()
    box = f'<span role="img" aria-label="{escape(name)}" style="{style}"></span>'
    return f'<span class="gap" style="white-space:nowrap">{_text(gap.label)}{box}</span>'


def media_type(attachment: Attachment) -> str:
    return _MEDIA_TYPES[attachment.file.rpartition(".")[2].lower()]


def embedded_file(attachment: Attachment) -> str:
    return f"data:{media_type(attachment)};base64,{b64encode(attachment.data).decode()}"


def inlines_html(
    inlines: Inlines,
    *,
    math: MathWriter = mathml,
    gap: GapWriter = empty_box,
    address: FileAddress = embedded_file,
) -> str:
    pieces = []
    for inline in inlines:
        if isinstance(inline, str):
            pieces.append(_text(inline).replace("\n", "<br>"))
        elif isinstance(inline, Math):
            pieces.append(math(inline))
        elif isinstance(inline, Gap):
            pieces.append(gap(inline))
        elif isinstance(inline, Link):
            words = inlines_html(inline.content, math=math, gap=gap, address=address)
            pieces.append(
                f'<a href="{escape(inline.address)}" target="_blank" rel="noopener noreferrer">{words}</a>'
            )
        elif isinstance(inline, Image) and not inline.data:
            pieces.append(_text(inline.alt))
        elif isinstance(inline, Image):
            pieces.append(
                f'<img width="{inline.width * 4 / 3:.0f}" style="{_IMAGE_STYLE}" '
                f'src="{escape(address(inline))}" alt="{escape(printable(inline.alt))}">'
            )
        elif isinstance(inline, DataFile):
            name = escape(inline.file)
            pieces.append(f'<a href="{escape(address(inline))}" download="{name}">{name}</a>')
        else:
            tag = _TAGS[inline.style]
            pieces.append(
                f"<{tag}>{inlines_html(inline.content, math=math, gap=gap, address=address)}</{tag}>"
            )
    return "".join(pieces)


def blocks_html(
    blocks: Blocks,
    *,
    math: MathWriter = mathml,
    image: ImageSource | None = None,
    gap: GapWriter = empty_box,
    address: FileAddress = embedded_file,
) -> str:
    """A fragment that reads properly without our style sheet."""
    return "\n".join(_block(block, math, image, gap, address) for block in blocks)


def _text(text: str) -> str:
    return escape(printable(text), quote=False)


def _block(
    block: Block, math: MathWriter, image: ImageSource | None, gap: GapWriter, address: FileAddress
) -> str:
    match block:
        case Paragraph():
            return f"<p>{inlines_html(block.content, math=math, gap=gap, address=address)}</p>"
        case Equation():
            return f'<div class="equation">{math(block)}</div>'
        case Table():
            return "".join(_table(table, math, gap, address) for table in fitting_tables(block))
        case Listing():
            items = "".join(
                f'<li style="display:flex;gap:.6em;align-items:baseline"><span>{_text(marker)}</span>'
                f"<div>{blocks_html(item, math=math, image=image, gap=gap, address=address)}</div></li>"
                for marker, item in block.items
            )
            return f'<ul class="listing" style="list-style:none">{items}</ul>'
        case Verbatim():
            return _verbatim(block.text.expandtabs())
        case Plot():
            return _plot(block, image)


def _verbatim(text: str) -> str:
    """Style sheets fit the type to `--columns`. The rest is for learning systems, which may wrap lines."""
    columns = min(max(map(len, text.split("\n"))), _MOST_FITTED_COLUMNS) or 1
    return f'<pre style="--columns:{columns};white-space:pre;overflow-x:auto">\n{_text(text)}</pre>'


def _table(table: Table, math: MathWriter, gap: GapWriter, address: FileAddress) -> str:
    def row(cells: tuple[Inlines, ...], is_header: bool) -> str:
        pieces = []
        for index, (cell, side) in enumerate(zip(cells, table.align, strict=True)):
            scope = "col" if is_header else "row" if table.row_headers and index == 0 else ""
            tag, extra = ("th", f' scope="{scope}"') if scope else ("td", "")
            style = f"text-align:{side};padding:.2em .6em"
            content = inlines_html(cell, math=math, gap=gap, address=address)
            pieces.append(f'<{tag}{extra} style="{style}">{content}</{tag}>')
        return f"<tr>{''.join(pieces)}</tr>"

    head = f"<thead>{row(table.header, True)}</thead>" if table.header else ""
    body = "".join(row(cells, False) for cells in table.rows)
    return f'<div class="table"><table>{head}<tbody>{body}</tbody></table></div>'


@lru_cache(maxsize=8192)
def _pieces(tex: str, display: bool, continues: bool = False) -> str:
    opening = '<math displaystyle="true">' if display else "<math>"
    whole = parse(tex, display)
    pieces = [whole[whole.index(">") + 1 : -len("</math>")]]
    if len(tex) > 20 and width(math := tree(tex, display)) > ROOM:
        terms = (
            "".join(tostring(atom.node, "unicode") for atom in term) for term in typeset_terms(math, ROOM)
        )
        # The empty row keeps an opening plus or minus from being spaced as a sign.
        pieces = ["<mrow></mrow>" + _EMPTY_ELEMENT.sub(r"<\1\2></\1>", term) for term in terms]
    if continues:
        # A relation that opens a link has something to its left after all.
        pieces[0] = re.sub(r'^((?:<mrow></mrow>)?<mo[^>]*?) lspace="0"', r"\1", pieces[0])
    source = "<wbr>".join(f"{opening}{piece}</math>" for piece in pieces)
    return _PRIME.sub(r'<mrow>\1<mo lspace="0" rspace="0">\2</mo></mrow>', source)
