"""A walk through all that awaits a person. It has no screen: an action goes in, and a view comes out.

Each decision is in the record at once, so a walk can be left anywhere, and several can run side by side.
"""

from dataclasses import replace
from typing import NamedTuple

from quizgen.classroom.intake.scripts import Script, place_of, read_script, read_scripts
from quizgen.classroom.intake.submissions import Submitted
from quizgen.classroom.marking import hand_marks
from quizgen.classroom.marking.marks import mark_class
from quizgen.classroom.marking.results import Answer
from quizgen.classroom.saved_set import SavedSet
from quizgen.errors import QuizgenError
from quizgen.pages import compose
from quizgen.pages.page import PageQuestion
from quizgen.sets.sheets import Sheet, all_labels
from quizgen.store.class_record import of_kind
from quizgen.store.facts import SET_ASIDE, HandMark
from quizgen.text.document import Blocks


class SavedNote(NamedTuple):
    text: str
    points: float | None  # those that it last went with


class AnswerView(NamedTuple):
    """An answer that needs a score or a reading."""

    who: str  # empty where names are hidden
    question: PageQuestion  # with only this part, and with its key unless it has a rubric
    rubric: Blocks
    answer: Answer
    notes: list[SavedNote]  # those that this part has been given so far


class Candidate(NamedTuple):
    place: str
    timestamp: str
    who: str  # as the row has it
    responses: dict[str, str]


class DoubtView(NamedTuple):
    """A row that has no sheet, or a sheet whose submissions the rules cannot decide between."""

    who: str  # empty for a row that has no sheet
    why: list[str]
    candidates: list[Candidate]


class _Part(NamedTuple):
    sheet: Sheet
    label: str


class _Doubt(NamedTuple):
    sheet: Sheet | None
    rows: list[Submitted]
    why: list[str]


