"""`trtdoctor reduce`."""

from pathlib import Path
from typing import Annotated

import typer

from trtdoctor.cli.fix import Format, Output, OutputFormat
from trtdoctor.cli.flags import with_options
from trtdoctor.cli.printing import printing
from trtdoctor.options import Options


@with_options
def reduce(
    model: Annotated[Path, typer.Argument(metavar="MODEL", help="An ONNX model that fails to build.")],
    output: Output,
    options: Options,
    output_format: OutputFormat = Format.text,
) -> None:
    """Write the smallest model that fails in the same way."""
    from trtdoctor.treatment.reduce import reduce

    result = reduce([model], output, options)
    with printing(for_people=output_format is Format.text):
        if output_format is Format.json:
            print(result.to_json())
        else:
            from trtdoctor.treatment import terminal

            terminal.print_reduced(result)
    raise typer.Exit(result.exit_status)
