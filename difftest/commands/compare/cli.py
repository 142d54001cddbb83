"""`difftest compare`."""

import json
import sys
from pathlib import Path

import click

from difftest.errors import Exit, JobError, printable

_FOLDER = click.Path(path_type=Path)


@click.command()
@click.argument("a", type=_FOLDER)
@click.argument("b", type=_FOLDER)
@click.option("--fail-on-accuracy", is_flag=True, help="Exit 1 if an op is less accurate, even within its bound.")
@click.option("--json", "as_json", is_flag=True, help="Print an object.")
@click.option("--html", type=click.Path(path_type=Path, dir_okay=False), metavar="FILE", help="Also write a page.")
def compare(a: Path, b: Path, fail_on_accuracy: bool, as_json: bool, html: Path | None) -> None:
    """Say what broke, was fixed or lost accuracy from run A to run B.

    It exits 1 if something broke. Give both runs the same --seed and --programs.
    """
    from difftest.commands.compare import comparison, differences
    from difftest.commands.shared.folders import findings_in

    reports = findings_in(a), findings_in(b)
    before, after = (report.results for report in reports)
    found = comparison.compare(before, after)
    if as_json:
        click.echo(json.dumps(differences.to_json(found), indent=1))
    else:
        heading = [f"A: {a}: {differences.backend_line(before)}", f"B: {b}: {differences.backend_line(after)}", ""]
        click.echo(printable("\n".join([*heading, *differences.lines(found)])))
    if html:
        from difftest.commands.compare import page
        from difftest.report.html.cards import ShownRun
        from difftest.runs.folder import write

        text = page.render(found, ShownRun(reports[0], a, html.parent), ShownRun(reports[1], b, html.parent))
        write(html.parent, html.name, text.encode())
    if found.broke or found.worse or found.withdrawn or (fail_on_accuracy and found.less_accurate):
        sys.exit(Exit.NEW_FINDING)
    if not found.shared:
        raise JobError("nothing was compared: the runs have cases of no op, dtype and mode in common.")
    if found.unjudged:
        raise JobError(f"{b} could not judge all that {a} did, such as {' '.join(next(iter(found.unjudged)))}.")
    for folder, results in [(a, before), (b, after)]:
        if results.outcome != "complete":
            raise JobError(f"{folder} did not finish, so it may lack findings.")


COMMANDS = [compare]
