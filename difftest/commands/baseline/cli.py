"""`difftest baseline`."""

from pathlib import Path

import click

from difftest.commands.shared import flags, shell


@click.group()
def baseline() -> None:
    """Keep a file of accepted findings."""


@baseline.command()
@click.argument("run_dirs", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="RUN_DIR...")
@click.option("--baseline", metavar="FILE", help="Made if absent.")
@click.option("--reason", metavar="TEXT", help="For each new entry.")
@click.option("--link", metavar="URL", help="For each new entry.")
@click.option("--prune", is_flag=True, help="Remove the entries that the runs list as fixed.")
@flags.number(
    "--probes",
    text="Programs to probe each op and dtype with. More take longer, and give steadier entries.  [default: 32]",
)
@flags.jobs
@flags.shard("Probe one part of N of the ops, from 1. The parts may write one file at the same time.")
@click.option("--resume", is_flag=True, help="Leave out the ops that have got entries since the runs.")
@flags.scheduler
@flags.backend
def accept(**given: object) -> None:
    """Add the new findings of some runs to a baseline.

    It probes each op on the run's backend to learn how far the defect reaches, so that the next seed stays within
    the entry and another defect doesn't. Entries that are there already stay as they were typed.
    """
    from difftest.commands.baseline.job import AcceptOptions, Acceptor

    acceptor = Acceptor(shell.options_from(given, AcceptOptions), shell.note)
    shell.keep_work_on_sigterm()
    acceptor.accept()


COMMANDS = [baseline]
