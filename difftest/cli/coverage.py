"""`difftest coverage`."""

import json
import textwrap
from contextlib import closing
from typing import Any

import click

from difftest.cli.execution import options_of
from difftest.cli.options import backend_options
from difftest.errors import printable


@click.command()
@click.argument("targets", nargs=-1, metavar="[OP | GLOB | FILE | DIR]...")
@click.option("--json", "as_json", is_flag=True, help="Print an object, with the ops that reach each primitive.")
@backend_options
def coverage(targets: tuple[str, ...], as_json: bool, **backend: Any) -> None:
    """Say which of jax.lax's primitives the ops reach.

    It traces a few programs of each op, and compiles none. With no argument, it takes the catalog.
    """
    from difftest.backends.process import ProcessBackend
    from difftest.report.plurals import plural
    from difftest.spec.loader import select
    from difftest.spec.timeouts import default_limit
    from difftest.tasks.coverage import measure

    specs = select(targets).specs
    options = options_of(backend).backend
    with closing(ProcessBackend(options)) as running, default_limit(options.timeout):
        found, version = measure(specs, running.frontend), running.info().jax
    reached = [name for name in found.exported if name in found.ops_by_primitive]
    if as_json:
        facts = {"jax": version, "ops": len(specs), "reached": reached, "missed": found.missed}
        click.echo(json.dumps(facts | vars(found), indent=1))
        return
    sections = {
        "Reached": reached,
        "Reached, from outside jax.lax": [name for name in found.ops_by_primitive if name not in found.exported],
        "Not reached": found.missed,
        "Ops that trace to the same programs": [" = ".join(ops) for ops in found.twins],
        "Ops that could not be traced": [f"{op} ({error})" for op, error in found.untraced.items()],
    }
    for heading, names in sections.items():
        if names:
            click.echo(printable(textwrap.fill(f"{heading}: {', '.join(names)}", 110, subsequent_indent="  ")) + "\n")
    share = f"{len(reached)} of the {len(found.exported)} primitives ({len(reached) / len(found.exported):.1%})"
    click.echo(f"{plural(len(specs), 'op')}: {share} that jax.lax exports in JAX {version}.")
