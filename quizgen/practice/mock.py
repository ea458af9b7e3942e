"""Sitting a mock exam: a clock, free movement among the questions, and no feedback."""

from time import monotonic

from quizgen.answering.calculator import Calculator
from quizgen.answering.wording import on_clock
from quizgen.answers.base import Reader
from quizgen.output.terminal import terminal
from quizgen.pages import compose, wording
from quizgen.practice.desk import LEAVING, Command, Desk, Response, TimeUp
from quizgen.practice.history import History
from quizgen.practice.mock_paper import paper_for
from quizgen.practice.mock_result import hand_in
from quizgen.practice.shelf import Shelf
from quizgen.practice.sitting import Entry, Sitting, discard
from quizgen.practice.start import Request
from quizgen.text.counts import plural
from quizgen.text.prose import Prose
from quizgen.text.rendering import Scope

_ANYWHERE = {
    "go": "Go to a question, as in :go 7.",
    "back": "Go to the question before.",
    "list": "See your answers so far.",
    "finish": "Hand in and see your score.",
    "discard": "Throw this mock exam away.",
}
_AT_A_PART = {"skip": "Leave this question for later. Enter leaves just this part.", **_ANYWHERE}
_SAVE_EVERY = 5  # seconds of the clock that a kill can give back


def sit(request: Request, desk: Desk, history: History, shelf: Shelf) -> None:
    _Hall(desk, paper_for(request, desk, history, shelf)).sit()


class _Ended(Exception):
    """The student has handed in, or has thrown the exam away."""


