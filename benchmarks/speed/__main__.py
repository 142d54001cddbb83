"""Runs the speed benchmark and prints its table: python -m benchmarks.speed"""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import click

from benchmarks.speed.parts import PARTS, rows_of


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--part", "parts", multiple=True, type=click.Choice(list(PARTS)), help="Default: all.")
def main(seed: int, parts: tuple[str, ...]) -> None:
    click.echo("| Measure | difftest | Against | Ratio |\n|---|--:|--:|--:|")
    for part in parts or PARTS:
        # In a fresh process, since JAX's threads stay on the cores that they started with.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
            for what, first, second in executor.submit(rows_of, part, seed).result():
                click.echo(f"| {what} | {_figure(first)} | {_figure(second)} | {_figure(first / second)} |")


if __name__ == "__main__":
    main()
