"""The tables of facts that lie beside this file. README.md there gives their sources and weak spots."""

import csv
from functools import cache
from pathlib import Path
from typing import Any

from trtdoctor.cache import remembered
from trtdoctor.errors import InputError

_FOLDER = Path(__file__).parent


@cache
def table(name: str) -> list[dict[str, str]]:
    with (_FOLDER / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def document(name: str) -> Any:
    path = _FOLDER / f"{name}.yaml"
    return remembered(path.name, [path], lambda: parse_yaml(path, trusted=True))


def parse_yaml(path: Path, *, trusted: bool = False) -> Any:
    import yaml

    from trtdoctor.data import site_yaml

    try:
        with path.open("rb") as file:
            return yaml.load(file, yaml.CSafeLoader if trusted else site_yaml.Loader)
    except yaml.YAMLError as error:
        hint = "Put a value in single quotes if it starts with one of {[>*, or holds a colon or a backslash."
        raise InputError(f"{path}: {error}\n{hint}") from None
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None
