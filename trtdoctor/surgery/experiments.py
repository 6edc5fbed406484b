"""Tests the first causes of a failed build: changes just what each one blames, and builds again."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from trtdoctor.build.builder import Builder
from trtdoctor.case import Build, Case
from trtdoctor.diagnosis import Diagnosis, Evidence, Finding
from trtdoctor.engine import catalogue
from trtdoctor.engine.conclude import conclude
from trtdoctor.engine.excerpt import excerpt
from trtdoctor.engine.match import Matcher
from trtdoctor.engine.rule import Retry
from trtdoctor.options import Options
from trtdoctor.surgery import repairs
from trtdoctor.surgery.failure import failed, first_error, signature

MAX_EXPERIMENTS = 3
_PHASES = ("load plugins", "parse", "configure", "build")


@dataclass(frozen=True)
class _Trial:
    tried: str
    case: Case  # With the change, and with its build.
    diagnosis: Diagnosis
    # gone     The failure went away.
    # stayed   The fault was removed, and the same failure came all the same.
    # unclear  The change did not remove the fault, or brought one of its own.
    result: Literal["gone", "stayed", "unclear"]


def confirm(diagnosis: Diagnosis, case: Case, builder: Builder, options: Options) -> Diagnosis:
    try:
        return _Laboratory(diagnosis.model_copy(deep=True), case, builder, options).run()
    except Exception as error:  # An experiment only adds to a diagnosis, so its fault must not cost the user one.
        diagnosis.build.notes.append(f"An experiment was given up: {type(error).__name__}: {error}")
        return diagnosis


class _Laboratory:
    def __init__(self, diagnosis: Diagnosis, case: Case, builder: Builder, options: Options) -> None:
        self._diagnosis, self._given, self._builder = diagnosis, case, builder
        self._catalogue = catalogue.load(options.rules)

    def run(self) -> Diagnosis:
        """Once a cause is confirmed its change is kept, so that the failure which shows next can be tested too."""
        case, seen, tested = self._given, self._diagnosis, list[Finding]()
        while len(tested) < MAX_EXPERIMENTS and case.builds and self._has_time(case.builds[0]):
            claims = [(cause, view) for cause in self._diagnosis.causes for view in seen.causes if _alike(cause, view)]
            waiting = [pair for pair in claims if pair[0] not in tested and self._is_testable(*pair, case, seen)]
            if not waiting:
                break
            cause, view = waiting[0]
            tested.append(cause)
            if not (trial := self._try(view, case)):
                continue
            self._record(cause, trial)
            if trial.result == "gone":
                cause.confidence, case, seen = "confirmed", trial.case, trial.diagnosis
            elif trial.result == "stayed" and case is self._given:
                self._demote(cause, trial)
        return self._diagnosis

    def _has_time(self, build: Build) -> bool:
        return self._builder.seconds_left > sum(phase.seconds for phase in build.attempt.phases)

    def _is_testable(self, cause: Finding, view: Finding, case: Case, seen: Diagnosis) -> bool:
        """Whether there is something to change, and this build reproduced the failure that the cause is blamed for."""
        build, rule = case.builds[0], self._catalogue.rules[cause.rule]
        said = _cites(view.evidence, build)
        if not rule.repair and not rule.retry:
            return False
        if build.attempt.outcome == "built":  # Only TensorRT's own warning can be seen to go away.
            return said and seen.verdict == "broken"
        if not failed(build) or case.stands_in(build):
            return said and failed(build)
        from_a_log = any(evidence.source == log.name for evidence in view.evidence for log in case.logs)
        first = view is seen.causes[0] and not from_a_log
        return said or first or build.culprit in view.nodes or _cites(view.consequences, build)

    def _try(self, cause: Finding, case: Case) -> _Trial | None:
        rule, before = self._catalogue.rules[cause.rule], case.builds[0]
        try:
            changed, tried = _repaired(case, cause) if rule.repair else _retried(case, rule.retry)
        except repairs.NotApplicable:
            if not (rule.repair and rule.retry):
                return None
            changed, tried = _retried(case, rule.retry)
        assert changed.model
        if not tried or not (after := self._builder.build(changed.model, changed.settings, f"the model {tried}")):
            return None
        changed = replace(changed, builds=(after,))
        diagnosis = conclude(changed, Matcher(self._catalogue))
        left = [f for f in (*diagnosis.causes, *diagnosis.risks) if _alike(f, cause)]
        if after.attempt.outcome == "built":
            gone = failed(before) or not any(_cites(finding.evidence, after) for finding in left)
        else:
            gone = failed(after) and _got_further(case, changed, cause)
        unremoved = rule.repair and any(evidence.kind == "graph" for finding in left for evidence in finding.evidence)
        same = failed(before) and signature(after) == signature(before) and not unremoved
        return _Trial(tried, changed, diagnosis, "gone" if gone else "stayed" if same else "unclear")

    def _record(self, cause: Finding, trial: _Trial) -> None:
        diagnosis, build = self._diagnosis, trial.case.builds[0]
        error = first_error(build) if build.attempt.outcome == "failed" else f"the builder {build.attempt.ending}"
        outcome = {
            "gone": f"this failure went away. The next blocker: {error}" if failed(build) else "it built cleanly.",
            "stayed": "it failed in the same way.",
            "unclear": f"nothing was settled: {error}",
        }[trial.result]
        cause.evidence.append(
            Evidence(kind="experiment", text=f"Built again {trial.tried}, {outcome}", source=build.log.name)
        )
        diagnosis.build.attempts.append(build.attempt)
        diagnosis.logs.append(excerpt(build.log, (), len(diagnosis.logs) + MAX_EXPERIMENTS))
        if trial.result == "gone" and failed(build):
            known = {node for finding in (*diagnosis.causes, *diagnosis.risks) for node in finding.nodes}
            own = {node.name for node in self._given.model.nodes} if self._given.model else set()
            diagnosis.causes += [f for f in trial.diagnosis.causes[:1] if f.nodes and f.nodes[0] in own - known]

    def _demote(self, cause: Finding, trial: _Trial) -> None:
        """Below those causes that TensorRT's own words point to, some of which it may have hidden."""
        rules = {name: rule for name, rule in self._catalogue.rules.items() if name != cause.rule}
        others = conclude(self._given, Matcher(replace(self._catalogue, rules=rules))).causes
        build, causes = self._given.builds[0], self._diagnosis.causes
        rivals = [
            next((known for known in causes if _alike(known, other)), other)
            for other in others
            if rules[other.rule].rank == "root" and (_cites(other.evidence, build) or build.culprit in other.nodes)
        ]
        cause.confidence, place = "possible", causes.index(cause)
        rivals = [rival for rival in rivals if rival not in causes[:place]]
        causes[place:] = [*rivals, *(other for other in causes[place:] if other not in rivals)]


