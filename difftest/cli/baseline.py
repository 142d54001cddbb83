"""`difftest baseline`."""

from pathlib import Path
from typing import Any

import click

from difftest.cli.execution import keep_work_on_sigterm, options_of
from difftest.cli.options import backend_options, jobs_option, scheduler_option, shard_option
from difftest.errors import printable


@click.group()
def baseline() -> None:
    """Keep a file of accepted findings."""


@baseline.command()
@click.argument("run_dirs", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="RUN_DIR...")
@click.option("--baseline", metavar="FILE", help="Made if absent.")
@click.option("--reason", default="", metavar="TEXT", help="For each new entry.")
@click.option("--link", default="", metavar="URL", help="For each new entry.")
@click.option("--prune", is_flag=True, help="Remove the entries that the runs list as fixed.")
@click.option(
    "--probes",
    type=click.IntRange(0, 10_000),
    default=32,
    show_default=True,
    metavar="N",
    help="Programs to probe each op and dtype with. More take longer, and give steadier entries.",
)
@jobs_option
@shard_option("Probe one part of N of the ops, from 1. The parts may write one file at the same time.")
@click.option("--resume", is_flag=True, help="Leave out the ops that have got entries since the runs.")
@scheduler_option
@backend_options
def accept(run_dirs: tuple[Path, ...], reason: str, link: str, prune: bool, probes: int, **values: Any) -> None:
    """Add the new findings of some runs to a baseline.

    It probes each op on the run's backend to learn how far the defect reaches, so that the next seed stays within
    the entry and another defect doesn't. Entries that are there already stay as they were typed.
    """
    from difftest.commands.baseline.job import AcceptOptions, Acceptor

    wanted = AcceptOptions(run_dirs, reason, link, probes, prune)
    acceptor = Acceptor(wanted, options_of(values), lambda text: click.echo(printable(text)))
    keep_work_on_sigterm()
    acceptor.accept()
