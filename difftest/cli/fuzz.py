"""`difftest fuzz`."""

import sys
from pathlib import Path
from typing import Any

import click

from difftest.cli.options import chosen, job_options, scheduler_option
from difftest.cli.run import IMPORTED_AT, budget_option, command_that_repeats, shard_option


@click.command()
@job_options(dtypes="float32, with some int32, bfloat16 and float64", draws="Cases for each graph.  [default: 6]")
@budget_option("--graphs")
@click.option("--graphs", type=click.IntRange(1, 10**9), metavar="N", help="Stop after this many.")
@shard_option("Run one part of N, from 1. Give all the same --seed.")
@click.option("--resume", is_flag=True, help="Go on with the run in --out, or else the latest unfinished one.")
@scheduler_option
def fuzz(out: Path | None, resume: bool, scheduler: str | None, **options: Any) -> None:
    """Run random graphs of 2 to 20 ops, to find what goes wrong where ops meet.

    They are made of the ops that are named, or else of most of the catalog. Each finding is shrunk to a few ops, and
    is written as a spec too.
    """
    from difftest.cli import execution
    from difftest.jobs.execution import folder_to_resume
    from difftest.jobs.fuzz import prepare

    options = chosen(options)
    jobs = options.pop("jobs", None)
    if resume and (folder := folder_to_resume(out, options, "fuzzing run")):
        sys.exit(execution.resume(folder, options, jobs, scheduler, IMPORTED_AT, command="fuzz"))
    sys.exit(execution.start(prepare(options, command_that_repeats), out, jobs, scheduler, IMPORTED_AT))
