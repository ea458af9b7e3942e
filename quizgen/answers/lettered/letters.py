"""Reading the letters of options, or the options' own words."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from string import ascii_uppercase as LETTERS

from quizgen.answers.base import Reader, Reading
from quizgen.formula.spelling import plain_signs
from quizgen.formula.tree import FormulaError
from quizgen.text.document import Inlines

_FILLERS = re.compile(
    r"\b(?:and|then|only|options?|answers?|choices?)\b|[\s,;.:()\[\]{}&+/>→-]+", re.IGNORECASE
)
_LETTERED = re.compile(r"\(?([a-z])[.):]\s+(.+)", re.IGNORECASE | re.DOTALL)
_PAIR = re.compile(r"(\d{1,3})[\s=:.)>→-]*\(?([a-z])(?![a-z])\)?", re.IGNORECASE)
_RANGE = re.compile(r"\b[a-z]\s*-\s*[a-z]\b", re.IGNORECASE)
_LETTER_FIRST = re.compile(r"\b([a-z])[\s=:>→-]*(\d{1,3})", re.IGNORECASE)
_IGNORED = re.compile(r"[\s\u0300-\u036f]|(?<=[^\W\d])[-'](?=[^\W\d])|[.!]$")


def folded(text: str) -> str:
    """The text without case, spacing, accents, hyphens within words or a full stop."""
    return _IGNORED.sub("", unicodedata.normalize("NFD", plain_signs(text).strip().casefold()))


def _listed(text: str) -> str:
    """What is listed, so that `I, II` is `I and II only`."""
    return " ".join(word for word in re.split(r"[\s,&]+", text.lower()) if word not in ("and", "only", ""))


class OptionsReader(Reader):
    """Its readings are positions among the options, from 0."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = tuple(texts)

    @property
    def span(self) -> str:
        return f"A to {LETTERS[len(self.texts) - 1]}"

    def letters(self, text: str) -> list[int] | None:
        positions = [LETTERS.find(letter) for letter in _FILLERS.sub("", plain_signs(text)).upper()]
        return positions if positions and all(0 <= at < len(self.texts) for at in positions) else None

    def by_words(self, text: str) -> int | None:
        """The option with these words, which may follow its own letter, as forms export them."""
        for simplify in (folded, _listed):
            typed = simplify(text)
            matches = [at for at, option in enumerate(self.texts) if typed and simplify(option) == typed]
            if len(matches) == 1:
                return matches[0]
        if lettered := _LETTERED.fullmatch(text.strip()):
            at = LETTERS.index(lettered[1].upper()) if lettered[1].isascii() else -1
            return at if 0 <= at < len(self.texts) and folded(lettered[2]) == folded(self.texts[at]) else None
        return None

    def echo(self, reading: Reading) -> Inlines:
        return (", ".join(LETTERS[at] for at in sorted(reading.value)) or "none",)


class ChoiceReader(OptionsReader):
    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        letters = self.letters(text)
        position = letters[0] if letters and len(letters) == 1 else self.by_words(text)
        if position is None:
            raise FormulaError(f"Type one letter from {self.span}.")
        yield Reading(frozenset({position}))


class SelectReader(OptionsReader):
    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        everything = {"none": [], "noneofthem": [], "all": list(range(len(self.texts)))}.get(folded(text))
        listed = ([self.by_words(piece) for piece in text.split(mark) if piece.strip()] for mark in "\0;\n,")
        worded = next((each for each in listed if each and None not in each), None)
        if _RANGE.search(plain_signs(text)) and not worded:
            raise FormulaError('A dash could mean a range. List each letter, as in "A, C".')
        positions = self.letters(text) or worded or everything
        if positions is None:
            raise FormulaError(f'Type letters from {self.span}, as in "A, C", or "none".')
        yield Reading(frozenset(positions))


class OrderReader(OptionsReader):
    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        worded = (self.by_words(piece) for piece in text.split(";") if piece.strip())
        letters = self.letters(text) or [-1 if at is None else at for at in worded]
        if len(letters) != len(self.texts) or set(letters) != set(range(len(self.texts))):
            raise FormulaError(f"Type each letter from {self.span} once, in order.")
        yield Reading(tuple(letters))

    def echo(self, reading: Reading) -> Inlines:
        return (" ".join(LETTERS[at] for at in reading.value),)


class MatchReader(OptionsReader):
    """A reading has a position for each numbered item, or None where the item was left out."""

    def __init__(self, texts: Sequence[str], items: int) -> None:
        super().__init__(texts)
        self.items = items

    def readings(self, text: str, decimal_mark: str) -> Iterator[Reading]:
        text = plain_signs(text)
        if text[0].isalpha():
            text = _LETTER_FIRST.sub(r"\2\1 ", text)
        pairs = _PAIR.findall(text)
        numbers = [int(number) for number, _ in pairs] or list(range(1, self.items + 1))
        letters = self.letters("".join(letter for _, letter in pairs) or text) or []
        stray = pairs and _FILLERS.sub("", _PAIR.sub("", text))
        if stray or len(letters) != len(set(numbers)) or not set(numbers) <= set(range(1, self.items + 1)):
            raise FormulaError(
                f'Give each number from 1 to {self.items} one letter from {self.span}, as in "1B 2A".'
            )
        chosen = dict(zip(numbers, letters, strict=True))
        yield Reading(tuple(chosen.get(number) for number in range(1, self.items + 1)))

    def echo(self, reading: Reading) -> Inlines:
        pairs = (f"{number}{LETTERS[at]}" for number, at in enumerate(reading.value, 1) if at is not None)
        return (" ".join(pairs),)
