"""The tables of facts that lie beside this file. README.md there gives their sources and weak spots."""

import csv
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).parent


@cache
def table(name: str) -> list[dict[str, str]]:
    with (_FOLDER / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def document(name: str) -> Any:
    return yaml.load((_FOLDER / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
