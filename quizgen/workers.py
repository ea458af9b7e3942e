"""Sharing a long job among the cores, where a process can be forked with its set already in memory."""

from __future__ import annotations

import gc
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Task = TypeVar("Task")
Done = TypeVar("Done")

_MOST_WORKERS = 8


def cores() -> int:
    """Only on Linux is it safe to fork."""
    return min(len(os.sched_getaffinity(0)), _MOST_WORKERS) if sys.platform == "linux" else 1


def on_all_cores(
    work: Callable[[Task], Done], tasks: Sequence[Task], noted: dict[Any, Any] | None
) -> Iterator[Done]:
    """`shared_out`, where forking is safe. What `work` adds to `noted` in a worker is added here too."""
    notes = {} if noted is None else noted
    workers = min(cores(), len(tasks)) if _may_fork() else 1
    for done, more in shared_out(lambda task: (work(task), notes), tasks, workers, lambda both: both):
        notes.update(more)
        yield done


def _may_fork() -> bool:
    """A fork has none of its parent's threads, and would wait for ever on those that Typst has started."""
    from multiprocessing import current_process

    return "typst" not in sys.modules and threading.active_count() == 1 and not current_process().daemon


def shared_out(
    work: Callable[[Task], Done], tasks: Sequence[Task], workers: int, portable: Callable[[Done], Done]
) -> Iterator[Done]:
    """`work` on each task, in order. `portable` makes an outcome fit to be pickled.

    What a worker leaves undone is done here, so that its error is raised here too.
    """
    if workers < 2:
        yield from map(work, tasks)
        return
    import multiprocessing

    context, processes = multiprocessing.get_context("fork"), []
    pipes: list[Connection] = []
    gc.freeze()  # a collection would touch every object, and so copy it into each worker
    try:
        for at in range(workers):
            reading, writing = context.Pipe(duplex=False)
            pipes.append(reading)
            outcomes = (portable(work(task)) for task in tasks[at::workers])
            process = context.Process(target=_send, args=(outcomes, writing, pipes), daemon=True)
            with writing, suppress(OSError):
                process.start()
                processes.append(process)
        for at, task in enumerate(tasks):
            try:
                yield pipes[at % workers].recv()
            except (EOFError, OSError):
                yield work(task)
    finally:
        gc.unfreeze()
        for process in processes:
            process.kill()
            process.join()
        for pipe in pipes:
            pipe.close()


def _send(outcomes: Iterator[Any], writing: Connection, pipes: list[Connection]) -> None:
    # With the reading ends closed, a worker stops as soon as the command is killed.
    for pipe in pipes:
        pipe.close()
    with suppress(Exception, KeyboardInterrupt):
        for outcome in outcomes:
            writing.send(outcome)
