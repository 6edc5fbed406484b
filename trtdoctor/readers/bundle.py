from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from trtdoctor.options import Options


@contextmanager
def unpacked(paths: Sequence[Path], options: Options) -> Iterator[tuple[Sequence[Path], Options]]:
    yield paths, options
