"""Runs the project's gate on each mutant, and prints a table: python -m benchmarks.mutation"""

import tempfile
from pathlib import Path

import click

from benchmarks.mutation import mutants
from benchmarks.mutation.trials import Trial, check, trial
from difftest.commands.gate.results import GateResults, GateSummary

_GATE = Path(__file__).parents[2] / "records" / "gate.yaml"


def table(trials: list[Trial]) -> str:
    lines = ["| Fault | Mutants | Red | Named first | One headline |", "|---|--:|--:|--:|--:|"]
    for fault in [*sorted({each.mutant.fault for each in trials}), "all"]:
        chosen = [each for each in trials if fault in (each.mutant.fault, "all")]
        columns = [(each.red_targets > 0, each.is_named_first, each.headlines == 1) for each in chosen]
        counts = [len(chosen), *map(sum, zip(*columns, strict=True))]
        lines.append(f"| {fault} | {' | '.join(map(str, counts))} |")
    return "\n".join(lines)


def sound_results(gate: Path, chosen: list[mutants.Mutant], runs: tuple[Path, ...]) -> GateSummary:
    """Returns the results without a mutant. It checks the dtypes and modes that `runs` lack."""
    summary = GateSummary()
    for run in runs:
        summary.results |= GateResults.read(run).gate.results
    checked = {(dtype, mode) for _, dtype, mode in summary.results}
    for dtype, mode in sorted({(mutant.dtype, mutant.mode) for mutant in chosen} - checked):
        with tempfile.TemporaryDirectory() as folder:
            summary.results |= check(gate, Path(folder, "run"), ["--dtype", dtype, "--mode", mode]).gate.results
    if summary.red:
        raise click.ClickException(f"the gate is red without a mutant, in {' '.join(summary.red[0])}.")
    return summary


@click.command()
@click.argument("primitives", nargs=-1)
@click.option("--seed", default=1, show_default=True, help="It deals a fault to each primitive.")
@click.option("--file", "gate", default=_GATE, type=click.Path(path_type=Path), help="[default: the project's]")
@click.option("--sound", multiple=True, type=Path, help="The folder of a green check, to save running one.")
@click.option("--whole", is_flag=True, help="Also run the targets that don't use the primitive.")
def main(primitives: tuple[str, ...], seed: int, gate: Path, sound: tuple[Path, ...], whole: bool) -> None:
    chosen = [mutant for mutant in mutants.dealt(seed) if not primitives or mutant.primitive in primitives]
    summary, trials = sound_results(gate, chosen, sound), []
    for mutant in chosen:
        trials.append(found := trial(mutant, gate, summary, whole=whole))
        outcome = f"{found.red_targets} red, {found.headlines} headlines, suspects {', '.join(found.suspects[:3])}"
        click.echo(f"{mutant.primitive} {mutant.fault}: {outcome}", err=True)
    click.echo(table(trials))


if __name__ == "__main__":
    main()
