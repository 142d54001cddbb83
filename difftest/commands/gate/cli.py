"""`difftest gate`."""

import click

from difftest.commands.shared import flags, shell


@click.command()
@flags.targets()
@click.option("--file", "gate", metavar="GATE", help="The record to check against, or to write.  [required]")
@click.option("--update", is_flag=True, help="Record the targets, and leave the file's others alone.")
@flags.dtype("[default: the recorded ones; with --update, the spec's]")
@flags.mode("the recorded ones; with --update, jit")
@flags.exclude
@click.option("--baseline", metavar="FILE", help="With --update: add its witnesses to the cases.")
@click.option("--cache", metavar="FOLDER", help="Where verdicts are kept.  [default: in the user's cache folder]")
@click.option("--no-cache", is_flag=True, help="Judge every output anew, and keep no verdict.")
@flags.jobs
@flags.backend
@flags.long_run
@flags.out
def gate(**given: object) -> None:
    """Check a backend against a record of how it did on fixed inputs.

    It exits 1 if a case that passed now fails or needs an explanation, a known failure grew worse, accuracy slid,
    something that ran no longer runs, or something that did not run gives wrong values. It exits 3 if any of the
    recorded work was not done, or the backend is not the recorded one. Ops, --dtype and --mode narrow that work.

    With --update and no ops, it records the file's targets again, or the whole catalog if the file has none.
    """
    from difftest.commands.gate.options import GateOptions

    shell.execute(shell.options_from(given, GateOptions))


COMMANDS = [gate]
