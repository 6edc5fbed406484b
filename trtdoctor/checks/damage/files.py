"""Each kind of damage has its own remedy."""

from collections.abc import Iterator, Sequence

from trtdoctor.case import Case, Damage
from trtdoctor.checks import Hit


def empty(damage: Sequence[Damage], case: Case) -> Iterator[Hit]:
    return (_hit(file) for file in damage if file.kind == "empty")


def lfs_pointer(damage: Sequence[Damage], case: Case) -> Iterator[Hit]:
    return (_hit(file) for file in damage if file.kind == "lfs-pointer")


def truncated(damage: Sequence[Damage], case: Case) -> Iterator[Hit]:
    return (_hit(file) for file in damage if file.kind == "truncated")


def web_page(damage: Sequence[Damage], case: Case) -> Iterator[Hit]:
    return (_hit(file) for file in damage if file.kind == "web-page")


def other_format(damage: Sequence[Damage], case: Case) -> Iterator[Hit]:
    return (_hit(file) for file in damage if file.kind == "other-format")


def corrupt(damage: Sequence[Damage], case: Case) -> Iterator[Hit]:
    return (_hit(file) for file in damage if file.kind == "corrupt")


def _hit(file: Damage) -> Hit:
    return Hit(file.detail, values={"file": file.name}, group=file.name, source=file.name)
