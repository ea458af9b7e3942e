"""The options that the teacher's commands share."""

from typing import Annotated

import typer

By = Annotated[
    str | None,
    typer.Option(
        "--by", metavar="NAME", envvar="QUIZGEN_MARKER", help="Who you are. By default, your login name."
    ),
]
