"""The bank as practice uses it: a broken template is named once and left out."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from quizgen.bank.bank import Bank
from quizgen.errors import QuizgenError
from quizgen.schema import AuthorError

Found = TypeVar("Found")


class Shelf:
    def __init__(self, bank: Bank, warn: Callable[[str], None]) -> None:
        self.bank, self._warn = bank, warn
        self.broken: set[str] = set()

    def leave_out(self, problem: str, error: QuizgenError) -> None:
        if problem not in self.broken:
            self.broken.add(problem)
            self._warn(f"{problem} is left out, as it has a fault:\n{error}")

    def difficulty(self, problem: str) -> int:
        """Where the file is broken, the usual one, so that it takes its turn and is named then."""
        try:
            return self.bank.header(problem).difficulty
        except QuizgenError:
            return 2

    def select(self, selectors: Sequence[str]) -> list[str]:
        return self.despite_faults(lambda: self.bank.select(selectors))

    def despite_faults(self, look_up: Callable[[], Found]) -> Found:
        """Finding a tag reads every header, so one broken file would otherwise stop all selectors."""
        try:
            return look_up()
        except AuthorError:
            for problem in self.bank.ids:
                try:
                    self.bank.header(problem)
                except QuizgenError as error:
                    self.leave_out(problem, error)
            self.bank.ids = [each for each in self.bank.ids if each not in self.broken]
            return look_up()