def _repaired(case: Case, cause: Finding) -> tuple[Case, str]:
    changed, _ = repairs.apply(cause.repair, case, cause.nodes)
    return changed, f"with the repair {cause.repair}"


def _retried(case: Case, retry: Retry | None) -> tuple[Case, str]:
    """The case with other settings, and those in words: "" when they are the ones that it had."""
    assert retry
    settings, changes = case.settings, []
    if retry.workspace and settings.workspace is not None:
        settings, changes = replace(settings, workspace=None), ["no limit on the workspace"]
    if retry.stack and retry.stack != settings.stack:
        settings, changes = replace(settings, stack=retry.stack), [*changes, f"a stack of {retry.stack >> 20} MiB"]
    if retry.precisions is not None and frozenset(retry.precisions) != settings.precisions:
        settings = replace(settings, precisions=frozenset(retry.precisions))
        changes.append(f"the precision {' and '.join(retry.precisions) or 'fp32'}")
    changed = Case(case.target, settings, case.files, model=case.model, caffe=case.caffe)
    return changed, f"with {' and '.join(changes)}" if changes else ""


def _got_further(before: Case, after: Case, cause: Finding) -> bool:
    """Whether the second failure lies past the first, and is not the change's own doing."""
    assert before.model and after.model
    old, new = before.builds[0], after.builds[0]
    phases = [build.attempt.phases[-1].name for build in (old, new)]
    if not set(phases) <= set(_PHASES) or first_error(old) == first_error(new):
        return False
    if phases[0] != phases[1]:
        return _PHASES.index(phases[0]) < _PHASES.index(phases[1])
    blamed = [new.culprit] if new.culprit else [node.name for node in after.model.locate({}, first_error(new))]
    nodes = [before.model.node(name) for name in blamed if name not in cause.nodes]
    # A failure at an earlier node would have shown the first time, had it been there.
    start = culprit.position if (culprit := before.model.node(old.culprit)) and phases[0] == "parse" else -1
    return 0 < len(nodes) == len(blamed) and all(node and node.position > start for node in nodes)


def _alike(one: Finding, other: Finding) -> bool:
    return one.rule == other.rule and (not one.nodes or not other.nodes or not set(one.nodes).isdisjoint(other.nodes))


def _cites(evidence: list[Evidence], build: Build) -> bool:
    return any(item.kind == "log" and item.source == build.log.name for item in evidence)
