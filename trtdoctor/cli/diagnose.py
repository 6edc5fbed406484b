"""`trtdoctor diagnose`."""

from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from trtdoctor import output
from trtdoctor.cli.flags import Files, with_options
from trtdoctor.cli.printing import NoRedact, printing, tell
from trtdoctor.errors import InputError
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
    report: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The HTML report. Default: NAME.trtdoctor.html, here.")
    ] = None,
    no_report: Annotated[bool, typer.Option("--no-report", help="Write no HTML report.")] = False,
    no_redact: NoRedact = False,
) -> None:
    """Name the cause of a failed conversion, and its fix."""
    from trtdoctor import pipeline

    diagnosis = shared = pipeline.run(files, options)
    removed = written = ""
    if not no_redact and (output_format is Format.markdown or not no_report):
        from trtdoctor.report.redact import Cleaner

        shared, removed = (cleaner := Cleaner()).record(diagnosis), cleaner.summary
    if not no_report:
        from trtdoctor.report import html

        written = _write(html.render(shared, removed), report or _default_report(files[0]), files)
        written += f" (removed from it: {removed})" if written and removed else ""

    with printing(for_people=output_format is Format.text):
        if output_format is Format.json:
            print(diagnosis.to_json())
        elif output_format is Format.markdown:
            from trtdoctor.report import markdown

            print(markdown.reply(shared, removed))
        else:
            from trtdoctor.report import terminal

            terminal.print_diagnosis(diagnosis, written)
    if written and output_format is not Format.text:
        tell(f"wrote {written}")
    raise typer.Exit(diagnosis.exit_status)


def _default_report(first: Path) -> Path:
    return Path(f"{'stdin' if str(first) == '-' else first.stem[:200]}.trtdoctor.html")


def _write(page: str, path: Path, inputs: list[Path]) -> str:
    """The report's path, or "" when it could not be written, which is no reason to lose the diagnosis."""
    try:
        output.refuse_overwriting(path, inputs)
        with output.whole(path) as partial:
            partial.write_bytes(page.encode())
    except (InputError, OSError) as error:
        tell(f"no report: {error}")
        return ""
    return str(path)
