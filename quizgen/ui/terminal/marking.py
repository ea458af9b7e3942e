"""The prompts at which a marker walks through all that awaits a person."""

import re

from quizgen.classroom.marking.walk import AnswerView, DoubtView, Walk
from quizgen.errors import QuizgenError
from quizgen.output.terminal import terminal
from quizgen.pages import wording
from quizgen.text.document import Styled, paragraph
from quizgen.ui.cli.output import tell
from quizgen.ui.terminal.prompts import LEAVING, read_line

HELP = """Type a score, as in 2 or 50%. A note may follow it, and #1 stands for the first saved note.
#1 alone also gives that note's score, and "= 49.7" grades that text as the answer.
Enter alone moves on. :back, :quit"""
_SCORE_AND_NOTE = re.compile(r"([^\s#]*(?: %)?)\s*(.*)", re.DOTALL)


def run_walk(walk: Walk) -> None:
    """Each decision is saved as it is made, so leaving loses nothing."""
    tell(HELP)
    moved = True
    while view := walk.view():
        if moved:
            _show(view, f"{walk.position + 1} of {walk.total}")
        before = walk.position
        try:
            line = read_line(_prompt(view)).strip()
            if line.lower() in (":q", ":quit"):
                return
            _act(walk, view, line)
        except LEAVING:
            return
        except QuizgenError as error:
            tell(str(error))
        moved = walk.position != before


def _act(walk: Walk, view: AnswerView | DoubtView, line: str) -> None:
    if not line:
        walk.skip()
    elif line.lower() in (":b", ":back"):
        walk.back()
    elif isinstance(view, DoubtView):
        walk.settle(None if line.lower() == ":none" else line)
    elif line.startswith(":"):
        tell(HELP)
    elif line.startswith("="):
        walk.mark(read_as=line[1:].strip())
    elif found := _SCORE_AND_NOTE.fullmatch(line):
        score, note = found.groups()
        if number := re.fullmatch(r"#([0-9]{1,6})", note):
            if not 1 <= int(number[1]) <= len(view.notes):
                raise QuizgenError(f"There is no note {note}.")
            note, points = view.notes[int(number[1]) - 1]
            score = score or ("" if points is None else f"{points:.12f}")
        walk.mark(score, note=note or None)


def _prompt(view: AnswerView | DoubtView) -> str:
    if isinstance(view, DoubtView):
        if not view.who:
            return "Whose is it? A code or a student, or :none> "
        return "Which counts? Its number> " if view.candidates[1:] else "1 keeps it, :none leaves it out> "
    answer = view.answer
    held = "" if answer.needs_a_person else f" [{wording.number(answer.points)}]"
    return f"{answer.question} score out of {wording.number(answer.out_of)}{held}> "


def _show(view: AnswerView | DoubtView, count: str) -> None:
    screen = terminal.console()

    def say(label: str, text: str) -> None:
        screen.print(terminal.blocks(paragraph(Styled("strong", (label,)), text)))

    screen.print()
    screen.rule(" · ".join(filter(None, (count, view.who))), align="left", style="dim")
    if isinstance(view, DoubtView):
        for sentence in view.why:
            say("", sentence)
        for number, row in enumerate(view.candidates, 1):
            say(
                f"{number}. " if view.who else "",
                " · ".join(filter(None, (row.place, row.timestamp, row.who))),
            )
            say("", "; ".join(f"{label}: {text[:60] or '(none)'}" for label, text in row.responses.items()))
        return
    screen.print(terminal.question(view.question))
    if view.rubric:
        say("Rubric", "")
        screen.print(terminal.blocks(view.rubric))
    screen.print()
    for number, note in enumerate(view.notes, 1):
        say(
            f"#{number} ",
            note.text if note.points is None else f"{note.text} ({wording.points(note.points)})",
        )
    answer = view.answer
    say("Answer: ", answer.response or ("(on paper)" if answer.given.on_paper else "(none)"))
    if answer.verdict.reason and answer.needs_a_person:
        say("Why: ", answer.verdict.feedback)
    if answer.note:
        say("Note: ", answer.note)
