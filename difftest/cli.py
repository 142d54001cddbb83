"""Offers the commands on the command line.

Each command imports what it needs when it runs, so that `--help` is quick.
"""

import io
import sys
from typing import Any

import click

from difftest import __version__, commands
from difftest.backends import environment
from difftest.errors import OUR_BUG, DifftestError, Exit, printable
from difftest.report import heartbeat


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Turns every way of failing into the exit code that it calls for. Python's own, 1, means a finding."""
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            with environment.device_left_alone(), heartbeat.beating():
                return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, BrokenPipeError):
            raise
        except DifftestError as error:
            click.echo(printable(str(error)), err=True)
            ctx.exit(error.exit_code)
        except KeyboardInterrupt:
            ctx.exit(Exit.INTERRUPTED)
        except OSError as error:
            click.echo(printable(f"the job could not be done: {error}"), err=True)
            ctx.exit(Exit.NOT_DONE)
        except Exception:
            sys.excepthook(*sys.exc_info())
            click.echo(OUR_BUG, err=True)
            ctx.exit(Exit.NOT_DONE)


@click.group(cls=_Group, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="difftest")
def main() -> None:
    """Check whether a JAX/XLA backend computes the right numbers.

    Start with `difftest run tanh matmul --dtype float32`, or with `difftest new my_op` for a kernel of your own.

    \b
    Exit codes:
      0    cases were compared, and no finding is new
      1    a new finding
      2    a wrong call or a bad spec
      3    the job could not be done
      130  interrupted
    """


for name in commands.NAMES:
    for command in commands.module_of(name, "cli").COMMANDS:
        main.add_command(command)
