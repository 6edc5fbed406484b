"""A Caffe network as plain data: what the checks of TensorRT's Caffe parser need beside the graph."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from trtdoctor.settings import Shell

if TYPE_CHECKING:
    from trtdoctor.readers.caffe.caffemodel import Blob

Dims = tuple[int, ...]


class Problem(Exception):
    """Why a layer has no ONNX nodes.

    dangling   It reads a blob that nothing makes.
    settings   Caffe itself would refuse its settings.
    shapes     Its bottoms have sizes that it cannot take.
    no-form    It may be sound, and trtdoctor cannot express it.
    upstream   An earlier layer's problem left its bottoms' sizes unknown.
    """

    def __init__(self, kind: Literal["dangling", "settings", "shapes", "no-form", "upstream"], detail: str) -> None:
        super().__init__(detail)
        self.kind = kind


@dataclass(frozen=True)
class UnknownField:
    """A field that the parser's schema lacks."""

    name: str
    line: int
    siblings: tuple[str, ...] = ()  # The fields that may stand in its place.
    understood: bool = False  # trtdoctor knows what it means.


@dataclass(eq=False)
class Layer:
    proto: Any  # A message of data/caffe.yaml.
    name: str
    type: str
    unknown: list[UnknownField] = field(default_factory=list)
    # The conversion fills in the rest. It passes over layers that are for training only.
    node: str = ""
    sources: list[Layer | None] = field(default_factory=list)  # What made each bottom: None for an input.
    bottoms: list[Dims | None] = field(default_factory=list)
    tops: list[Dims | None] = field(default_factory=list)
    tensors: list[str] = field(default_factory=list)  # Its tops' names in the graph.
    needs: dict[int, Dims] = field(default_factory=dict)  # The shape of each blob of weights, by its index.
    problem: Problem | None = None

    def __repr__(self) -> str:
        return f"{self.name} ({self.type})"


@dataclass(frozen=True, eq=False)
class Caffe:
    prototxt: Path
    inputs: Mapping[str, Dims]  # As the prototxt gives them: () where it gives no size.
    layers: Sequence[Layer]
    old_format: bool = False  # It has `layers` blocks.
    unknown: Sequence[UnknownField] = ()  # Those outside any layer.
    caffemodel: Path | None = None
    blobs: Mapping[str, Sequence[Blob]] = field(default_factory=dict)  # By the layer's name.
    outputs: Sequence[str] = ()
    as_written: Caffe | None = None  # At the prototxt's own input sizes, when the user gave others.

    def find(self, *types: str) -> Iterator[Layer]:
        return (layer for layer in self.layers if layer.type in types)

    @property
    def names(self) -> dict[str, object]:
        """Its files, for the texts of rules."""
        weights = (self.caffemodel or self.prototxt.with_suffix(".caffemodel")).name
        files = Shell(shlex.join([self.prototxt.name, weights]))
        return {"prototxt": self.prototxt.name, "caffemodel": weights, "files": files}
