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
import jax
import numpy as np

from benchmarks.kernels import flash, flash_np

HERE = Path(__file__).parent
_SIZES = ((256, 64), (448, 32), (640, 64), (832, 32), (1024, 64))
"""The tokens and the head size of the programs whose cost is the unit. They span the spec's range."""


def unit_seconds() -> float:
    """Returns the median cost of compiling the kernel once and evaluating its reference once, with JAX started."""
    seconds = []
    for tokens, size in _SIZES:
        q = np.random.default_rng(0).normal(size=(1, tokens, 2, size))
        arrays = [q.astype(jax.numpy.bfloat16)] * 3
        jax.clear_caches()
        start = time.monotonic()
        jax.jit(flash.attention).lower(*arrays).compile()
        flash_np.attention(q, q, q)
        seconds.append(time.monotonic() - start)
    return median(seconds)


def run(spec: Path | str, seed: int, *options: str) -> tuple[bool, float]:
    """Returns whether the command printed a failure, and the seconds from its start until then or until its end."""
    with tempfile.TemporaryDirectory() as folder:
        command = [
            sys.executable,
            "-m",
            "difftest",
            "run",
            str(spec),
            f"--seed={seed}",
            f"--out={folder}/run",
            *options,
        ]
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
    times: dict[str, list[float]] = {"planted": [], "sound": []}
    units, starts, is_right = [], [], True
    click.echo("| Kernel | Seeds with a finding | Median seconds |\n|---|--:|--:|")
    for spec in sorted(HERE.glob("*/*.yaml")):
        kind = spec.parent.name
        # The machine's speed wanders, so the unit is measured again beside each kernel.
        units.append(unit_seconds())
        starts.append(run("neg", 0, "--dtype=float32", "--programs=1", "--draws=1")[1])
        found, seconds = zip(*(run(spec, seed) for seed in range(1, seeds + 1)), strict=True)
        times[kind] += seconds
        is_right &= set(found) == {kind == "planted"}
        click.echo(f"| {kind} {spec.stem} | {sum(found)} of {seeds} | {median(seconds):.1f} |")
    unit, start = median(units), median(starts)
    click.echo(f"\nOne compile and one reference take {unit:.2f} s. A run of one trivial case takes {start:.2f} s.")
    for kind, what in {"planted": "The first finding", "sound": "A whole run of the sound kernel"}.items():
        seconds = median(times[kind])
        click.echo(f"{what}: {seconds / unit:.1f} times that, or {(seconds - start) / unit:.1f} without the start.")
    sys.exit(0 if is_right else 1)


if __name__ == "__main__":
    main()
