"""`difftest gate`."""

import sys
from pathlib import Path
from typing import Any

import click

from difftest.cli.options import (
    backend_options,
    chosen,
    dtype_option,
    exclude_option,
    jobs_option,
    mode_option,
    out_option,
    scheduler_option,
)
from difftest.cli.run import IMPORTED_AT, command_that_repeats, shard_option


@click.command()
@click.argument("targets", nargs=-1, metavar="[OP | GLOB | FILE | DIR]...")
@click.option("--file", "gate", metavar="GATE", help="The record to check against, or to write.  [required]")
@click.option("--update", is_flag=True, default=None, help="Record the targets, and leave the file's others alone.")
@dtype_option("A dtype or group. Repeatable.  [default: the recorded ones; with --update, the spec's]")
@mode_option("the recorded ones; with --update, jit")
@exclude_option
@click.option("--baseline", metavar="FILE", help="With --update: add its witnesses to the cases.")
@jobs_option
@backend_options
@shard_option("Run one part of N, from 1. `difftest report` merges the parts.")
@click.option("--resume", is_flag=True, help="Go on with the gate in --out, or else the latest unfinished one.")
@scheduler_option
@out_option
def gate(out: Path | None, resume: bool, scheduler: str | None, **options: Any) -> None:
    """Check a backend against a record of how it did on fixed inputs.

    It exits 1 if a case that passed now fails, a known failure grew worse, accuracy slid, or something that ran no
    longer runs. It exits 3 if any of the recorded work was not done. Ops, --dtype and --mode narrow that work.

    With --update and no ops, it records the file's targets again, or the whole catalog if the file has none.
    """
    from difftest.cli import execution
    from difftest.jobs import gate as gate_jobs
    from difftest.jobs.execution import folder_to_resume

    options = chosen(options)
    jobs = options.pop("jobs", None)
    if resume and (folder := folder_to_resume(out, options, "gate")):
        sys.exit(execution.resume(folder, options, jobs, scheduler, IMPORTED_AT, command="gate"))
    sys.exit(execution.start(gate_jobs.prepare(options, command_that_repeats), out, jobs, scheduler, IMPORTED_AT))
