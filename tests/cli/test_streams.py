"""Output that cannot be written, and memory that is short."""

import os
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from quizgen.errors import QuizgenError
from quizgen.files import read_bytes, write_atomically

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and named pipes")
# Plain and short, JSON and long, through Rich, and through Typer.
COMMANDS = ["list", "schema", "show trees/bagged-vote --seed 1", "--help"]


def run(command, stdout, stderr=subprocess.PIPE):
    arguments = [sys.executable, "-m", "quizgen", *command.split()]
    return subprocess.run(arguments, stdout=stdout, stderr=stderr, text=True, timeout=120)


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_or_a_closed_pipe_gets_a_message(command, closed_pipe):
    with open("/dev/full", "w") as full:
        for stdout, cause in ((full, "No space left on device"), (closed_pipe, "Broken pipe")):
            ran = run(command, stdout)
            assert ran.returncode == 2
            assert ran.stderr.endswith(f"cannot be written ({cause}), so the command stopped there.\n")
            assert "Traceback" not in ran.stderr


def test_the_status_tells_where_no_message_can(closed_pipe):
    assert run("schema", closed_pipe, closed_pipe).returncode == 2


def test_reading_takes_memory_for_the_file_and_not_for_the_limit(tmp_path):
    (tmp_path / "small").write_bytes(b"x" * 1000)
    tracemalloc.start()
    try:
        assert read_bytes(tmp_path / "small", 10**9) == b"x" * 1000
        assert tracemalloc.get_traced_memory()[1] < 10**6
    finally:
        tracemalloc.stop()


def test_the_limit_is_exact_and_holds_for_a_stream(tmp_path):
    (tmp_path / "file").write_bytes(b"x" * 100_000)
    assert len(read_bytes(tmp_path / "file", 100_000)) == 100_000
    for path in (tmp_path / "file", Path("/dev/zero")):
        with pytest.raises(QuizgenError, match="larger than the limit"):
            read_bytes(path, 99_999)


def test_only_a_file_is_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(QuizgenError, match="a pipe"):
        write_atomically(tmp_path / "pipe", b"x")
    assert (tmp_path / "pipe").is_fifo()
