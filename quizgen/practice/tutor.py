"""One problem, part by part: tries, hints, diagnoses and the solution."""

from typing import Literal

from quizgen.answering.calculator import Calculator
from quizgen.answers.verdict import WRONG, Verdict
from quizgen.grading.marker import Marker
from quizgen.output.terminal import terminal
from quizgen.pages import compose
from quizgen.pages.markings import marking
from quizgen.practice.desk import DECIMAL_MARK, Desk, Response
from quizgen.practice.hints import hints_for
from quizgen.practice.history import History
from quizgen.practice.schedule import Outcome
from quizgen.text.document import Blocks, Paragraph
from quizgen.variants.variant import Asked, Variant

Ending = Literal["done", "skip", "again"]

TRIES = 2
COMMANDS = {
    "hint": "Get the next hint.",
    "key": "Give up on this part, see its key and go on.",
    "solution": "Give up on this problem and see it worked.",
    "skip": "Go to the next problem.",
    "again": "Start the same problem with new numbers.",
}
_LABELS = {
    "correct": ("Correct.", "bold green"),
    "partial": ("Partly right.", "bold"),
    "wrong": ("Not right.", "bold red"),
}


class Lesson:
    def __init__(self, desk: Desk, history: History, variant: Variant) -> None:
        self.desk, self.history, self.variant = desk, history, variant
        self.page = compose.question(variant)
        # After a key is shown, a student may go on from it or from their own answer.
        self._from_own, self._from_keys = Marker(variant), Marker(variant)
        self._hints: list[Blocks] = []
        self._helped = self._missed = self._finished = False
        self._stuck = False  # the part in hand has had a wrong answer and no right one

    @property
    def outcome(self) -> Outcome | None:
        """None for a problem that was left with nothing wrong in it."""
        if self._missed or self._stuck:
            return "missed"
        return None if not self._finished else "helped" if self._helped else "right"

    def work(self) -> Ending:
        desk = self.desk
        desk.calculator = Calculator()
        desk.show(terminal.blocks(self.page.body))
        for asked, part in zip(self.variant.parts, self.page.parts, strict=True):
            desk.show(terminal.part(part))
            command = self._part(asked, part.letter)
            if command == "solution":
                self._missed = True
                break
            if command in ("skip", "again"):
                return "skip" if command == "skip" else "again"
        self._finished = True
        return "done"

    def explain(self) -> None:
        """The whole solution after any trouble. Otherwise only what the result means."""
        if self.outcome != "right":
            self.show_solution()
        elif meaning := self.variant.template.meaning:
            self.desk.say(meaning.render(self.variant.scope), gap=True)

    def show_solution(self) -> None:
        if solution := compose.solution(self.variant):
            self.desk.say((), "Solution", gap=True)
            self.desk.say(solution, gap=True)
        keys = [
            (f"({part.letter}) " if part.letter else "", *asked.key.shown())
            for asked, part in zip(self.variant.parts, self.page.parts, strict=True)
            if not asked.key.marked_by_hand
        ]
        if keys:
            line = tuple(piece for key in keys for piece in ("   ", *key))[1:]
            self.desk.say((Paragraph(line),), "Keys:" if len(keys) > 1 else "Key:", gap=True)

    def _part(self, asked: Asked, letter: str) -> str:
        """The command that ended the part, if one did."""
        # A second try at two options would be no try at all.
        allowed = 1 if asked.key.marked_by_hand or len(asked.key.options()) == 2 else TRIES
        tries, last = 0, ("", WRONG)
        while tries < allowed:
            reply = self.desk.ask(f"({letter}) > " if letter else "> ", COMMANDS, asked.key.reader)
            if isinstance(reply, Response):
                verdict = self._judge(asked, reply, tries + 1)
                if verdict.status == "unreadable":
                    continue
                tries, last, self._stuck = tries + 1, (reply.text, verdict), verdict.score < 1
                if not self._stuck:
                    self.desk.calculator.keep_answer(letter, asked.key.reader, reply.text)
                    return ""
                self._helped = True
                if tries < allowed:
                    self.desk.say("Try once more, or type :hint.")
            elif reply.name == "hint":
                self._hint(asked)
            elif reply.name == "key":
                break
            else:
                return reply.name
        self._give_key(asked, letter, *last)
        return ""

    def _judge(self, asked: Asked, response: Response, tries: int) -> Verdict:
        markers = (self._from_keys, self._from_own)
        verdicts = [marker.mark(asked, response.text, DECIMAL_MARK) for marker in markers]
        verdict = max(verdicts, key=lambda each: (each.score, each.status == "correct" or bool(each.reason)))
        if verdict.status == "unreadable":
            self.desk.say(f"{verdict.feedback} That cost no try.", "Not read:")
            return verdict
        if verdict.status == "pending":
            try:
                verdict = self.desk.own_verdict(asked)
            finally:
                self._save(asked, response, verdict, tries)
            return verdict
        self._save(asked, response, verdict, tries)
        feedback = marking(asked, response.text, verdict, 1, with_key=False).feedback
        if verdict.reason == "carried-rounding":
            feedback = (Paragraph(("Without rounding on the way, it is ", *asked.key.shown(), ".")),)
        self.desk.say(feedback, *_LABELS[verdict.status])
        return verdict

    def _save(self, asked: Asked, response: Response, verdict: Verdict, tries: int) -> None:
        self.history.add_answer(self.variant, asked.name, response.typed, verdict, tries, len(self._hints))

    def _hint(self, asked: Asked) -> None:
        unseen = [hint for hint in hints_for(self.variant, asked) if hint not in self._hints]
        if not unseen:
            more = " more" if self._hints else ""
            self.desk.say(f"There are no{more} hints. :key gives this answer, and :solution the working.")
            return
        self._hints.append(unseen[0])
        self._helped = True
        self.desk.say(unseen[0], "Hint:")

    def _give_key(self, asked: Asked, letter: str, response: str, verdict: Verdict) -> None:
        self._missed, self._stuck = True, False
        if asked.key.marked_by_hand:
            return
        if response and verdict.status == "wrong":
            for reading in asked.key.reader.read(response)[:1]:
                if contrast := asked.key.contrast(reading):
                    self.desk.say(contrast)
        if asked.name != self.variant.parts[-1].name:
            self.desk.say((Paragraph(asked.key.shown()),), "Key:")
            self._from_keys.mark(asked, asked.key.text)
            self.desk.calculator.keep_answer(letter, asked.key.reader, asked.key.text)
