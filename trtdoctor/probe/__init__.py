"""Examines this machine's GPU software."""

from pathlib import Path

from trtdoctor.environment import Environment


def examine(python: Path | None = None) -> Environment:
    return Environment(origin="this machine")
