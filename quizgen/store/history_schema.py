"""The tables of a student's history, in each of its versions."""

import json
import shlex

from quizgen.store.database import Database, Migration, Schema

TABLES = ("answers", "reviews", "schedule", "sittings", "entries")


def _requests_from_commands(database: Database) -> None:
    """Version 1 knew a mock exam by "quizgen practice SELECTOR… [-n N] --timed [--choice]"."""
    for row in database.run("SELECT id, selectors AS command FROM sittings"):
        words = shlex.split(row["command"])[2:]
        as_choice = words[-1:] == ["--choice"]
        selectors, problems = words[: -2 if as_choice else -1], None
        if selectors[-2:-1] == ["-n"] and selectors[-1].isdecimal():
            selectors, problems = selectors[:-2], int(selectors[-1])
        database.run(
            "UPDATE sittings SET selectors = ?, problems = ?, as_choice = ? WHERE id = ?",
            json.dumps(selectors),
            problems,
            as_choice,
            row["id"],
        )


_MIGRATIONS: tuple[Migration, ...] = (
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
    (
        "ALTER TABLE sittings RENAME command TO selectors",
        "ALTER TABLE sittings ADD problems INTEGER",
        "ALTER TABLE sittings ADD as_choice INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE sittings ADD state TEXT NOT NULL DEFAULT '{}'",
        _requests_from_commands,
        "CREATE TABLE page_states (name TEXT PRIMARY KEY, state TEXT NOT NULL)",
    ),
)
SCHEMA = Schema(
    "history",
    _MIGRATIONS,
    if_unusable="QUIZGEN_HOME can name another folder.",
    if_damaged="Restore it, or move it away to start anew.",
)
