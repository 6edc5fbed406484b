"""`trtdoctor reduce`."""

from pathlib import Path
from typing import Annotated

import typer

from trtdoctor.cli.fix import Format, Output, OutputFormat, finish
from trtdoctor.cli.flags import with_options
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

    finish(reduce([model], output, options), output_format)
