"""Progress on standard error, for work that takes long enough to need it."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

QUIET_SECONDS = 1.5
LOG_SECONDS = 10  # Between lines, where standard error is a file.
WIDTH = 78


@contextmanager
def showing_progress() -> Iterator[Callable[[str], None]]:
    due, terminal = time.monotonic() + QUIET_SECONDS, sys.stderr.isatty()

    def show(message: str) -> None:
        nonlocal due
        if time.monotonic() < due:
            return
        due = time.monotonic() + (0 if terminal else LOG_SECONDS)
        line = "".join(filter(str.isprintable, message))[:WIDTH]
        print(line.ljust(WIDTH) if terminal else line, end="\r" if terminal else "\n", file=sys.stderr, flush=True)

    yield show


def clear() -> None:
    """Wipe the progress line, before output is printed over it."""
    if sys.stderr.isatty():
        print(" " * WIDTH, end="\r", file=sys.stderr, flush=True)
