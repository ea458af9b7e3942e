"""Sheet codes. The last character is a check, which catches any one wrong character and any swap of two."""

import re
from collections.abc import Sequence

from quizgen.errors import did_you_mean
from quizgen.solver.randomness import derive_seed

# No vowels, so no words or dates, and no pair that handwriting confuses. The count is prime.
_LETTERS = "CDFHJKMNPQRTVWXY"
_ALPHABET = _LETTERS + "2346789"
LENGTH = 6


def _check(body: str) -> str:
    total = sum(weight * _ALPHABET.index(character) for weight, character in enumerate(body, 2))
    return _ALPHABET[total % len(_ALPHABET)]


def make(*labels: object) -> str:
    """It starts with a letter, so that no spreadsheet takes it for a number."""
    number, first = divmod(derive_seed("code", *labels), len(_LETTERS))
    body = _LETTERS[first] + "".join(
        _ALPHABET[number // len(_ALPHABET) ** k % len(_ALPHABET)] for k in range(LENGTH - 2)
    )
    return body + _check(body)


def tidy(typed: str) -> str:
    return re.sub(r"[\s\-–_.]", "", typed).upper()


def is_valid(code: str) -> bool:
    return len(code) == LENGTH and set(code) <= set(_ALPHABET) and _check(code[:-1]) == code[-1]


def explain_unknown(typed: str, known: Sequence[str]) -> str:
    code = tidy(typed)[:20]
    if is_valid(code):
        return f'The code "{code}" belongs to no sheet of this set. It may be from another set.'
    return f'The code "{code}" is mistyped: no sheet has it.{did_you_mean(code, known)}'
