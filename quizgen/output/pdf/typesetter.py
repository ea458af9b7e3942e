"""Typst, kept from the user's files, and given the fonts that a text needs."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Self, cast

from quizgen.errors import QuizgenError
from quizgen.output.pdf.math_typst import literal

# Typst is imported only to compile, so that a process without it is known to be safe to fork.
if TYPE_CHECKING:
    import typst

BUILT_IN = ("New Computer Modern", "Libertinus Serif", "New Computer Modern Math")
# Computer Modern has Indic letters but cannot join them. One font must stay unrestricted, or Typst leaves
# a missing letter out instead of reporting it.
_COVERS = 'covers: regex("[^\\u{600}-\\u{1cff}]")'
_CHECKED_BUILT_IN = (
    f'((name: "{BUILT_IN[0]}", {_COVERS}), "{BUILT_IN[1]}", (name: "{BUILT_IN[2]}", {_COVERS}))'
)

# Scripts whose Noto font is not named after them.
_CJK = {"Cjk": "SC", "Ideographic": "SC", "Hangul": "KR", "Hiragana": "JP", "Katakana": "JP"}
# Letters and signs known to be built in, which spares most documents the trial.
_KNOWN = frozenset(map(chr, range(0xA0, 0x17F))) | set("–—‘’“”•…∞−≈≤≥≠⋅αβγδεθλμπρστφχω")


@cache
def _fonts(system: bool) -> typst.Fonts:
    import typst

    return typst.Fonts(include_system_fonts=system)


class Typesetter:
    """A compiler whose root is a fresh folder. The slow scan of system fonts waits until one is needed."""

    def __init__(self) -> None:
        self._root = TemporaryDirectory(prefix="quizgen-")
        self._compilers: dict[bool, typst.Compiler] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._root.cleanup()

    @property
    def root(self) -> Path:
        """The only folder that a document can read."""
        return Path(self._root.name)

    def pdf(self, source: str, system_fonts: bool = False) -> bytes:
        """Raises `typst.TypstError`."""
        compiler, text = self._prepare(source, system_fonts)
        return cast(bytes, compiler.compile(text, format="pdf", pdf_tags=False))

    def png(self, source: str, ppi: int) -> bytes:
        compiler, text = self._prepare(source, False)
        return cast(bytes, compiler.compile(text, format="png", ppi=ppi))

    def forget(self) -> None:
        """Free what Typst remembers of earlier documents, which it keeps for ten compilations."""
        for _ in range(10 if self._compilers else 0):
            self._compiler(False).compile(b"", format="svg")

    def _compiler(self, system: bool) -> typst.Compiler:
        import typst

        if system not in self._compilers:
            self._compilers[system] = typst.Compiler(root=self._root.name, font_paths=_fonts(system))
        return self._compilers[system]

    def _prepare(self, source: str, system: bool) -> tuple[typst.Compiler, bytes]:
        letters = sorted(letter for letter in set(source) - _KNOWN if not letter.isascii())
        fonts = _array(BUILT_IN)
        if letters and self._lacks(letters, _CHECKED_BUILT_IN, system=False):
            system = True
            installed = {font.family for font in _fonts(True).fonts() if font.path}
            noto = [name for script in _scripts(letters) for name in _noto(script) if name in installed]
            fonts = f"{_CHECKED_BUILT_IN} + {_array(noto)}"
            if self._lacks(letters, fonts):
                fonts += f" + {_array(sorted(installed))}"
                if missing := self._missing(letters, fonts):
                    raise _no_font(missing)
        opening = f"#let fonts = {fonts}; #set text(font: fonts); #set document(date: none)\n"
        return self._compiler(system), (opening + source).encode()

    def _lacks(self, letters: list[str], fonts: str, system: bool = True) -> bool:
        """Typst prints a missing letter as a box without a word, but refuses to in PDF/A."""
        import typst

        trial = f"#set text(font: {fonts}, fallback: false)\n#for letter in {_array(letters)} [#box(letter) ]"
        try:
            self._compiler(system).compile(trial.encode(), format="pdf", pdf_standards="a-2b", timestamp=0)
        except typst.TypstError:
            return True
        return False

    def _missing(self, letters: list[str], fonts: str) -> list[str]:
        """The first few letters that no font has, found by halving."""
        if not self._lacks(letters, fonts):
            return []
        if len(letters) == 1:
            return letters
        found = self._missing(letters[: len(letters) // 2], fonts)
        return found if len(found) >= 8 else found + self._missing(letters[len(letters) // 2 :], fonts)


def _array(texts: Iterable[str]) -> str:
    return "(" + "".join(f"{literal(text)}," for text in texts) + ")"


def _scripts(letters: list[str]) -> list[str]:
    names = (unicodedata.name(letter, "") for letter in letters if letter.isalpha())
    return list(dict.fromkeys(name.split()[0].title() for name in names if name))


def _noto(script: str) -> list[str]:
    if script == "Arabic":
        return ["Noto Naskh Arabic", "Noto Sans Arabic"]
    suffix = f" CJK {_CJK[script]}" if script in _CJK else f" {script}"
    suffix = "" if script in ("Latin", "Greek", "Cyrillic") else suffix
    return [f"Noto Serif{suffix}", f"Noto Sans{suffix}"]


def _no_font(letters: list[str]) -> QuizgenError:
    shown = ", ".join(
        f"{letter if letter.isprintable() else ''} (U+{ord(letter):04X})".strip() for letter in letters
    )
    wanted = " and ".join(_noto(script)[-1] for script in _scripts(letters))
    advice = f"Install {wanted}" if wanted else "Install a font that has it, such as Noto Sans Symbols 2"
    return QuizgenError(f"No font on this computer can print {shown}. {advice}, or export to HTML instead.")
