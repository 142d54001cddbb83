"""`difftest gate`."""

from typing import Any

import click

from difftest.cli.execution import execute
from difftest.cli.options import (
    backend_options,
    dtype_option,
    exclude_option,
    jobs_option,
    long_run_options,
    mode_option,
    out_option,
    targets_argument,
)


@click.command()
@targets_argument()
@click.option("--file", "gate", metavar="GATE", help="The record to check against, or to write.  [required]")
@click.option("--update", is_flag=True, default=None, help="Record the targets, and leave the file's others alone.")
@dtype_option("A dtype or group. Repeatable.  [default: the recorded ones; with --update, the spec's]")
@mode_option("the recorded ones; with --update, jit")
@exclude_option
@click.option("--baseline", metavar="FILE", help="With --update: add its witnesses to the cases.")
@jobs_option
@backend_options
@long_run_options
@out_option
def gate(**values: Any) -> None:
    """Check a backend against a record of how it did on fixed inputs.

    It exits 1 if a case that passed now fails or needs an explanation, a known failure grew worse, accuracy slid,
    something that ran no longer runs, or something that did not run gives wrong values. It exits 3 if any of the
    recorded work was not done, or the backend is not the recorded one. Ops, --dtype and --mode narrow that work.

    With --update and no ops, it records the file's targets again, or the whole catalog if the file has none.
    """
    execute(values)
