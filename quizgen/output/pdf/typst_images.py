"""Images for Typst, which reads them as files from its root folder."""

from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.files import write_atomically
from quizgen.output.pdf.math_typst import literal
from quizgen.text.document import Image, attachments

READS_IMAGE = 'image("/image-'  # is in any source that needs a file


def write_images(content: object, root: Path) -> None:
    """Put the images of a page, or of some pages, where Typst looks for them."""
    for image in attachments(content):
        if isinstance(image, Image) and not (root / image.file).exists():
            write_atomically(root / image.file, image.data)  # other processes share the folder


def image_typst(image: Image) -> str:
    """A call, without its "#", that sets the image at its size, or smaller where there is less room."""
    picture = f'image("/{image.file}", width: 100%, alt: {literal(image.alt)})'
    width = f"calc.min({image.width:.2f}pt, room.width)"
    return f"box(baseline: 50% - 0.3em, layout(room => box(width: {width}, {picture})))"


def as_png(image: Image) -> bytes:
    """An SVG image in pixels, at twice the size that it has on a screen."""
    from typst import TypstError

    from quizgen.output.pdf.typesetter import Typesetter

    picture = f"image(bytes({literal(image.data.decode())}), width: {image.width:.2f}pt)"
    try:
        with Typesetter() as typesetter:
            return typesetter.png(f"#set page(width: auto, height: auto, margin: 0pt)\n#{picture}", 192)
    except TypstError as error:
        raise QuizgenError(f'The image "{image.alt}" cannot be drawn: {error.message}.') from None
