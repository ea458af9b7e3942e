"""`quizgen rekey`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.errors import QuizgenError
from quizgen.ui.cli.options import Banks, SetFile, open_bank

if TYPE_CHECKING:
    from quizgen.classroom.marking.rekeying import Rekeyed
    from quizgen.classroom.marking.results import Results


def rekey(
    set_path: SetFile,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would change, and save nothing.")
    ] = False,
    accept_old: Annotated[
        bool, typer.Option("--accept-old", help="Keep full marks for the former keys.")
    ] = False,
    void: Annotated[
        list[str] | None, typer.Option(metavar="QUESTION", help="Take a question or part out of the total.")
    ] = None,
    unvoid: Annotated[list[str] | None, typer.Option(metavar="QUESTION", help="Count it again.")] = None,
    bank: Banks = None,
) -> None:
    """Work a set's keys again from corrected templates, and show each key and mark that changes."""
    from quizgen.classroom.decisions import Decisions
    from quizgen.classroom.locking import locked
    from quizgen.classroom.marking import rekeying
    from quizgen.classroom.marking.hand_marks import labels_named
    from quizgen.classroom.marking.marks import mark_class
    from quizgen.classroom.saved_set import last_graded
    from quizgen.sets import set_file
    from quizgen.sets.sheets import all_labels
    from quizgen.ui.cli.output import progress, tell
    from quizgen.ui.cli.teacher.summary import print_lines
    from quizgen.workers import cores

    with locked(set_path):
        old = set_file.load(set_path)
        labels, was_void = all_labels(old.sheets), Decisions.of(old).void
        voided = {*was_void, *labels_named(void or (), labels)} - set(labels_named(unvoid or (), labels))
        with progress("Working keys", len(old.sources)) as advance:
            outcome = rekeying.rekey(old, open_bank(bank), accept_old, advance)
        decisions = Decisions.of(outcome.quiz_set)
        decisions.void = [label for label in labels if label in voided]
        decisions.store(outcome.quiz_set)
        refusals = {
            each: f"{each} cannot be rekeyed: {why.rstrip('.')}." for each, why in outcome.refused.items()
        }
        # A question that is given up need not match its template any more.
        blocking = [refusals[each] for each in refusals if not rekeying.labels_of(old, each) <= voided]
        changed = outcome.problems or decisions.void != was_void
        if blocking and not (void or unvoid):
            advice = "Nothing is changed. Undo that edit, or take the question out with --void."
            raise QuizgenError("\n".join([*blocking, advice]))
        if outcome.missing and not changed:
            raise QuizgenError("\n".join(outcome.missing))
        for message in (*outcome.missing, *refusals.values()):
            tell(f"{message} It is left as it was.")
        if not changed:
            return tell("No template or key has changed. Nothing to do.")
        collected = last_graded(set_path, old)
        with progress("Marking sheets", 2 * len(old.sheets)) as advance:
            before, after = (
                mark_class(each, collected, progress=advance, workers=cores())
                for each in (old, outcome.quiz_set)
            )
        if not dry_run:
            backup = rekeying.back_up(set_path)
            set_file.save(outcome.quiz_set, set_path)
    for label in labels_named(void or (), labels):
        if len(problems := [each for each in old.sources if label in rekeying.labels_of(old, each)]) > 1:
            tell(f"{label} is void on every sheet, though its problem differs: {', '.join(problems[:10])}.")
    print_lines(_changes(outcome, decisions.void, before, after))
    return tell("Nothing is saved." if dry_run else f"Saved {set_path}. The set as it was is in {backup}.")


def _changes(outcome: "Rekeyed", void: list[str], before: "Results", after: "Results") -> Iterator[str]:
    from quizgen.classroom.marking.rekeying import changed_marks
    from quizgen.pages.wording import number
    from quizgen.text.counts import plural
    from quizgen.ui.cli.teacher.summary import clipped, columns, total

    yield from (f"Changed template: {each}" for each in outcome.problems)
    if void:
        yield f"Void: {', '.join(void)}"
    yield f"Changed: {plural(len(outcome.keys), 'key')}"
    yield from columns(
        [(f"  {each.code}", each.label, clipped(each.old), "->", clipped(each.new)) for each in outcome.keys]
    )
    marks = [
        (
            f"  {marked.code}",
            clipped(marked.student),
            now.question,
            f'"{clipped(now.response, 20)}"',
            f"{number(was.points)} -> {number(now.points)}",
            f"total {total(marked)}",
        )
        for marked, was, now in changed_marks(before, after)
    ]
    yield f"Changed: {plural(len(marks), 'mark')}"
    yield from columns(marks)
