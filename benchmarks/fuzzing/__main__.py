"""Fuzzes a backend that has all the planted bugs at once, and prints a table: python -m benchmarks.fuzzing"""

import subprocess
import sys
import tempfile
from pathlib import Path

import click

from benchmarks.fuzzing import planting
from benchmarks.fuzzing.faulty_jit import BUGS
from difftest.records import Finding, UnitDone
from difftest.runs import journal


def table(run: Path) -> str:
    clock, first = 0.0, dict[str, tuple[float, Finding]]()
    for event in journal.read(run):
        clock = event.clock if isinstance(event, UnitDone) else clock
        if (
            isinstance(event, Finding)
            and len(met := planting.bugs_in(run, event)) == 1
            and not planting.is_real(run, event)
        ):
            first.setdefault(met.pop(), (clock, event))
    lines = ["| Bug | Filed after | Shrunk to |", "|---|--:|---|"]
    for name, bug in BUGS.items():
        found = f"{first[name][0]:.0f} s | {first[name][1].title}" if name in first else "not found | "
        lines.append(f"| {bug.first} into {bug.second} | {found} |")
    return "\n".join(lines)


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--budget", default="5m", show_default=True)
@click.option("--out", type=click.Path(path_type=Path), help="Keep the run's folder here.")
def main(seed: int, budget: str, out: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        run, python = out or Path(folder, "run"), planting.interpreter(Path(folder), BUGS)
        options = ["--seed", seed, "--budget", budget, "--python", python, "--out", run]
        subprocess.run([sys.executable, "-m", "difftest", "fuzz", *map(str, options)], stdout=sys.stderr, check=False)
        click.echo(table(run))


if __name__ == "__main__":
    main()
