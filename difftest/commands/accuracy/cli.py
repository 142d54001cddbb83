"""`difftest accuracy`."""

import click

from difftest.commands.shared import flags, shell


@click.command()
@flags.targets(metavar="(OP | GLOB | FILE | DIR)...")
@flags.dtype("[required]")
@click.option("--exhaustive", is_flag=True, help="Try every value, or pair: up to 32 bits in all.")
@click.option(
    "--samples",
    type=int,
    metavar="N",
    help="Otherwise about this many values, an equal share from each binade.  [default: 1048576]",
)
@click.option("--attr", "attrs", metavar="NAME=VALUE", multiple=True, help="Measure only this setting. Repeatable.")
@click.option("--seed", type=int, metavar="N", help="Of the samples.  [default: random, and printed]")
@flags.jobs
@flags.backend
@flags.long_run
@flags.out
def accuracy(**given: object) -> None:
    """Measure the error of elementwise ops, in ULP.

    It gives the maximum, a histogram, the share correctly rounded, the worst inputs and the error by binade. It has
    no tolerance, and exits 0 however large the errors are.
    """
    from difftest.commands.accuracy.options import AccuracyOptions

    shell.execute(shell.options_from(given, AccuracyOptions))


COMMANDS = [accuracy]
