"""`difftest coverage`."""

import json
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import closing

import click

from difftest.commands.shared import flags, shell
from difftest.errors import printable


@click.command()
@flags.targets()
@click.option("--json", "as_json", is_flag=True, help="Print an object, with the ops for each primitive and function.")
@flags.backend
def coverage(targets: tuple[str, ...], as_json: bool, **given: object) -> None:
    """Say which of JAX's functions and primitives the ops reach.

    It traces a few programs of each op, and compiles none. With no argument, it takes the catalog.
    """
    from difftest.backends.process import ProcessBackend
    from difftest.commands.coverage.functions import MODULES, function_coverage
    from difftest.commands.coverage.task import measure
    from difftest.report.plurals import plural
    from difftest.spec.loader import select
    from difftest.spec.timeouts import default_limit

    specs = select(targets).specs
    options = shell.backend_from(given)
    with closing(ProcessBackend(options)) as running, default_limit(options.timeout):
        found, version = measure(specs, running.frontend), running.info().jax
        functions = function_coverage(running.frontend.exported_functions(MODULES), specs)
    reached = [name for name in found.exported if name in found.ops_by_primitive]
    if as_json:
        facts = {"jax": version, "ops": len(specs), "reached": reached, "missed": found.missed}
        click.echo(json.dumps(facts | vars(found) | {"functions": vars(functions)}, indent=1))
        return
    _print_lists(
        {
            "Reached": reached,
            "Reached, from outside jax.lax": [name for name in found.ops_by_primitive if name not in found.exported],
            "Not reached": found.missed,
            "Ops that trace to the same programs": [" = ".join(ops) for ops in found.twins],
            "Ops that could not be traced": [f"{op} ({error})" for op, error in found.untraced.items()],
            "Functions that are checked": functions.ops_by_function,
            **_by_reason("Left out, since", functions.left_out),
            **_by_reason("Not numeric, since", functions.not_numeric),
        }
    )
    share = f"{len(reached)} of the {len(found.exported)} primitives ({len(reached) / len(found.exported):.1%})"
    click.echo(f"{plural(len(specs), 'op')}: {share} that jax.lax exports in JAX {version}.")
    checked = len(functions.ops_by_function)
    share = f"{checked} of the {functions.numeric} numeric functions ({checked / functions.numeric:.1%})"
    click.echo(f"They check {share} of jax.numpy, jax.scipy, jax.nn and jax.image.")


def _by_reason(heading: str, reasons: Mapping[str, str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for name, reason in reasons.items():
        groups[f"{heading} {reason}"].append(name)
    return groups


def _print_lists(sections: Mapping[str, Iterable[str]]) -> None:
    for heading, names in sections.items():
        if names:
            click.echo(printable(textwrap.fill(f"{heading}: {', '.join(names)}", 110, subsequent_indent="  ")) + "\n")


COMMANDS = [coverage]
