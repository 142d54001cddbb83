"""Runs the detection benchmark and prints its table: python -m benchmarks.detection"""

import json
import multiprocessing
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from typing import TextIO

import click
from threadpoolctl import threadpool_limits

from benchmarks.detection.methods import METHODS
from benchmarks.detection.trials import KERNELS, Outcome, Trial, attempt
from difftest.spec import files


def _trials(methods: tuple[str, ...], seeds: range, baseline_seeds: int, pattern: str) -> Iterator[Trial]:
    kernels = [path.relative_to(KERNELS).with_suffix("").as_posix() for path in files.under(KERNELS)]
    for seed in seeds:
        for method in methods or METHODS:
            if method == "difftest" or seed < seeds.start + baseline_seeds:
                yield from (Trial(method, kernel, seed) for kernel in kernels if pattern in kernel)


def table(outcomes: list[Outcome]) -> str:
    sets = [f"{origin}/{label}" for label in ("planted", "sound") for origin in ("given", "own")]
    cells: defaultdict[tuple[str, str], list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        cells[outcome.method, outcome.kernel.rpartition("/")[0]].append(outcome)
    lines = [
        "| Method | Seeds | Bugs found, given | Bugs found, own | False alarms, given | False alarms, own | s |",
        "|---|--:|--:|--:|--:|--:|--:|",
    ]
    for method in dict.fromkeys(outcome.method for outcome in outcomes):
        of_method = [outcome for outcome in outcomes if outcome.method == method]
        counts = [(sum(o.found is not None for o in cells[method, name]), len(cells[method, name])) for name in sets]
        shares = [f"{red} of {total} ({red / total:.1%})" if total else "" for red, total in counts]
        seeds, seconds = len({o.seed for o in of_method}), sum(o.seconds for o in of_method) / len(of_method)
        lines.append(f"| {method} | {seeds} | {' | '.join(shares)} | {seconds:.1f} |")
    return "\n".join(lines)


def exceptions(outcomes: list[Outcome]) -> Iterator[str]:
    """Each kernel on which difftest was wrong, with the seeds."""
    wrong: defaultdict[str, list[int]] = defaultdict(list)
    for outcome in outcomes:
        if outcome.method == "difftest" and ("/sound/" in outcome.kernel) != (outcome.found is None):
            wrong[outcome.kernel].append(outcome.seed)
    for kernel, seeds in sorted(wrong.items()):
        yield f"{'False alarm on' if '/sound/' in kernel else 'Missed'} {kernel}, seeds {sorted(seeds)}"


@click.command()
@click.option("--seeds", default=20, show_default=True, type=click.IntRange(min=1))
@click.option("--first-seed", default=1, show_default=True)
@click.option("--baseline-seeds", default=2, show_default=True, help="How many of the seeds the baselines get.")
@click.option("--method", "methods", multiple=True, type=click.Choice(list(METHODS)), help="Default: all.")
@click.option("--kernels", "pattern", default="", help="Only those with this in their path, such as own/sound.")
@click.option("--log", type=click.File("a+"), default=os.devnull, help="Keeps each trial, and resumes from them.")
def main(seeds: int, first_seed: int, baseline_seeds: int, methods: tuple[str, ...], pattern: str, log: TextIO) -> None:
    trials = list(_trials(methods, range(first_seed, first_seed + seeds), baseline_seeds, pattern))
    log.seek(0)
    logged = [Outcome(**json.loads(line)) for line in log]
    done = {Trial(outcome.method, outcome.kernel, outcome.seed): outcome for outcome in logged}
    left = [trial for trial in trials if trial not in done]
    with ProcessPoolExecutor(os.cpu_count(), multiprocessing.get_context("spawn"), threadpool_limits, (1,)) as pool:
        results = zip(left, pool.map(attempt, left), strict=True)
        with click.progressbar(results, len(left), file=sys.stderr) as bar:
            for trial, outcome in bar:
                done[trial] = outcome
                print(json.dumps(asdict(outcome)), file=log, flush=True)
    outcomes = [done[trial] for trial in trials]
    click.echo("\n".join([table(outcomes), "", *exceptions(outcomes)]))


if __name__ == "__main__":
    main()
