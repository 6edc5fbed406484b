"""ONNX's own operator test cases as files, and what TensorRT makes of them with no trtdoctor in between."""

import json
import subprocess
import sys
import tempfile
import threading
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(tempfile.gettempdir()) / "trtdoctor-onnx-cases"
SECONDS = 120
_MARK = "\x00outcome "


class Bare(NamedTuple):
    outcome: str  # built, parse (the parser refused it), build (the builder did) or crashed.
    log: str


def write_cases(folder: Path = FOLDER) -> list[Path]:
    """Every case as folder/NAME.onnx. Making them is slow, so a folder that has them is used as it is."""
    if not (folder / "complete").exists():
        from onnx.backend.test.case import node

        folder.mkdir(parents=True, exist_ok=True)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Some cases overflow on purpose.
            for case in node.collect_testcases(None):
                (folder / f"{case.name}.onnx").write_bytes(case.model.SerializeToString())
        (folder / "complete").touch()
    return sorted(folder.glob("*.onnx"))


def bare_outcomes(folder: Path = FOLDER) -> dict[Path, Bare]:
    """The bare build of every case, kept in the folder for the next run."""
    paths, kept = write_cases(folder), folder / "bare.jsonl"
    lines = kept.read_text("utf-8").splitlines() if kept.exists() else []
    known = {folder / name: Bare(*rest) for name, *rest in map(json.loads, lines)}
    with kept.open("a", encoding="utf-8", buffering=1) as file:
        for path, bare in bare_builds([path for path in paths if path not in known]):
            known[path] = bare
            print(json.dumps([path.name, *bare]), file=file)
    return known


def bare_builds(paths: Iterable[Path]) -> Iterator[tuple[Path, Bare]]:
    """Parse and build each model with no profile, in one child process that is replaced when it dies."""
    child = None
    try:
        for path in paths:
            child = child or subprocess.Popen(
                [sys.executable, __file__],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                encoding="utf-8", errors="replace",
            )  # fmt: skip
            bare = _ask(child, path)
            if bare.outcome == "crashed":
                child.communicate()
                child = None
            yield path, bare
    finally:
        if child:
            child.kill()
            child.communicate()


def _ask(child: "subprocess.Popen[str]", path: Path) -> Bare:
    assert child.stdin and child.stdout
    print(path, file=child.stdin, flush=True)
    deadline = threading.Timer(SECONDS, child.kill)
    deadline.start()
    log, outcome = "", "crashed"
    while line := child.stdout.readline():
        before, mark, after = line.partition(_MARK)
        log += before
        if mark:
            outcome = after.strip()
            break
    deadline.cancel()
    return Bare(outcome, log)


def _serve() -> None:
    import tensorrt_rtx as trt

    logger = trt.Logger(trt.Logger.WARNING)
    builder = trt.Builder(logger)
    for line in sys.stdin:
        network = builder.create_network(0)
        parser = trt.OnnxParser(network, logger)
        if not parser.parse_from_file(line.rstrip("\n")):
            outcome = "parse"
            print(*map(parser.get_error, range(parser.num_errors)), sep="\n")
        else:
            engine = builder.build_serialized_network(network, builder.create_builder_config())
            outcome = "build" if engine is None else "built"
        print(_MARK + outcome, flush=True)


if __name__ == "__main__":
    _serve()
