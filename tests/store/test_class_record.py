import random
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import quizgen
from quizgen.store.class_record import FileRecord
from quizgen.store.facts import HandMark, SingleAnswer

# Each line that it prints confirms a mark. All eight start on a set that has no record yet.
WRITER = """
import itertools, sys, time, quizgen
classroom, code = quizgen.Classroom(sys.argv[1]), sys.argv[2]
print("ready", flush=True)
sys.stdin.readline()
for number in range(int(sys.argv[3])):
    classroom.mark(code, "1", score=1, note=str(number))
    print(number, flush=True)
    time.sleep(0.002)
"""


def test_eight_writers_of_which_some_are_killed_lose_nothing_that_they_confirmed(tmp_path):
    (tmp_path / "t.yaml").write_text("question: One?\nparts: {a: {answer: 1}}")
    quiz_set, path = quizgen.generate(str(tmp_path / "t.yaml"), copies=8, seed=1), tmp_path / "s.json"
    quizgen.save(quiz_set, path)
    writers = {
        sheet.code: subprocess.Popen(
            [sys.executable, "-c", WRITER, path, sheet.code, "100000" if at < 5 else "25"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for at, sheet in enumerate(quiz_set.sheets)
    }
    chance, confirmed = random.Random(0), {code: [] for code in writers}
    try:
        assert [writer.stdout.readline() for writer in writers.values()] == ["ready\n"] * 8
        for writer in writers.values():
            writer.stdin.close()
        for code, writer in list(writers.items())[:5]:
            confirmed[code] += [writer.stdout.readline() for _ in range(chance.randint(1, 8))]
            time.sleep(chance.random() / 50)
            writer.kill()
        for code, writer in writers.items():
            confirmed[code] += writer.stdout.readlines()
    finally:
        for writer in list(writers.values())[:5]:
            writer.kill()
        for writer in writers.values():
            writer.wait()
            writer.stdout.close()
    assert [writer.returncode == 0 for writer in writers.values()] == [False] * 5 + [True] * 3
    with quizgen.Classroom(path) as classroom:
        for code, lines in confirmed.items():
            kept = [entry.fact.note for entry in classroom.saved.record.entries(code, kinds=[HandMark])]
            assert kept[: len(lines)] == [line.strip() for line in lines]
            assert len(kept) - len(lines) in (0, 1)
        assert len(classroom.grade().present) == 8
    assert [file.name for file in tmp_path.glob("s.record*")] == ["s.record.sqlite"]
    with closing(sqlite3.connect(tmp_path / "s.record.sqlite")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.fixture
def record(tmp_path):
    with closing(FileRecord(tmp_path / "r.sqlite", "id", create=True)) as record:
        yield record


def test_threads_share_a_record(record):
    def save(number):
        record.add([(f"S{number % 4}", SingleAnswer("1", str(number)))], "typed in", "")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(save, range(80)))
    assert sorted(int(entry.fact.text) for entry in record.entries("S1")) == list(range(1, 80, 4))


@pytest.mark.parametrize("statement", ["DELETE FROM entries", "UPDATE entries SET who = 'x'"])
def test_entries_are_never_changed(record, statement):
    record.add([("S", SingleAnswer("1", "2"))], "typed in", "")
    with closing(sqlite3.connect(record.path)) as connection, pytest.raises(sqlite3.IntegrityError):
        connection.execute(statement)


def test_a_failure_adds_nothing(record):
    with pytest.raises(quizgen.QuizgenError, match="UTF-8"), record.transaction():
        record.add([("S", SingleAnswer("1", "2"))], "typed in", "")
        record.add([("S", SingleAnswer("2", "\udc80"))], "typed in", "")
    assert not record.entries()


def test_a_long_read_lets_others_write_and_misses_nothing(tmp_path, monkeypatch):
    reader = FileRecord(tmp_path / "r.sqlite", "id", create=True)
    writer, decoded = FileRecord(reader.path, "id"), reader._decoded
    writer.add([("AB"[number % 2], SingleAnswer("1", str(number))) for number in range(9000)], "", "")
    late = ["late"]

    def write_between_reads(rows):
        writer.add([("A", SingleAnswer("1", late.pop()))] if late else [], "", "")
        return decoded(rows)

    monkeypatch.setattr(reader, "_decoded", write_between_reads)
    assert [entry.fact.text for entry in reader.entries("A")] == [*map(str, range(0, 9000, 2)), "late"]
    assert [entry.id for entry in reader.entries(after=1)] == list(range(2, 9002))
