"""`difftest run`."""

import click

from difftest.commands.shared import flags, shell


@click.command()
@flags.single_ops(modes="jit", programs="16, fewer for a slow op")
@flags.budget("none")
@flags.repeat
@click.option("--inputs", metavar="FILE.npz", help="Captured tensors, by input name, in place of random ones.")
def run(**given: object) -> None:
    """Compare ops with their NumPy references.

    With no op, it runs the whole catalog briefly: 3 programs of 8 draws.
    """
    from difftest.commands.run.options import RunOptions

    shell.execute(shell.options_from(given, RunOptions))


COMMANDS = [run]
