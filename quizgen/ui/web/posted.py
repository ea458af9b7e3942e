"""The answers in a form that was posted."""

from collections.abc import Collection
from zlib import crc32

from starlette.datastructures import FormData

from quizgen.output.html.forms.fields import answer_text


def fingerprint(label: str, text: str) -> str:
    """For a form's field `shown`, which lists the answers that the page was made with."""
    return f"{label}:{crc32(text.encode()):x}"


def posted_answers(form: FormData, labels: Collection[str]) -> dict[str, str]:
    """The answers in a form, by label.

    Those that are still as they were `shown` are left out, so that an old tab cannot undo newer work.
    """
    shown = set(str(form.get("shown", "")).split())
    texts = {label: answer_text(form.getlist(label)) for label in labels if label in form}
    texts = {label: text for label, text in texts.items() if fingerprint(label, text) not in shown}
    label, _, meaning = str(form.get("meant", "")).partition(" ")
    return texts | ({label: meaning} if label in labels else {})
