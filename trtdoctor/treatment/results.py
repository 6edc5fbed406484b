"""What `fix` and `reduce` did. As JSON these are what `--format json` prints."""

from typing import Literal

from pydantic import Field

from trtdoctor.diagnosis import Diagnosis, Record

Outcome = Literal["fixed", "healthy", "unfixed", "differs", "inconclusive"]


class Change(Record):
    repair: str
    node: str  # Or an input or output; "" for the whole model.
    text: str
    keeps_outputs: bool


class Skipped(Record):
    """A repair that a cause names, and that was not made."""

    repair: str
    rule: str
    reason: str
    needs_allowing: bool = False  # It would have applied, and changes behaviour.


class Comparison(Record):
    points: list[str]  # Of min, opt and max, those that have these sizes.
    shapes: str
    outcome: Literal["equal", "different", "impossible"]
    largest_difference: float | None = None
    note: str = ""


class Result(Record):
    schema_version: Literal[1] = Field(default=1, alias="schema")
    summary: str
    files: list[str] = Field(default_factory=list)  # Those written: the model, then its weights if they are apart.

    def to_json(self) -> str:
        return self.model_dump_json(by_alias=True, indent=2)


class Fixed(Result):
    outcome: Outcome
    changes: list[Change]
    skipped: list[Skipped]
    comparisons: list[Comparison]
    diagnosis: Diagnosis  # Of the model as it was left.

    @property
    def exit_status(self) -> int:
        return {"fixed": 0, "healthy": 0, "unfixed": 1, "differs": 1, "inconclusive": 3}[self.outcome]


class Reduced(Result):
    outcome: Literal["reduced", "irreducible", "inconclusive"]
    error: str = ""
    nodes: list[str] = Field(default_factory=list)
    builds: int = 0
    commands: list[str] = Field(default_factory=list)  # Each reproduces the error.
    notes: list[str] = Field(default_factory=list)

    @property
    def exit_status(self) -> int:
        return {"reduced": 0, "irreducible": 1, "inconclusive": 3}[self.outcome]