class Walk:
    """Doubts about whole rows come first, and then the answers, one part at a time.

    With `part`, or where names are hidden, there are only answers.
    """

    def __init__(self, saved: SavedSet, part: str | None = None, hide_names: bool = False) -> None:
        self.saved, self.hide_names = saved, hide_names
        labels = all_labels(saved.quiz_set.sheets)
        self._labels = hand_marks.labels_named(part, labels) if part else labels
        self.position = 0
        self._doubts = [] if part or hide_names else self._find_doubts()
        self._parts = [] if self._doubts else self._find_parts()
        self._visited: set[object] = set()
        self._shown: Script | None = None

    @property
    def total(self) -> int:
        return len(self._doubts) + len(self._parts)

    def view(self) -> AnswerView | DoubtView | None:
        """What is in hand, or None past the end."""
        task = self._task()
        if isinstance(task, _Doubt):
            return DoubtView(self._who(task.sheet), task.why, list(map(self._candidate, task.rows)))
        if task is None:
            return None
        self._shown = read_script(self.saved, task.sheet.code)
        quiz_set, (number, question, at) = self.saved.quiz_set, hand_marks.locate(*task)
        variant = quiz_set.variant(question)
        page, key = (
            compose.question(variant, "sheet", number, quiz_set.points(question)),
            variant.parts[at].key,
        )
        part = page.parts[at] if key.marked_by_hand else replace(page.parts[at], key=key.shown())
        rubric = key.reasons() if key.marked_by_hand else ()
        return AnswerView(
            self._who(task.sheet), replace(page, parts=(part,)), rubric, self._answer(task), self._notes(task)
        )

    def mark(self, score: str | None = None, read_as: str | None = None, note: str | None = None) -> None:
        """Mark the answer as it was last shown, and move on. After a note alone, it stays in hand."""
        task = self._task()
        if not isinstance(task, _Part):
            raise QuizgenError("There is no answer in hand to mark.")
        shown = self._shown if self._shown and self._shown.code == task.sheet.code else None
        script = shown or read_script(self.saved, task.sheet.code)
        mark = hand_marks.hand_mark(self.saved.quiz_set, script, *task, score, read_as, note)
        hand_marks.decide(self.saved, (task.sheet.code, mark))
        if score is not None or (read_as is not None and not self._answer(task).needs_a_person):
            self.skip()

    def settle(self, reply: str | None) -> None:
        """Give the number of a submission, or the sheet or student of a row. None leaves a row out."""
        task = self._task()
        if not isinstance(task, _Doubt):
            raise QuizgenError("There is no doubt in hand to settle.")
        if task.sheet and reply is not None:
            if not (reply.isascii() and reply.isdigit() and len(reply) < 9):
                raise QuizgenError(f"Give the number of the one that counts, from 1 to {len(task.rows)}.")
            hand_marks.choose(self.saved, task.sheet, int(reply))
        elif len(task.rows) > 1:
            raise QuizgenError("Choose the one that counts.")
        else:
            code = SET_ASIDE if reply is None else self.saved.register.find(reply, {}).code
            hand_marks.place(self.saved, task.rows[0], code)
            task.rows[0] = task.rows[0]._replace(sheet=code)
        self.skip()

    def skip(self) -> None:
        """Move on, past any answer that another marker has settled meanwhile."""
        self._visited.add(self._name())
        self.position = min(self.position + 1, self.total)
        if self._doubts and self.position == len(self._doubts):
            self._parts = self._find_parts()  # only now is it known which answers count
        while isinstance(task := self._task(), _Part) and self._name() not in self._visited:
            if self._answer(task).needs_a_person:
                break
            del self._parts[self.position - len(self._doubts)]

    def back(self) -> None:
        self.position = max(self.position - 1, 0)

    def _task(self) -> _Doubt | _Part | None:
        if self.position < len(self._doubts):
            return self._doubts[self.position]
        return self._parts[self.position - len(self._doubts)] if self.position < self.total else None

    def _name(self) -> object:
        return (task.sheet.code, task.label) if isinstance(task := self._task(), _Part) else self.position

    def _find_doubts(self) -> list[_Doubt]:
        scripts, by_code = read_scripts(self.saved), self.saved.register.by_code
        return [
            *(_Doubt(None, [row], [row.fact.doubt]) for row in scripts.unplaced),
            *(
                _Doubt(by_code[code], script.submissions, script.notices)
                for code, script in scripts.by_sheet.items()
                if script.in_doubt
            ),
        ]

    def _find_parts(self) -> list[_Part]:
        parts = [
            _Part(marked.sheet, answer.question)
            for marked in mark_class(self.saved).present
            for answer in marked.answers
            if answer.needs_a_person and answer.question in self._labels
        ]
        if self.hide_names:
            parts.sort(key=lambda part: part.sheet.code)  # the roster's order would give the names away
        return sorted(parts, key=lambda part: (self._labels.index(part.label), _problem(*part)))

    def _answer(self, task: _Part) -> Answer:
        results = mark_class(self.saved, task.sheet)
        if not results.sheets:
            raise QuizgenError(f"The answers of sheet {task.sheet.code} have been withdrawn meanwhile.")
        return results.sheets[0].answer(task.label)

    def _notes(self, task: _Part) -> list[SavedNote]:
        """In the order of first use, so that each keeps its number."""
        by_code, notes = self.saved.register.by_code, {}
        for entry in of_kind(self.saved.record.entries(kinds=[HandMark]), HandMark):
            mark, sheet = entry.fact, by_code.get(entry.sheet)
            if (
                mark.note
                and mark.label == task.label
                and sheet
                and _problem(sheet, mark.label) == _problem(*task)
            ):
                notes[mark.note] = SavedNote(mark.note, mark.points)
        return list(notes.values())

    def _who(self, sheet: Sheet | None) -> str:
        return (
            f"{sheet.code}  {sheet.student.get('name', '')}".strip() if sheet and not self.hide_names else ""
        )

    def _candidate(self, row: Submitted) -> Candidate:
        who = ", ".join(filter(None, (row.fact.code, *row.fact.student.values())))
        return Candidate(place_of(self.saved, row), row.fact.timestamp, who, row.fact.responses)


def _problem(sheet: Sheet, label: str) -> str:
    return hand_marks.locate(sheet, label)[1].record.problem
