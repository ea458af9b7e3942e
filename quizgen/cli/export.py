"""`quizgen export`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from quizgen.cli.options import Layouts, Paper, SetFile
from quizgen.errors import QuizgenError, did_you_mean


def export(
    set_path: SetFile,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The file to write.")],
    what: Annotated[Literal["sheets", "key", "solutions"], typer.Option(help="What to write.")] = "sheets",
    format_name: Annotated[str | None, typer.Option("--format", help="By default, from the ending.")] = None,
    sheet: Annotated[str | None, typer.Option(metavar="CODE", help="Only this sheet.")] = None,
    paper: Paper = "a4",
    layouts: Layouts = None,
) -> None:
    """Write a set as sheets, a key or solutions."""
    from quizgen.cli.output import progress, tell, tell_differing_keys
    from quizgen.export.formats import FORMATS, Job
    from quizgen.files import write_atomically
    from quizgen.variants import set_file

    quiz_set = set_file.load(set_path)
    name = format_name or next(
        (each for each in FORMATS if output.suffix.lower() in FORMATS[each].endings), ""
    )
    if name not in FORMATS:
        raise QuizgenError(f"Give --format as one of {', '.join(FORMATS)}.{did_you_mean(name, FORMATS)}")
    sheets = [quiz_set.sheet(sheet)] if sheet else quiz_set.sheets
    with progress("Exporting sheets", len(sheets)) as advance:
        exported = FORMATS[name].export(Job(quiz_set, sheets, what, paper, layouts, advance))
    write_atomically(output, exported.data)
    tell_differing_keys(quiz_set)
    tell("\n".join([*exported.notes, f"Wrote {output}."]))
