"""`difftest run`."""

import os
import random
import shlex
import sys
from pathlib import Path
from typing import Any

import click

from difftest.cli.options import backend_options, given
from difftest.errors import UsageError

_MOST_DEFAULT_JOBS = 8
_NOT_REPEATED = ("targets", "out", "jobs")


@click.command()
@click.argument("targets", nargs=-1, metavar="[OP | GLOB | FILE | DIR]...")
@click.option(
    "--dtype",
    "dtypes",
    metavar="D",
    multiple=True,
    help="A dtype or group. Repeatable.  [default: the spec's]",
)
@click.option(
    "--mode",
    "modes",
    metavar="M",
    multiple=True,
    help="jit, eager, const, vmap, grad, layout, donate, sharded, a stack such as grad+vmap, or all. "
    "Repeatable.  [default: jit]",
)
@click.option("--seed", type=int, metavar="N", help="[default: random, and printed]")
@click.option(
    "--programs",
    type=click.IntRange(0, 100_000),
    metavar="N",
    help="Programs for each op, dtype and mode; 0 runs the examples alone.  [default: 16]",
)
@click.option(
    "--draws",
    type=click.IntRange(min=1),
    metavar="N",
    help="Cases for each program.  [default: 32, fewer for large programs]",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    metavar="N",
    help=f"Workers.  [default: one for each core, up to {_MOST_DEFAULT_JOBS}]",
)
@backend_options
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="[default: a new folder under reports/]")
def run(
    targets: tuple[str, ...],
    dtypes: tuple[str, ...],
    modes: tuple[str, ...],
    seed: int | None,
    programs: int | None,
    draws: int | None,
    jobs: int | None,
    out: Path | None,
    **backend: Any,
) -> None:
    """Compare ops with their NumPy references.

    With no op, it runs the whole catalog briefly: 3 programs of 8 draws.
    """
    from difftest.cli import running
    from difftest.engine.plan import plan
    from difftest.records import BackendOptions
    from difftest.spec.loading import select

    seed = random.randrange(10**6) if seed is None else seed
    chosen_dtypes, chosen_modes = _dtypes(dtypes), _modes(modes)
    planned = plan(
        select(targets),
        seed=seed,
        dtypes=chosen_dtypes,
        modes=chosen_modes,
        programs=programs,
        draws=draws,
        briefly=not targets,
    )
    command = _command_that_repeats(click.get_current_context(), seed)
    sys.exit(running.execute(planned, BackendOptions(**given(backend)), jobs or _default_jobs(), out, command))


def _dtypes(texts: tuple[str, ...]) -> tuple[str, ...]:
    from difftest.dtypes import expand_all

    try:
        return expand_all(name for text in texts for name in text.split(","))
    except ValueError as error:
        raise UsageError(f"--dtype: {error}") from None


def _modes(texts: tuple[str, ...]) -> tuple[str, ...]:
    from difftest.modes.stack import EVERY_MODE, stack_of

    names = [name.strip().lower() for text in texts for name in text.split(",")]
    try:
        stacks = [stack_of(own) for name in names for own in (EVERY_MODE if name == "all" else [name])]
    except ValueError as error:
        raise UsageError(f"--mode: {error}") from None
    return tuple(dict.fromkeys(stack.name for stack in stacks)) or ("jit",)


def _default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_DEFAULT_JOBS)


def _command_that_repeats(context: click.Context, seed: int) -> str:
    values = given(context.params | {"seed": seed})
    words = [
        "difftest",
        "run",
        *(f"./{own}" if own.startswith("-") else own for own in context.params["targets"]),
    ]
    for option in context.command.params:
        if option.name in values and option.name not in _NOT_REPEATED:
            for value in values[option.name] if option.multiple else [values[option.name]]:
                words += [option.opts[0], str(value)]
    # A path need not be UTF-8, and the journal is.
    return shlex.join(words).encode(errors="backslashreplace").decode()
