"""Finds the smallest model that fails as the user's does."""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from trtdoctor import pipeline
from trtdoctor.build.builder import Builder
from trtdoctor.case import Build, Case, Damage
from trtdoctor.errors import InputError
from trtdoctor.options import Options
from trtdoctor.settings import Settings, shape_flags
from trtdoctor.surgery.failure import failed, first_error, signature
from trtdoctor.treatment import patient
from trtdoctor.treatment.results import Reduced

SUSPECTS = 6


def reduce(paths: list[Path], destination: Path, options: Options) -> Reduced:
    if not options.build:
        raise InputError("reduce works by building parts of the model, so it cannot take --no-build")
    with patient.admit(paths, destination, replace(options, probe=False)) as (case, builder):
        if case.caffe:
            raise InputError("reduce takes an ONNX model: convert the Caffe network with `trtdoctor fix` first")
        if not case.model or not builder:
            return Reduced(outcome="irreducible", summary=f"There is no graph to reduce: {case.damage[0].detail}.")
        _ = case.model.at  # Worked out while the first build runs.
        build = builder.build(case.model, case.settings)
        if build and failed(build):
            result = _reduced(replace(case, builds=(build,)), builder, destination, options)
        elif build and build.attempt.outcome == "built":
            result = Reduced(outcome="irreducible", summary=f"The model builds on {builder.title}.")
        else:
            summary = f"The builder {build.attempt.ending}." if build else "No build could be tried."
            result = Reduced(outcome="inconclusive", summary=summary)
        if build and case.stands_in(build) and not case.target.assumed:
            result.notes.append(f"The builder, {builder.title}, was a stand-in for {case.target.title}.")
        return result.model_copy(update={"builds": builder.count, "notes": [*result.notes, *builder.notes]})


def _reduced(case: Case, builder: Builder, destination: Path, options: Options) -> Reduced:
    from trtdoctor.readers import onnx_file
    from trtdoctor.surgery import saving
    from trtdoctor.surgery.search import Search

    assert case.model
    whole, failure = case.model, case.builds[0]
    piece = Search(whole, failure, builder, case.settings).least_model(_suspects(case, options))
    notes = [] if builder.seconds_left > 0 else ["The time ran out, so a smaller model may fail too."]
    files = saving.save(piece, destination, external=saving.has_external_data(whole))
    written = onnx_file.read(destination.absolute(), piece.requested) if destination.is_file() else piece
    assert not isinstance(written, Damage)
    check = builder.build(written, case.settings, "the file written") if builder.seconds_left > 0 else None
    if check and check.attempt.outcome != "timeout" and signature(check) != signature(failure):
        summary = f"The file written does not fail as the model does. It gives: {_error(check) or 'no error'}"
        return Reduced(outcome="irreducible", summary=summary, files=list(map(str, files)), error=_error(failure))
    count = f"{len(piece.main.nodes):,} of the model's {len(whole.main.nodes):,} nodes"
    return Reduced(
        outcome="reduced" if failed(check) else "inconclusive",
        summary=f"{count} give{'s' * (len(piece.main.nodes) == 1)} the same error on {builder.title}.",
        files=list(map(str, files)),
        error=_error(check if check and failed(check) else failure),
        nodes=[node.name for node in piece.main.nodes],
        commands=_commands(
            destination,
            replace(case.settings, shapes={**written.profile.ranges, **written.requested}),
            failure,
            options,
        ),
        notes=notes,
    )


def _suspects(case: Case, options: Options) -> Iterator[str]:
    """What TensorRT names comes first, since the rules and their checks take longer than a small build."""
    assert case.model
    build = case.builds[0]
    named = [build.culprit] if build.culprit else [node.name for node in case.model.locate({}, first_error(build))]
    yield from named if len(named) <= SUSPECTS else ()
    _, diagnosis = pipeline.examine(replace(case, target=build.builder, logs=(), environment=None), None, options)
    yield from [name for finding in diagnosis.causes for name in finding.nodes[:2]][:SUSPECTS]


def _error(build: Build) -> str:
    return f"The builder {build.attempt.ending}." if build.attempt.outcome == "crashed" else first_error(build)


def _commands(path: Path, settings: Settings, failure: Build, options: Options) -> list[str]:
    """NVIDIA's own tool, which a bug filing needs, and trtdoctor with the very settings that were built."""
    shapes = shape_flags(settings.shapes)
    replaced = ("onnx", "saveEngine", "shapes", "minShapes", "optShapes", "maxShapes")
    words = [f"--onnx={path}", *shapes]
    flags = shlex.split(settings.command.edited(drop=replaced))[1:] if settings.command else []
    plugins = [f"--staticPlugins={plugin}" for plugin in settings.plugins]
    theirs = ["tensorrt_rtx" if failure.builder.rtx else "trtexec", *words, *flags, *plugins]
    ours = ["trtdoctor", "diagnose", str(path), "--target", str(failure.builder)]
    ours += ["--trtexec", shlex.join(["trtexec", *flags])] if flags else []
    ours += [flag.replace("Shapes=", "-shapes=", 1) for flag in shapes]
    ours += [word for plugin in settings.plugins for word in ("--plugin", str(plugin))]
    ours += ["--python", str(options.python)] if options.python else []
    return [shlex.join(ours), shlex.join(theirs)]
