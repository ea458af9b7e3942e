"""What the commands that work on a class's record share."""

import atexit
import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from quizgen.classroom.classroom import Classroom

By = Annotated[
    str | None,
    typer.Option(
        "--by", metavar="NAME", envvar="QUIZGEN_MARKER", help="Who you are. By default, your login name."
    ),
]


def open_classroom(set_path: Path, by: str | None, dry_run: bool = False) -> "Classroom":
    from quizgen.classroom.classroom import Classroom

    # Python's last collection would walk through the whole class, which is a tenth of the time of a regrade.
    atexit.register(gc.freeze)
    return Classroom(set_path, who=by, dry_run=dry_run)
