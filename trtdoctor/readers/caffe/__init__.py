"""Caffe networks: a prototxt, with or without its caffemodel, read into an ONNX graph that keeps the layers' names."""

import re
from dataclasses import replace
from pathlib import Path

from trtdoctor.case import Case, Damage
from trtdoctor.errors import InputError
from trtdoctor.readers import text
from trtdoctor.readers.caffe.network import MAX_PROTOTXT, Caffe, tidy

__all__ = ["Caffe", "add_to", "kind"]

_STRINGS_AND_COMMENTS = re.compile(r""""[^"\n]*"|'[^'\n]*'|#.*""")
_START = re.compile(r"\s*(?:name|input|input_dim|input_shape|layers?|force_backward|state)\s*[:{]")
_LAYER = re.compile(r"\blayers?\s*(?::\s*)?\{")
_PROSE = re.compile(r"\w +\w+ +\w|[(\\]|/\w")  # A prototxt never has three bare words in a row, or a bare path.


def kind(path: Path, head: bytes) -> str | None:
    """Which of the two files it is, if either: "prototxt" or "caffemodel"."""
    suffix = path.suffix.lower()
    if suffix == ".caffemodel" or _starts_like_weights(head):
        return "caffemodel"
    if suffix == ".prototxt":
        return "prototxt"
    if not _START.match(_bare(head)) or path.stat().st_size > MAX_PROTOTXT:
        return None
    whole = _bare(path.read_bytes())  # A ticket may begin with a layer, and go on with its log.
    return "prototxt" if _LAYER.search(whole) and not _PROSE.search(whole) else None


def add_to(case: Case, prototxt: Path | None, caffemodel: Path | None) -> Case:
    from trtdoctor.graph.model import Model
    from trtdoctor.readers.caffe import caffemodel as weights_file
    from trtdoctor.readers.caffe import convert
    from trtdoctor.readers.caffe import prototxt as network_file

    blobs = weights_file.read(caffemodel) if caffemodel else None
    network = network_file.read(prototxt) if prototxt else None
    case = replace(case, damage=(*case.damage, *(part for part in (network, blobs) if isinstance(part, Damage))))
    if caffemodel and not (prototxt or case.damage or case.logs):
        raise InputError(f"{caffemodel.name} holds only weights: give the network's deploy prototxt with it")
    if not isinstance(network, Caffe):
        return case
    if isinstance(blobs, dict):
        network = replace(network, caffemodel=caffemodel, blobs=blobs)
    if sizes := _input_sizes(network, case):
        network = replace(network, as_written=convert.to_onnx(network, {})[0])
    network, proto = convert.to_onnx(network, sizes)
    # Large weights stay where they are, as external data inside the file that the model's path names.
    return replace(case, caffe=network, model=Model(proto, network.caffemodel or network.prototxt))


def _input_sizes(network: Caffe, case: Case) -> dict[str, tuple[int, ...]]:
    sizes = {}
    for name, given in case.settings.shapes.items():
        if name in network.inputs:
            own = network.inputs[name]
            sizes[name] = (*own[:1], *given.opt) if len(given.opt) == len(own) - 1 else given.opt
        elif not case.settings.command:
            raise InputError(f"{network.prototxt.name} has no input {name!r}, only: {', '.join(network.inputs)}")
    return sizes


def _bare(data: bytes) -> str:
    return _STRINGS_AND_COMMENTS.sub("", tidy(text.decode(data)))


def _starts_like_weights(head: bytes) -> bool:
    """The file has no magic bytes: an optional name, then a layer of either form, which starts with a string."""
    start = 2 + head[1] if len(head) > 1 and head[0] == 0x0A else 0
    return bool(re.match(rb"(?:\xa2\x06|\x12)[\x80-\xff]{0,4}[\x00-\x7f][\x0a\x12\x1a\x22]", head[start:]))