class _Hall:
    def __init__(self, desk: Desk, sitting: Sitting) -> None:
        self.desk, self.sitting = desk, sitting
        self.count = len(sitting.labels)
        self._started = monotonic() - sitting.seconds_used
        self._saved = sitting.seconds_used
        self._discarded = False
        self._chosen = False  # whether the student asked for the question in hand
        self._calculators: dict[int, Calculator] = {}

    def sit(self) -> None:
        desk, sitting = self.desk, self.sitting
        desk.clock = self._clock
        try:
            self._open()
            while True:
                self._clock()
                sitting.position = self._question() if sitting.position < self.count else self._last_look()
                sitting.save_place()
        except TimeUp:
            desk.say((), "Time is up.", gap=True)
        except _Ended:
            pass
        except LEAVING:
            left = on_clock(max(0, self._seconds_left()))
            desk.say(f"The clock is stopped with {left} left. To go on:", "Paused.", gap=True)
            desk.screen.print(f"  {sitting.command}", soft_wrap=True)
            return
        finally:
            desk.clock = None
            sitting.save_place()
        if self._discarded:
            discard(sitting.history, sitting.name)
            desk.say("The mock exam is thrown away.")
        else:
            hand_in(desk, sitting)

    def _seconds_left(self) -> float:
        sitting = self.sitting
        sitting.seconds_used = min(monotonic() - self._started, sitting.seconds_allowed)
        return sitting.seconds_allowed - sitting.seconds_used

    def _clock(self) -> str:
        if (left := self._seconds_left()) <= 0:
            raise TimeUp
        if self.sitting.seconds_used - self._saved >= _SAVE_EVERY:
            self._saved = self.sitting.seconds_used
            self.sitting.save_place()
        return on_clock(left)

    def _open(self) -> None:
        desk, sitting, exam = self.desk, self.sitting, self.sitting.quiz_set.exam
        desk.say((), exam.title)
        if sitting.seconds_used:
            done = self.count - len(self._unanswered())
            desk.say(f"Resumed with {done} of {self.count} answered and {self._clock()} left.")
        else:
            minutes = plural(round(sitting.seconds_allowed / 60), "minute")
            desk.say(f"{plural(self.count, 'question')} in {minutes}. Marks come at the end.")
            if exam.instructions:
                desk.say(Prose(exam.instructions).render(Scope({})), gap=True)
        desk.say(":skip and :go 7 move about, = calculates, :quit pauses, :finish hands in.", gap=True)

    def _unanswered(self) -> list[int]:
        entries = self.sitting.entries()
        return [
            at
            for at, labels in enumerate(self.sitting.labels)
            if not all(entries.get(label, Entry()).response for label in labels)
        ]

    def _question(self) -> int:
        """Returns the position to go to. The one past the last question is the last look."""
        desk, sitting, at = self.desk, self.sitting, self.sitting.position
        question = sitting.sheet.questions[at]
        variant, points = sitting.quiz_set.variant(question), sitting.quiz_set.points(question)
        page = compose.question(variant, "sheet", at + 1, points)
        desk.calculator = self._calculators.setdefault(at, Calculator())
        desk.heading(f"Question {at + 1} of {self.count} · {wording.points(page.points)}")
        desk.show(terminal.blocks(page.body))
        # A student who comes back to a half-done question goes on where they stopped.
        browsing = at not in self._unanswered()
        checking, self._chosen = self._chosen or browsing, False
        for asked, part in zip(variant.parts, page.parts, strict=True):
            desk.show(terminal.part(part))
            entry = sitting.entries().get(part.label, Entry())
            if entry.response:
                desk.say(entry.typed + " (Enter keeps it)" * checking, "Your answer:", "none")
            reply = (
                self._reply(part.label, asked.key.reader) if checking or not entry.response else Command("")
            )
            if isinstance(reply, int):
                return reply
            if isinstance(reply, Response):
                sitting.enter(part.label, entry := Entry(*reply))
            else:
                sitting.enter(part.label, Entry())
                if reply.name == "skip":
                    break
            desk.calculator.keep_answer(part.letter, asked.key.reader, entry.response)
        return at + 1 if browsing else next((each for each in self._unanswered() if each > at), self.count)

    def _reply(self, label: str, reader: Reader) -> Response | Command | int:
        """A response, Enter or :skip, or else a position to go to."""
        while True:
            reply = self.desk.ask(f"{label} > ", _AT_A_PART, reader, optional=True)
            if isinstance(reply, Response) or reply.name in ("", "skip"):
                return reply
            if (position := self._obey(reply)) is not None:
                return position

    def _last_look(self) -> int:
        desk, left = self.desk, self._unanswered()
        if not left and not desk.interactive:
            raise _Ended
        if left:
            told = f"{self._numbers(left)} Enter goes back to {left[0] + 1}, and :finish hands in."
        else:
            told = "All are answered. :finish hands in, and :list or :go 1 lets you check."
        while True:
            desk.say(told, gap=True)
            reply = desk.ask("> ", _ANYWHERE)
            assert isinstance(reply, Command)
            position = self._obey(reply) if reply.name else left[0] if left else None
            if position is not None:
                return position

    def _numbers(self, unanswered: list[int]) -> str:
        return f"Not answered: {', '.join(str(at + 1) for at in unanswered)}."

    def _obey(self, command: Command) -> int | None:
        """The position to go to, if the command moves."""
        desk, sitting = self.desk, self.sitting
        if command.name == "back":
            self._chosen = True
            return max(0, sitting.position - 1)
        if command.name == "go":
            for at, labels in enumerate(sitting.labels):
                if command.argument.lower() in (str(at + 1), *labels):
                    self._chosen = True
                    return at
            desk.say(f"Give a question from 1 to {self.count}, as in :go 1.")
        elif command.name == "list":
            entries = sitting.entries()
            labels = [label for each in sitting.labels for label in each]
            desk.columns([f"{each}: {entries.get(each, Entry()).typed[:20] or '-'}" for each in labels])
        elif command.name == "finish":
            left = self._unanswered()
            if not left or self._is_sure(f"{self._numbers(left)} Hand in?"):
                raise _Ended
        elif self._is_sure("Throw away this mock exam and its answers?"):
            self._discarded = True
            raise _Ended
        return None

    def _is_sure(self, question: str) -> bool:
        if not self.desk.interactive:
            return True
        self.desk.say(question)
        return self.desk.line("yes or no > ").lower() in ("y", "yes")
