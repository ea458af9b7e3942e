"""A class that practises: its students and their links, in a folder that also holds each one's history."""

import json
import os
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from sqlite3 import Row
from typing import NamedTuple

from quizgen.store.database import Database, Schema

TEACHER = "teacher"  # the id of the one member who is no student
SCHEMA = Schema(
    "practice class",
    migrations=(
        (
            # A link is looked up by its digest, so that the time this takes tells nothing of a secret.
            """CREATE TABLE members (
                id TEXT PRIMARY KEY, student TEXT NOT NULL, is_listed INTEGER NOT NULL,
                secret TEXT NOT NULL, digest TEXT NOT NULL UNIQUE)""",
            "CREATE TABLE addresses (url TEXT PRIMARY KEY)",
        ),
    ),
    if_unusable="--folder can name another folder.",
    if_damaged="Restore it from a copy.",
)


class Member(NamedTuple):
    id: str
    student: Mapping[str, str]  # what the roster says of them
    secret: str
    is_listed: bool = True  # one who has left the roster keeps a history, but their link is closed

    @property
    def name(self) -> str:
        return self.student.get("name") or next(iter(self.student.values()), "")


def new_id() -> str:
    return os.urandom(6).hex()


class PracticeClass:
    """Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.database = folder, Database(folder / "class.sqlite", SCHEMA)

    def close(self) -> None:
        self.database.close()

    def history_folder(self, member: Member) -> Path:
        return self.folder / "students" / member.id

    def holder(self, secret: str) -> Member | None:
        rows = self.database.run("SELECT * FROM members WHERE digest = ? AND is_listed", _digest(secret))
        return _member(rows[0]) if rows else None

    def member(self, member_id: str) -> Member | None:
        rows = self.database.run("SELECT * FROM members WHERE id = ?", member_id)
        return _member(rows[0]) if rows else None

    def students(self) -> list[Member]:
        """All who were ever listed, in the order in which they joined."""
        rows = self.database.run("SELECT * FROM members WHERE id != ? ORDER BY rowid", TEACHER)
        return list(map(_member, rows))

    def save(self, members: Iterable[Member]) -> None:
        self.database.run_many(
            "INSERT INTO members VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET (student, is_listed, secret, digest) = "
            "(excluded.student, excluded.is_listed, excluded.secret, excluded.digest)",
            [
                (id, json.dumps(dict(student)), is_listed, secret, _digest(secret))
                for id, student, secret, is_listed in members
            ],
        )

    def addresses(self) -> list[str]:
        """Those at which others reach the site, the latest last."""
        return [row["url"] for row in self.database.run("SELECT url FROM addresses ORDER BY rowid")]

    def keep_address(self, url: str) -> None:
        self.database.run("REPLACE INTO addresses VALUES (?)", url)


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _member(row: Row) -> Member:
    return Member(row["id"], json.loads(row["student"]), row["secret"], bool(row["is_listed"]))
