"""Words the sentences of a measurement's reports, and formats its figures."""

import math
from collections.abc import Iterator

from difftest.commands.accuracy.records import FLUSHED, LAST_BIN, WRONG, Fault, Figures, Outcome, Sample, Series
from difftest.commands.accuracy.results import Measurement, Measurements, bin_edge
from difftest.report.plurals import plural

OUTCOMES = {
    Outcome.MEASURED: "measured",
    Outcome.RIGHT_NON_FINITE: "right NaN or infinity",
    Outcome.WRONG_NAN: "wrong NaN",
    Outcome.WRONG_INFINITY: "wrong infinity",
    Outcome.WRONG_ZERO_SIGN: "wrong sign of zero",
    Outcome.FLUSHED_INPUT: "flushed input",
    Outcome.FLUSHED_RESULT: "flushed result",
    Outcome.UNDEFINED: "undefined",
    Outcome.OUTSIDE_DOMAIN: "outside the domain",
    Outcome.NO_RESULT: "no result",
}
_SEVERAL = {
    Outcome.WRONG_NAN: "wrong NaNs",
    Outcome.WRONG_INFINITY: "wrong infinities",
    Outcome.WRONG_ZERO_SIGN: "wrong signs of zero",
    Outcome.FLUSHED_INPUT: "flushed inputs",
    Outcome.FLUSHED_RESULT: "flushed results",
    Outcome.NO_RESULT: "with no result",
}
_FAULTS = {
    "crash": "the backend crashed",
    "timeout": "the backend hung",
    "error": "the backend failed",
    "unsupported": "the backend doesn't support it",
    "spec": "its spec is at fault",
    "lost": "it was not finished",
}
_NOTHING = "-"


def ulps(error: float | None) -> str:
    if error is None:
        return _NOTHING
    return "0" if error == 0 else f"{error:.3f}" if error < 100 else f"{error:,.0f}" if error < 1e6 else f"{error:.2e}"


def maximum(figures: Figures) -> str:
    return f"{ulps(figures.max_ulp)} (disputed)" if figures.is_disputed else ulps(figures.max_ulp)


def percent(share: float | None) -> str:
    """Formats a share, without ever rounding it to 100% or 0%."""
    if share is None:
        return _NOTHING
    if share in (0, 1):
        return f"{share:.0%}"
    return "<0.001%" if share < 1e-5 else f"{min(share, 0.99999):.3%}"


def bin_name(number: int) -> str:
    if number == 0:
        return "correctly rounded"
    edge = bin_edge(min(number, LAST_BIN - 1)) or math.inf
    return f"{'>' if number == LAST_BIN else '≤'} {f'{edge:.0f}' if edge < 2**14 else f'2^{math.log2(edge):.0f}'}"


def series_name(series: Series, outputs: int) -> str:
    attrs = [f"{name} = {value}" for name, value in series.attrs.items()]
    return ", ".join(filter(None, [*attrs, f"output {series.output}" if outputs > 1 else "", series.part]))


def where(sample: Sample, measurement: Measurement) -> str:
    inputs = ", ".join(f"{name} = {value}" for name, value in sample.inputs.items())
    return f"{inputs} ({name})" if (name := series_name(sample.series, measurement.outputs)) else inputs


def mpmath_says(sample: Sample) -> str:
    if sample.mpmath == "disagrees" and sample.mpmath_ulps is not None:
        return f"says {ulps(sample.mpmath_ulps)} ULP"
    return sample.mpmath or _NOTHING


def apart(figures: Figures) -> str:
    """Lists the counts of the results that the maximum error leaves out."""
    outcomes = (*WRONG, *FLUSHED, Outcome.UNDEFINED, Outcome.OUTSIDE_DOMAIN, Outcome.NO_RESULT)
    counts = ((figures.count(outcome), outcome) for outcome in outcomes)
    return ", ".join(
        f"{count:,} {OUTCOMES[outcome] if count == 1 else _SEVERAL.get(outcome, OUTCOMES[outcome])}"
        for count, outcome in counts
        if count
    )


def name(measurement: Measurement) -> str:
    return f"{measurement.target.op} {measurement.target.dtype}"


def sentence(measurement: Measurement) -> str:
    figures = measurement.figures
    if figures.max_ulp is None:
        return "no error was measured"
    rounded = f"{percent(figures.correctly_rounded)} correctly rounded"
    disputed, values = " (disputed)" if figures.is_disputed else "", plural(measurement.values, "value")
    return f"largest error {ulps(figures.max_ulp)} ULP{disputed}, {rounded}, of {values}"


def verdict(results: Measurements) -> str:
    ops = {measurement.target.op for measurement in results if measurement.figures.compared}
    values = plural(sum(measurement.values for measurement in results), "value")
    done = (
        f"Measured {plural(len(ops), 'op')} on {values} in {results.clock:,.1f} s." if ops else "Nothing was measured."
    )
    if results.outcome != "complete":
        return f"{results.outcome.capitalize()}: the figures are partial. {done}"
    return f"{done} {len(results.unmeasured):,} could not be measured in full." if ops and results.unmeasured else done


def _fault(fault: Fault) -> str:
    ranges = (f"{name} = {a}" if a == b else f"{name} from {a} to {b}" for name, (a, b) in fault.between.items())
    inputs = f" on {plural(fault.values, 'value')}, {', '.join(ranges)}" if fault.values else ""
    return f"{_FAULTS[fault.kind]}{inputs}: {fault.message}"


def faults(results: Measurements) -> list[str]:
    lines = [results.ended.message] if results.ended and results.ended.message else []
    for measurement in results:
        if measurement.fault:
            lines.append(f"{name(measurement)}: {_fault(measurement.fault)}")
        elif measurement.coverage != "partial" and not measurement.figures.compared:
            lines.append(f"{name(measurement)}: every value is undefined, or outside the spec's domain.")
    return lines


def notes(results: Measurements) -> list[str]:
    lines = []
    if any(measurement.coverage == "sampled" for measurement in results):
        lines.append("A sampled maximum is a lower bound: a worse input may lie between the samples.")
    for measurement in results:
        lines += _notes_on(measurement)
    by_reason: dict[str, list[str]] = {}
    for what, reason in results.started.skipped.items():
        by_reason.setdefault(reason, []).append(what)
    return lines + [f"Skipped {', '.join(names)}: {reason}." for reason, names in by_reason.items()]


def _notes_on(measurement: Measurement) -> Iterator[str]:
    label, figures, target = name(measurement), measurement.figures, measurement.target
    if len(measurement.done) < target.tasks:
        yield f"{label} is partial: {len(measurement.done):,} of {plural(target.tasks, 'task')} ran."
    if measurement.truth == "float64" and target.dtype in ("float64", "complex128"):
        yield f"{label}: the reference is no wider than the op, so the figures include its errors."
    if figures.corrected:
        yield f"{label}: mpmath corrected the reference on {plural(figures.corrected, 'value')}."
    if figures.is_disputed:
        yield f"{label}: the reference is wrong on too many values to correct. Trust only mpmath's column."
