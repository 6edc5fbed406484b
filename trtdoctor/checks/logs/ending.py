"""How a log ends."""

import re
from collections.abc import Iterator, Sequence

from trtdoctor import data
from trtdoctor.case import Case, Log
from trtdoctor.checks import Hit

TAIL = 1 << 15
LINE = 1000
MIN_LINES = 3  # Fewer are a quotation from a log, and say nothing of how it ended.

_FROM_TENSORRT = re.compile(r"\[(TRT|TensorRT|[IVW])\]|^\W*TENSORRT [A-Z]+:|^(INFO|VERBOSE|WARNING):")
_SAYS_IT_WORKS = re.compile(
    r"\bsuccess(?!fully (created|loaded|cast))|\b(works|runs|builds) (fine|well)|\b(slow|latency)", re.I
)


def stops_mid_build(logs: Sequence[Log], case: Case) -> Iterator[Hit]:
    for log in logs:
        lines = [line[:LINE] for line in log.text[-TAIL:].split("\n")]
        spoken = [index for index, line in enumerate(lines) if _FROM_TENSORRT.search(line) or _is("underway", line)]
        if len(spoken) < MIN_LINES:
            continue
        last = lines[spoken[-1]]
        if not (_is("underway", last) or _is("reached", last)) or _has_an_outcome(lines):
            continue
        layer = next((found["node"] for line in reversed(lines) if (found := _is("reached", line))), None)
        number = log.text.count("\n") - len(lines) + 2 + spoken[-1]
        values = {"where": f"after reaching {layer}"} if layer else {}
        yield Hit(f"The last line of the build is: {last.strip()}", layer, values, source=f"{log.name}, line {number}")


def _has_an_outcome(lines: list[str]) -> bool:
    return any(
        _SAYS_IT_WORKS.search(line)
        or (
            any(_is(kind, line) for kind in ("errors", "consequences", "passed", "failed")) and not _is("routine", line)
        )
        for line in lines
    )


def _is(kind: str, line: str) -> re.Match[str] | None:
    return next((found for pattern in data.document("lines")[kind] if (found := re.search(pattern, line, re.I))), None)
