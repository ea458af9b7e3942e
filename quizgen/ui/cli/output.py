"""Results go to stdout. Messages and progress go to stderr."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import TYPE_CHECKING, Any

from quizgen.output.spelling import printable

if TYPE_CHECKING:
    from quizgen.sets.sheets import QuizSet

_PATIENCE = 1.0  # seconds before a progress bar is worth showing


def tell(message: str) -> None:
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def tell_differing_keys(quiz_set: "QuizSet") -> None:
    for (problem, part), (stored, recomputed) in quiz_set.differing_keys.items():
        tell(
            f'{quiz_set.file}: in {problem}, part "{part}", a recomputed key ({recomputed}) differs from '
            f"the stored one ({stored}). The stored key is used."
        )


@contextmanager
def progress(what: str, total: int) -> Iterator[Callable[[int], None]]:
    """A function to call with each further count done. A long job gets a bar, or lines where piped."""
    done, shown_at = 0, monotonic()
    bar = None

    def advance(count: int) -> None:
        nonlocal done, shown_at, bar
        done += count
        if bar:
            bar.update(bar.task_ids[0], completed=done)
        elif monotonic() - shown_at > (_PATIENCE if sys.stderr.isatty() else 5 * _PATIENCE):
            shown_at = monotonic()
            if not sys.stderr.isatty():
                return tell(f"{what}: {done:,} of {total:,}")
            from rich.progress import Progress

            from quizgen.output.terminal.terminal import console

            bar = stack.enter_context(Progress(console=console(stderr=True), transient=True))
            bar.add_task(what, total=total, completed=done)
        return None

    with ExitStack() as stack:
        yield advance
