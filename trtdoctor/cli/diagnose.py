"""`trtdoctor diagnose`."""

from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from trtdoctor.cli.flags import Files, with_options
from trtdoctor.cli.printing import printing
from trtdoctor.options import Options


class Format(str, Enum):
    text = "text"
    json = "json"
    markdown = "markdown"


@with_options
def diagnose(
    files: Files,
    options: Options,
    output_format: Annotated[Format, typer.Option("--format", help="What goes to standard output.")] = Format.text,
    report: Annotated[Path | None, typer.Option(metavar="PATH", help="Where to write the HTML report.")] = None,
    no_report: Annotated[bool, typer.Option("--no-report", help="Write no HTML report.")] = False,
) -> None:
    """Name the cause of a failed conversion, and its fix."""
    from trtdoctor import pipeline

    diagnosis = pipeline.run(files, options)
    with printing(for_people=output_format is Format.text):
        if output_format is Format.json:
            print(diagnosis.to_json())
        else:
            from trtdoctor.report import terminal

            terminal.print_diagnosis(diagnosis)
    raise typer.Exit(diagnosis.exit_status)
