"""Loads the built-in rules and a site's own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import re2
import yaml
from pydantic import ValidationError

from trtdoctor import data
from trtdoctor.engine.rule import Rule
from trtdoctor.engine.scan import Scanner, compiled
from trtdoctor.errors import InputError

# A wheel has the rules inside the package, and a checkout has them beside it.
_PACKAGE = Path(__file__).parent.parent
BUILT_IN = _PACKAGE / "rules" if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent / "rules"
MAX_RULE = 1 << 20


@dataclass(frozen=True, eq=False)
class Catalogue:
    rules: Mapping[str, Rule]
    paths: Mapping[str, Path]
    scanner: Scanner

    @cached_property
    def subjects(self) -> set[str]:
        return {rule.subject for rule in self.rules.values() if rule.check}

    def users(self, pattern: str) -> list[str]:
        """The rules that have a pattern among their `log` ones."""
        return self._users.get(pattern, [])

    @cached_property
    def _users(self) -> dict[str, list[str]]:
        users: dict[str, list[str]] = {}
        for name, rule in self.rules.items():
            for pattern in rule.log:
                users.setdefault(pattern, []).append(name)
        return users

    def is_site(self, name: str) -> bool:
        return not self.paths[name].is_relative_to(BUILT_IN)


def load(site: tuple[Path, ...] = ()) -> Catalogue:
    """The built-in rules, then each site folder's. A later rule replaces an earlier one of the same id."""
    return _load(tuple((path, path.stat().st_mtime_ns) for folder in site for path in _files(folder)))


@cache
def _built_in() -> dict[Path, Rule]:
    return {path: _read(path, yaml.CSafeLoader) for path in _files(BUILT_IN)}


@lru_cache(8)
def _load(site: tuple[tuple[Path, int], ...]) -> Catalogue:
    """Each file comes with the time of its last change, so that a program which runs on sees edits."""
    # The loader in C is several times as fast, but overflows the stack on a deeply nested file.
    read = _built_in() | {path: _read(path, yaml.SafeLoader) for path, _ in site}
    paths = {path.stem: path for path in read}
    rules = {name: read[path] for name, path in paths.items()}
    patterns = [pattern for rule in rules.values() for pattern in (*rule.log, *rule.beside, *rule.unless)]
    patterns += [pattern for kind in data.document("lines").values() for pattern in kind]
    try:
        return Catalogue(rules, paths, Scanner(patterns))
    except re2.error:
        mistakes = (mistake for name, rule in rules.items() for mistake in _bad_patterns(rule, paths[name]))
        raise InputError("\n".join(mistakes) or "the rules' patterns are too large to compile together") from None


def _read(path: Path, loader: Any) -> Rule:
    try:
        if path.stat().st_size > MAX_RULE:
            raise InputError(f"{path}: over the limit of 1 MiB for a rule")
        return Rule.model_validate(yaml.load(path.read_bytes(), loader))
    except (OSError, yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None
    except ValidationError as error:
        mistakes = (f"{path}: {'.'.join(map(str, e['loc'])) or 'rule'}: {e['msg']}" for e in error.errors())
        raise InputError("\n".join(mistakes)) from None


def _files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder of rules")
    return sorted(
        path for path in folder.rglob("*") if path.suffix in (".yaml", ".yml") and not path.name.startswith(".")
    )


def _bad_patterns(rule: Rule, path: Path) -> Iterator[str]:
    for field in ("log", "beside", "unless"):
        for index, pattern in enumerate(getattr(rule, field)):
            try:
                compiled(pattern)
            except re2.error as error:
                yield f"{path}: {field}.{index}: not an RE2 pattern: {error.args[0].decode(errors='replace')}"
