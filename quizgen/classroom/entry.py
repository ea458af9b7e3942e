"""Typing in one sheet's answers: a student from a handout, or a marker from paper."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from quizgen.answers.verdict import Unreadable
from quizgen.classroom.answer_columns import label_of
from quizgen.classroom.answer_file import long_rows
from quizgen.classroom.handout import Handout
from quizgen.classroom.locking import locked
from quizgen.classroom.tables import read_tables
from quizgen.errors import QuizgenError
from quizgen.files import write_atomically
from quizgen.output.tables.spreadsheets import as_csv
from quizgen.output.terminal import terminal
from quizgen.output.terminal.prompts import read_line, settle
from quizgen.sets import codes

HELP = "Enter alone moves on. :back, :2b (go there), :clear, :keep (what could not be read), :quit"
_HEADER = ["sheet", "question", "answer"]


class AnswerLog:
    """One sheet's answer file, which is saved after every answer."""

    def __init__(self, path: Path, code: str) -> None:
        self.path, self.code = path, code
        self.responses = self._read()

    def _read(self) -> dict[str, str]:
        if not self.path.exists():
            return {}
        table = read_tables(self.path, lambda cells: [each.lower() for each in cells] == _HEADER)[0]
        if (table.rows and not table.header) or any(
            codes.tidy(cells[0]) != self.code or any(cells[3:]) for _, cells in table.rows
        ):
            raise QuizgenError(f"{self.path}: holds something other than the answers of sheet {self.code}.")
        return {label_of("".join(cells[1:2])): "".join(cells[2:3]) for _, cells in table.rows}

    def record(self, label: str, text: str) -> None:
        with locked(self.path, may_be_new=True):
            self.responses = self._read() | {label: text}
            write_atomically(self.path, as_csv(long_rows(self.code, self.responses)))


class Entry:
    """With `questions`, each is shown before its prompt. A marker has the paper, and needs only labels."""

    def __init__(self, sheet: Handout, log: AnswerLog, questions: bool, tell: Callable[[str], None]) -> None:
        self.sheet, self.log, self.questions, self.tell = sheet, log, questions, tell
        self.labels = list(sheet.readers)
        self.places = {part.label: (each, part) for each in sheet.page.questions for part in each.parts}
        self._shown: int | None = None

    def run(self) -> bool:
        """Resume at the first question without an entry. False if the typist stopped before the last."""
        waiting = [at for at, label in enumerate(self.labels) if label not in self.log.responses]
        if self.log.responses:
            resuming = f" Resuming at {self.labels[waiting[0]]}." if waiting else ""
            self.tell(
                f"{len(self.labels) - len(waiting)} of {len(self.labels)} answers are saved.{resuming} "
                "What you type replaces a saved answer, and Enter alone keeps it."
            )
        self.tell(HELP)
        at = waiting[0] if waiting else 0
        try:
            while at < len(self.labels):
                at = self._ask(at)
        except (EOFError, KeyboardInterrupt):
            return False
        return True

    def _show(self, label: str) -> None:
        question, part = self.places[label]
        screen = terminal.console()
        screen.print()
        if not part.letter:
            screen.print(terminal.question(question))
        elif self._shown != question.number:
            screen.print(terminal.question(replace(question, parts=())), "", terminal.part(part), sep="\n")
        else:
            screen.print(terminal.part(part))
        self._shown = question.number

    def _ask(self, at: int) -> int:
        """The position to go to next."""
        label, unread = self.labels[at], ""
        if self.questions:
            self._show(label)
        while True:
            saved = " ".join(self.log.responses.get(label, "").split())
            text = read_line(f"{label}{f' [{saved[:40]}]' * bool(saved)}> ").strip()
            command = text[1:].strip().lower() if text[:1] == ":" else None
            if command in ("q", "quit"):
                raise EOFError
            if command in ("b", "back"):
                return max(at - 1, 0)
            if command and label_of(command) in self.places:
                return self.labels.index(label_of(command))
            if command == "clear" or (command == "keep" and unread):
                self.log.record(label, unread * (command == "keep"))
                return at + 1
            if command is not None:
                self.tell(HELP)
            elif not text:
                if label not in self.log.responses:
                    self.log.record(label, "")
                return at + 1
            else:
                try:
                    self.log.record(label, settle(self.sheet.readers[label], text))
                    return at + 1
                except Unreadable as error:
                    unread = text
                    self.tell(f"That cannot be read. {error} Type it again, or :keep to record it as it is.")
