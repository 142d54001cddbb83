"""`difftest report`."""

import sys
from pathlib import Path

import click

from difftest.errors import Exit

_FOLDER = click.Path(path_type=Path)


@click.command()
@click.argument("run_dirs", nargs=-1, required=True, type=_FOLDER, metavar="RUN_DIR...")
@click.option("--out", type=_FOLDER, metavar="DIR", help="[default: the folder itself; for several, a new one]")
def report(run_dirs: tuple[Path, ...], out: Path | None) -> None:
    """Write a run's reports again, merge the shards of one run, or make the conformance page of several backends.

    It exits as the run did, or would have as one run. If a shard is missing or unfinished, it never exits 0.
    """
    from difftest.commands.report import conformance, conformance_files, merger, shards
    from difftest.commands.shared.folders import report_in
    from difftest.runs import folder as run_folder

    is_in_place = len(run_dirs) == 1 and (out is None or out.resolve() == run_dirs[0].resolve())
    runs = [] if is_in_place else [(folder, report_in(folder).results) for folder in run_dirs]
    if len(runs) > 1 and (table := conformance.conformance_of(runs)):
        conformance_files.write_all(table, folder := run_folder.create(out))
        conformance_files.show(table, folder)
        sys.exit(table.exit_code)
    folder = run_dirs[0] if is_in_place else merger.merge(runs, out)
    (merged := report_in(folder)).write(folder)
    merged.show(folder)
    options = merged.results.started.options
    if missing := shards.missing([options.shard]):
        click.echo(f"This is one shard of a {options.noun}. {missing}", err=True)
    sys.exit(merged.results.exit_code or (Exit.NOT_DONE if missing else Exit.OK))


COMMANDS = [report]
