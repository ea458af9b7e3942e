"""Keeping a question's text from the filters that Moodle runs over it."""

import re

# Text between tags, or an image, as the emoticon filter rewrites its description too.
_FILTERED = re.compile(r"(?P<content><img [^>]*>|[^<\s][^<]*)|<[^>]*>")
_NUMBER = re.compile(r"[-−]?[\d.,]+\s*")
_OPEN_BRACE = re.compile(r"\{(?![^}<>]*\})")


def shielded(html: str) -> str:
    """The HTML with its text in `nolink` spans, where "(n)" is no emoticon and no word becomes a link.

    The MathJax filter prints any tags that lie between two braces, so a brace that its text does not close
    is written as an entity.
    """
    return _FILTERED.sub(_shielded_piece, html)


def _shielded_piece(found: re.Match[str]) -> str:
    content = found["content"]
    if not content or _NUMBER.fullmatch(content):
        return found[0]
    if "{" in content:
        content = _OPEN_BRACE.sub("&#123;", content)
    return f'<span class="nolink">{content}</span>'
