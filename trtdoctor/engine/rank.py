"""Sorts leads into causes and risks, and folds symptoms under what led to them: one fault, one cause."""

from dataclasses import dataclass

from trtdoctor.case import Build, Case
from trtdoctor.engine.match import Lead
from trtdoctor.engine.reading import Reading

_RANKS = {"root": 0, "suspect": 1, "fallback": 2}


@dataclass(frozen=True)
class Ranking:
    causes: list[Lead]
    risks: list[Lead]
    builder_limits: list[Lead]  # What stopped a build here, and is not the model's fault.


def rank(leads: list[Lead], case: Case, readings: list[Reading]) -> Ranking:
    limits = [lead for lead in leads if lead.blameless and not _harmless(lead, case)]
    risks = [lead for lead in leads if _harmless(lead, case) and not lead.blameless]
    live = [lead for lead in leads if lead not in limits and not _harmless(lead, case)]

    # Whatever else a stand-in printed when it met a known limit of its own is that limit's doing.
    limited = {build for lead in limits if lead.rank == "root" and (build := _build(lead))}
    limits += [lead for lead in live if _build(lead) in limited]
    live = [lead for lead in live if lead not in limits]

    failed = any(reading.errors for reading in readings) or any(lead.rank == "fallback" for lead in live)
    # What a probe measured needs no error line to bear it out, as a ticket's word does.
    measured = case.environment is not None and case.environment.origin != "ticket"
    failed |= measured and any(lead.hits and lead.rule.subject == "environment" for lead in live)
    roots = [lead for lead in live if lead.rank == "root"]
    if not failed or roots:
        suspects = [lead for lead in live if lead.rank == "suspect"]
        risks += [lead for lead in suspects if not any(_explains(root, lead) for root in roots)]
        live = [lead for lead in live if lead not in risks]

    causes = _fold([*live, *limits], case)
    found = sorted((lead for lead in causes if lead not in limits), key=lambda lead: _order(lead, case))
    for risk in list(risks):
        if owner := next((cause for cause in found if _explains(cause, risk) or _echoes(risk, cause)), None):
            risks.remove(risk)
            owner.symptoms += [risk] if risk.sightings else []
    return Ranking(_merge(found), _merge(risks), _merge([lead for lead in causes if lead in limits]))


def _harmless(lead: Lead, case: Case) -> bool:
    if lead.effect == "risk":
        return True
    if lead.effect == "broken" or any(not sighting.passed for sighting in lead.sightings):
        return False
    if not lead.hits:
        return True  # Only runs that succeeded printed it.
    first = case.builds[0] if case.builds else None
    built = first is not None and first.attempt.outcome == "built" and not case.stands_in(first)
    return lead.effect == "refused" and built


def _build(lead: Lead) -> Build | None:
    """The build whose log is all that a lead rests on."""
    return None if lead.hits else lead.sightings[0].reading.build


def _strength(lead: Lead) -> tuple[object, ...]:
    """Stronger leads sort first, and may take in weaker ones."""
    first = lead.sightings[0].matches[0] if lead.sightings else None
    position = (first.line, -first.length) if first else (0, 0)
    return (not lead.hits, _RANKS[lead.rank], not lead.sightings, lead.rule.confidence != "likely", position)


def _fold(leads: list[Lead], case: Case) -> list[Lead]:
    standing = sorted(leads, key=_strength)
    for lead in standing[::-1]:
        others = [other for other in standing if other is not lead and (lead.blameless or not other.blameless)]
        stronger = [other for other in standing[: standing.index(lead)] if other in others and not _names(lead, other)]
        owner = next((other for other in others if _explains(other, lead)), None)
        if owner := owner or next((other for other in stronger if _absorbs(other, lead)), None):
            standing.remove(lead)
            owner.symptoms += [lead, *lead.symptoms]
        elif lead.hits:  # Where only some of its nodes have a better finding, it keeps the rest.
            taken = {node for other in others if _outranks(other, lead) for node in other.nodes}
            lead.hits = [hit for hit in lead.hits if hit.name not in taken] or lead.hits
    return standing


