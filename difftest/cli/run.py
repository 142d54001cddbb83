"""`difftest run` and `difftest sweep`."""

from typing import Any

import click

from difftest.cli.execution import execute
from difftest.cli.options import budget_option, run_options


@click.command()
@run_options(modes="jit", programs="16")
@click.option("--inputs", metavar="FILE.npz", help="Captured tensors, by input name, in place of random ones.")
def run(**values: Any) -> None:
    """Compare ops with their NumPy references.

    With no op, it runs the whole catalog briefly: 3 programs of 8 draws.
    """
    execute(values)


@click.command()
@run_options(modes="all", programs="until the budget is spent")
@budget_option("--programs")
@click.option("--repeat", metavar="RUN_DIR", help="Run exactly the programs that the sweep in this folder finished.")
def sweep(**values: Any) -> None:
    """Run every op, dtype and mode until the time is spent.

    Each runs once before any runs twice. With --baseline, only what is new fails it.
    """
    execute(values)
