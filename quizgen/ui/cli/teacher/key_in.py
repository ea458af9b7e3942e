"""The prompts of `quizgen grade`, at which a marker types in paper sheets."""

from pathlib import Path

from quizgen.answering.paper import paper_of
from quizgen.classroom.hand_in import HandIn
from quizgen.classroom.saved_set import keyed_folder, last_graded
from quizgen.classroom.students import Register
from quizgen.errors import QuizgenError
from quizgen.sets.sheets import QuizSet, Sheet
from quizgen.ui.cli.output import tell
from quizgen.ui.terminal.prompts import read_line
from quizgen.ui.terminal.sheet import answer_sheet


class KeyIn:
    def __init__(self, set_path: Path, quiz_set: QuizSet) -> None:
        self.set_path, self.quiz_set = set_path, quiz_set
        self.register = Register(quiz_set.sheets)
        self.filed = last_graded(set_path, quiz_set, with_typed=False).submissions

    def one(self, sheet: Sheet) -> bool:
        """False if the marker stopped before the last question."""
        tell(f"Sheet {sheet.code}  {sheet.student.get('name', '')}".rstrip())
        if (held := self.filed.get(sheet.code)) and held.handed_in:
            tell(
                f"This sheet has answers in {held.place}. Each line that you type, even an empty one, "
                "counts instead of its answer there. To see the marks and change nothing, type :quit."
            )
        log = HandIn(keyed_folder(self.set_path) / f"{sheet.code}.csv", sheet.code)
        finished = answer_sheet(paper_of(self.quiz_set, sheet), log, show_questions=False)
        labels = [label for question in sheet.labels() for label in question]
        if saved := len(log.load().keys() & labels):
            rest = f" To go on: quizgen grade {self.set_path} --sheet {sheet.code}"
            tell(f"{saved} of {len(labels)} answers are saved in {log.path}." + rest * (saved < len(labels)))
        return finished

    def many(self) -> None:
        while True:
            try:
                code = read_line("Sheet code (Enter alone ends)> ").strip()
            except (EOFError, KeyboardInterrupt):
                return
            if code in ("", ":q", ":quit"):
                return
            try:
                sheet = self.register.find(code, {})
            except QuizgenError as error:
                tell(str(error))
                continue
            if not self.one(sheet):
                return
