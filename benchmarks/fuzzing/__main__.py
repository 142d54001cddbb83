"""Fuzzes a backend that has all the planted bugs at once, and prints a table: python -m benchmarks.fuzzing"""

import subprocess
import sys
import tempfile
from pathlib import Path

import click

from benchmarks.fuzzing import planting
from benchmarks.fuzzing.faulty_jit import BUGS
from difftest.commands.fuzz.results import FuzzResults
from difftest.records import Finding, UnitDone


def table(run: Path) -> str:
    """Returns a row for each planted bug, and one for each finding that holds none, which is a defect of JAX."""
    clock, first, others = 0.0, dict[str, list[str]](), dict[str, str]()
    for event in FuzzResults.events_in(run):
        clock = event.clock if isinstance(event, UnitDone) else clock
        if isinstance(event, Finding) and event.id not in others and not any(event.id in ids for ids in first.values()):
            cells = f"{clock:.0f} s | {event.title} {event.mode}: {event.symptom}"
            if len(met := planting.bugs_in(run, event)) == 1 and not planting.is_real(run, event):
                first.setdefault(met.pop(), [cells]).append(event.id)
            else:
                others[event.id] = cells
    lines = ["| Bug | Filed after | Shrunk to | Findings |", "|---|--:|---|--:|"]
    for name, bug in BUGS.items():
        cells, *ids = first.get(name, ["not found | "])
        lines.append(f"| {bug.first} into {bug.second} | {cells} | {len(ids)} |")
    return "\n".join([*lines, *(f"| Not planted | {cells} | 1 |" for cells in others.values())])


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--budget", default="10m", show_default=True)
@click.option("--no-steering", is_flag=True)
@click.option("--out", type=click.Path(path_type=Path), help="Keep the run's folder here.")
def main(seed: int, budget: str, no_steering: bool, out: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        run, python = out or Path(folder, "run"), planting.interpreter(Path(folder), BUGS)
        options = [
            "--seed",
            seed,
            "--budget",
            budget,
            "--python",
            python,
            "--out",
            run,
            *["--no-steering"] * no_steering,
        ]
        subprocess.run([sys.executable, "-m", "difftest", "fuzz", *map(str, options)], stdout=sys.stderr, check=False)
        click.echo(table(run))


if __name__ == "__main__":
    main()
