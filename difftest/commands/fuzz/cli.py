"""`difftest fuzz`."""

import click

from difftest.commands.shared import flags, shell


@click.command()
@flags.random_cases(
    flags.mode("jit, with some grad, vmap and sharded"),
    dtypes="float32, with some int32, bfloat16 and float64",
    draws="Cases for each graph.  [default: 8, or 2 for a large or sharded one]",
)
@flags.budget("10m, or none with --graphs")
@click.option("--graphs", "programs", type=int, metavar="N", help="Stop after this many.")
@click.option("--corpus", metavar="FILE", help="Start from the graphs that earlier runs kept here, and add this run's.")
@click.option(
    "--model", "models", metavar="MODEL.py:FUNCTION", multiple=True, help="Start from this model's ops too. Repeatable."
)
@click.option("--no-steering", is_flag=True, help="Pick each op at random, with no patterns or mutants.")
def fuzz(**given: object) -> None:
    """Run random graphs of 2 to 20 ops, to find what goes wrong where ops meet.

    They are made of the ops that are named, or else of most of the catalog. Each finding is shrunk to a few ops, and
    is written as a spec too.
    """
    from difftest.commands.fuzz.options import FuzzOptions

    shell.execute(shell.options_from(given, FuzzOptions))


COMMANDS = [fuzz]
