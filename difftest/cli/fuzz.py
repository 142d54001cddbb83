"""`difftest fuzz`."""

import sys
from pathlib import Path
from typing import Any

import click

from difftest.cli.options import chosen, job_options, scheduler_option
from difftest.cli.run import IMPORTED_AT, budget_option, command_that_repeats


@click.command()
@job_options(dtypes="float32, with some int32, bfloat16 and float64", draws="Cases for each graph.  [default: 6]")
@budget_option("--graphs")
@click.option("--graphs", type=click.IntRange(1, 10**9), metavar="N", help="Stop after this many.")
@scheduler_option
def fuzz(out: Path | None, scheduler: str | None, **options: Any) -> None:
    """Run random graphs of 2 to 20 ops, to find what goes wrong where ops meet.

    They are made of the ops that are named, or else of most of the catalog. Each finding is shrunk to a few ops, and
    is written as a spec too.
    """
    from difftest.cli import running
    from difftest.jobs.fuzzing import prepare

    options = chosen(options)
    sys.exit(running.start(prepare(options, command_that_repeats), out, options.get("jobs"), scheduler, IMPORTED_AT))
