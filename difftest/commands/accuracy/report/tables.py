"""Builds the tables of text that the terminal, the summary and the page all show."""

import itertools
import math
from functools import reduce
from operator import add

from difftest.commands.accuracy import binades
from difftest.commands.accuracy.records import Binade, Outcome
from difftest.commands.accuracy.report import sentences
from difftest.commands.accuracy.results import Measurement, Measurements
from difftest.report.tables import Table

_MOST_RANGES = 12


def overview(results: Measurements) -> Table:
    rows: list[tuple[str, ...]] = []
    for measurement in results:
        figures = measurement.figures
        errors = sentences.maximum(figures), sentences.percent(figures.correctly_rounded)
        rows.append(
            (
                measurement.target.op,
                measurement.target.dtype,
                measurement.coverage,
                f"{measurement.values:,}",
                *errors,
                sentences.apart(figures),
            )
        )
    return Table(("op", "dtype", "coverage", "values", "max ULP", "correctly rounded", "counted apart"), rows)


def histogram(measurement: Measurement) -> Table:
    counts, total = measurement.figures.histogram, measurement.figures.count(Outcome.MEASURED)
    rows = [
        (sentences.bin_name(bin_number), f"{counts[bin_number]:,}", sentences.percent(counts[bin_number] / total))
        for bin_number in sorted(counts)
    ]
    return Table(("error in ULP", "results", "share"), list(rows))


def worst(measurement: Measurement, most: int | None = None) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            sentences.where(sample, measurement),
            str(sample.got),
            str(sample.truth),
            sentences.ulps(sample.ulps),
            sentences.mpmath_says(sample),
        )
        for sample in measurement.figures.worst[:most]
        if sample.ulps
    ]
    return Table(("worst inputs", "got", "truth", "ULP", "mpmath"), rows)


def outcomes(measurement: Measurement) -> Table:
    figures = measurement.figures
    rows: list[tuple[str, ...]] = []
    for outcome in (outcome for outcome in Outcome if figures.count(outcome)):
        example = ""
        if sample := figures.examples.get(outcome):
            example = f"{sentences.where(sample, measurement)}: expected {sample.expected}, got {sample.got}"
            example += f"; mpmath {sample.mpmath}" if sample.mpmath else ""
        rows.append((sentences.OUTCOMES[outcome], f"{figures.count(outcome):,}", example))
    return Table(("outcome", "results", "example"), rows)


def series(measurement: Measurement) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            sentences.series_name(series, measurement.outputs),
            sentences.maximum(figures),
            sentences.percent(figures.correctly_rounded),
            sentences.apart(figures),
        )
        for series, figures in measurement.series
    ]
    return Table(("result", "max ULP", "correctly rounded", "counted apart"), rows if len(rows) > 1 else [])


def by_binade(measurement: Measurement) -> Table:
    """Tabulates the errors by binade. Similar neighbours share a row, ever more loosely until the rows are few."""
    ranges: list[tuple[int, int, Binade]] = []
    for coarseness in range(12):
        ranges = _ranges(measurement.figures.binades, coarseness)
        if len(ranges) <= _MOST_RANGES:
            break
    rows: list[tuple[str, ...]] = [
        (
            binades.name_of(first) if last == first else f"{binades.name_of(first)} to {binades.name_of(last)}",
            sentences.ulps(binade.worst.ulps if binade.worst else None),
            sentences.percent(binade.correctly_rounded / binade.measured if binade.measured else None),
            *(f"{count:,}" if count else "" for count in (binade.wrong, binade.flushed)),
        )
        for first, last, binade in ranges
    ]
    return Table(
        (f"binades of {measurement.target.inputs[0]}", "max ULP", "correctly rounded", "wrong", "flushed"), rows
    )


def _ranges(by_key: dict[int, Binade], coarseness: int) -> list[tuple[int, int, Binade]]:
    def kind(binade: Binade) -> int:
        if binade.worst is None:
            return -1 if coarseness < 2 else 0
        doublings = int(2 * min(binade.worst.ulps or 0, 2**30) - 1e-9).bit_length()
        return math.ceil(doublings / (1 << coarseness))

    ranges = []
    for _, group in itertools.groupby(sorted(by_key), lambda key: kind(by_key[key])):
        keys = list(group)
        ranges.append((keys[0], keys[-1], reduce(add, (by_key[key] for key in keys))))
    return ranges


def details(measurement: Measurement, most_worst: int) -> list[Table]:
    tables = [
        series(measurement),
        histogram(measurement),
        worst(measurement, most_worst),
        by_binade(measurement),
        outcomes(measurement),
    ]
    return [table for table in tables if table.rows]
