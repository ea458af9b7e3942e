"""A mock exam as it is stored. Its questions are a set of one sheet, so no change to the bank affects it."""

import os
from typing import NamedTuple

from quizgen.practice.database import HistoryError
from quizgen.practice.history import History
from quizgen.sets import set_file
from quizgen.sets.sheets import QuizSet


class Entry(NamedTuple):
    """A part that was answered or, with no response, seen and passed over."""

    typed: str = ""
    response: str = ""
    own_score: float | None = None  # of an answer in words


class Sitting:
    def __init__(self, history: History, name: str, quiz_set: QuizSet | None = None) -> None:
        self.history, self.name, self._run = history, name, history.database.run
        self.quiz_set = quiz_set or set_file.load(history.exam_file(name))
        self.sheet = self.quiz_set.sheets[0]
        self.labels = self.sheet.labels()
        row = self._run("SELECT * FROM sittings WHERE id = ?", name)[0]
        self.seconds_allowed: float = row["seconds_allowed"]
        self.seconds_used: float = row["seconds_used"]
        self.position: int = row["position"]
        self.command: str = row["command"]

    @classmethod
    def begin(cls, history: History, command: str, quiz_set: QuizSet, seconds: float) -> "Sitting":
        name = os.urandom(6).hex()
        set_file.save(quiz_set, history.exam_file(name))
        history.database.run(
            "INSERT INTO sittings (id, command, title, seed, seconds_allowed) VALUES (?, ?, ?, ?, ?)",
            name,
            command,
            quiz_set.exam.title,
            str(quiz_set.seed),
            seconds,
        )
        return cls(history, name, quiz_set)

    def entries(self) -> dict[str, Entry]:
        rows = self._run("SELECT * FROM entries WHERE sitting = ?", self.name)
        return {row["label"]: Entry(row["typed"], row["response"], row["own_score"]) for row in rows}

    def enter(self, label: str, entry: Entry) -> None:
        """Passing over a part never replaces an answer, which another run may have given meanwhile."""
        with self.history.database.transaction():
            _refuse_if_ended(self.history, self.name)
            self._run(
                f"INSERT OR {'REPLACE' if entry.response else 'IGNORE'} INTO entries "
                "(sitting, label, typed, response, own_score) VALUES (?, ?, ?, ?, ?)",
                self.name,
                label,
                *entry,
            )

    def save_place(self) -> None:
        self._run(
            "UPDATE sittings SET seconds_used = max(seconds_used, ?), position = ? WHERE id = ?",
            self.seconds_used,
            self.position,
            self.name,
        )

    def finish(self, score: float, out_of: float) -> bool:
        """False if another run has handed it in already."""
        self._run(
            "UPDATE sittings SET finished = ?, score = ?, out_of = ? WHERE id = ? AND finished IS NULL",
            self.history.now().isoformat(timespec="seconds"),
            score,
            out_of,
            self.name,
        )
        return bool(self._run("SELECT changes()")[0][0])


def _refuse_if_ended(history: History, name: str) -> None:
    if not history.database.run("SELECT 1 FROM sittings WHERE id = ? AND finished IS NULL", name):
        raise HistoryError("This mock exam has been ended in another run.")


def unfinished(history: History, command: str, seed: int | None) -> str | None:
    """The name of the latest sitting that this command began. With a seed, it must have that seed."""
    rows = history.database.run(
        "SELECT id, seed FROM sittings WHERE command = ? AND finished IS NULL ORDER BY rowid DESC", command
    )
    return next((row["id"] for row in rows if seed is None or row["seed"] == str(seed)), None)


def last_finished(history: History) -> str | None:
    rows = history.database.run(
        "SELECT id FROM sittings WHERE finished IS NOT NULL ORDER BY julianday(finished) DESC, rowid DESC"
    )
    return rows[0]["id"] if rows else None


def discard(history: History, name: str) -> None:
    with history.database.transaction():
        _refuse_if_ended(history, name)
        history.database.run("DELETE FROM entries WHERE sitting = ?", name)
        history.database.run("DELETE FROM sittings WHERE id = ?", name)
    (history.exam_file(name)).unlink(missing_ok=True)
