"""The commands that read runs' folders and need no backend: `report` and `compare`."""

import json
import sys
from pathlib import Path

import click

from difftest.errors import Exit, JobError, printable

_FOLDER = click.Path(path_type=Path)


@click.command()
@click.argument("run_dirs", nargs=-1, required=True, type=_FOLDER, metavar="RUN_DIR...")
@click.option("--out", type=_FOLDER, metavar="DIR", help="[default: the folder itself; for several, a new one]")
def report(run_dirs: tuple[Path, ...], out: Path | None) -> None:
    """Write a run's reports again, merge the shards of one run, or make the conformance page of several backends.

    It exits as the run did, or would have as one run. If a shard is missing or unfinished, it never exits 0.
    """
    from difftest.report import files, terminal
    from difftest.runs import conformance, merger, shards
    from difftest.runs import folder as run_folder
    from difftest.runs.folds import fold

    runs = [(folder, fold(folder)) for folder in run_dirs] if len(run_dirs) > 1 else []
    if table := conformance.conformance_of(runs):
        folder = run_folder.create(out)
        files.write_all(table, folder)
        terminal.show(table, folder)
        sys.exit(table.exit_code)
    is_in_place = len(run_dirs) == 1 and (out is None or out.resolve() == run_dirs[0].resolve())
    folder = run_dirs[0] if is_in_place else merger.merge(run_dirs, out)
    results = fold(folder)
    files.write_all(results, folder)
    terminal.show(results, folder)
    if missing := shards.missing([results.started.request.shard]):
        click.echo(f"This is one shard of a {results.started.request.noun}. {missing}", err=True)
    sys.exit(results.exit_code or (Exit.NOT_DONE if missing else Exit.OK))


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
    from difftest.report import differences
    from difftest.runs import comparison
    from difftest.runs.results import Results

    before, after = Results.read(a), Results.read(b)
    found = comparison.compare(before, after)
    if as_json:
        click.echo(json.dumps(differences.to_json(found), indent=1))
    else:
        heading = [f"A: {a}: {differences.backend_line(before)}", f"B: {b}: {differences.backend_line(after)}", ""]
        click.echo(printable("\n".join([*heading, *differences.lines(found)])))
    if html:
        from difftest.report.html import comparison as page
        from difftest.report.html.cards import ShownRun
        from difftest.runs.folder import write

        text = page.render(found, ShownRun(before, a, html.parent), ShownRun(after, b, html.parent))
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
