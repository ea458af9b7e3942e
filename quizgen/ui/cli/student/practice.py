"""`quizgen practice`."""

from contextlib import closing
from typing import Annotated

import typer

from quizgen.errors import QuizgenError
from quizgen.ui.cli.options import Banks, Seed, Selectors, open_bank


def practice(
    selectors: Selectors = None,
    problems: Annotated[
        int | None, typer.Option("-n", metavar="PROBLEMS", min=1, help="Stop after so many problems.")
    ] = None,
    seed: Seed = None,
    timed: Annotated[bool, typer.Option("--timed", help="Sit a mock exam, or resume one.")] = False,
    minutes: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10_000, help="The time for a mock exam.")
    ] = None,
    review: Annotated[
        bool, typer.Option("--review", help="Read your last mock exam's result again.")
    ] = False,
    choice: Annotated[
        bool, typer.Option("--choice", help="Set each problem as a five-option question.")
    ] = False,
    due: Annotated[bool, typer.Option("--due", help="Only the reviews that are due.")] = False,
    missed: Annotated[
        bool, typer.Option("--missed", help="Only what you did not get right unaided last time.")
    ] = False,
    bank: Banks = None,
) -> None:
    """Practise with a tutor, or sit a mock exam."""
    from quizgen.practice.database import Database, data_folder
    from quizgen.practice.desk import Desk
    from quizgen.practice.history import History
    from quizgen.practice.shelf import Shelf
    from quizgen.practice.start import Request, practise
    from quizgen.ui.cli.output import tell

    timed = timed or minutes is not None
    if timed and (due or missed):
        raise QuizgenError("A mock exam sets its own problems. Leave out --due and --missed, or --timed.")
    request = Request(selectors or [], problems, seed, choice, due, missed, minutes)
    shelf = Shelf(open_bank(bank), tell)
    with closing(Database(data_folder())) as database:
        if review:
            from quizgen.practice.mock_result import review_last

            review_last(Desk(), History(database))
        elif timed:
            from quizgen.practice.mock import sit

            sit(request, Desk(), History(database), shelf)
        else:
            practise(request, Desk(), History(database), shelf)
