"""Squeeze under dynamic shapes."""

from collections.abc import Iterator

from trtdoctor.case import Case
from trtdoctor.checks import Hit
from trtdoctor.graph.model import Model


def without_axes(model: Model, case: Case) -> Iterator[Hit]:
    for node in model.find("Squeeze"):
        data = model.declared[node.input(0)]
        if not node.input(1) and node.attr("axes") is None and data.shape and None in data.shape:
            axes = [axis for axis, size in enumerate(data.shape) if size == 1]
            yield Hit(f"{node} has no axes, and its input is {data}", node, {"axes": tuple(axes)})
