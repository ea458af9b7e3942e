"""One sheet as a file to answer in a browser. It needs no server, and is made from a page with no keys."""

from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256

from jinja2 import Template
from markupsafe import Markup

from quizgen.answers.base import Reader
from quizgen.output.html.forms.environment import STATIC, new_environment
from quizgen.output.html.forms.fields import field_for
from quizgen.output.html.html import font_address
from quizgen.pages.page import Page


def html_handout(page: Page, readers: Mapping[str, Reader], header: str, answer_file: str) -> bytes:
    """The page saves its answers under the name `answer_file`, with `header` as the first line."""
    script = _joined("site.js", "controls.js", "handout.js")
    return (
        _template()
        .render(
            page=page,
            fields={label: field_for(reader) for label, reader in readers.items()},
            header=header,
            answer_file=answer_file,
            # Files in one folder may share a browser's storage, and two sets may share a code.
            drafts=sha256(repr((page.code, page.title, page.questions)).encode()).hexdigest()[:16],
            style=Markup(_joined("site.css", "question.css").replace("math.woff2", font_address("math"))),
            script=Markup(script),
            script_digest=b64encode(sha256(script.encode()).digest()).decode(),
        )
        .encode()
    )


@cache
def _template() -> Template:
    return new_environment().get_template("handout.html.j2")


@cache
def _joined(*names: str) -> str:
    return "".join((STATIC / name).read_text(encoding="utf-8") for name in names)
