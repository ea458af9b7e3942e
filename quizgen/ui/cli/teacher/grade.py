"""`quizgen grade`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from quizgen.errors import QuizgenError
from quizgen.ui.cli.options import Force, Json, Layouts, Paper, SetFile

if TYPE_CHECKING:
    from quizgen.classroom.intake.receiving import Collected
    from quizgen.classroom.marking.results import Results
    from quizgen.sets.sheets import Sheet

_MOST_NOTICES = 200


def grade(
    set_path: SetFile,
    answers: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[ANSWERS]...",
            help="CSV, TSV or xlsx files, or folders. By default, those last graded and those typed in.",
            show_default=False,
        ),
    ] = None,
    sheet: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="Explain this sheet's marks. Without files, type it in first."),
    ] = None,
    key_in: Annotated[bool, typer.Option("--key-in", help="Type in one paper sheet after another.")] = False,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="GRADEBOOK", help="Write a CSV or xlsx gradebook."),
    ] = None,
    layout: Annotated[
        Literal["plain", "canvas", "moodle"],
        typer.Option(case_sensitive=False, help="The gradebook's shape."),
    ] = "plain",
    assignment: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The assignment's name in Canvas or Moodle.")
    ] = None,
    feedback: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each student's feedback.")
    ] = None,
    feedback_format: Annotated[
        Literal["pdf", "html"], typer.Option("--format", case_sensitive=False, help="The feedback's format.")
    ] = "pdf",
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the class report, as HTML.")
    ] = None,
    keep: Annotated[
        Literal["first", "last"] | None,
        typer.Option(help="Which of a sheet's submissions counts. By default, the first."),
    ] = None,
    as_json: Json = False,
    paper: Paper = "a4",
    layouts: Layouts = None,
    force: Force = False,
) -> None:
    """Mark a set's answers, and write the gradebook, feedback and class report."""
    from dataclasses import replace

    from quizgen import api
    from quizgen.classroom import outputs, saved_set
    from quizgen.classroom.marking.marks import mark_class
    from quizgen.classroom.students import Register
    from quizgen.text.counts import plural
    from quizgen.ui.cli.output import progress, tell, tell_differing_keys
    from quizgen.workers import cores

    if layout != "plain" and not output:
        raise QuizgenError("--layout shapes the gradebook. Name that with -o FILE.")
    if assignment and layout == "plain":
        raise QuizgenError("--assignment heads a column of --layout canvas or --layout moodle. Add one.")
    if sheet and (output or report):
        raise QuizgenError("A gradebook or report is of the whole class. Leave out --sheet.")
    if key_in and (answers or sheet):
        raise QuizgenError(
            "--key-in asks for each sheet's code and answers. Leave out the files and --sheet."
        )
    if key_in or (sheet and not answers):
        from quizgen.ui.cli.teacher.key_in import KeyIn

        prompts = KeyIn(set_path, api.load(set_path))
        if sheet:
            prompts.one(prompts.register.find(sheet, {}))
        else:
            prompts.many()
    quiz_set, collected = saved_set.open_with_answers(set_path, answers or (), keep and keep == "last")
    outputs.keep_apart([output, report], [set_path, *collected.files])
    outputs.guard(filter(None, [output, report]), force)
    only = Register(quiz_set.sheets).find(sheet, {}) if sheet else None
    with progress("Marking sheets", len(quiz_set.sheets)) as advance:
        results = replace(mark_class(quiz_set, collected, only, advance, cores()), only=only)
    notices = _notices(results) + (_typed_but_left_out(set_path, collected, only) if answers else [])
    if only and not answers and not results.present:
        if as_json:
            _show(results, collected, set_path, as_json)
        return tell(f"Nothing is typed in for sheet {only.code} yet.")
    if not results.sheets:
        whose = f" for sheet {only.code}" if only else ""
        hint = "" if collected.files else " Name the answer files, or type sheets in with --sheet CODE."
        raise QuizgenError("\n".join([*notices, f"There are no answers to grade{whose}.{hint}"]))
    _show(results, collected, set_path, as_json)
    absent = {each.code for each in results.absent}
    if empty := [each for each in results.sheets if each.code in absent]:
        notices.append(
            f"A row with no answer counts as absent, not as 0 ({plural(len(empty), 'row')}). To give 0: "
            f"quizgen mark {set_path} {empty[0].code} {empty[0].answers[0].question} --score 0"
        )
    tell_differing_keys(quiz_set)
    if notices:
        tell("\n".join(notices))
    if output:
        api.write_gradebook(results, output, layout=layout, assignment=assignment, force=force)
        unsettled = sum(answer.needs_a_person for each in results.present for answer in each.answers)
        tell(
            f"Wrote {output}."
            + f" It gives 0 for {plural(unsettled, 'answer')} still to settle." * bool(unsettled)
        )
    if report:
        api.write_report(results, report, paper=paper, layouts=layouts, force=force)
        tell(f"Wrote {report}.")
    if feedback:
        with progress("Writing feedback", len(results.present)) as advance:
            files, notes = api.write_feedback(
                results,
                feedback,
                format=feedback_format,
                paper=paper,
                layouts=layouts,
                force=force,
                progress=advance,
            )
        tell("\n".join([*notes, f"Wrote {plural(len(files), 'feedback file')} in {feedback}."]))
    return None


def _show(results: "Results", collected: "Collected", set_path: Path, as_json: bool) -> None:
    from quizgen.ui.cli.teacher import summary

    if as_json:
        summary.print_results_json(results)
    elif only := results.only:
        # Someone who stops midway must not be shown the keys of the questions still to come.
        marked, submission = results.sheets[0], collected.submissions.get(only.code)
        labels = [
            each.question
            for each in marked.answers
            if submission is None or each.question in submission.responses or each.verdict.status != "blank"
        ]
        summary.print_lines(summary.explained(results.quiz_set, marked, labels))
    else:
        summary.print_lines(summary.class_summary(results, str(set_path)))


def _notices(results: "Results") -> list[str]:
    notices = list(results.notices)
    if only := results.only:
        codes = {each.code for each in results.quiz_set.sheets}
        notices = [
            each for each in notices if only.code in each or codes.isdisjoint(re.findall(r"\w+", each))
        ]
    if (more := len(notices) - _MOST_NOTICES) > 0:
        notices[_MOST_NOTICES:] = [f"There are {more:,} more such notices. --json lists all."]
    return notices


def _typed_but_left_out(set_path: Path, collected: "Collected", only: "Sheet | None") -> list[str]:
    from quizgen.classroom.saved_set import typed_files
    from quizgen.text.counts import plural

    typed = [each for each in typed_files(set_path) if not only or each.stem == only.code]
    left_out = typed and {each.resolve() for each in typed} - {each.resolve() for each in collected.files}
    if not left_out:
        return []
    return [
        f"These files leave out {plural(len(left_out), 'sheet')} typed in by hand. "
        f"To grade both together, run: quizgen grade {set_path}"
    ]
