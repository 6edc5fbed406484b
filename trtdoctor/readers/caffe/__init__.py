from pathlib import Path

from trtdoctor.case import Case


class Caffe:
    pass


def kind(path: Path, head: bytes) -> str | None:
    """ "prototxt", "caffemodel" or None."""
    return None


def add_to(case: Case, prototxt: Path | None, caffemodel: Path | None) -> Case:
    raise NotImplementedError
