"""Asking a person for a line."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from quizgen.answers.base import Reader
from quizgen.render.spelling import printable


@cache
def _session() -> Any:
    from prompt_toolkit import PromptSession

    return PromptSession()


def read_line(prompt: str, **options: Any) -> str:
    """With line editing and history on a terminal, and a plain line otherwise. Raises `EOFError` at the end."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        return str(_session().prompt(prompt, **options))
    print(prompt, end="", file=sys.stderr, flush=True)
    line = sys.stdin.buffer.readline().decode(errors="replace")
    if not sys.stdin.isatty():
        print(printable(line.rstrip("\r\n")), file=sys.stderr)
    if not line:
        raise EOFError
    return line.rstrip("\r\n")


def settle(reader: Reader, text: str, ask: Callable[[str], str] = read_line) -> str:
    """The response as text that has one reading, asking which was meant if need be. Raises `Unreadable`."""
    meanings = list(dict.fromkeys(map(reader.describe, reader.read(text))))
    if len(meanings) < 2:
        return text
    numbered = {str(number): meaning for number, meaning in enumerate(meanings, 1)}
    choices = " or ".join(f"({number}) {meaning}" for number, meaning in numbered.items())
    while not (reply := ask(f"Do you mean {choices}? ").strip()):
        pass
    # Anything but a number of the list is taken as the response typed anew.
    return numbered.get(reply.strip("()")) or settle(reader, reply, ask)
