"""files → read → Case → build → rules → rank → confirm → Diagnosis"""

from collections.abc import Sequence
from pathlib import Path

from trtdoctor import intake
from trtdoctor.build.builder import Builder
from trtdoctor.case import Case
from trtdoctor.diagnosis import Diagnosis
from trtdoctor.engine import catalogue
from trtdoctor.engine.conclude import conclude
from trtdoctor.engine.match import Matcher
from trtdoctor.options import Options


def run(paths: Sequence[Path], options: Options) -> Diagnosis:
    with intake.admit(paths, options) as (case, builder):
        case, diagnosis = examine(case, builder, options)
        if builder and diagnosis.causes:
            from trtdoctor.surgery import experiments

            return experiments.confirm(diagnosis, case, builder, options)
        return diagnosis


def examine(case: Case, builder: Builder | None, options: Options) -> tuple[Case, Diagnosis]:
    """The case with its builds, and its diagnosis."""
    matcher = Matcher(catalogue.load(options.rules))
    if builder:
        from trtdoctor.surgery import blockers

        case = blockers.build_past_errors(case, builder, matcher)
    diagnosis = conclude(case, matcher)
    if builder:
        diagnosis.build.builder = builder.title
        diagnosis.build.notes += builder.notes
    return case, diagnosis
