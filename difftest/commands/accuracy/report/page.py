"""Renders a measurement's report.html."""

from pathlib import Path
from typing import Any

from difftest.commands.accuracy import binades
from difftest.commands.accuracy.records import Outcome
from difftest.commands.accuracy.report import sentences, tables
from difftest.commands.accuracy.results import Measurement, Measurements
from difftest.errors import Exit
from difftest.report.html import facts, names, page

_SCRIPTS = ("base.js", "controls.js", "plots.js", "theme.js", Path(__file__).with_name("accuracy.js"))
_TONES = {"exhaustive": "good", "sampled": "soft", "partial": "warn"}


def _pictures(measurement: Measurement) -> list[dict[str, Any]]:
    figures, pictures = measurement.figures, list[dict[str, Any]]()
    rows = [
        {
            "sign": place[0],
            "exponent": place[1],
            "ulps": binade.worst and float(f"{min(binade.worst.ulps or 0, 1e300):.4g}"),
            "share": sentences.percent(binade.correctly_rounded / binade.measured if binade.measured else None),
            "wrong": binade.wrong,
            "flushed": binade.flushed,
        }
        for key, binade in sorted(figures.binades.items())
        if (place := binades.sign_and_exponent(key))
    ]
    if rows:
        pictures.append({"kind": "binades", "input": measurement.target.inputs[0], "rows": rows})
    if total := figures.count(Outcome.MEASURED):
        counts = [figures.histogram.get(number, 0) for number in range(max(*figures.histogram, 3) + 1)]
        labels, shares = (
            list(map(sentences.bin_name, range(len(counts)))),
            [sentences.percent(n / total) for n in counts],
        )
        pictures.append({"kind": "errors", "labels": labels, "counts": counts, "shares": shares})
    return pictures


def _card(number: int, measurement: Measurement) -> dict[str, Any]:
    titled = {
        "The worst input of each of the worst binades": tables.worst(measurement),
        "What became of each value": tables.outcomes(measurement),
        "Each result": tables.series(measurement),
    }
    return {
        "id": f"op-{number}",
        "name": sentences.name(measurement),
        "names": [*names.of(measurement.target.op), measurement.target.dtype],
        "coverage": measurement.coverage,
        "tone": _TONES[measurement.coverage],
        "sentence": sentences.sentence(measurement),
        "pictures": page.packed_json(_pictures(measurement)),
        "tables": {title: table for title, table in titled.items() if table.rows},
    }


def render(results: Measurements) -> str:
    started = results.started
    known = facts.of_backend(results.backend) if results.backend else {}
    known |= {"Profile": started.options.backend.name} if started.options.backend.name else {}
    return page.render(
        Path(__file__).with_name("accuracy.html"),
        _SCRIPTS,
        headline=sentences.verdict(results),
        summary="Errors are in units in the last place (ULP) of the true value.",
        tone="soft" if results.exit_code is Exit.OK else "warn",
        exit_code=int(results.exit_code),
        facts=known | {"Seed": str(started.options.seed), "Started": f"{started.time}, difftest {started.version}"},
        command=started.command,
        faults=sentences.faults(results),
        notes=sentences.notes(results),
        overview=tables.overview(results),
        cards=[_card(number, measurement) for number, measurement in enumerate(results, 1)],
    )
