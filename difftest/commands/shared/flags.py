"""The flags that several commands share. They only declare a flag and its help: the command's options check it."""

from collections.abc import Callable
from functools import reduce
from typing import Any, TypeAlias

import click
from click.shell_completion import CompletionItem

Decorator: TypeAlias = Callable[[Callable[..., None]], Callable[..., None]]


def together(*flags: Decorator) -> Decorator:
    return lambda command: reduce(lambda decorated, flag: flag(decorated), reversed(flags), command)


def number(*names: str, text: str) -> Decorator:
    return click.option(*names, type=int, metavar="N", help=text)


def _complete_target(context: click.Context, parameter: click.Parameter, start: str) -> list[CompletionItem]:
    """Offers the shell the catalog's ops that begin so, or else its own completion of paths."""
    from difftest.spec.files import catalog_by_stem

    ops = [CompletionItem(op) for op in sorted(catalog_by_stem()) if op.startswith(start)]
    return ops or [CompletionItem(start, type="file")]


def targets(name: str = "targets", **keywords: Any) -> Decorator:
    defaults: dict[str, Any] = {"nargs": -1, "metavar": "[OP | GLOB | FILE | DIR]..."}
    return click.argument(name, shell_complete=_complete_target, **defaults | keywords)


def dtype(text: str) -> Decorator:
    return click.option("--dtype", "dtypes", metavar="D", multiple=True, help=f"A dtype or group. Repeatable.  {text}")


def mode(default: str) -> Decorator:
    text = "jit, eager, const, vmap, grad, hessian, layout, donate, sharded, a stack such as grad+vmap, or all."
    return click.option("--mode", "modes", metavar="M", multiple=True, help=f"{text} Repeatable.  [default: {default}]")


def timeout(text: str) -> Decorator:
    return click.option("--timeout", type=float, metavar="SECONDS", help=text)


def budget(default: str) -> Decorator:
    text = f"Such as 90s, 10m or 2h, shrinking included.  [default: {default}]"
    return click.option("--budget", metavar="TIME", help=text)


def against(text: str) -> Decorator:
    forms = "It is a profile, a kind, a device, a Python, or XLA's flags in place of the tested ones."
    return click.option("--against", metavar="NAME", help=f"{text} {forms}")


def shard(text: str) -> Decorator:
    return click.option("--shard", metavar="I/N", help=text)


jobs = number("--jobs", text="Workers.  [default: one for each core, up to 8, if the device has room]")
out = click.option("--out", type=click.Path(), metavar="DIR", help="[default: a new folder under reports/]")
baseline = click.option(
    "--baseline", metavar="FILE", help="Findings that it accepts are known, and don't fail the run."
)
exclude = click.option("--exclude", metavar="OP", multiple=True, help="An op, a glob or a family. Repeatable.")
repeat = click.option(
    "--repeat", metavar="RUN_DIR", help="Run exactly the programs that the run in this folder finished."
)
resume = click.option("--resume", is_flag=True, help="Go on with the run in --out, or else the latest unfinished one.")
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
backend = together(
    click.option(
        "--backend",
        metavar="NAME",
        help="A profile from difftest.toml, which other options override; or iree, or interpreter.",
    ),
    click.option(
        "--python", metavar="EXE", help="The backend's interpreter. It needs JAX or its own library, not difftest."
    ),
    click.option("--device", metavar="NAME", help="Such as cpu, gpu or cuda:1."),
    click.option("--xla-flag", "xla_flags", metavar="F", multiple=True, help="Added to XLA_FLAGS. Repeatable."),
    timeout("Limit for one compile or one case.  [default: 60]"),
)
long_run = together(
    shard("Run one part of N, from 1. Give all the same --seed. `difftest report` merges the parts."),
    resume,
    scheduler,
)


def random_cases(*more: Decorator, dtypes: str, draws: str) -> Decorator:
    """Adds the flags of a command that checks random cases. `dtypes` is the default, and `draws` the whole help."""
    return together(
        targets(),
        dtype(f"[default: {dtypes}]"),
        *more,
        number("--seed", text="[default: random, and printed]"),
        number("--draws", text=draws),
        exclude,
        click.option(
            "--skip-dtype", "skip_dtypes", metavar="D", multiple=True, help="Use it in no program. Repeatable."
        ),
        number("--max-elements", text="In any one input."),
        number("--max-rank", text="Of any input."),
        jobs,
        backend,
        against("Compare with this backend's results, not with the reference's."),
        click.option("--bitwise", is_flag=True, help="With --against: any difference is a finding."),
        baseline,
        click.option("--fail-fast", is_flag=True, help="Stop as soon as one new finding has been shrunk."),
        long_run,
        out,
    )


def single_ops(*, modes: str, programs: str) -> Decorator:
    """Adds the flags of a command that checks each op alone on random cases. The arguments are its defaults."""
    last_good = "Run each failure on this backend too. One that it shares is old, and doesn't fail the run."
    return random_cases(
        mode(modes),
        click.option("--last-good", metavar="PROFILE | PYTHON", help=last_good),
        number(
            "--programs",
            text=f"Programs for each op, dtype and mode; 0 runs the examples alone.  [default: {programs}]",
        ),
        dtypes="the spec's",
        draws="Cases for each program.  [default: 32, fewer for large or slow programs and in const]",
    )
