"""Each program runs in a fresh process, since one that has used Typst or has threads does not fork."""

import os
import select
import signal
import subprocess
import sys

import pytest

OPENING = """
import os, sys, threading, time
from quizgen.errors import QuizgenError
from quizgen.workers import map_in_processes

class Awkward(QuizgenError):
    def __init__(self, one, other):
        super().__init__(f"{one} and {other}")

def where(task):
    return task * task, os.getpid()

def fail(task):
    if task == "awkward":
        raise Awkward("this", "that")
    return os._exit(1) if task == "die" else 1 / task

def wait(seconds):
    os.write(1, b"started\\n")
    time.sleep(seconds)

if __name__ == "__main__":
"""
THREAD = "threading.Thread(target=time.sleep, args=[60], daemon=True).start()"
linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


@pytest.fixture
def start(tmp_path):
    def start(*lines):
        (tmp_path / "host.py").write_text(OPENING + "".join(f"    {line}\n" for line in lines))
        return subprocess.Popen(
            [sys.executable, tmp_path / "host.py"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    return start


@pytest.mark.parametrize(
    ("host", "may_spawn", "in_workers"),
    [
        pytest.param("pass", False, True, marks=linux),
        pytest.param("list(map_in_processes(where, [1, 2], 2))", False, True, marks=linux),
        (THREAD, False, False),
        (THREAD, True, True),
        ("import typst", False, False),
        ("import typst", True, True),
        ("import multiprocessing; multiprocessing.current_process().daemon = True", True, False),
    ],
)
def test_results_come_in_order_wherever_they_are_worked(start, host, may_spawn, in_workers):
    out, err = start(
        host,
        f"squares, processes = zip(*map_in_processes(where, range(50), 2, may_spawn={may_spawn}))",
        "print(os.getpid() not in processes, *squares)",
    ).communicate(timeout=60)
    assert (out.split(), err) == ([str(in_workers), *(str(number**2) for number in range(50))], "")


@pytest.mark.parametrize("host", ["pass", THREAD])
@pytest.mark.parametrize(
    ("task", "error"),
    [
        (0, "ZeroDivisionError: division by zero"),
        ("awkward", "QuizgenError: this and that"),
        ("die", "QuizgenError: A worker process was stopped"),
    ],
)
def test_no_error_is_swallowed(start, host, task, error):
    _, err = start(host, f"list(map_in_processes(fail, [1, {task!r}, 2], 2, may_spawn=True))").communicate(
        timeout=60
    )
    assert error in err.splitlines()[-1]


@linux
@pytest.mark.parametrize("host", ["pass", THREAD])
def test_no_worker_outlives_a_killed_command(start, host):
    with start(host, "list(map_in_processes(wait, [90] * 4, 2, may_spawn=True))") as command:
        assert [command.stdout.readline() for _ in range(2)] == ["started\n"] * 2
        command.kill()
        # The pipe ends only when every process that holds it has.
        assert select.select([command.stdout], [], [], 45)[0]
        assert command.stdout.read() == ""


@linux
def test_ctrl_c_drops_the_tasks_that_wait(start):
    command = start(
        "try: list(map_in_processes(wait, [0.5] * 100, 2))", "except KeyboardInterrupt: sys.exit(130)"
    )
    assert [command.stdout.readline() for _ in range(2)] == ["started\n"] * 2
    os.killpg(command.pid, signal.SIGINT)
    out, err = command.communicate(timeout=60)
    assert (command.returncode, err) == (130, "")
    assert len(out.split()) < 50
