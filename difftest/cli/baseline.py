"""`difftest baseline`."""

from pathlib import Path
from typing import Any

import click

from difftest.cli.options import backend_options, chosen, jobs_option, scheduler_option
from difftest.errors import UsageError


@click.group()
def baseline() -> None:
    """Keep a file of accepted findings."""


@baseline.command()
@click.argument("run_dirs", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="RUN_DIR...")
@click.option("--baseline", "file", type=click.Path(path_type=Path), metavar="FILE", help="Made if absent.")
@click.option("--reason", default="", metavar="TEXT", help="For each new entry.")
@click.option("--link", default="", metavar="URL", help="For each new entry.")
@click.option("--prune", is_flag=True, help="Remove the entries that the runs list as fixed.")
@click.option(
    "--probes",
    type=click.IntRange(0, 10_000),
    metavar="N",
    help="Programs to probe each op and dtype with. More take longer, and give steadier entries.  [default: 32]",
)
@jobs_option
@scheduler_option
@backend_options
def accept(
    run_dirs: tuple[Path, ...],
    file: Path | None,
    reason: str,
    link: str,
    prune: bool,
    probes: int | None,
    jobs: int | None,
    scheduler: str | None,
    **backend: Any,
) -> None:
    """Add the new findings of some runs to a baseline.

    It probes each op on the run's backend to learn how far the defect reaches, so that the next seed stays within
    the entry and another defect doesn't. Entries that are there already stay as they were typed.
    """
    from difftest.cli import acceptor

    options = chosen(backend | {"baseline": file, "jobs": jobs})
    if "baseline" not in options:
        raise UsageError("name the file with --baseline, or a profile that has one with --backend.")
    notes = {"reason": reason, "link": link}
    file, jobs = Path(options["baseline"]), options.get("jobs")
    acceptor.accept(run_dirs, file, notes, options, probes, jobs, scheduler, prune=prune)
