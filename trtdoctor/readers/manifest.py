"""bundle.json: what a bundle holds, and what the sender's run knew that its files do not say."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from trtdoctor.case import Damage
from trtdoctor.diagnosis import Attempt, Diagnosis, Finding, Record
from trtdoctor.options import Options

NAME = "bundle.json"
VERSION = 1


class Flags(Record):
    target: str | None = None
    min_shapes: str | None = None
    opt_shapes: str | None = None
    max_shapes: str | None = None
    trtexec: str | None = None

    def under(self, given: Options) -> Options:
        """The receiver's own flags win. The receiver's machine has nothing to do with the failure."""
        options = replace(given, target=given.target or self.target, probe=False)
        if sets_the_build(given):
            return replace(options, trtexec=given.trtexec or self.trtexec)
        return replace(options, **self.model_dump(exclude={"target"}))


class SentBuild(Record):
    version: list[int]
    rtx: bool
    attempt: Attempt
    log: str  # The member that holds it.
    culprit: str = ""
    removed: list[str] = Field(default_factory=list)


class Manifest(Record):
    format: Literal["trtdoctor-bundle"]
    version: int
    inputs: list[str] = Field(default_factory=list)  # The members to diagnose.
    data: list[str] = Field(default_factory=list)  # Those that the model refers to.
    lengths: dict[str, int] = Field(default_factory=dict)  # The true length of those whose end was left out.
    damage: list[Damage] = Field(default_factory=list)  # A damaged model may hold weights, so it is only described.
    flags: Flags = Field(default_factory=Flags)
    builder: str = ""
    notes: list[str] = Field(default_factory=list)
    builds: list[SentBuild] = Field(default_factory=list)
    experiments: list[Finding] = Field(default_factory=list)  # The causes that an experiment tested.

    def complete(self, diagnosis: Diagnosis) -> None:
        """Add what the sender's builder and experiments said."""
        diagnosis.build.builder = self.builder
        diagnosis.build.notes = ["The builds are the sender's, as the bundle records them.", *self.notes]
        tested = {(finding.rule, *finding.nodes): finding for finding in self.experiments}
        for cause in diagnosis.causes:
            if sent := tested.get((cause.rule, *cause.nodes)):
                cause.confidence = sent.confidence
                cause.evidence += [evidence for evidence in sent.evidence if evidence.kind == "experiment"]


def sets_the_build(options: Options) -> bool:
    return any((options.shapes, options.min_shapes, options.opt_shapes, options.max_shapes, options.trtexec))
