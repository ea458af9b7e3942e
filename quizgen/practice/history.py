"""A student's answers, reviews and schedule."""

import shutil
from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path
from sqlite3 import Row
from typing import Any

from quizgen.answers.verdict import Verdict
from quizgen.practice.database import TABLES, Database
from quizgen.practice.schedule import Memory, Outcome, after_review
from quizgen.variants.variant import Variant


def local_time() -> datetime:
    return datetime.now().astimezone()


def _memory(row: Row) -> Memory:
    reviewed, due = date.fromisoformat(row["reviewed"]), date.fromisoformat(row["due"])
    return Memory(row["stability"], row["difficulty"], reviewed, due, row["outcome"])


class History:
    def __init__(self, database: Database, now: Callable[[], datetime] = local_time) -> None:
        self.database, self.now = database, now
        self._exam_folder = database.folder / "mock-exams"

    def exam_file(self, sitting: str) -> Path:
        """The set file that holds a mock exam's questions."""
        return self._exam_folder / f"{sitting}.json"

    def today(self) -> date:
        return self.now().date()

    def memories(self) -> dict[str, Memory]:
        """One row a template, so its cost does not grow with the number of answers."""
        return {row["problem"]: _memory(row) for row in self.database.run("SELECT * FROM schedule")}

    def add_answer(
        self, variant: Variant, part: str, response: str, verdict: Verdict, tries: int = 1, hints: int = 0
    ) -> None:
        self.database.run(
            "INSERT INTO answers (at, problem, seed, part, try, hints, response, status, score, reason, "
            "feedback) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            self.now().isoformat(timespec="seconds"),
            variant.template.id,
            str(variant.seed),
            part,
            tries,
            hints,
            response,
            verdict.status,
            verdict.score,
            verdict.reason,
            verdict.feedback if verdict.reason else "",
        )

    def add_review(self, problem: str, outcome: Outcome) -> Memory:
        run, today = self.database.run, self.today()
        with self.database.transaction():
            rows = run("SELECT * FROM schedule WHERE problem = ?", problem)
            memory = after_review(_memory(rows[0]) if rows else None, outcome, today)
            run("INSERT INTO reviews (day, problem, outcome) VALUES (?, ?, ?)", str(today), problem, outcome)
            run(
                "REPLACE INTO schedule (problem, stability, difficulty, reviewed, due, outcome) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                problem,
                memory.stability,
                memory.difficulty,
                str(memory.reviewed),
                str(memory.due),
                outcome,
            )
        return memory

    def answer_count(self) -> int:
        return int(self.database.run("SELECT count(*) FROM answers")[0][0])

    def everything(self) -> dict[str, Any]:
        with self.database.transaction():
            tables = {name: list(map(dict, self.database.run(f"SELECT * FROM {name}"))) for name in TABLES}
            return {"format": self.database.version(), **tables}

    def reset(self) -> None:
        with self.database.transaction():
            for name in TABLES:
                self.database.run(f"DELETE FROM {name}")
        self.database.run("VACUUM")
        shutil.rmtree(self._exam_folder, ignore_errors=True)
