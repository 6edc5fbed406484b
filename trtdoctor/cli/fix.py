"""`trtdoctor fix`."""

from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from trtdoctor.cli.flags import Files, with_options
from trtdoctor.cli.printing import printing
from trtdoctor.options import Options

if TYPE_CHECKING:
    from trtdoctor.treatment.results import Fixed, Reduced


class Format(str, Enum):
    text = "text"
    json = "json"


Output = Annotated[Path, typer.Option("--output", "-o", metavar="OUT.onnx", help="The model to write.")]
OutputFormat = Annotated[Format, typer.Option("--format", help="What goes to standard output.")]


@with_options
def fix(
    files: Files,
    output: Output,
    options: Options,
    allow: Annotated[
        list[str] | None, typer.Option(metavar="REPAIR", help="Make this repair even though it changes behaviour.")
    ] = None,
    output_format: OutputFormat = Format.text,
) -> None:
    """Write a repaired model that has been rebuilt and compared."""
    from trtdoctor.treatment.fix import fix

    finish(fix(files, output, options, allow or ()), output_format)


def finish(result: "Fixed | Reduced", output_format: Format) -> None:
    with printing(for_people=output_format is Format.text):
        if output_format is Format.json:
            print(result.to_json())
        else:
            from trtdoctor.treatment import terminal

            terminal.print_result(result)
    raise typer.Exit(result.exit_status)
