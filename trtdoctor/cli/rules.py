"""`trtdoctor rules`."""

from typing import Annotated

import typer

from trtdoctor.cli.flags import Rules
from trtdoctor.errors import InputError


def rules(
    name: Annotated[str | None, typer.Argument(metavar="[ID]", help="The rule to explain or check.")] = None,
    check: Annotated[bool, typer.Option("--check", help="Run the examples: those of --rules, else all.")] = False,
    rules: Rules = None,
) -> None:
    """List the rules, explain one, or run their examples."""
    import difflib

    from trtdoctor import examples
    from trtdoctor.engine import catalogue, manual

    site = tuple(rules or ())
    known = catalogue.load(site)
    if name and name not in known.rules:
        close = difflib.get_close_matches(name, known.rules, cutoff=0.5)
        raise InputError(f"no rule is called {name!r}" + (f". The closest: {', '.join(close)}" if close else ""))
    if not check:
        print(manual.explain(known, name) if name else manual.index(known))
        return
    names = [name] if name else [rule for rule in known.rules if not site or known.is_site(rule)]
    mistakes = {rule: list(examples.mistakes(rule, site)) for rule in names}
    for rule, found in mistakes.items():
        for mistake in found:
            print(f"{known.paths[rule]}: {mistake}")
    failed = sum(map(bool, mistakes.values()))
    print(f"{len(names) - failed} passed, {failed} failed")
    raise typer.Exit(1 if failed else 0)
