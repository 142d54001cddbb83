"""`difftest accuracy`."""

import sys
from pathlib import Path
from typing import Any

import click

from difftest.cli.options import backend_options, chosen, dtype_option, jobs_option, out_option, scheduler_option
from difftest.cli.run import shard_option


@click.command()
@click.argument("targets", nargs=-1, metavar="(OP | GLOB | FILE | DIR)...")
@dtype_option("A dtype or group. Repeatable.  [required]")
@click.option("--exhaustive", is_flag=True, default=None, help="Try every value, or pair: up to 32 bits in all.")
@click.option(
    "--samples",
    type=click.IntRange(1, 2**32),
    metavar="N",
    help="Otherwise about this many values, an equal share from each binade.  [default: 1048576]",
)
@click.option("--attr", "attrs", metavar="NAME=VALUE", multiple=True, help="Measure only this setting. Repeatable.")
@click.option("--seed", type=int, metavar="N", help="Of the samples.  [default: random, and printed]")
@jobs_option
@backend_options
@shard_option("Run one part of N, from 1. Give all the same --seed.")
@scheduler_option
@click.option("--resume", is_flag=True, help="Go on with the run in --out, or else the latest unfinished one.")
@out_option
def accuracy(out: Path | None, resume: bool, scheduler: str | None, **options: Any) -> None:
    """Measure the error of elementwise ops, in ULP.

    It gives the maximum, a histogram, the share correctly rounded, the worst inputs and the error by binade. It has
    no tolerance, and exits 0 however large the errors are.
    """
    from difftest.accuracy import resumption
    from difftest.cli import measurement

    options = chosen(options)
    workers = options.pop("jobs", None)
    if resume and (folder := resumption.folder_to_resume(out, options)):
        sys.exit(measurement.resume(folder, options, workers, scheduler))
    sys.exit(measurement.start(options, out, workers, scheduler))
