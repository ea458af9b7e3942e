"""`quizgen serve`."""

from typing import Annotated

import typer

from quizgen.ui.cli.options import SetFile


def serve(
    set_path: SetFile,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. By default, on this computer only.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="With 0, any that is free.")] = 8000,
    url: Annotated[
        str | None,
        typer.Option(
            "--url", metavar="URL", help="Where others reach the site, as in https://quiz.example.edu."
        ),
    ] = None,
    new_link: Annotated[bool, typer.Option("--new-link", help="Replace the teacher's link.")] = False,
) -> None:
    """Let students answer a set in a browser, and print the teacher's link."""
    from contextlib import closing

    from quizgen.classroom.online.links import link_to
    from quizgen.classroom.online.online_class import online_class
    from quizgen.store.online_facts import TEACHER
    from quizgen.text.counts import plural
    from quizgen.ui.cli.output import tell
    from quizgen.ui.web import server
    from quizgen.ui.web.lanes import Lanes
    from quizgen.ui.web.served_set import site_of_set, warm_up

    online = online_class(set_path)
    with server.listen(host, port) as listener, closing(Lanes()) as lanes:
        online.sittings.check_names()
        address = online.links.keep_address(url) if url else server.local_address(listener)
        secret = online.links.replace(TEACHER) if new_link else online.links.secrets_of([TEACHER])[TEACHER]
        quiz_set = online.saved.quiz_set
        for note in online.saved.notes:
            tell(note)
        tell(f'Serving "{quiz_set.exam.title}", {plural(len(quiz_set.sheets), "sheet")}. Ctrl-C stops it.')
        if not server.is_loopback(listener) and not address.startswith("https:"):
            tell("Links and answers cross the network unencrypted. Put the site behind HTTPS for an exam.")
        public = address if url or server.is_loopback(listener) else "URL"
        tell(f"For the students' links: quizgen export {set_path} -o links.csv --what links --url {public}")
        tell("The teacher's link, to keep secret:")
        print(link_to(address, TEACHER, secret), flush=True)
        warm_up(set_path, lanes)
        server.run(site_of_set(set_path, lanes), listener)
