"""Caffe files that cannot be read."""

from collections.abc import Iterator

from trtdoctor.case import Case, Damage
from trtdoctor.checks import Hit


def prototxt(damage: tuple[Damage, ...], case: Case) -> Iterator[Hit]:
    return (Hit(file.detail, values={"file": file.name}) for file in damage if file.kind == "caffe-syntax")


def caffemodel(damage: tuple[Damage, ...], case: Case) -> Iterator[Hit]:
    return (Hit(file.detail, values={"file": file.name}) for file in damage if file.kind == "caffe-weights")
