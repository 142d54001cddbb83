"""Finds the work that a run counted on and did not check, so that it can't pass in silence."""

from collections.abc import Mapping

from difftest.records import EMPTY_ARRAYS, Key, Started
from difftest.runs.tally import Tally, Totals

_PROGRAMS_TO_TELL = 4


def why_unchecked(op: str, by_target: Mapping[Key, Tally], started: Started, *, is_timed: bool) -> str | None:
    """Returns why an op compared nothing, or None if it did or may be excused."""
    tallies = by_target.values()
    totals, drawn = Totals.of(tallies), sum(tally.drawn for tally in tallies)
    # An example may well be about a NaN. Random draws that give nothing else check nothing.
    if totals.informative or (totals.elements and not drawn):
        return None
    if is_timed and drawn < _PROGRAMS_TO_TELL and op not in started.skipped:
        return None
    if totals.elements:
        return "every element was NaN, infinite, explained or too ill-conditioned to tell"
    if any(tally.why_unsupported for tally in tallies):
        return why_unsupported(by_target, started)
    if totals.cases:
        return "every element was undefined" if totals.undefined else "every output was empty"
    if skipped := next((tally.why_skipped for tally in tallies if tally.why_skipped), None):
        return f"no mode that was asked for applies: {skipped[1]}" if op in started.named else None
    return started.skipped.get(op, "it was not reached")


def why_unsupported(by_target: Mapping[Key, Tally], started: Started) -> str | None:
    """Returns the backend's words on an op of which it compared nothing, unless a baseline has a say."""
    refusal = next((tally.why_unsupported for tally in by_target.values() if tally.why_unsupported), None)
    # A baseline says for each target whether it must be supported.
    if refusal is None or started.request.baseline or any(tally.elements for tally in by_target.values()):
        return None
    return f"unsupported: {refusal[1].splitlines()[0]}"


def unexpected_gaps(by_target: Mapping[Key, Tally], started: Started) -> dict[Key, str]:
    """Returns the targets of one op that are wholly unsupported, where nothing says that they may be."""
    support, request = started.support, started.request
    if support is None:  # An earlier release made the run, and its verdict stands.
        return {}
    dtypes_that_ran = {dtype for (_, dtype, _), tally in by_target.items() if tally.cases}

    def is_expected(op: str, dtype: str, mode: str) -> bool:
        if not request.baseline:
            return dtype not in dtypes_that_ran or not request.has_named_modes
        if support.working is not None:
            return dtype not in dtypes_that_ran and (op, dtype) not in support.working
        return (op, dtype, mode) in support.unsupported

    return {
        key: reason.splitlines()[0]
        for key, tally in by_target.items()
        if not tally.cases and (reason := refusal_in(tally)) and not is_expected(*key)
    }


def refusal_in(tally: Tally) -> str | None:
    """Returns the backend's words on a program that it doesn't support, unless only empty arrays are lacking."""
    reasons = (reason for _, reason in sorted(tally.unsupported_by_cause.values()))
    return next((reason for reason in reasons if not reason.startswith(EMPTY_ARRAYS)), None)
