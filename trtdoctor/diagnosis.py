"""The result. As JSON it is what `--format json` prints."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from trtdoctor.environment import Environment

Verdict = Literal["builds", "clear", "fails", "broken", "inconclusive"]
Confidence = Literal["confirmed", "likely", "possible"]

EXIT_STATUS: dict[Verdict, int] = {"builds": 0, "clear": 0, "fails": 1, "broken": 1, "inconclusive": 3}


class Record(BaseModel):
    model_config = ConfigDict(populate_by_name=True, defer_build=True)


class Evidence(Record):
    kind: Literal["log", "graph", "environment", "file", "experiment"]
    text: str
    source: str = ""  # For a log line the name of its log; otherwise where the fact was read.
    line: int | None = None  # Counted from 1, in that log.


class Fix(Record):
    text: str
    command: str = ""  # For a shell.
    code: str = ""  # For a source or configuration file.


class Finding(Record):
    rule: str
    cause: str
    title: str
    confidence: Confidence
    why: str
    nodes: list[str] = Field(default_factory=list)  # The culprit first.
    origin: str = ""  # The culprit's module or source line, where the exporter recorded it.
    evidence: list[Evidence] = Field(default_factory=list)
    consequences: list[Evidence] = Field(default_factory=list)  # What followed from this, and needs no fix.
    fixes: list[Fix] = Field(default_factory=list)
    repair: str = ""  # The repair that `trtdoctor fix` has for it.
    sources: list[str] = Field(default_factory=list)


class Question(Record):
    question: str
    command: str = ""


class Phase(Record):
    name: str
    seconds: float


class Attempt(Record):
    """How one build went."""

    purpose: str = "the model as given"
    outcome: Literal["built", "failed", "crashed", "timeout", "unavailable"]
    ending: str  # How the process ended, in words.
    phases: list[Phase] = Field(default_factory=list)  # The last is the one that it reached.
    last_layer: str = ""
    log: str = ""  # The name of its log.


class BuildReport(Record):
    outcome: Literal["built", "failed", "crashed", "timeout", "unavailable", "skipped"] = "skipped"
    builder: str = ""
    stand_in: bool = False  # The builder is not the target.
    profile: str = ""  # As trtexec flags.
    profile_guessed: bool = False
    notes: list[str] = Field(default_factory=list)
    attempts: list[Attempt] = Field(default_factory=list)


class RuleOutcomes(Record):
    matched: list[str] = Field(default_factory=list)
    clear: list[str] = Field(default_factory=list)
    skipped: dict[str, str] = Field(default_factory=dict)  # With what each lacked.
    crashed: dict[str, str] = Field(default_factory=dict)


class Passage(Record):
    start: int  # The number of its first line.
    lines: list[str]


class LogExcerpt(Record):
    """A whole log or, of a very long one, its start, its end and the lines around the evidence."""

    name: str
    total_lines: int
    passages: list[Passage]


class PictureNode(Record):
    name: str
    op: str  # For what is not a node: input, output or weights.
    blamed: bool = False


class PictureEdge(Record):
    source: int  # Indices into the picture's nodes.
    target: int
    label: str  # The tensor's type and shape.


class Picture(Record):
    """The graph around the first cause's culprit."""

    nodes: list[PictureNode]
    edges: list[PictureEdge]


class Diagnosis(Record):
    schema_version: Literal[1] = Field(default=1, alias="schema")
    verdict: Verdict
    summary: str  # The verdict in a sentence.
    target: str
    target_source: str
    target_assumed: bool = False  # Nothing in the evidence named a version.
    files: list[str] = Field(default_factory=list)
    command: str = ""  # The trtexec command in the evidence.
    causes: list[Finding] = Field(default_factory=list)  # Most likely first.
    risks: list[Finding] = Field(default_factory=list)  # These break nothing now.
    unexplained: list[Evidence] = Field(default_factory=list)
    questions: list[Question] = Field(default_factory=list)
    build: BuildReport = Field(default_factory=BuildReport)
    environment: Environment | None = None
    rules: RuleOutcomes = Field(default_factory=RuleOutcomes)
    picture: Picture | None = None
    logs: list[LogExcerpt] = Field(default_factory=list)

    @property
    def exit_status(self) -> int:
        return EXIT_STATUS[self.verdict]

    def to_json(self) -> str:
        return self.model_dump_json(by_alias=True, indent=2)
