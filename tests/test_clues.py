"""Passing over a pattern for want of its words must never lose a match."""

import pytest
import re2
from hypothesis import given, settings
from hypothesis import strategies as st

from trtdoctor.engine import catalogue, clues, scan


@pytest.mark.parametrize(
    ("pattern", "wanted"),
    [
        (r"Out of memory", [(b"memory",), (b"out",)]),
        (r"weights? (?:are )?null", [(b"weight",), (b"null",)]),
        (r"(?P<node>\S+) (failed|did not \w+)", [(b"failed", b"did")]),
        (r"stride|\d+", []),
        (r"[kernel|(]size\bx", [(b"size",)]),
        (r"\x41bcd\Qe|f\E\pLghi{2}", [(b"bcd",)]),
    ],
)
def test_the_words_of_a_pattern(pattern, wanted):
    assert clues.of(pattern) == wanted


PIECES = ["abc", "Bca", "cab", "a", " ", r"\w", r"\(", "[b|)]", "[]a]", r"\x61", ".", r"\b", "(?s)", "|"]
REPEATS = st.sampled_from(["", "", "?", "*", "+", "{0,2}", "{2}", "*?"])
PATTERNS = st.recursive(
    st.tuples(st.sampled_from(PIECES), REPEATS).map("".join),
    lambda inner: (
        st.lists(inner, min_size=2, max_size=4).map("".join)
        | st.tuples(st.sampled_from(["(", "(?:", "(?-i:"]), inner, st.just(")"), REPEATS).map("".join)
    ),
    max_leaves=6,
)


@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(PATTERNS, st.lists(st.sampled_from(["abc", "BCA", "cab", "ab", "a", "b", " ", "(", "\n"]), max_size=5))
def test_a_text_that_matches_has_the_words(pattern, words):
    text = "".join(words).encode()
    try:
        matches = scan.compiled(pattern).search(text)
    except re2.error:
        return
    assert not matches or clues.hold(clues.of(pattern), text.lower())


def test_a_first_short_text_gets_the_same_patterns_as_one_in_a_queue():
    known = catalogue.load()
    known.scanner.prepare()
    words = {pattern: clues.of(pattern) for pattern in known.scanner.patterns}
    logs = [e.log.encode() for rule in known.rules.values() for e in (*rule.examples, *rule.counterexamples) if e.log]
    assert logs
    for log in logs:
        for pattern in known.scanner.present(log):
            assert clues.hold(words[pattern], log.lower()), pattern
    for log in logs[::50]:
        assert scan.Scanner(words, words).present(log) == known.scanner.present(log)
