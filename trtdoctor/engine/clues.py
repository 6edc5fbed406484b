"""The words that a pattern cannot match without. A short text lacks those of most patterns, which need no compiling."""

import re
from collections.abc import Iterator

# One of a clue's words is in every match, in lower case.
Clue = tuple[bytes, ...]

MIN_WORD = 3

_TOKEN = re.compile(
    r"""(?P<atom> \\Q.*?(?:\\E|$) | \\[xpP]\{[^}]*\} | \\x.. | \\[pP]. | \\\d+ | \\.
                | \[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\] | \(\?[imsU-]+\) | \((?:\?P?<\w+>|\?[imsU-]*:)? | . )
        (?P<repeat> (?:[?*+]|\{\d+,?\d*\})* )""",
    re.VERBOSE | re.DOTALL,
)


def of(pattern: str) -> list[Clue]:
    """The most telling comes first."""
    return _group(_TOKEN.finditer(f"{pattern})"))[0]


def hold(clues: list[Clue], lower_text: bytes) -> bool:
    return all(any(word in lower_text for word in clue) for clue in clues)


def _group(tokens: Iterator[re.Match[str]]) -> tuple[list[Clue], str]:
    """The clues up to the closing bracket, and how that is repeated."""
    branches: list[list[Clue]] = [[]]
    word = repeat = ""
    for token in tokens:
        atom, repeat = token["atom"], token["repeat"]
        if not repeat and re.fullmatch(r"\w", atom, re.ASCII):
            word += atom.lower()
            continue
        branches[-1] += [(word.encode(),)] * (len(word) >= MIN_WORD)
        word = ""
        if atom == ")":
            break
        if atom == "|":
            branches.append([])
        elif atom[0] == "(" and atom[-1] != ")":
            inner, repeated = _group(tokens)
            branches[-1] += [] if repeated else inner
    for clues in branches:
        clues.sort(key=lambda clue: min(map(len, clue)), reverse=True)
    if len(branches) == 1:
        return branches[0], repeat
    return [tuple(word for clues in branches for word in clues[0])] if all(branches) else [], repeat
