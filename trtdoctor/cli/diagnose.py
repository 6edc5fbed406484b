"""`trtdoctor diagnose`."""

from pathlib import Path
from typing import Annotated

import typer

from trtdoctor import pipeline
from trtdoctor.cli.flags import Files, with_options
from trtdoctor.options import Options


@with_options
def diagnose(
    files: Files,
    options: Options,
    output_format: Annotated[str, typer.Option("--format")] = "text",
    report: Path | None = None,
    no_report: Annotated[bool, typer.Option("--no-report")] = False,
) -> None:
    """Name the cause of a failed conversion, and its fix."""
    diagnosis = pipeline.run(files, options)
    print(
        diagnosis.to_json()
        if output_format == "json"
        else diagnosis.model_dump_json(indent=1, exclude={"logs", "rules", "picture"})
    )
    raise typer.Exit(diagnosis.exit_status)
