"""Tells Caffe's two files from other evidence, without loading their reader."""

import re
from pathlib import Path

from trtdoctor.readers import text

MAX_PROTOTXT = 4 << 20

_TYPESET = str.maketrans("“”„«»‘’−", '"""""\'\'-', "\ufeff\u200b")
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


def tidy(text: str) -> str:
    """Undo what forums and word processors do to a prototxt. Every line keeps its number."""
    lines = re.sub(r"\r\n?", "\n", text).translate(_TYPESET)
    return re.sub(r"(?m)^(?:```.*|(?:> ?)+(?=[^\n>]*\S))", "", re.sub(r"[^\S\n]", " ", lines))


def _bare(data: bytes) -> str:
    return _STRINGS_AND_COMMENTS.sub("", tidy(text.decode(data)))


def _starts_like_weights(head: bytes) -> bool:
    """The file has no magic bytes: an optional name, then a layer of either form, which starts with a string."""
    start = 2 + head[1] if len(head) > 1 and head[0] == 0x0A else 0
    return bool(re.match(rb"(?:\xa2\x06|\x12)[\x80-\xff]{0,4}[\x00-\x7f][\x0a\x12\x1a\x22]", head[start:]))
