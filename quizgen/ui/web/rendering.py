"""The site's templates, with the filters that the printed HTML has."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from quizgen.output.html.html_blocks import blocks_html, empty_box, inlines_html
from quizgen.output.typography import typeset_blocks, typeset_inlines
from quizgen.pages import wording
from quizgen.text.counts import plural
from quizgen.text.gaps import gaps_in
from quizgen.text.plain import one_line
from quizgen.ui.web.assets import asset_address
from quizgen.ui.web.fields import Note


@cache
def environment() -> Environment:
    made = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    words = (
        wording.number,
        wording.points,
        wording.heading,
        wording.facts,
        wording.verdict,
        plural,
        one_line,
    )
    made.filters |= {word.__name__: word for word in words}
    made.filters["blocks"] = lambda blocks, gap=empty_box: Markup(
        blocks_html(typeset_blocks(blocks), gap=gap)
    )
    made.filters["inlines"] = lambda inlines: Markup(inlines_html(typeset_inlines(inlines)))
    made.filters["moment"] = _moment
    made.globals |= {
        "asset": asset_address,
        "gaps_in": gaps_in,
        "empty_box": lambda gap: Markup(empty_box(gap)),
    }
    return made


def render(template: str, /, **values: Any) -> str:
    """A file of the `templates` folder, named without its ending."""
    return environment().get_template(f"{template}.html.j2").render(values)


def note_html(label: str, note: Note) -> str:
    """What stands under a control, for a script to put in."""
    return str(vars(environment().get_template("question.html.j2").module)["note"](label, note)).strip()


def _moment(seconds: float) -> Markup:
    """A time in the server's zone, which a script turns into the reader's."""
    moment = datetime.fromtimestamp(seconds, UTC).astimezone()
    words = f"{moment:%a} {moment.day} {moment:%b %Y, %H:%M %Z}"
    return Markup('<time datetime="{}">{}</time>').format(moment.isoformat(timespec="seconds"), words)


def page(request: Request, template: str, /, status: int = 200, **values: Any) -> HTMLResponse:
    """A page of an area. Its template also gets `base`, the path of the link that was used."""
    return HTMLResponse(render(template, base=request.state.base, **values), status)


def problem_page(
    status: int, title: str, text: str, headers: Mapping[str, str] | None = None
) -> HTMLResponse:
    return HTMLResponse(render("problem", title=title, text=text), status, headers)
