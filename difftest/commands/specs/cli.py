"""The commands that work on specs without a backend: `list`, `show`, `check`, `new` and `schema`."""

import json
import re
import shlex
from pathlib import Path

import click

from difftest.commands.shared import flags, shell
from difftest.errors import Problem, SpecError, UsageError, printable


@click.command("list")
@flags.targets()
@click.option("--json", "as_json", is_flag=True, help="Print an array of objects.")
def list_ops(targets: tuple[str, ...], as_json: bool) -> None:
    """List the ops in the catalog, or in your own specs."""
    from difftest.dtypes import abridged
    from difftest.spec.loader import select

    specs = select(targets).specs
    if as_json:
        entries = [
            {"op": s.op, "aliases": s.aliases, "dtypes": s.dtypes, "family": s.path.parent.name, "file": str(s.path)}
            for s in specs
        ]
        click.echo(json.dumps(entries, indent=1))
        return
    rows = [(s.op, s.path.parent.name, " ".join(abridged(s.dtypes)), " ".join(s.aliases)) for s in specs]
    rows.insert(0, ("op", "family", "dtypes", "aliases"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo(printable("  ".join(map(str.ljust, row, widths)).rstrip()))


@click.command()
@flags.targets("op", nargs=1, metavar="OP")
def show(op: str) -> None:
    """Print an op's spec, with what it extends filled in."""
    from difftest.spec.loader import select
    from difftest.spec.writer import full_text

    click.echo(printable("---\n".join(f"# {spec.path}\n{full_text(spec)}" for spec in select([op]).specs)), nl=False)


@click.command()
@flags.targets()
@flags.timeout("Limit for the reference on one case.  [default: 60]")
def check(targets: tuple[str, ...], timeout: float | None) -> None:
    """Validate specs, and try their NumPy side.

    It runs the examples and a few random cases through the reference, and warns if that is unstable. It doesn't
    start JAX. With no argument, it checks the catalog.
    """
    from difftest.commands.specs.dry_run import DryRun
    from difftest.engine import loop
    from difftest.engine.pool import Pool
    from difftest.generate.stream import Stream
    from difftest.report.plurals import plural
    from difftest.spec.loader import select_valid

    backend = shell.backend_from({"timeout": timeout})
    selection, faults = select_valid(targets)

    def warn(task: DryRun, warnings: list[Problem]) -> None:
        for warning in warnings:
            click.echo(printable(str(warning)), err=True)

    def note(task: DryRun, loss: loop.Loss) -> None:
        crashed = task.stream.spec.error(("impl", "numpy"), "the NumPy side crashed, or ran out of memory.")
        faults.append(loss if isinstance(loss, SpecError) else crashed)

    with Pool(backend, None) as pool:
        tasks = (DryRun(Stream(spec, spec.dtypes[0], "jit", 0)) for spec in selection.specs)
        loop.run(loop.TaskQueue(tasks, warn, note), pool)
    if faults:
        raise UsageError("\n".join(sorted(map(str, faults))))
    click.echo(f"{plural(len(selection.specs), 'spec')} checked: no errors.")


@click.command()
@click.argument("op")
def new(op: str) -> None:
    """Write OP.yaml, a spec to start from.

    OP may have a folder in front of it, as in specs/my_op.
    """
    from difftest.spec.files import SUFFIXES
    from difftest.spec.writer import template

    path = Path(op if op.endswith(SUFFIXES) else f"{op}.yaml")
    if not re.fullmatch(r"[^\W_][\w.-]{0,99}", path.stem):
        raise UsageError(f"{path.stem!r} is no good name for an op. Use letters, digits and '_', such as my_op.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(template(path.stem))
    except FileExistsError as error:
        raise UsageError(f"{error.filename} exists already, and is left as it is.") from None
    click.echo(printable(f"Wrote {path}. Edit it, then: difftest run {shlex.quote(str(path))}"))


@click.command()
def schema() -> None:
    """Print the JSON Schema of specs, for an editor."""
    from difftest.spec.schema import json_schema

    click.echo(json.dumps(json_schema(), indent=1))


COMMANDS = [list_ops, show, check, new, schema]
