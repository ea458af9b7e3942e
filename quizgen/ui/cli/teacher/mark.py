"""`quizgen mark`."""

from typing import Annotated

import typer

from quizgen.errors import QuizgenError
from quizgen.ui.cli.options import SetFile


def mark(
    set_path: SetFile,
    code: Annotated[str, typer.Argument(metavar="CODE", help="The sheet's code, or its student.")],
    question: Annotated[str, typer.Argument(metavar="QUESTION", help="Its label, such as 2b.")],
    score: Annotated[
        str | None, typer.Option(metavar="X", help="The points earned, or a share as in 50%.")
    ] = None,
    read_as: Annotated[str | None, typer.Option(metavar="TEXT", help="Grade this as the answer.")] = None,
    note: Annotated[str | None, typer.Option(metavar="TEXT", help="A note for the student.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Take back what was set by hand.")] = False,
) -> None:
    """Explain one mark, or settle it by hand."""
    from dataclasses import replace

    from quizgen.classroom import saved_set
    from quizgen.classroom.marking import hand_marks
    from quizgen.classroom.marking.marks import mark_class
    from quizgen.classroom.students import Register
    from quizgen.output.terminal import terminal
    from quizgen.pages import compose
    from quizgen.ui.cli.output import tell, tell_differing_keys
    from quizgen.ui.cli.teacher.summary import explained, print_lines

    settling = score is not None or read_as is not None
    if (score is not None and read_as is not None) or (clear and (settling or note is not None)):
        raise QuizgenError("Give one of --score, --read-as and --clear.")
    with saved_set.editing(set_path) as (quiz_set, decisions):
        sheet = Register(quiz_set.sheets).find(code, {})
        label = hand_marks.one_label(sheet, question)
        collected = saved_set.last_graded(set_path, quiz_set)
        submission = collected.submissions.get(sheet.code)
        response = str(submission.responses.get(label, "")) if submission and submission.handed_in else None
        marks = dict(decisions.hand_marks.get(sheet.code, {}))
        earlier = marks.pop(label, None) if clear else marks.get(label)
        if earlier and note is not None and not settling:
            marks[label] = replace(earlier, note=note)
        elif note is not None and response is None and not settling:
            raise QuizgenError(
                f"Sheet {sheet.code} is absent, so it has no feedback to hold a note. "
                "To count it as handed in, add --score."
            )
        elif settling or note is not None:
            kept = earlier.note if earlier and note is None else note or ""
            marks[label] = hand_marks.hand_mark(quiz_set, sheet, label, response, score, read_as, kept)
        decisions.hand_marks = {
            each: held for each, held in (decisions.hand_marks | {sheet.code: marks}).items() if held
        }
    results = mark_class(quiz_set, collected, sheet)
    tell_differing_keys(quiz_set)
    if not results.present:
        return tell(f"No answers of sheet {sheet.code} have been graded.")
    if not (settling or clear or note is not None):
        number, asked, _ = hand_marks.place_of(sheet, label)
        shown = compose.question(quiz_set.variant(asked), "sheet", number, quiz_set.points(asked))
        terminal.console().print(terminal.question(shown))
    elif response is None and not clear:
        tell(f"No answers of sheet {sheet.code} have been graded, so its other questions count as blank.")
    return print_lines(explained(quiz_set, results.sheets[0], [label]))
