"""Where the student works: the screen, and a prompt with commands, a calculator and tables."""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from quizgen.answering import tables
from quizgen.answering.calculator import Calculator, shown
from quizgen.answers.base import Reader
from quizgen.answers.numeric.number_reader import NumberReader
from quizgen.answers.verdict import Unreadable, Verdict, scored
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.output.spelling import printable, spelled
from quizgen.output.terminal import terminal
from quizgen.output.terminal.prompts import is_interactive, read_line, settle
from quizgen.output.terminal.terminal_blocks import Hanging, listing
from quizgen.practice.database import HistoryError
from quizgen.text.document import Blocks, paragraph
from quizgen.variants.variant import Asked

# What ends a run at any point.
LEAVING = (EOFError, KeyboardInterrupt)

# The prompt asks about any doubtful comma, so in what it gives back a point is a decimal point.
DECIMAL_MARK = "."

_ALWAYS = {
    "table": "Look up z, t, chi2 or f, as in :table z 1.96.",
    "calc": "The same as =.",
    "help": "Show this list.",
    "quit": "Stop, as Ctrl-C does. Every answer is saved.",
}
_CALCULATOR = {
    "= 0.3/0.7": "Work something out without answering. The result is called ans.",
    "= x = 2 ans": "Give a result a name of your own.",
    "a - 0.3": "An answer can be arithmetic too, with those names, and with a, b, … for the earlier parts.",
}
_OWN_SCORES = {"y": 1.0, "p": 0.5, "n": 0.0}


class TimeUp(Exception):
    """Raised by a clock."""


class Command(NamedTuple):
    name: str
    argument: str = ""


class Response(NamedTuple):
    typed: str  # what the student is shown again
    text: str  # what is judged: it has one reading, and numbers for the calculator's names


