"""Email addresses in a roster, alone or as a mail program lists them: `Name <address>; Name <address>`."""

import re

from quizgen.errors import QuizgenError

_ADDRESS = r"""[^\s@<>()\[\],;:"'][^\s@<>()\[\],;:"]{0,63}@[\w.\-]{1,255}\.\w+"""
EMAIL = re.compile(_ADDRESS)
_IN_TEXT = re.compile(rf"""(?:[<(\[]\s?|(?<![^\s,;:"']))(?:mailto:)?({_ADDRESS})\s?[>)\]]?""")
# Outlook writes an address that has no name as 'a@example.edu' <a@example.edu>.
_AS_ITS_OWN_NAME = re.compile(
    rf"""(?<![^\s,;:])['"]?({_ADDRESS})['"]?\s?(?=<(?:mailto:)?\1>)""", re.IGNORECASE
)
_MAIL_FIELD = re.compile(r"^(?:to|cc|bcc):", re.IGNORECASE)
_AROUND_A_NAME = " \t\n,;|\"'"


def has_address(text: str) -> bool:
    return "@" in text and bool(_IN_TEXT.search(text))


def split_addresses(text: str) -> tuple[list[str], list[str]]:
    """The texts around the addresses, and the addresses. `A <a@x.edu>` gives `["A", ""], ["a@x.edu"]`."""
    if "@" not in text:
        return [text], []
    pieces = _IN_TEXT.split(_AS_ITS_OWN_NAME.sub("", _MAIL_FIELD.sub("", text)))
    if len(pieces) == 1:
        return [text], []
    return [piece.strip(_AROUND_A_NAME) for piece in pieces[::2]], pieces[1::2]


def one_row_each(cells: list[str], place: str) -> list[list[str]]:
    """A line that lists several people by address, as a row for each. Any other line stays one row."""
    line = ", ".join(filter(None, cells))
    if line.count("@") < 2:
        return [cells]
    (*names, after), addresses = split_addresses(line)
    if len({address.lower() for address in addresses}) < 2:
        return [cells]
    if not any(names[1:]) and (names[0] or after) and "<" not in line:
        return [cells]  # one student's two addresses
    if after and "<" not in line:
        raise QuizgenError(f"{place}: has several addresses. Put each student on a line of their own.")
    rows = [[*name.split(", "), address] for name, address in zip(names, addresses, strict=True)]
    return [*rows, [after]] if after else rows
