"""Turns what people paste into plain lines."""

import re

from charset_normalizer import from_bytes

from trtdoctor.case import Log

_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_PREFIX = re.compile(r"^(?:> ?)+|^[\w.-]+ +\| (?:\d{4}-\d\d-\d\dT[\d:.]+Z )?", re.MULTILINE)


def decode(data: bytes) -> str:
    return str(from_bytes(data, threshold=1.0, cp_isolation=["utf_8", "utf_16", "gb18030", "latin_1"]).best() or "")


def read_log(name: str, text: str) -> Log:
    return Log(name, _PREFIX.sub("", _COLOUR.sub("", text.replace("\r\n", "\n"))))
