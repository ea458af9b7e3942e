"""The routes under a student's link."""

import asyncio
from collections.abc import Mapping
from pathlib import Path
from time import time

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from quizgen.answers.base import Reader
from quizgen.classroom.online.links import STUDENT_PREFIX
from quizgen.classroom.online.online_class import online_class
from quizgen.classroom.online.sitting import Sitting
from quizgen.classroom.online.sittings import Closed
from quizgen.output.html.forms.fields import Note
from quizgen.store.facts import SingleAnswer
from quizgen.ui.web.lanes import Lanes
from quizgen.ui.web.notes import SAVED, note_on
from quizgen.ui.web.posted import posted_answers
from quizgen.ui.web.rendering import note_html
from quizgen.ui.web.site import Area, go_to
from quizgen.ui.web.student import views
from quizgen.ui.web.student.writer import Writer

_READING_SECONDS = 10


def student_area(path: Path, lanes: Lanes) -> Area:
    pages = _StudentPages(path, lanes)
    routes = [
        Route("/", pages.show),
        Route("/", pages.submit, methods=["POST"]),
        Route("/start", pages.start, methods=["POST"]),
        Route("/save", pages.save, methods=["POST"]),
        Route("/hand-in", pages.confirm),
        Route("/hand-in", pages.hand_in, methods=["POST"]),
    ]
    return Area(STUDENT_PREFIX, pages.holder, routes)


class _StudentPages:
    """The holder of a link is its sheet's code. No route takes a code, so none can reach another sheet."""

    def __init__(self, path: Path, lanes: Lanes) -> None:
        self.path, self.lanes, self.writer = path, lanes, Writer(path)
        self._readers: dict[str, dict[str, Reader]] = {}  # by code, then by label
        self._notes: dict[str, dict[str, tuple[str, Note]]] = {}  # likewise, each with the text that it is on
        self._online = online_class(path)

    def holder(self, secret: str) -> str | None:
        if (online := online_class(self.path)) is not self._online:
            self._online, self._readers, self._notes = online, {}, {}
        code = online.links.holder(secret)
        return code if code in online.saved.register.by_code else None

    async def show(self, request: Request) -> Response:
        return await self._page(request)

    async def confirm(self, request: Request) -> Response:
        return await self._page(request, is_confirming=True)

    async def start(self, request: Request) -> Response:
        code = request.state.holder
        await self._readers_of(code)  # the wait for the questions is not taken from the student's time
        await self.writer.do(lambda sittings: sittings.start(code, time()))
        return go_to(request)

    async def submit(self, request: Request) -> Response:
        """The plain form: save what has changed, then do what its button asks."""
        code, form = request.state.holder, request.state.form
        texts = posted_answers(form, await self._readers_of(code))
        try:
            sitting, notes = await self._save(request, texts)
        except Closed as refusal:
            return await self._page(request, unsaved=texts, status=409, refusal=str(refusal))
        number = str(form.get("check", ""))
        questions = self._online.saved.register.by_code[code].questions
        if sitting.terms.tries and number in map(str, range(1, len(questions) + 1)):
            checks = await self.lanes.run(
                "marking", views.verdicts, self.path, sitting, int(number), student=code
            )
            await self.writer.do(lambda sittings: sittings.keep_checks(code, checks, request.state.arrived))
            return go_to(request, f"/#part-{checks[0].label}" if checks else f"/#q{number}")
        if "hand-in" in form:
            return go_to(request, "/hand-in")
        queried = [label for label, note in notes.items() if note.kind == "query"]
        place = queried[0] if queried else next(reversed(texts), None)
        return go_to(request, f"/#part-{place}" if place else "/")

    async def save(self, request: Request) -> Response:
        """For the script: save the answers that are sent, if any, and say where the sitting stands."""
        texts = posted_answers(request.state.form, await self._readers_of(request.state.holder))
        try:
            sitting, notes = await self._save(request, texts)
        except Closed as refusal:
            return JSONResponse({"closed": str(refusal)}, 409)
        now = time()
        return JSONResponse(
            {
                "notes": {label: note_html(label, note) for label, note in notes.items()},
                "is_open": sitting.stage(now) == "open",
                "seconds_left": None if sitting.ends is None else sitting.ends - now,
            }
        )

    async def hand_in(self, request: Request) -> Response:
        await self.writer.do(lambda sittings: sittings.hand_in(request.state.holder, request.state.arrived))
        return go_to(request)

    async def _save(self, request: Request, texts: Mapping[str, str]) -> tuple[Sitting, dict[str, Note]]:
        code = request.state.holder
        notes = {label: await self._note(code, label, text) for label, text in texts.items()}
        # Text that was shown as read has a point for its decimal mark. Any other is judged as from a file.
        answers = [
            SingleAnswer(label, text, "" if notes[label].kind == "query" else ".")
            for label, text in texts.items()
        ]
        sitting = await self.writer.do(lambda sittings: sittings.save(code, answers, request.state.arrived))
        for label, text in texts.items():
            if sitting.text(label) != text:
                notes[label] = Note("query", "Not saved, as this part has no more tries.")
        return sitting, notes

    async def _page(
        self,
        request: Request,
        is_confirming: bool = False,
        unsaved: Mapping[str, str] | None = None,
        refusal: str = "",
        status: int = 200,
    ) -> Response:
        code = request.state.holder
        may_see_keys, sitting = await self.writer.do(
            lambda sittings: (sittings.show_keys(code), sittings.of(code))
        )
        lost = {label: text for label, text in (unsaved or {}).items() if text != sitting.text(label)}
        visit = views.Visit(self.path, request.state.base, sitting, time(), {}, lost, refusal, is_confirming)
        if may_see_keys:
            return HTMLResponse(
                await self.lanes.run("marking", views.marks_page, visit, student=code), status
            )
        readers = await self._readers_of(code)
        notes = {label: await self._note(code, label, sitting.text(label)) for label in readers}
        html = await self.lanes.run("pages", views.sitting_page, visit._replace(notes=notes), readers)
        return HTMLResponse(html, status)

    async def _readers_of(self, code: str) -> dict[str, Reader]:
        known = self._readers
        if code not in known:
            known[code] = await self.lanes.run("pages", views.readers_of, self.path, code)
        return known[code]

    async def _note(self, code: str, label: str, text: str) -> Note:
        if not text:
            return Note()
        known = self._notes.setdefault(code, {})
        if label not in known or known[label][0] != text:
            reader = (await self._readers_of(code))[label]
            try:
                async with asyncio.timeout(_READING_SECONDS):
                    known[label] = text, await self.lanes.run("reading", note_on, reader, text, student=code)
            except Exception:  # an answer is kept whatever becomes of reading it
                return SAVED
        return known[label][1]
