"""The errors that a user can put right. The command line prints them and exits with status 2."""

from collections.abc import Iterable


class QuizgenError(Exception):
    """Bad input. The message names the cause and, where it can, the fix."""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was most likely meant."""
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in known}
    matches = get_close_matches(word[:100].lower(), by_lower, n=1, cutoff=0.6)
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing when no known word is near."""
    guess = nearest(word, known)
    return f' Did you mean "{guess}"?' if guess else ""