def _names(owner: Lead, lead: Lead) -> bool:
    return owner.name != lead.name and bool({lead.name, lead.rule.cause} & set(owner.rule.explains))


def _outranks(owner: Lead, lead: Lead) -> bool:
    return bool(owner.hits) and (_names(owner, lead) or _RANKS[owner.rank] < _RANKS[lead.rank])


def _explains(owner: Lead, lead: Lead) -> bool:
    """The owner's rule says that the lead is a symptom of it, and the lead is not about some other node."""
    if not _names(owner, lead):
        return False
    if lead.hits:
        if lead.in_the_model and not owner.hits:
            return False  # A log alone does not overturn what a check proved.
        return set(lead.nodes) <= set(owner.nodes) or not owner.nodes
    build = _build(lead)
    if not build or not owner.nodes:
        return True
    # The last layer that a dead builder reached need not be the one at fault.
    elsewhere = build.attempt.outcome != "crashed" and build.culprit and build.culprit not in owner.nodes
    return not elsewhere and not build.removed & set(owner.nodes)


def _echoes(risk: Lead, cause: Lead) -> bool:
    """A build that went on to succeed warned of the kind of fault that a check has placed."""
    return cause.in_the_model and _build(risk) is not None and risk.rule.cause == cause.rule.cause


def _absorbs(owner: Lead, lead: Lead) -> bool:
    """A weaker lead is another face of the same failure."""
    if lead.hits:
        return _outranks(owner, lead) and bool(lead.nodes) and set(lead.nodes) <= set(owner.nodes)
    sighting, build = lead.sightings[0], _build(lead)
    if owner.hits and set(lead.nodes) & set(owner.nodes):
        return True
    beside = [other for other in owner.sightings if other.reading is sighting.reading]
    if build:  # A build stops at one fault. If no node is named, a fault that was still in the graph is the one.
        present = owner.in_the_model and owner.effect != "broken" and not build.removed & set(owner.nodes)
        return bool(beside) or (present and not (build.culprit and owner.nodes))
    lines = {match.line for other in beside for match in other.matches}
    same_line = sighting.matches[0].line in lines
    same_class = owner.rule.cause == lead.rule.cause and not (lead.nodes and owner.nodes and lead.nodes != owner.nodes)
    return same_line or same_class or lead.rank == "fallback"


def _order(lead: Lead, case: Case) -> tuple[object, ...]:
    """The user's own failure first, then what the builds met, in turn, then the rest in the graph's order."""
    logs = [*case.logs, *(build.log for build in case.builds)]
    seen = [
        (logs.index(sighting.reading.log), sighting.matches[0].line)
        for one in (lead, *lead.symptoms)
        for sighting in one.sightings
    ]
    places = [hit.node.position if hit.node and not isinstance(hit.node, str) else -1 for hit in lead.hits]
    if case.target.assumed and lead.rule.tensorrt and not lead.nodes and not seen:
        return (True, True, True)  # It rests on nothing but a guess at the version.
    if case.builds and case.stands_in(case.builds[0]) and not any(log < len(case.logs) for log, _ in seen):
        # The target stops at its first fault in the graph, which need not be the stand-in's first.
        return (lead.effect == "broken", 1, not lead.hits, min(places, default=0))
    weak = lead.rule.confidence != "likely" and not lead.hits
    return (lead.effect == "broken" and not seen, not seen, weak, *min(seen, default=(0, 0)), min(places, default=0))


def _merge(leads: list[Lead]) -> list[Lead]:
    """Nodes with one fault make one finding, though several builds or logs met them."""
    merged: dict[object, Lead] = {}
    for lead in leads:
        key = (lead.name, lead.hits[0].group if lead.hits else lead.sightings[0].values.get("op"), bool(lead.hits))
        if (first := merged.setdefault(key, lead)) is not lead:
            first.hits += lead.hits
            first.sightings += lead.sightings
            first.symptoms += lead.symptoms
    return list(merged.values())
