"""`quizgen generate`."""

from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli.options import Banks, Force, Layouts, Paper, Seed, Selectors, open_bank


def generate(
    selectors: Selectors = None,
    problems: Annotated[
        int | None, typer.Option("-n", metavar="PROBLEMS", help="Problems on a sheet.")
    ] = None,
    copies: Annotated[
        int, typer.Option(metavar="K", min=1, max=100_000, help="Sheets, each with its own numbers.")
    ] = 1,
    seed: Seed = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="SET.json", help="Save the set.")
    ] = None,
    pdf: Annotated[Path | None, typer.Option(metavar="FILE", help="Print the sheets too.")] = None,
    title: Annotated[str | None, typer.Option(help="The title of the sheets.")] = None,
    choice: Annotated[
        bool, typer.Option("--choice", help="Set each problem as a five-option question.")
    ] = False,
    paper: Paper = "a4",
    layouts: Layouts = None,
    force: Force = False,
    bank: Banks = None,
) -> None:
    """Draw a set of sheets from selectors or an exam."""
    from quizgen.bank.exam import exam_for
    from quizgen.cli.output import plural, progress, tell
    from quizgen.export.formats import FORMATS, Job
    from quizgen.files import refuse_to_replace, write_atomically
    from quizgen.solver.randomness import random_seed
    from quizgen.variants import set_file
    from quizgen.variants.sheets import new_set

    output = output or (pdf and pdf.with_suffix(".json"))
    if output:
        refuse_to_replace(output, force)
    source = open_bank(bank)
    exam = exam_for(source, selectors or [], problems, choice)
    quiz_set = new_set(
        exam._replace(title=title or exam.title), source.template, random_seed() if seed is None else seed
    )
    with progress("Drawing sheets", copies) as advance:
        quiz_set.add_sheets([{}] * copies, advance)
    if output is None:
        from quizgen.render import compose, terminal

        for sheet in quiz_set.sheets:
            terminal.console().print(terminal.page(compose.page(quiz_set, sheet)))
        return tell(f"This set is not saved. To save it, add: --seed {quiz_set.seed} -o SET.json")
    with progress("Printing sheets", copies) as advance:
        printed = pdf and FORMATS["pdf"].export(
            Job(quiz_set, quiz_set.sheets, "sheets", paper, layouts, advance)
        )
    set_file.save(quiz_set, output)
    each = plural(len(quiz_set.sheets[0].questions), "problem")
    tell(f"Saved {plural(copies, 'sheet')} of {each} in {output}.")
    if pdf and printed:
        write_atomically(pdf, printed.data)
        tell(f"Wrote {pdf}.")
    return None
