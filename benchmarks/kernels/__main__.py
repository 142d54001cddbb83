"""Runs `difftest run` with its defaults on a flash attention kernel, sound and faulty: python -m benchmarks.kernels"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import click
import numpy as np

HERE = Path(__file__).parent


def unit_seconds(spec: Path) -> tuple[float, float]:
    """Returns the cost of one compile and one reference evaluation: for a new process, and once that is warm."""
    start = time.monotonic()
    printed = subprocess.check_output([sys.executable, "-m", "benchmarks.kernels.bare", spec.stem], text=True)
    first, *later = np.diff([start, *map(float, printed.split())]).tolist()
    return first, median(later)


def run(spec: Path, seed: int) -> tuple[bool, float]:
    """Returns whether the command printed a failure, and the seconds from its start until then or until its end."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "difftest", "run", str(spec), f"--seed={seed}", f"--out={folder}/run"]
        start, pipes = time.monotonic(), {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:  # type: ignore[call-overload]
            is_found = any(line.startswith("Found: ") for line in process.stderr)
            seconds = time.monotonic() - start
            if is_found:
                os.killpg(process.pid, signal.SIGINT)
                process.stderr.read()
        if not is_found and process.returncode:
            raise click.ClickException(f"{' '.join(command)} exited {process.returncode}.")
        return is_found, seconds


@click.command()
@click.option("--seeds", default=5, show_default=True)
def main(seeds: int) -> None:
    """Exits 1 if a bug is missed, or if the sound kernel is blamed."""
    ratios: dict[str, list[list[float]]] = {"planted": [], "sound": []}
    is_right = True
    click.echo(
        "| Kernel | Seeds with a finding | Seconds | Times a new process | Times a warm one |\n|---|--:|--:|--:|--:|"
    )
    for spec in sorted(HERE.glob("*/*.yaml")):
        # The machine's speed wanders, so the unit is measured again beside each kernel.
        kind, before = spec.parent.name, unit_seconds(spec)
        found, seconds = zip(*(run(spec, seed) for seed in range(1, seeds + 1)), strict=True)
        rows = np.outer(seconds, [1, *2 / np.add(before, unit_seconds(spec))]).tolist()
        ratios[kind] += rows
        is_right &= set(found) == {kind == "planted"}
        click.echo(f"| {kind} {spec.stem} | {sum(found)} of {seeds} | {_medians(rows)} |")
    for kind, rows in ratios.items():
        click.echo(f"| All {kind} | | {_medians(rows)} |")
    sys.exit(0 if is_right else 1)


def _medians(rows: list[list[float]]) -> str:
    return " | ".join(f"{figure:.1f}" for figure in np.median(rows, 0))


if __name__ == "__main__":
    main()
