"""Reading the images that a template or an exam file names, so that a set can store them."""

from collections.abc import Iterator
from contextlib import suppress

from quizgen.attachments.folder import IMAGE_ENDINGS, MAX_IMAGE_BYTES
from quizgen.errors import QuizgenError
from quizgen.files import decode
from quizgen.schema import Entry
from quizgen.text.images import images_within_reach, named_images


def read_images(root: Entry) -> bool:
    """Read each image that the file's text could show. Gives whether any depends on the draw."""
    folder, texts, varies = root.faults.folder, list(_texts(root)), False
    for entry in texts:
        for line, name in named_images(entry.text()):
            try:
                if name is None:
                    varies = True
                elif not root.faults.text_is_checked:
                    folder.picture(name)
            except QuizgenError as error:
                root.faults.add(entry.line + line, f"the image {error}")
    if varies:
        tables = [
            decode(data) for name, data in folder.files.items() if not name.lower().endswith(IMAGE_ENDINGS)
        ]
        for name in images_within_reach(folder, " ".join([*map(Entry.text, texts), *tables])):
            with suppress(QuizgenError):  # it is reported by a draw that shows it
                folder.read(name, MAX_IMAGE_BYTES)
    return varies


def _texts(entry: Entry) -> Iterator[Entry]:
    if isinstance(entry.value, str):
        yield entry
        return
    for inner in entry.value.values() if isinstance(entry.value, dict) else entry.value:
        yield from _texts(inner)
