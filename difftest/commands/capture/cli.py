"""`difftest capture`."""

import sys

import click


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", metavar="-- COMMAND...", nargs=-1, required=True, type=click.UNPROCESSED)
@click.option("--out", type=click.Path(), metavar="DIR", help="[default: a new folder under reports/]")
@click.option(
    "--max-mib",
    type=click.IntRange(min=1),
    default=2048,
    show_default=True,
    metavar="N",
    help="The most that is kept. Past it, modules are kept without their inputs while they fit.",
)
def capture(command: tuple[str, ...], out: str | None, max_mib: int) -> None:
    """Run a script unchanged, and keep each module that JAX compiles, with the inputs of its first call.

    `difftest trace DIR` then checks them, and names the script's lines. The script may run in any Python that has JAX.
    The folder holds your weights and data.

    It exits as the script does, or with 3 if that succeeded and not every module could be kept.
    """
    from difftest.commands.capture.job import run

    sys.exit(run(command, out, max_mib))


COMMANDS = [capture]
