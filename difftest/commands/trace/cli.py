"""`difftest trace`."""

import click

from difftest.commands.shared import flags, shell


@click.command()
@click.argument(
    "targets",
    metavar="MODEL.py:FUNCTION | MODULE | DIR",
    required=False,
    callback=lambda _, __, model: (model,) if model else (),
)
@click.option(
    "--inputs",
    metavar="FILE.npz",
    help="For a module: its arguments, in order.  [default: the .npz file of the same name, or else drawn]",
)
@flags.number("--seed", text="For the inputs that are drawn.  [default: 0]")
@click.option(
    "--skip", metavar="OP", multiple=True, help="Accept that this op or file goes unchecked, or is dropped. Repeatable."
)
@flags.backend
@flags.against("Say whether this backend's results differ by rounding or by a defect.")
@flags.baseline
@flags.jobs
@flags.budget("no limit")
@flags.resume
@flags.out
def trace(**given: object) -> None:
    """Check a model op by op, and name the first op that goes wrong.

    FUNCTION() returns the model's function and its arguments, which may be pytrees. A MODULE is StableHLO as text,
    bytecode or what jax.export has serialized, or HLO as text or proto. A DIR holds modules: a dump of JAX or XLA, a
    test suite, or what `difftest capture` has kept.

    Each op runs alone on the model's real values. Then they run together, and if only that goes wrong, it is cut down
    to the few ops that do.

    It exits 3 if an op went unchecked, if the model had to be changed in a way that can alter its values, or if the
    whole strays and no cause is found.
    """
    from difftest.commands.trace.options import TraceOptions

    shell.execute(shell.options_from(given, TraceOptions))


COMMANDS = [trace]
