"""`quizgen grade`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from quizgen.cli.options import Force, Json, Layouts, Paper, SetFile
from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.variants.sheets import QuizSet, Sheet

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
    from quizgen import api
    from quizgen.classroom import outputs, saved_set
    from quizgen.classroom.marks import mark_class
    from quizgen.cli import summary
    from quizgen.cli.output import plural, progress, tell, tell_differing_keys
    from quizgen.workers import cores

    if layout != "plain" and not output:
        raise QuizgenError("--layout shapes the gradebook. Name that with -o FILE.")
    if sheet and (output or report):
        raise QuizgenError("A gradebook or report is of the whole class. Leave out --sheet.")
    if key_in and (answers or sheet):
        raise QuizgenError(
            "--key-in asks for each sheet's code and answers. Leave out the files and --sheet."
        )
    if key_in:
        _key_in_many(set_path, api.load(set_path))
    elif sheet and not answers:
        _key_in_one(set_path, api.load(set_path), sheet)
    quiz_set, collected = saved_set.open_with_answers(set_path, answers or (), keep and keep == "last")
    outputs.keep_apart([output, report], [set_path, *collected.files])
    only = quiz_set.sheet(sheet) if sheet else None
    with progress("Marking sheets", len(quiz_set.sheets)) as advance:
        results = mark_class(quiz_set, collected, only, advance, cores())
    typed_in = {each.stem for each in saved_set.keyed_folder(set_path).glob("*.csv")} if answers else set()
    notices = list(results.notices[:_MOST_NOTICES])
    if len(results.notices) > _MOST_NOTICES:
        notices.append(
            f"There are {len(results.notices) - _MOST_NOTICES:,} more such notices. --json lists all."
        )
    if left_out := typed_in - collected.submissions.keys():
        notices.append(
            f"These files leave out {plural(len(left_out), 'sheet')} typed in by hand. "
            f"To grade both together, run: quizgen grade {set_path}"
        )
    if not results.sheets:
        whose = f" for sheet {only.code}" if only else ""
        hint = "" if collected.files else " Name the answer files, or type sheets in with --sheet CODE."
        if only and not answers:
            return tell(f"Nothing is typed in{whose} yet.")
        raise QuizgenError("\n".join([*notices, f"There are no answers to grade{whose}.{hint}"]))
    if as_json:
        summary.print_results_json(results)
    elif only:
        marked = results.sheets[0]
        summary.print_lines(summary.explained(quiz_set, marked, [each.question for each in marked.answers]))
    else:
        summary.print_lines(summary.class_summary(results, str(set_path)))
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
                results, feedback, format=feedback_format, paper=paper, layouts=layouts, progress=advance
            )
        tell("\n".join([*notes, f"Wrote {plural(len(files), 'feedback file')} in {feedback}."]))
    return None


def _key_in(set_path: Path, quiz_set: "QuizSet", sheet: "Sheet") -> bool:
    from quizgen.classroom.entry import AnswerLog, Entry
    from quizgen.classroom.handout import handout
    from quizgen.classroom.saved_set import keyed_folder
    from quizgen.cli.output import tell

    tell(f"Sheet {sheet.code}  {sheet.student.get('name', '')}".rstrip())
    log = AnswerLog(keyed_folder(set_path) / f"{sheet.code}.csv", sheet.code)
    return Entry(handout(quiz_set, sheet), log, questions=False, tell=tell).run()


def _key_in_one(set_path: Path, quiz_set: "QuizSet", code: str) -> None:
    from quizgen.classroom.saved_set import keyed_folder, last_graded
    from quizgen.cli.output import tell

    sheet = quiz_set.sheet(code)
    held = last_graded(set_path, quiz_set).submissions.get(sheet.code)
    if held and held.handed_in and Path(held.file).parent.name != keyed_folder(set_path).name:
        tell(
            f"This sheet has answers in {held.place}. What you type replaces them all. "
            "To see their marks instead, type :quit."
        )
    _key_in(set_path, quiz_set, sheet)


def _key_in_many(set_path: Path, quiz_set: "QuizSet") -> None:
    from quizgen.cli.output import tell
    from quizgen.render.prompts import read_line

    while True:
        try:
            code = read_line("Sheet code (Enter alone ends)> ").strip()
        except (EOFError, KeyboardInterrupt):
            return
        if code in ("", ":q", ":quit"):
            return
        try:
            sheet = quiz_set.sheet(code)
        except QuizgenError as error:
            tell(str(error))
            continue
        if not _key_in(set_path, quiz_set, sheet):
            return
