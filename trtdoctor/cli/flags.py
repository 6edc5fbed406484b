"""The flags that several commands share."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from trtdoctor.cli.progress import showing_progress
from trtdoctor.options import Options


def _shapes(what: str) -> Any:
    return typer.Option(metavar="SHAPES", help=what)


Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="Models, plans, logs, snapshots or a bundle.")]
Rules = Annotated[list[Path] | None, typer.Option(metavar="DIR", help="A folder of your own rules.")]
Python = Annotated[Path | None, typer.Option(metavar="PATH", help="Build and probe in this interpreter.")]


def _options(
    shapes: Annotated[str | None, _shapes("One size for each input, as in a:1x3x224x224,b:1x10.")] = None,
    min_shapes: Annotated[str | None, _shapes("The profile's smallest sizes.")] = None,
    opt_shapes: Annotated[str | None, _shapes("The profile's usual sizes.")] = None,
    max_shapes: Annotated[str | None, _shapes("The profile's largest sizes.")] = None,
    trtexec: Annotated[
        str | None, typer.Option(metavar="COMMAND", help="The command that failed. It is read, never run.")
    ] = None,
    target: Annotated[
        str | None, typer.Option(metavar="VERSION", help="The TensorRT to judge for: rtx, 8.6, 10.3, ...")
    ] = None,
    no_build: Annotated[bool, typer.Option("--no-build", help="Do not try a real build.")] = False,
    timeout: Annotated[float | None, typer.Option(metavar="SECONDS", help="The time for all builds together.")] = None,
    python: Python = None,
    plugin: Annotated[
        list[Path] | None, typer.Option(metavar="LIBRARY", help="Load this plugin library to build.")
    ] = None,
    rules: Rules = None,
    *,
    progress: Callable[[str], None],
) -> Options:
    return Options(
        shapes, min_shapes, opt_shapes, max_shapes, trtexec, target, not no_build, timeout, python,
        plugins=tuple(plugin or ()), rules=tuple(rules or ()), progress=progress,
    )  # fmt: skip


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the shape, target and build flags, gathered into its `options` parameter."""
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "options"]
    shared = [p for p in inspect.signature(_options).parameters.values() if p.name != "progress"]

    @functools.wraps(command)
    def run(**given: Any) -> None:
        with showing_progress() as progress:
            options = _options(**{p.name: given.pop(p.name) for p in shared}, progress=progress)
            command(options=options, **given)

    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *shared)]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {p.name: p.annotation for p in parameters}
    return run
