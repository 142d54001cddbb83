"""Runs the audit and prints its tables: python -m benchmarks.audit"""

import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor

import click
from threadpoolctl import threadpool_limits

from benchmarks.audit import summary, targets
from difftest.oracle.outcomes import Outcome
from difftest.spec.loader import select


@click.command()
@click.argument("ops", nargs=-1)
@click.option("--seed", default=1, show_default=True)
@click.option("--mode", default="jit", show_default=True)
@click.option("--other-dtypes", default=1, show_default=True, help="How many dtypes an op gets besides float32.")
@click.option("--every", default=1, show_default=True, help="Take only every Nth op.")
@click.option("--worst", default=20, show_default=True, help="How many targets to list.")
@click.option("--jobs", default=os.cpu_count())
def main(ops: tuple[str, ...], seed: int, mode: str, other_dtypes: int, every: int, worst: int, jobs: int) -> None:
    """Audits OPS, or the whole catalog. Exits 1 if a value that is wrong beyond rounding has passed."""
    streams = list(targets.streams(select(list(ops)).specs[::every], mode, seed, other_dtypes))
    with (
        ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), threadpool_limits, (1,)) as pool,
        click.progressbar(pool.map(targets.audit_in_a_worker, streams), len(streams), file=sys.stderr) as results,
    ):
        audited = {" ".join(stream.key): counts for stream, counts in zip(streams, results, strict=True)}
    click.echo("\n".join(summary.lines(audited, worst)))
    sys.exit(any(counts.beyond_rounding[Outcome.PASS] for counts in audited.values()))


if __name__ == "__main__":
    main()
