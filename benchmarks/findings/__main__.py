"""Runs the repro of each defect on the given versions of JAX, records what it gives, and writes docs/findings.md."""

import click

from benchmarks.findings import outcomes, page
from benchmarks.findings.defects import Defect, defects_of, load_topics
from benchmarks.findings.standings import History


def _record(results: outcomes.Results, python: str, version: str, defects: list[Defect]) -> None:
    for repro, outcome in outcomes.measure(python, defects).items():
        results[repro][version] = outcome
    outcomes.save(results)
    click.echo(f"JAX {version}: ran {len(defects)} repros")


@click.command(help=__doc__)
@click.option("--python", "pythons", multiple=True, help="A Python with JAX, on which to run what has no result yet.")
@click.option("--between", multiple=True, help="A Python with JAX, on which to run only what it may be first to mend.")
@click.option("--again", is_flag=True, help="With --python, also run the repros that have a result.")
def main(pythons: tuple[str, ...], between: tuple[str, ...], again: bool) -> None:
    topics, recorded = load_topics(), outcomes.load()
    defects = defects_of(topics)
    results = {defect.repro: recorded.get(defect.repro, {}) for defect in defects}
    if len(results) < len(defects):
        raise click.ClickException("Two defects have the same repro.")
    try:
        for python in pythons:
            version = outcomes.jax_version(python)
            due = [defect for defect in defects if again or version not in results[defect.repro]]
            _record(results, python, version, due)
        for python in between:
            version, newest = outcomes.jax_version(python), outcomes.versions_in(results)[-1]
            histories = [History(defect, results[defect.repro], newest) for defect in defects]
            due = [history.defect for history in histories if history.could_be_mended_in(version)]
            _record(results, python, version, due)
        outcomes.save(results)
        page.PAGE.write_text(page.render(topics, results))
    except (OSError, RuntimeError, ValueError) as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
