"""Finds hundreds of patterns in a log in one pass. RE2 runs in linear time, so no pattern can hang a run."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any

import re2

from trtdoctor.case import Log
from trtdoctor.engine import clues

CHUNK = 1 << 18
SHORT = 1 << 17
MATCHES_KEPT = 200  # Of each pattern, from the start of a log. Those in the last chunk that has it are kept too.
LINE_KEPT = 2000
_BETWEEN_WORDS = re.compile(rb" (?<=[A-Za-z]{2} )(?=[A-Za-z])")


@dataclass(frozen=True)
class Match:
    log: Log
    line: int
    text: str  # The whole line.
    length: int  # Of the part that matched.
    groups: Mapping[str, str]


def _options() -> Any:
    options = re2.Options()
    options.case_sensitive = False
    options.log_errors = False
    options.max_mem = 64 << 20
    options.encoding = re2.Options.Encoding.LATIN1  # Bytes make far smaller automata than code points.
    return options


def _source(pattern: str) -> bytes:
    """A space between words also matches a line break, for the wrapped lines that could not be joined."""
    return b"(?m)" + _BETWEEN_WORDS.sub(rb"\\s", pattern.encode())


@cache
def compiled(pattern: str) -> Any:
    """Raises re2.error for a pattern that RE2 does not take."""
    return re2.compile(_source(pattern), _options())


class Scanner:
    def __init__(self, patterns: Mapping[str, list[clues.Clue]]) -> None:
        self._patterns = list(patterns)
        self._index = clues.Index(patterns)
        self._set: Any = None

    def together(self) -> Any:
        """One set of all the patterns, which is slow to make and fast on a long text. Raises re2.error."""
        if not self._set:
            patterns = re2.Set.SearchSet(_options())
            for pattern in self._patterns:
                patterns.Add(_source(pattern))
            patterns.Compile()
            self._set = patterns
        return self._set

    def present(self, text: bytes) -> list[str]:
        if len(text) < SHORT:
            return [pattern for pattern in sorted(self._index.likely(text)) if compiled(pattern).search(text)]
        return sorted(self._patterns[index] for index in self.together().Match(text) or ())

    def scan(self, log: Log) -> dict[str, list[Match]]:
        found: dict[str, list[Match]] = {}
        last_seen: dict[str, tuple[int, bytes]] = {}
        for line, chunk in _chunks(log.text):
            for pattern in self.present(chunk):
                matches = found.setdefault(pattern, [])
                if len(matches) < MATCHES_KEPT:
                    matches += islice(_matches(pattern, log, line, chunk), MATCHES_KEPT)
                else:
                    last_seen[pattern] = line, chunk
        for pattern, (line, chunk) in last_seen.items():
            found[pattern] += list(_matches(pattern, log, line, chunk))[-MATCHES_KEPT:]
        return found


def _chunks(text: str) -> Iterator[tuple[int, bytes]]:
    """Runs of whole lines, each with the number of its first."""
    start, line = 0, 1
    while start < len(text):
        end = text.find("\n", start + CHUNK) + 1 or len(text)
        chunk = text[start:end].encode(errors="replace")
        yield line, chunk
        start, line = end, line + chunk.count(b"\n")


def _matches(pattern: str, log: Log, line: int, chunk: bytes) -> Iterator[Match]:
    """The first match on each line."""
    position = 0
    while position < len(chunk) and (found := compiled(pattern).search(chunk, position)):
        first = found.end() - len(found[0].lstrip())  # A leading \s may have taken the line break before.
        start = chunk.rfind(b"\n", 0, first) + 1
        end = chunk.find(b"\n", first) + 1 or len(chunk)
        line += chunk.count(b"\n", position, start)
        groups = {_text(name): _text(value) for name, value in found.groupdict().items() if value}
        shown = max(start, min(first - LINE_KEPT // 2, end - LINE_KEPT))
        yield Match(log, line, _text(chunk[shown:end]), len(found[0]), groups)
        position, line = end, line + 1


def _text(value: bytes | str) -> str:
    return value if isinstance(value, str) else value[:LINE_KEPT].decode(errors="replace").strip()
