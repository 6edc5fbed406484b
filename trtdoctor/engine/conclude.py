"""Gives the verdict, and gathers all that goes into a Diagnosis."""

from collections.abc import Iterator

from trtdoctor import data
from trtdoctor.case import Case
from trtdoctor.diagnosis import BuildReport, Diagnosis, Evidence, Finding, Picture, Question, Verdict
from trtdoctor.engine import wording
from trtdoctor.engine.excerpt import excerpt
from trtdoctor.engine.match import Lead, Matcher
from trtdoctor.engine.rank import Ranking, rank
from trtdoctor.engine.reading import Reading, is_a
from trtdoctor.engine.rule import Ask
from trtdoctor.settings import shape_flags

LINES_LISTED = 20
QUESTIONS_ASKED = 2


def conclude(case: Case, matcher: Matcher) -> Diagnosis:
    readings = matcher.readings(case)
    leads, outcomes = matcher.match(case)
    ranking = rank(leads, case, readings)
    causes = [wording.finding(lead, case) for lead in ranking.causes]
    risks = [wording.finding(lead, case) for lead in (*ranking.builder_limits, *ranking.risks)]
    unexplained = _account_for_errors(readings, ranking, causes)
    verdict, summary = _verdict(case, ranking, readings)
    cited = [*unexplained, *(e for finding in (*causes, *risks) for e in (*finding.evidence, *finding.consequences))]
    return Diagnosis(
        verdict=verdict,
        summary=summary,
        target=str(case.target),
        target_source=case.target.source,
        target_assumed=case.target.assumed,
        files=list(case.files),
        command=case.settings.command.edited() if case.settings.command else "",
        causes=causes,
        risks=risks,
        unexplained=unexplained,
        questions=list(_questions(case, ranking, verdict, readings))[:QUESTIONS_ASKED],
        build=_build_report(case),
        environment=case.environment,
        rules=outcomes,
        picture=_picture(case, causes),
        logs=[excerpt(reading.log, cited, len(readings)) for reading in readings],
    )


def _account_for_errors(readings: list[Reading], ranking: Ranking, causes: list[Finding]) -> list[Evidence]:
    """Fold what follows from any failure under the first cause, and return the error lines that are left."""
    leads = [*ranking.causes, *ranking.builder_limits, *ranking.risks]
    sightings = [sighting for lead in leads for one in (lead, *lead.symptoms) for sighting in one.sightings]
    explained = {match.text for sighting in sightings for match in sighting.matches}
    # A build stops at one fault, so once that is known all its other errors are echoes.
    settled = {sighting.reading for sighting in sightings if sighting.reading.build}
    blamed = {node for lead in (*ranking.causes, *ranking.builder_limits) for node in lead.nodes}
    left: list[Evidence] = []
    following: list[Evidence] = []
    for reading in readings:
        if reading in settled or (reading.build and reading.build.culprit in blamed):
            continue
        for match in reading.errors:
            if match.text not in explained:
                (following if is_a("consequences", match.text) else left).append(wording.quoted(match))
    if causes:
        causes[0].consequences += following[: wording.EVIDENCE_KEPT]
    return (left or ([] if causes else following))[:LINES_LISTED]


def _verdict(case: Case, ranking: Ranking, readings: list[Reading]) -> tuple[Verdict, str]:
    first = case.builds[0] if case.builds else None
    outcome = first.attempt.outcome if first else None
    stand_in = first is not None and case.stands_in(first)
    target = case.target.title
    if ranking.causes:
        if all(_survives(lead, built=outcome == "built") for lead in ranking.causes) and (
            stand_in or outcome not in ("failed", "crashed")
        ):
            return "broken", "The engine builds, but it cannot work."
        if ranking.causes[0].rule.cause.startswith("env."):
            return "fails", "TensorRT cannot work in this environment."
        if any(not s.reading.build for lead in ranking.causes for one in (lead, *lead.symptoms) for s in one.sightings):
            return "fails", "The run in the log failed."
        if outcome in ("failed", "crashed") and not stand_in:
            return "fails", f"The build failed on {target}."
        return "fails", f"The conversion will fail on {target}." if case.model else "The evidence shows a fault."
    if any(reading.errors for reading in readings if not reading.build):
        return "inconclusive", "The log has errors, and no rule explains them."
    if not first:
        return "clear", f"Nothing was found that stops a build on {target}." if case.model else "No fault was found."
    if outcome == "built":
        return "builds", f"The model builds, and nothing was found that breaks it on {target}."
    if outcome in ("timeout", "unavailable"):
        return "inconclusive", f"The builder {first.attempt.ending}."
    if any(lead.guessed for lead in ranking.builder_limits):
        return "inconclusive", "The build failed at input sizes that trtdoctor guessed, which proves nothing."
    if stand_in:
        return "inconclusive", f"Only the stand-in failed, and nothing shows that {target} would."
    return "fails", f"The build failed on {target}, and no rule explains why."


def _survives(lead: Lead, *, built: bool) -> bool:
    return lead.effect == "broken" or (lead.effect == "breaks" and built and all(s.passed for s in lead.sightings))


def _questions(case: Case, ranking: Ranking, verdict: Verdict, readings: list[Reading]) -> Iterator[Question]:
    asks = [ask for lead in ranking.causes[:1] for ask in lead.rule.ask]
    if any(lead.guessed for lead in ranking.builder_limits):
        asks.append("shapes")
    if case.logs and not ranking.causes and verdict != "builds":
        asks += ["version", "verbose-log", "model", "environment"] if verdict == "inconclusive" else ["verbose-log"]
    have = {name for name, value in vars(case).items() if value}
    have |= {name for name, value in vars(case.settings).items() if value}
    have |= (
        {"verbose"}
        if any(r.lines("verbose") or (verdict == "clear" and r.lines("passed")) for r in readings)
        else set()
    )
    have |= set() if case.target.assumed else {"tensorrt"}
    if case.environment:
        have |= {component.name for component in case.environment.components} | (
            {"gpu"} if case.environment.gpus else set()
        )
        have |= set() if case.environment.origin == "ticket" else {"driver", "gpu"}  # A probe's "none" is an answer.
    values = wording.case_values(case)
    for ask in dict.fromkeys(asks):
        question = Ask(**data.document("questions")[ask]) if isinstance(ask, str) else ask
        if question.unless not in have:
            command = wording.fill(question.command, values, wording.for_shell)
            yield Question(question=wording.fill(question.question, values), command=command)


def _build_report(case: Case) -> BuildReport:
    report = BuildReport(attempts=[build.attempt for build in case.builds])
    if case.builds:
        report.outcome, report.stand_in = case.builds[0].attempt.outcome, case.stands_in(case.builds[0])
    if case.model:
        report.profile = " ".join(shape_flags({**case.model.profile.ranges, **case.model.given}))
        report.profile_guessed = bool(case.model.profile.guessed - case.model.given.keys())
    return report


def _picture(case: Case, causes: list[Finding]) -> Picture | None:
    if not case.model or not causes or not causes[0].nodes:
        return None
    from trtdoctor.graph import picture

    name = causes[0].nodes[0]
    culprit = case.model.node(name) or next(iter(case.model.consumers.get(name, ())), None)  # It may be an input.
    return picture.around(case.model, culprit, set(causes[0].nodes)) if culprit else None
