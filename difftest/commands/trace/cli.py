"""`difftest trace`."""

import click

from difftest.commands.shared import flags, shell


@click.command()
@click.argument("targets", metavar="MODEL.py:FUNCTION | MODEL.mlir", callback=lambda _, __, model: (model,))
@click.option("--inputs", metavar="FILE.npz", help="For StableHLO: the arrays that its function takes, in order.")
@click.option(
    "--skip", metavar="OP", multiple=True, help="Accept that this op goes unchecked, or is dropped. Repeatable."
)
@flags.backend
@flags.baseline
@flags.out
def trace(**given: object) -> None:
    """Check a model op by op, and name the first op that goes wrong.

    FUNCTION() returns the model's function and its arguments, which may be pytrees. A file of StableHLO is text, or
    what jax.export has serialized.

    Each op runs alone on the model's real values. Then they run together, and if only that goes wrong, it is cut down
    to the few ops that do.

    It exits 3 if an op went unchecked, if the model had to be changed in a way that can alter its values, or if the
    whole strays and no cause is found.
    """
    from difftest.commands.trace.options import TraceOptions

    shell.execute(shell.options_from(given, TraceOptions))


COMMANDS = [trace]
