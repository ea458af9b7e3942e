"""Math in the LaTeX that MathJax shows as quizgen does.

Moodle and Canvas load MathJax 2.7, which knows fewer commands than quizgen. Math that keeps to the common
ones stays as its author wrote it. All other math is written again from quizgen's own parse.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from xml.etree.ElementTree import Element

from quizgen.output.lms.tex_symbols import SYMBOLS, symbol, words
from quizgen.text.math.mathml import ACCENTS, NO_FENCE, SCRIPTED, core, is_fenced, scripts, space_width, tree

_NAMES = "|".join(command[1:] for command in SYMBOLS)
_FUNCTIONS = "log|ln|exp|sin|cos|tan|min|max|det|lim|Pr"
_FLAT = r"\{[A-Za-z0-9]+\}"
_OWN_ARGUMENT = rf"(?=\{{|[A-Za-z0-9]|\\(?:{_NAMES})(?![A-Za-z]))"
_COMMON = re.compile(
    rf"""(?:
        (?!\{{\s*-[\d.\s]+(?:\{{,\}}[\d.]+)*\}}\s*\^)  # quizgen puts a negative base in brackets
        [-A-Za-z0-9\s+=<>()\[\]|/!.,;:{{}}]
      | [_^]{_OWN_ARGUMENT}
      | \\(?:{_NAMES}|{_FUNCTIONS}|quad|qquad|cdots|dots)(?![A-Za-z])
      | \\[,;{{}}%]
      | \\(?:left|right)[()\[\]|.]
      | \\(?:sqrt|hat|bar|tilde|widehat|overline)(?![A-Za-z])\s*{_OWN_ARGUMENT}
      | \\(?:[dt]?frac|binom)(?=\{{)
      | \\(?:mathrm|mathbf|operatorname){_FLAT}
      | \\text\{{[A-Za-z0-9\ .,:;=()/]*\}}
    )*+""",
    re.VERBOSE,
)
_BRACES = re.compile(r"\\[{}]|(?P<fraction>frac|binom)?(?P<opens>\{)|\}")
_SPARE_SPACE = re.compile(r"(\\text[a-z]*\{[^}]*\})|(\\[A-Za-z]+) (?![A-Za-z])")
_ONE_PIECE = re.compile(r"[A-Za-z0-9()\[\]|]|\\[A-Za-z]+ ")
_PADDING = re.compile(r"padding-(?:left|right):([\d.]+)")
_DELIMITERS = frozenset("()[]{}|‖⟨⟩⌊⌋⌈⌉/\\↑↓")
_LARGE = frozenset("∑∏∐∫∬∭∮⋃⋂⋀⋁⨁⨂")
_SPACES = {-0.17: r"\!", 0.0: "", 0.17: r"\,", 0.22: r"\:", 0.28: r"\;", 1.0: r"\quad ", 2.0: r"\qquad "}
_SIZES = {1.2: r"\big", 1.6: r"\Big", 2.0: r"\bigg", 2.5: r"\Bigg"}
_WRAPPERS = {"msqrt": r"\sqrt", "mphantom": r"\phantom", "menclose": r"\boxed"}
_TEXT_STYLES = {"b": r"\textbf", "i": r"\textit", "code": r"\texttt"}
_ACCENTS = {"ring": "mathring"}
_STRETCHED = {
    "mover": {
        "\u0302": "widehat",
        "\u0303": "widetilde",
        "\u0332": "overline",
        "⏞": "overbrace",
        "→": "overrightarrow",
        "←": "overleftarrow",
        "↔": "overleftrightarrow",
    },
    "munder": {
        "\u0332": "underline",
        "⏟": "underbrace",
        "→": "underrightarrow",
        "←": "underleftarrow",
        "↔": "underleftrightarrow",
    },
}


@lru_cache(maxsize=8192)
def portable(tex: str, display: bool = False) -> str:
    r"""The same math for MathJax: `\bm{x}` becomes `\boldsymbol{x}`."""
    if _COMMON.fullmatch(tex) and _fractions_have_braces(tex):
        return tex
    return _SPARE_SPACE.sub(lambda found: found[1] or found[2], _row(tree(tex, display)))


def _fractions_have_braces(tex: str) -> bool:
    r"""Whether each denominator is in braces. MathJax cannot read `\frac{1}\text{n}`."""
    opened = []
    for token in _BRACES.finditer(tex):
        if token["opens"]:
            opened.append(bool(token["fraction"]))
        elif token[0] == "}" and opened.pop() and not tex.startswith("{", token.end()):
            return False
    return True


def _row(nodes: Iterable[Element]) -> str:
    return "".join(map(_node, nodes))


def _node(node: Element) -> str:
    tag, text = node.tag, node.text or ""
    if tag in ("mi", "mn"):
        return _name(node, text.replace("\ufe00", "").replace("\ufe01", ""))
    if tag == "mo":
        return _operator(node, text)
    if tag == "mtext":
        styles = [_TEXT_STYLES[inner.tag] for inner in node.iter() if inner.tag in _TEXT_STYLES]
        return words("".join(node.itertext()), *styles[:1])
    if tag == "mspace":
        return _space(space_width(node))
    if tag in SCRIPTED:
        return _scripted(node)
    if tag == "mfrac":
        top, bottom = map(_node, node)
        bar = r"\genfrac{}{}{0pt}{}" if node.get("linethickness") == "0" else r"\frac"
        return _styled(node, f"{bar}{{{top}}}{{{bottom}}}")
    if tag == "mroot":
        return rf"\sqrt[{{{_node(node[1])}}}]{{{_node(node[0])}}}"
    if tag == "mtable":
        return _table(node)
    if tag in _WRAPPERS:
        return f"{_WRAPPERS[tag]}{{{_row(node)}}}"
    if tag == "mpadded":
        return _padded(node)
    return _styled(node, _fenced(node) if is_fenced(node) else _row(node) or "{}")


def _name(node: Element, text: str) -> str:
    """Letters and digits. MathML sets one letter in italics, and several upright."""
    source = "".join("{,}" if character == "," else symbol(character) for character in text)
    is_upright = len(text) > 1 or "mathvariant" in node.attrib
    if is_upright and re.search("[A-Za-z]", text):
        return rf"\mathrm{{{source}}}"
    is_plain = text.isalnum() or node.tag == "mn"
    # Braces keep a sign from being spaced as an operator.
    return source if is_plain or source.startswith("{") else f"{{{source}}}"


def _operator(node: Element, text: str) -> str:
    left, right = (node.get(side) for side in ("lspace", "rspace"))
    source = "" if text in ("\u2061", NO_FENCE) else "".join(map(symbol, text))
    if "minsize" in node.attrib and text in _DELIMITERS:
        height = float(node.attrib["minsize"].removesuffix("em"))
        return _SIZES[min(_SIZES, key=lambda size: abs(size - height))] + source
    if text in _LARGE or text in tuple("()[]{}⟨⟩⌊⌋⌈⌉′"):
        return source
    if source and (left is None or right is None):
        return "{,}" if (text, right) == (",", "0") else source
    before, after = (_space(float((side or "0").removesuffix("em"))) for side in (left, right))
    return f"{before}{{{source}}}{after}" if source else before + after


def _space(ems: float) -> str:
    return _SPACES.get(round(ems, 2), rf"\hspace{{{ems:.2f}em}}")


def _padded(node: Element) -> str:
    inside = _row(node)
    if node.get("width") == "0":
        return rf"\rlap{{{inside}}}"
    if node.get("height") == "0":
        return rf"\smash{{{inside}}}"
    before, after = (_space(float(ems)) for ems in _PADDING.findall(node.get("style", "")) or "00")
    return f"{before}{{{inside}}}{after}"


def _styled(node: Element, source: str) -> str:
    style = _style(node)
    return f"{{{style}{source}}}" if style else source


def _style(node: Element) -> str:
    small = {"1": r"\scriptstyle ", "2": r"\scriptscriptstyle "}.get(node.get("scriptlevel", ""))
    return small or {"true": r"\displaystyle ", "false": r"\textstyle "}.get(node.get("displaystyle", ""), "")


def _fenced(node: Element) -> str:
    def stretched(command: str, fence: Element) -> str:
        if fence.text in _DELIMITERS:
            return command + symbol(fence.text)
        sign = _node(fence) if fence.text != NO_FENCE else ""  # MathJax cannot stretch it
        return f"{command}.{sign}" if command == r"\left" else f"{sign}{command}."

    def is_middle(inner: Element) -> bool:
        return inner.get("stretchy") == "true" and "minsize" not in inner.attrib and inner.text in _DELIMITERS

    opening, *inside, closing = node
    middle = (stretched(r"\middle", inner) if is_middle(inner) else _node(inner) for inner in inside)
    return stretched(r"\left", opening) + "".join(middle) + stretched(r"\right", closing)


def _scripted(node: Element) -> str:
    base = _node(node[0])
    if (node.get("accent") or node.get("accentunder")) and (accent := _accent(node)):
        return rf"\{accent}{{{base}}}"
    below, above = (None if script is None else _node(script) for script in scripts(node))
    is_stacked = node.tag in ("munder", "mover", "munderover")
    is_large = node[0].tag == "mo" and node[0].text in _LARGE
    if is_stacked and not is_large:
        base = base if below is None else rf"\underset{{{below}}}{{{base}}}"
        base = base if above is None else rf"\overset{{{above}}}{{{base}}}"
        return rf"\mathrel{{{base}}}" if core(node).tag == "mo" else base
    if is_large:
        base += r"\limits " if is_stacked and "movablelimits" in node[0].attrib else ""
    elif not _ONE_PIECE.fullmatch(base):
        base = f"{{{base}}}"
    return base + ("" if below is None else f"_{{{below}}}") + ("" if above is None else f"^{{{above}}}")


def _accent(node: Element) -> str | None:
    mark = node[1].text or ""
    if wide := _STRETCHED.get(node.tag, {}).get(mark):
        return wide
    if node.tag == "mover" and mark in ACCENTS:
        name = ACCENTS[mark][1]
        return (
            "overrightarrow"
            if name == "vec" and node[1].get("stretchy") == "true"
            else _ACCENTS.get(name, name)
        )
    return None


def _table(table: Element) -> str:
    widest = max(table, key=len, default=Element("mtr"))
    styles = [cell.get("style", "") for cell in widest]
    is_aligned = bool(styles) and "end;padding-right: 0" in styles[0]
    size = "" if is_aligned else _style(table).replace(r"\textstyle ", "")
    lines = []
    for row in table:
        line = " & ".join(size + _row(cell) for cell in row)
        rule = r"\hline " if len(row) and "border-top" in row[0].get("style", "") else ""
        # A bracket or a star that opens a row would be read as an option of the line break before it.
        lines.append(rule + ("{}" if line[:1] in ("[", "*") else "") + line)
    body = r" \\ ".join(lines)
    if is_aligned:
        return rf"\begin{{aligned}}{body}\end{{aligned}}"
    return rf"\begin{{array}}{{{''.join(map(_column, styles)) or 'c'}}}{body}\end{{array}}"


def _column(style: str) -> str:
    side = "l" if "text-align: left" in style else "r" if "text-align: right" in style else "c"
    return ("|" if "border-left" in style else "") + side + ("|" if "border-right" in style else "")
