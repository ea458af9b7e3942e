"""Taking turns at a file that several markers share."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from quizgen.errors import QuizgenError

_LOCK_SECONDS = 300


@contextmanager
def locked(path: Path, may_be_new: bool = False) -> Iterator[None]:
    """Hold a file from reading it to writing it, so that two people at once lose nothing.

    A thread that holds it may take it again.
    """
    from filelock import FileLock, Timeout

    real = path.resolve()
    with ExitStack() as stack:
        # Where no lock can be made, nothing can be written either, and the write says so.
        with suppress(OSError):
            try:
                if may_be_new or real.is_file():
                    stack.enter_context(
                        FileLock(real.with_name(f".{real.name}.lock"), _LOCK_SECONDS, is_singleton=True)
                    )
            except Timeout:
                raise QuizgenError(
                    f"{path}: another quizgen is still working on it. Try again later."
                ) from None
        yield
