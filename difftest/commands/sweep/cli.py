"""`difftest sweep`."""

import click

from difftest.commands.shared import flags, shell


@click.command()
@flags.single_ops(modes="all", programs="until the budget is spent")
@flags.budget("10m, or none with --programs")
@flags.repeat
def sweep(**given: object) -> None:
    """Run every op, dtype and mode until the time is spent.

    Each runs once before any runs twice. With --baseline, only what is new fails it.
    """
    from difftest.commands.sweep.options import SweepOptions

    shell.execute(shell.options_from(given, SweepOptions))


COMMANDS = [sweep]
