"""`trtdoctor triage`."""

from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from trtdoctor.cli.flags import with_options
from trtdoctor.cli.printing import NoRedact, printing, tell
from trtdoctor.errors import InputError
from trtdoctor.options import Options


class Format(str, Enum):
    text = "text"
    json = "json"
    csv = "csv"


@with_options
def triage(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Each file or subfolder is one ticket.")],
    options: Options,
    output_format: Annotated[Format, typer.Option("--format", help="What goes to standard output.")] = Format.text,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="FOLDER", help="For the index and the reports. Default: DIR.trtdoctor."),
    ] = None,
    no_report: Annotated[bool, typer.Option("--no-report", help="Write no files.")] = False,
    no_redact: NoRedact = False,
) -> None:
    """Diagnose a folder of tickets, and group them by cause."""
    from trtdoctor.desk import groups, queue
    from trtdoctor.desk.overview import Overview

    name = folder.resolve().name
    reports = None if no_report else output or Path(f"{name}.trtdoctor")
    paths = queue.tickets_in(folder, reports)
    tickets = queue.work_through(paths, options, reports, redact=not no_redact)
    overview = Overview(name, tickets, groups.grouped(tickets))
    index = None
    try:
        index = reports and overview.write(reports)
    except InputError as error:
        tell(f"no index: {error}")

    with printing(for_people=output_format is Format.text):
        if output_format is Format.text:
            from trtdoctor.report.terminal import Row, print_rows

            last = [Row(), Row("Index", str(index), verbatim=True)] if index else []
            print_rows([*(Row(*row) for row in overview.rows()), *last])
        else:
            print(overview.json() if output_format is Format.json else overview.csv(), end="")
    if index and output_format is not Format.text:
        tell(f"wrote {index}")
