"""Finds the work that a run counted on and did not check, so that it can't pass in silence."""

from collections.abc import Collection, Iterator, Mapping
from typing import Literal, NamedTuple

from difftest.records import EMPTY_ARRAYS, Key
from difftest.runs.started import Started
from difftest.runs.tally import Tally, Totals

_PROGRAMS_TO_TELL = 4


class Scope(NamedTuple):
    """A part of a run that has to be checked for the run to pass."""

    kind: Literal["op", "dtype", "mode", "run"]
    name: str
    tallies: Mapping[Key, Tally]
    is_named: bool = True
    """Whether the part was asked for by name. An op that a glob or a folder brought in was not."""


class Shortfall(NamedTuple):
    """A part of a run that was not checked."""

    kind: str
    name: str
    reason: str
    is_unjudged: bool = False
    """Whether most of its elements were unjudged. Otherwise it compared nothing."""


def scopes(started: Started, by_target: Mapping[Key, Tally]) -> Iterator[Scope]:
    """Yields the ops that were selected, the dtypes and modes that were named, and last the run as a whole."""
    by_op: dict[str, dict[Key, Tally]] = {op: {} for op in started.specs}
    for key, tally in by_target.items():
        by_op.setdefault(key[0], {})[key] = tally
    # A run of the catalog asks for no op in particular.
    for op in started.specs if started.options.targets else ():
        yield Scope("op", op, by_op[op], op in started.named)
    for name, members in started.named_dtypes.items():
        yield Scope("dtype", name, {key: tally for key, tally in by_target.items() if key[1] in members})
    for mode in started.named_modes:
        yield Scope("mode", mode, {key: tally for key, tally in by_target.items() if key[2] == mode})
    yield Scope("run", "", by_target)


def shortfall(
    scope: Scope, started: Started, found_in: Collection[Key], *, is_timed: bool, has_failed: bool
) -> Shortfall | None:
    """Returns why a scope counts as unchecked, if it does. `found_in` has the targets that have a finding."""
    totals = Totals.of(scope.tallies.values())
    if totals.is_mostly_unjudged:
        reason = f"{totals.unjudged:,} of {totals.elements:,} elements are unjudged"
        return Shortfall(scope.kind, scope.name, reason, is_unjudged=True)
    # A known crash is a case that was checked.
    if totals.decided or any(key in scope.tallies for key in found_in):
        return None
    drawn = sum(tally.drawn for tally in scope.tallies.values())
    # An example may well be about a NaN. Random draws that give nothing else check nothing.
    if totals.elements and not drawn:
        return None
    is_cut_short = is_timed and drawn < _PROGRAMS_TO_TELL and scope.name not in started.skipped
    if is_cut_short and (totals.elements or not scope.is_named):
        return None
    why = _why_nothing_was_compared(scope, started, has_failed=has_failed)
    return Shortfall(scope.kind, scope.name, why) if why else None


def _why_nothing_was_compared(scope: Scope, started: Started, *, has_failed: bool) -> str | None:
    tallies = scope.tallies.values()
    totals = Totals.of(tallies)
    if totals.elements or totals.cases:
        return why_undecided(totals, has_failed=has_failed)
    if any(tally.why_unsupported for tally in tallies):
        return why_unsupported(scope.tallies, started)
    if not all(tally.units for tally in tallies):
        return "it was not reached"
    if skipped := next((tally.why_skipped for tally in tallies if tally.why_skipped), None):
        subject = "the mode doesn't apply" if scope.kind == "mode" else "no mode that was asked for applies"
        return f"{subject}: {skipped[1]}" if scope.is_named else None
    if scope.kind == "op":
        return started.skipped.get(scope.name, "it was not reached")
    if scope.name in started.options.skip_dtypes:
        return "it is among the dtypes to skip"
    return "no op has examples in it" if started.options.programs == 0 else "none of the ops can be run in it"


def why_undecided(totals: Totals, *, has_failed: bool) -> str:
    """Returns why cases that ran showed nothing. `has_failed` says that some may have failed as a whole."""
    if totals.elements:
        return "every element was NaN, infinite, explained or unjudged"
    if totals.undefined:
        return "every element was undefined"
    return "every case failed as a whole or was empty" if has_failed else "every output was empty"


def why_unsupported(by_target: Mapping[Key, Tally], started: Started) -> str | None:
    """Returns the backend's words on targets of which it compared nothing, unless a baseline has a say."""
    refusal = next((tally.why_unsupported for tally in by_target.values() if tally.why_unsupported), None)
    # A baseline says for each target whether it must be supported.
    if refusal is None or started.options.baseline or any(tally.elements for tally in by_target.values()):
        return None
    return f"unsupported: {refusal[1].splitlines()[0]}"


def unexpected_gaps(by_target: Mapping[Key, Tally], started: Started) -> dict[Key, str]:
    """Returns the targets of one op that are wholly unsupported, where nothing says that they may be."""
    support, options = started.support, started.options
    if support is None:  # An earlier release made the run, and its verdict stands.
        return {}
    if not options.targets and not options.baseline:  # In a run of the catalog they are only listed.
        return {}
    dtypes_that_ran = {dtype for (_, dtype, _), tally in by_target.items() if tally.cases}

    def is_expected(op: str, dtype: str, mode: str) -> bool:
        if not options.baseline:
            return dtype not in dtypes_that_ran or not started.has_named_modes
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
