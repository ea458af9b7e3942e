"""Symbols and words in the LaTeX that every MathJax from 2.7 on reads alike, with its AMS packages alone."""

import re
import unicodedata
from functools import cache

from quizgen.text.math.mathml import tree

# Where two commands give one symbol, the first is written. Any other symbol is written as its character.
SYMBOLS = r"""
    \alpha \beta \gamma \delta \epsilon \varepsilon \zeta \eta \theta \vartheta \iota \kappa \varkappa \lambda
    \mu \nu \xi \pi \varpi \rho \varrho \sigma \varsigma \tau \upsilon \phi \varphi \chi \psi \omega
    \Gamma \Delta \Theta \Lambda \Xi \Pi \Sigma \Upsilon \Phi \Psi \Omega
    \infty \partial \nabla \ell \hbar \aleph \imath \jmath \wp \emptyset \forall \exists \neg \top \angle
    \pm \mp \times \cdot \div \ast \star \circ \bullet \cup \cap \wedge \vee \oplus \otimes \odot \setminus
    \le \leq \ge \geq \ne \neq \lt \gt \ll \gg \approx \sim \simeq \cong \equiv \propto \prec \succ \perp \mid
    \in \notin \ni \subset \subseteq \supset \supseteq \parallel
    \to \rightarrow \leftarrow \leftrightarrow \Rightarrow \Leftarrow \Leftrightarrow \mapsto
    \uparrow \downarrow \longrightarrow \longleftarrow \Longrightarrow \Longleftarrow \Longleftrightarrow
    \sum \prod \coprod \int \iint \iiint \oint \bigcup \bigcap \bigwedge \bigvee \bigoplus \bigotimes
    \langle \rangle \lfloor \rfloor \lceil \rceil \ldots \vdots \ddots \prime
""".split()  # noqa: SIM905

_SPELLED = {
    **{sign: rf"{{\{sign}}}" for sign in "%&#_$"},
    **{sign: rf"\unicode{{{ord(sign)}}}" for sign in "^~'"},  # commands, in math
    "{": r"\{",
    "}": r"\}",
    "\\": r"\backslash ",
    "\xa0": r"\ ",
    "−": "-",
    "‖": r"\|",
    "⋯": r"\cdots ",
    "″": r"\prime\prime ",
    "‴": r"\prime\prime\prime ",
    "≔": r"\mathrel{:=}",
    "≕": r"\mathrel{=:}",
}
_NOT_MATH = ("Sc", "Pi", "Pf", "Mn")  # currency signs, quotation marks and accents
# By a word in the name that Unicode gives a letter. The first that fits counts.
_FONTS = {
    "DOUBLE-STRUCK": r"\mathbb",
    "SCRIPT": r"\mathcal",
    "FRAKTUR": r"\mathfrak",
    "BLACK-LETTER": r"\mathfrak",
    "SANS-SERIF": r"\mathsf",
    "MONOSPACE": r"\mathtt",
    "BOLD ITALIC": "",
    "BOLD": r"\mathbf",
    "ITALIC": r"\mathit",
}
# MathJax reads commands within \text{} in some versions and prints them in others, so these stay outside.
_NOT_IN_TEXT = re.compile(r"([%&#_$^~{}\\])")


def symbol(character: str) -> str:
    """One character in math: β is `\\beta ` and 𝐱 is `\\mathbf{x}`."""
    if known := _commands().get(character):
        return known
    if unicodedata.category(character) in _NOT_MATH:
        return words(character)
    kind, _, code = unicodedata.decomposition(character).partition(" ")
    if kind != "<font>":
        return character
    name, plain = unicodedata.name(character), symbol(chr(int(code, 16)))
    font = next((command for word, command in _FONTS.items() if word in name), "")
    if font == r"\mathbf" and plain[0] == "\\":  # which leaves small Greek letters light
        font = ""
    styled = f"{font}{{{plain}}}" if font else plain
    return rf"\boldsymbol{{{styled}}}" if "BOLD" in name and font != r"\mathbf" else styled


def words(text: str, command: str = r"\text") -> str:
    """Text in math: "95% CI" is `\\text{95}{\\%}\\text{ CI}`."""
    pieces = _NOT_IN_TEXT.split(text.replace("\xa0", " "))
    pieces[::2] = [f"{command}{{{piece}}}" if piece else "" for piece in pieces[::2]]
    pieces[1::2] = map(symbol, pieces[1::2])
    return "".join(pieces)


@cache
def _commands() -> dict[str, str]:
    named = {"".join(tree(command, False).itertext()): f"{command} " for command in reversed(SYMBOLS)}
    return named | _SPELLED
