"""Joins the lines that a terminal cut at its edge, or that a mail program broke between words."""

import re
from collections import Counter
from itertools import pairwise

NARROWEST, WIDEST = 56, 240
USUAL_MAIL, WIDEST_MAIL = 80, 132
LONG = 1 << 17
_TERMINALS = (79, 80, 100, 119, 120, 132, 160)

_STARTS_A_MESSAGE = re.compile(
    r"""\[(?:\d[\d/-]{5}|[EWIVF!][\]:]|TRT\]|TensorRT\]|\d\d?\]\ [A-Z]|ONNXRuntimeError|libprotobuf|rank|Error\ )
    | \d{4}-\d\d-\d\d | \d:\d\d:\d\d\. | [EWIF]\d{4}\ \d
    | (?:[A-Z]+\ )?(?:ERROR|WARNING|INFO|DEBUG|VERBOSE)(?:\ ?[:\[-]|$) | Error\[\d+\]
    | [\w.]+(?:Error|Exception|Warning):
    | Traceback\ \( | Segmentation\ fault | Killed$ | Aborted | terminate\ called | &&&&
    | In\ node\ -?\d | While\ parsing | error\ parsing | \d\d?:\ \[
    | \W{0,4}(?:TensorRT|CUDA|(?i:cuDNN|NVIDIA)|GPU|Driver|Python|Operating|PyTorch|JetPack|ONNX)[\w\ ()]{0,30}\**:
    | (?:input|output|name|op_type|Node\ name):\  | ii\ \ | \S*trtexec\S*\ --
    | \$\  | \#+\  | ``` | [|+][-=\ ] | --- | \ \ | \t""",
    re.VERBOSE,
)


def unwrap(text: str, as_shown: str) -> str:
    """`as_shown` has the same lines with their prefixes, which took up room when the lines were wrapped."""
    if len(text) > LONG and max(map(len, as_shown[:LONG].split("\n"))) > WIDEST:
        return text  # A program wrote it to a file.
    widths = list(map(len, as_shown.split("\n")))
    width = max(widths)
    if not NARROWEST <= width <= WIDEST and not (width := _edge(widths)):
        return text
    lines = text.split("\n")
    full = [
        index
        for index, (line, following) in enumerate(pairwise(lines))
        if widths[index] <= width < widths[index] + 1 + len(following.partition(" ")[0] or " ")
        and line.strip()
        and following.strip()
        and not line.endswith(("\\", "|", "-+", "--"))
        and line.split(maxsplit=2)[:2] != following.split(maxsplit=2)[:2]  # A logger's prefix.
        and not _STARTS_A_MESSAGE.match(following)
    ]
    at_edge = [index for index in full if widths[index] == width]
    # Between words, about one line in five happens to end at the very edge.
    cut = len(at_edge) >= (max(1, len(full) / 2) if width in _TERMINALS else max(3, 0.7 * len(full)))
    # The longest line of any text is full, so one full line shows wrapping only at the width of a mail.
    if not cut and max(map(len, lines)) > (WIDEST_MAIL if len(full) > 1 else USUAL_MAIL):
        return text
    joints = ["\n"] * (len(lines) - 1) + [""]
    for index in full:
        if cut and widths[index] >= width - 1:  # One short of the edge, it lost a trailing space.
            joints[index] = " " * (width - widths[index])
        elif not cut:
            joints[index] = "" if _broke_a_word(lines[index], lines[index + 1], widths[index] == width) else " "
    return "".join(line + joint for line, joint in zip(lines, joints, strict=True))


def _edge(widths: list[int]) -> int:
    """The width of a terminal whose output was pasted between longer lines of prose, or 0."""
    counts = Counter(width for width in widths if width >= NARROWEST)
    width, count = next(iter(counts.most_common(1)), (0, 0))
    longer = sum(number for other, number in counts.items() if other > width)
    return width if width <= WIDEST and count >= 3 and count > 2 * longer else 0


def _broke_a_word(line: str, following: str, at_edge: bool) -> bool:
    too_long = at_edge and len(line.rpartition(" ")[2] + following.partition(" ")[0]) > len(line)
    return too_long or line.endswith(" ") or re.search(r"\w-$", line[-2:]) is not None
