"""What the commands share in printing, which survives a closed pipe and a console that is not UTF-8."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from trtdoctor.cli import progress
from trtdoctor.report.words import visible


@contextmanager
def printing(*, for_people: bool = True) -> Iterator[None]:
    """Print inside this block. What programs read is UTF-8 everywhere, and people get their console's encoding."""
    progress.clear()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if for_people else "utf-8", errors="backslashreplace")
    try:
        yield
        print(end="", flush=True)
    except BrokenPipeError:  # The reader has had enough, which changes neither the verdict nor the exit status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def tell(message: str) -> None:
    """A remark on standard error, which keeps standard output fit for a pipe."""
    progress.clear()
    print(f"trtdoctor: {visible(message)}", file=sys.stderr)