class Desk:
    def __init__(self) -> None:
        self.screen = terminal.console()
        self.calculator = Calculator()
        self.interactive = is_interactive()
        self.clock: Callable[[], str] | None = None  # a mock exam's, which raises when time is up

    def show(self, item: RenderableType, gap: bool = True) -> None:
        self.screen.print(Group(Text(), item) if gap else item)

    def say(self, content: str | Blocks, label: str = "", style: str = "bold", gap: bool = False) -> None:
        blocks = paragraph(content) if isinstance(content, str) else content
        self.show(Hanging(label and f"{label} ", terminal.blocks(blocks), style), gap=gap)

    def heading(self, title: str) -> None:
        words = Text(self._fit(title))
        words.stylize("bold")
        if (room := self.screen.width - words.cell_len - 1) > 0:
            words.append(" " + self._fit("─") * room, "dim")
        self.show(words)

    def columns(self, items: Sequence[str]) -> None:
        from rich.columns import Columns

        cells = [Text(self._fit(item)) for item in items]
        self.show(Hanging("  ", Columns(cells, equal=True, padding=(0, 3))), gap=False)

    def _fit(self, text: str) -> str:
        return spelled(printable(text), self.screen.encoding)

    def line(
        self, prompt: str, status: Callable[[str], str] | None = None, complete: Sequence[str] = ()
    ) -> str:
        """`status` gives the line under the prompt, from what has been typed so far."""
        sys.stdout.flush()
        clock = self.clock
        typed = read_line(
            prompt if clock is None else lambda: f"[{self._time_left(clock)}] {prompt}",
            status=lambda text: self._fit(status(text)) if status else "",
            words=complete,
            refresh_interval=0.5 if clock else 0,
        )
        if clock:
            clock()
        # A terminal in another encoding sends bytes that are no text, and that the history cannot store.
        return printable(typed).strip()

    def _time_left(self, clock: Callable[[], str]) -> str:
        try:
            return clock()
        except TimeUp:
            if not self.interactive:
                raise
            from prompt_toolkit.application import get_app

            # This runs while the prompt is drawn, where an exception would not end it.
            if (prompt := get_app()).is_running and not prompt.is_done:
                prompt.exit(exception=TimeUp())
            return "0:00"

    def ask(
        self, prompt: str, commands: Mapping[str, str], reader: Reader | None = None, optional: bool = False
    ) -> Command | Response:
        """A readable response or one of `commands`. Where none is needed, Enter is the command ""."""
        offered = {**commands, **_ALWAYS}
        idle = "  ".join(f":{name}" for name in offered if name != "calc")
        while True:
            typed = self.line(
                prompt,
                lambda text: self._status(text.strip(), offered, reader) or idle,
                [f":{name}" for name in offered],
            )
            try:
                if typed.startswith("="):
                    self.say(self.calculator.work_out(typed[1:]))
                elif command := _command(typed, offered, reader):
                    if command.name in commands:
                        return command
                    self._serve(command, offered)
                elif reader and typed:
                    return self._response(reader, typed)
                elif not typed and (optional or not reader):
                    return Command("")
                else:
                    self.say(
                        "Type an answer, or :help for what else you can do."
                        if reader
                        else "Press Enter to go on."
                    )
            except Unreadable as error:
                counted = reader and not typed.startswith(("=", ":")) and not self.clock
                self.say(f"{error}{' That cost no try.' if counted else ''}", "Not read:")
            except QuizgenError as error:
                if isinstance(error, HistoryError):
                    raise
                self.say(str(error))

    def _serve(self, command: Command, offered: Mapping[str, str]) -> None:
        if command.name == "quit":
            raise EOFError
        if command.name == "calc":
            self.say(self.calculator.work_out(command.argument))
        elif command.name == "table":
            self.say(tables.look_up(command.argument, self.calculator.value))
        else:
            rows = {**{f":{name}": about for name, about in offered.items()}, **_CALCULATOR}
            del rows[":calc"]
            self.show(
                listing(tuple((f"  {name} ", paragraph(rows[name])) for name in rows), "bold"), gap=False
            )

    def _response(self, reader: Reader, typed: str) -> Response:
        filled = self.calculator.filled(reader, typed)
        text = settle(reader, filled, self.line)
        if echo := _echo(reader, text, typed):
            self.say(echo, "Read as:", "none")
        # A name may later stand for something else, so what it came to is kept with it.
        worked = f"{typed} = {echo}" if filled != typed and echo else typed
        return Response(worked if text == filled else text, text)

    def _status(self, typed: str, offered: Mapping[str, str], reader: Reader | None) -> str:
        if typed.startswith(":"):
            names = _starting(typed[1:].partition(" ")[0], offered)
            return f":{names[0]}  {offered[names[0]]}" if len(names) == 1 else ""
        with suppress(QuizgenError):
            if typed.startswith("="):
                return self.calculator.work_out(typed[1:], keep=False)
            if reader and typed and (echo := _echo(reader, self.calculator.filled(reader, typed), typed)):
                return f"Reads as: {echo}"
        return ""

    def own_verdict(self, asked: Asked) -> Verdict:
        """The student marks an answer in words against the rubric."""
        if rubric := asked.key.reasons():
            self.say("A good answer:", gap=True)
            self.show(Hanging("  ", terminal.blocks(rubric)), gap=False)
        while True:
            reply = self.line("Did yours say that? (yes, partly or no) > ").lower()
            if reply in (":q", ":quit"):
                raise EOFError
            if any(reply and word.startswith(reply) for word in ("yes", "partly", "no")):
                return own_marking(_OWN_SCORES[reply[0]])


def own_marking(score: float) -> Verdict:
    return scored(score, "self-rated", "You marked this yourself.")


def _echo(reader: Reader, text: str, typed: str) -> str:
    """How a response was read, or nothing where that is just what was typed."""
    reading = reader.read(text)[0]
    if isinstance(reader, NumberReader) and text != typed:
        return shown(reading.value)  # the digits that stand for `ans` would only be clutter
    echo = terminal.inline_text(reader.echo(reading))
    plain = re.fullmatch(r"-?[0-9]*\.?[0-9]+", typed)
    return "" if plain or "".join(echo.lower().split()) == "".join(typed.lower().split()) else echo


def _starting(letters: str, offered: Mapping[str, str]) -> list[str]:
    return [name for name in offered if name.startswith(letters.lower())]


def _command(typed: str, offered: Mapping[str, str], reader: Reader | None) -> Command | None:
    if typed.startswith(":"):
        word, _, argument = typed[1:].strip().partition(" ")
        names = ["hint"] if word == "h" and "hint" in offered else _starting(word or "help", offered)
        if len(names) > 1:
            raise QuizgenError(f"That could be {' or '.join(f':{name}' for name in names)}.")
        if not names:
            guess = did_you_mean(f":{word}", [f":{name}" for name in offered])
            raise QuizgenError(f'There is no ":{word[:20]}" here.{guess or " See :help."}')
        return Command(names[0], argument.strip())
    # A command without its colon is understood wherever it could not be an answer.
    word = {"?": "help", "exit": "quit"}.get(typed.lower(), typed.lower())
    if word not in offered:
        return None
    with suppress(Unreadable):
        if reader and reader.read(typed):
            return None
    return Command(word)
