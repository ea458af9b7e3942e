"""`quizgen practice --web`: the site on one's own history."""

import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import closing
from hmac import compare_digest
from pathlib import Path

from starlette.applications import Starlette

from quizgen.classroom.online.links import new_secret
from quizgen.practice.mock_paper import last_finished, resume_or_begin
from quizgen.practice.request import Request
from quizgen.store.history import History, data_folder
from quizgen.ui.cli.output import tell
from quizgen.ui.web import server
from quizgen.ui.web.lanes import Lanes
from quizgen.ui.web.practice.course import Course, Offer, offer_of
from quizgen.ui.web.practice.routes import PREFIX, get_ready, practice_area
from quizgen.ui.web.practice.tutor_page import start_run
from quizgen.ui.web.practice.visit import Learner
from quizgen.ui.web.site import build_site


def serve_own(request: Request, banks: Sequence[Path], port: int, timed: bool, review: bool) -> None:
    course, folder = Course(tuple(request.selectors), tuple(banks)), data_folder()
    offer = offer_of(course)
    with server.listen("127.0.0.1", port) as listener, closing(Lanes()) as lanes:
        with closing(History(folder)) as history:
            secret, path = _own_secret(history), _first_page(request, offer, history, timed, review)
        lanes.warm_up("marking", get_ready, course)
        link = f"{server.local_address(listener)}/{PREFIX}/{secret}{path}"
        tell("Practise at this link, which works on this computer only. Ctrl-C stops it.")
        print(link, flush=True)
        if sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        server.run(own_site(course, folder, secret, lanes), listener)


def own_site(course: Course, folder: Path, secret: str, lanes: Lanes) -> Starlette:
    def learner_of(given: str) -> Learner | None:
        return Learner(folder) if compare_digest(given, secret) else None

    return build_site([practice_area(course, learner_of, lanes, is_alone=True)])


def _own_secret(history: History) -> str:
    """It is kept, so that an open tab works again once the server is back."""
    with history.database.transaction():
        secret = history.page_state("link") or new_secret()
        history.save_page_state("link", secret)
    return secret


def _first_page(request: Request, offer: Offer, history: History, timed: bool, review: bool) -> str:
    """Start what the command line asks for. With nothing asked, the student chooses."""
    if review:
        return f"/mock/{last_finished(history)}"
    if timed:
        return f"/mock/{resume_or_begin(request, history, offer.source())}"
    if request == Request([]):
        return "/"
    start_run(request, offer, history)
    return "/run"
