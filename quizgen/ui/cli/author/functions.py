"""`quizgen functions`."""

from itertools import groupby
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.ui.cli.options import Json

if TYPE_CHECKING:
    from quizgen.solver.table import Function


def functions(
    name: Annotated[
        str, typer.Argument(metavar="[NAME]", help="A function, a topic or a word.", show_default=False)
    ] = "",
    as_json: Json = False,
) -> None:
    """List the functions of formulas, with their conventions."""
    from quizgen.output.terminal.terminal import console
    from quizgen.ui.cli.output import print_json

    found = sorted(_matching(name), key=lambda each: each.topic)
    if as_json:
        fields = ("name", "signature", "topic", "about")
        return print_json(
            [{field: getattr(each, field) for field in fields} | {"also": _also(each)} for each in found]
        )
    screen = console()
    for at, (topic, group) in enumerate(groupby(found, lambda each: each.topic)):
        screen.print("\n" * bool(at) + topic.replace("_", " ").capitalize(), style="bold underline")
        for each in group:
            screen.print(f"  {each.signature}", style="bold", soft_wrap=True)
            indent = " " * 6
            screen.print(fill(_about(each), screen.width, initial_indent=indent, subsequent_indent=indent))
    return None


def _matching(name: str) -> "list[Function]":
    import quizgen.solver.functions  # noqa: F401  (fills the table)
    from quizgen.solver.table import FUNCTIONS, SPELLINGS

    wanted = name.strip().removesuffix("()").lower()
    if spelled := SPELLINGS.get(name) or SPELLINGS.get(wanted):
        return [FUNCTIONS[spelled]]
    every = list(FUNCTIONS.values())
    found = [each for each in every if each.topic == wanted.replace(" ", "_")] or [
        each for each in every if wanted in f"{each.name} {_about(each)}".lower()
    ]
    if not found:
        topics = sorted({each.topic for each in every})
        hint = did_you_mean(wanted, [*SPELLINGS, *topics]) or f" The topics are: {', '.join(topics)}."
        raise QuizgenError(f'No function or topic is called "{name}".{hint}')
    return found


def _also(function: "Function") -> list[str]:
    from quizgen.solver.table import SPELLINGS

    return [spelling for spelling, name in SPELLINGS.items() if name == function.name != spelling]


def _about(function: "Function") -> str:
    notes = (
        (_also(function), f"Also written {', '.join(_also(function))}."),
        (function.random, 'Only under "given".'),
        (function.on_ball, "Students may type it."),
    )
    return " ".join([function.about, *(note for applies, note in notes if applies)])
