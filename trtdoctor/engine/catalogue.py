"""Loads the built-in rules and a site's own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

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


@cache
def load(site: tuple[Path, ...] = ()) -> Catalogue:
    """The built-in rules, then each site folder's. A later rule replaces an earlier one of the same id."""
    paths = {path.stem: path for folder in (BUILT_IN, *site) for path in _files(folder)}
    rules = {name: read_rule(path) for name, path in paths.items()}
    patterns = [pattern for rule in rules.values() for pattern in (*rule.log, *rule.beside, *rule.unless)]
    patterns += [pattern for kind in data.document("lines").values() for pattern in kind]
    try:
        return Catalogue(rules, paths, Scanner(patterns))
    except re2.error:
        mistakes = (mistake for name, rule in rules.items() for mistake in _bad_patterns(rule, paths[name]))
        raise InputError("\n".join(mistakes) or "the rules' patterns are too large to compile together") from None


def read_rule(path: Path) -> Rule:
    try:
        return Rule.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"{path}: {error}") from None
    except ValidationError as error:
        mistakes = (f"{path}: {'.'.join(map(str, e['loc'])) or 'rule'}: {e['msg']}" for e in error.errors())
        raise InputError("\n".join(mistakes)) from None


def _files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder of rules")
    return sorted(path for path in folder.rglob("*") if path.suffix in (".yaml", ".yml"))


def _bad_patterns(rule: Rule, path: Path) -> Iterator[str]:
    for field in ("log", "beside", "unless"):
        for index, pattern in enumerate(getattr(rule, field)):
            try:
                compiled(pattern)
            except re2.error as error:
                yield f"{path}: {field}.{index}: not an RE2 pattern: {error.args[0].decode(errors='replace')}"
