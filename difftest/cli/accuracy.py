"""`difftest accuracy`."""

from typing import Any

import click

from difftest.cli.execution import execute
from difftest.cli.options import (
    backend_options,
    dtype_option,
    jobs_option,
    long_run_options,
    out_option,
    targets_argument,
)


@click.command()
@targets_argument(metavar="(OP | GLOB | FILE | DIR)...")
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
@long_run_options
@out_option
def accuracy(**values: Any) -> None:
    """Measure the error of elementwise ops, in ULP.

    It gives the maximum, a histogram, the share correctly rounded, the worst inputs and the error by binade. It has
    no tolerance, and exits 0 however large the errors are.
    """
    execute(values)
