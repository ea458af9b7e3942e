"""The SQLite file in the user's data folder, and the versions of its schema."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from quizgen.errors import QuizgenError

# Entry n takes a file from version n to n + 1. A released entry never changes: add another.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE answers (
            id INTEGER PRIMARY KEY, at TEXT NOT NULL, problem TEXT NOT NULL, seed TEXT NOT NULL,
            part TEXT NOT NULL, try INTEGER NOT NULL, hints INTEGER NOT NULL, response TEXT NOT NULL,
            status TEXT NOT NULL, score REAL NOT NULL, reason TEXT, feedback TEXT NOT NULL)""",
        "CREATE INDEX answers_by_reason ON answers (reason)",
        """CREATE TABLE reviews (
            id INTEGER PRIMARY KEY, day TEXT NOT NULL, problem TEXT NOT NULL, outcome TEXT NOT NULL)""",
        """CREATE TABLE schedule (
            problem TEXT PRIMARY KEY, stability REAL NOT NULL, difficulty REAL NOT NULL,
            reviewed TEXT NOT NULL, due TEXT NOT NULL, outcome TEXT NOT NULL)""",
        """CREATE TABLE sittings (
            id TEXT PRIMARY KEY, command TEXT NOT NULL, title TEXT NOT NULL, seed TEXT NOT NULL,
            seconds_allowed REAL NOT NULL, seconds_used REAL NOT NULL DEFAULT 0,
            position INTEGER NOT NULL DEFAULT 0, finished TEXT, score REAL, out_of REAL)""",
        """CREATE TABLE entries (
            sitting TEXT NOT NULL, label TEXT NOT NULL, typed TEXT NOT NULL, response TEXT NOT NULL,
            own_score REAL, PRIMARY KEY (sitting, label))""",
    ),
)
TABLES = ("answers", "reviews", "schedule", "sittings", "entries")
_PATIENCE = 30  # seconds to wait for another run's write


class HistoryError(QuizgenError):
    """The history cannot be read or written, which no other problem would cure."""


def data_folder() -> Path:
    if home := os.environ.get("QUIZGEN_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("quizgen", appauthor=False)


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / "history.sqlite"
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None)
        self._connection.row_factory = sqlite3.Row
        if self.version() < len(MIGRATIONS):
            with self.transaction():
                # Asked again, since another run may have got here first.
                for migration in MIGRATIONS[self.version() :]:
                    for statement in migration:
                        self.run(statement)
                self.run(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def version(self) -> int:
        version: int = self.run("PRAGMA user_version")[0][0]
        if version > len(MIGRATIONS):
            raise HistoryError(
                f"{self.path}: this history is in version {version}, from a newer quizgen. "
                "Upgrade quizgen to open it."
            )
        return version

    def run(self, statement: str, *values: Any) -> list[sqlite3.Row]:
        """Outside a transaction, a change is on disk when this returns."""
        with self._explained():
            return self._connection.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, with other runs waiting. One within another is part of the outer one."""
        if self._connection.in_transaction:
            yield
            return
        with self._explained(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise HistoryError(
                f"{self.path}: the history cannot be used ({cause}). QUIZGEN_HOME can name another folder."
            ) from None
        except sqlite3.DatabaseError as error:
            raise HistoryError(
                f"{self.path}: the history is damaged ({error}). Restore it, or move it away to start anew."
            ) from None
