"""A practice run: one problem after another, and a word at the end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta

from quizgen.answering.wording import in_words
from quizgen.errors import QuizgenError
from quizgen.practice import plan
from quizgen.practice.database import HistoryError
from quizgen.practice.desk import LEAVING, Desk
from quizgen.practice.history import History
from quizgen.practice.plan import Turn
from quizgen.practice.schedule import Outcome
from quizgen.practice.shelf import Shelf
from quizgen.practice.tutor import Lesson
from quizgen.solver.randomness import derive_seed
from quizgen.text.counts import plural
from quizgen.variants.draw import draw
from quizgen.variants.record import Record
from quizgen.variants.variant import Variant

RETURN_AFTER = 3  # other problems, before a missed one comes back
_BETWEEN = {"again": "Do the same problem with new numbers.", "solution": "See the last problem worked."}
_OUTCOMES: dict[Outcome, str] = {
    "right": "right at the first try",
    "helped": "right with help",
    "missed": "missed",
}


class Run:
    def __init__(
        self,
        desk: Desk,
        history: History,
        shelf: Shelf,
        problems: Sequence[str],
        seed: int,
        limit: int | None,
    ) -> None:
        self.desk, self.history, self.shelf = desk, history, shelf
        self.problems, self.seed, self.limit = problems, seed, limit
        self.outcomes: Counter[Outcome] = Counter()
        self._number = 0
        self._drawn: dict[str, list[Record]] = {}
        self._returning: dict[int, Turn] = {}
        self._to_read: tuple[Turn, Lesson] | None = None  # the problem whose ending is on the screen

    def through(self, turns: Iterator[Turn], bring_back: bool = True) -> None:
        try:
            while self._number != self.limit and not self.shelf.broken.issuperset(self.problems):
                turn = self._returning.pop(self._number, None) or next(turns, None)
                if turn is None:
                    break
                if turn.problem not in self.shelf.broken:
                    self._pause()
                    if self._take(turn, self._number + 1) == "missed" and bring_back and turn.why != "again":
                        self._returning[self._number + RETURN_AFTER] = turn._replace(why="again")
        except LEAVING:
            pass
        if not self._number and self.shelf.broken.issuperset(self.problems):
            raise QuizgenError("No problem is left to practise.")
        self._sum_up()

    def _pause(self) -> None:
        """Time to read a solution before it scrolls away. A script has no need of it."""
        while self._to_read and self.desk.interactive:
            turn, lesson = self._to_read
            reply = self.desk.ask("Enter for the next problem > ", _BETWEEN)
            if reply[0] == "solution":
                lesson.show_solution()
            elif reply[0] == "again":
                self._take(turn._replace(why="again"), self._number)
            else:
                self._to_read = None

    def _take(self, turn: Turn, number: int) -> Outcome | None:
        self._to_read = None
        try:
            while True:
                lesson = Lesson(self.desk, self.history, self._variant(turn))
                self._open(turn, lesson.variant, number)
                try:
                    ending = lesson.work()
                finally:
                    problem, outcome = turn.problem, lesson.outcome
                    memory = self.history.add_review(problem, outcome) if outcome else None
                    self.outcomes.update([outcome] if outcome else [])
                if ending != "again":
                    break
                turn = turn._replace(why="again")
            if ending == "done" and memory:
                lesson.explain()
                when = in_words(memory.due, self.history.today())
                self.desk.say(f"{_OUTCOMES[memory.outcome].capitalize()}. Next review {when}.", gap=True)
                self._to_read = (turn, lesson)
            return outcome
        except HistoryError:
            raise
        except QuizgenError as error:
            self.shelf.leave_out(turn.problem, error)
            return None

    def _variant(self, turn: Turn) -> Variant:
        """The first is the one that `show` gives for the run's seed. Later ones differ, where they can."""
        template, earlier = self.shelf.bank.template(turn.problem), self._drawn.setdefault(turn.problem, [])
        for retry in range(10):
            seed = derive_seed(self.seed, len(earlier), retry) % 10**6 if earlier else self.seed
            variant = draw(template, seed, None, turn.as_choice, turn.part)
            record = Record.of(variant)._replace(seed=0)
            if record not in earlier:
                break
        earlier.append(record)
        return variant

    def _open(self, turn: Turn, variant: Variant, number: int) -> None:
        if not self._number:
            self.desk.say("Answer with a number or arithmetic. = calculates, :hint helps, :help lists more.")
        self._number = number
        count = f"Problem {number}" + (f" of {self.limit}" if self.limit else "")
        facts = (count, turn.why, f"{turn.problem}, seed {variant.seed}")
        self.desk.heading(" · ".join(filter(None, facts)))

    def _sum_up(self) -> None:
        if not self.outcomes:
            return
        counts = [
            f"{self.outcomes[each]} {words}" for each, words in _OUTCOMES.items() if self.outcomes[each]
        ]
        self.desk.say(f"{', '.join(counts)}.", f"{plural(self.outcomes.total(), 'problem')}:", gap=True)
        memories, today = self.history.memories(), self.history.today()
        if now := len(plan.due(self.problems, memories, today)):
            self.desk.say(f"Still due today: {now}. See more with: quizgen progress")
        elif then := len(plan.due(self.problems, memories, today + timedelta(1))):
            self.desk.say(f"Due tomorrow: {then}. See more with: quizgen progress")
