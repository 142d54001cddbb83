"""The words for how many elements passed, were explained, were unjudged and failed, and for what went unchecked."""

from collections.abc import Mapping

import numpy as np

from difftest import dtypes
from difftest.errors import abbreviate
from difftest.records import Key
from difftest.records.failures import BandsByInput
from difftest.report.plurals import at_most, plural
from difftest.runs.coverage import Shortfall
from difftest.runs.results import Results
from difftest.runs.tally import Tally, Totals
from difftest.triage import regions

_MOST_LINES = 6


def elements(totals: Totals) -> str:
    """Returns words such as "900 elements (880 passed, 20 unjudged)"."""
    counts = {
        "passed": totals.passed,
        "explained": totals.explained.total(),
        "unjudged": totals.unjudged,
        "failed": totals.failed,
    }
    parts = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items() if count)
    return plural(totals.elements, "element") + (f" ({parts})" if parts and totals.counts_outcomes else "")


def _ranges(key: Key, by_input: BandsByInput) -> dict[str, str]:
    dtype = key[1] if dtypes.is_inexact(np.dtype(key[1])) else "float64"
    return {name: regions.describe_all(name, region, dtype) for name, region in sorted(by_input.items())}


def unjudged_where(key: Key, tally: Tally) -> dict[str, str]:
    """Returns, for each input, the ranges that hold its values where elements were unjudged."""
    return _ranges(key, tally.unjudged_bands)


def explained_where(key: Key, tally: Tally) -> str:
    return "; ".join(_ranges(key, tally.explained_bands).values())


def unjudged(key: Key, tally: Tally) -> str:
    """Returns words such as "20 of 900 elements, for x >= 3e12"."""
    where = "; ".join(unjudged_where(key, tally).values())
    count = f"{tally.unjudged:,} of {plural(tally.elements, 'element')}"
    return f"{count}, for {abbreviate(where, 200)}" if where else count


def unjudged_lines(by_target: Mapping[Key, Tally]) -> list[str]:
    """Returns a line for each of the targets with the largest shares of unjudged elements."""
    targets = [(key, tally) for key, tally in by_target.items() if tally.unjudged]
    targets.sort(key=lambda target: -target[1].unjudged / target[1].elements)
    return at_most([f"Unjudged: {' '.join(key)}: {unjudged(key, tally)}" for key, tally in targets], _MOST_LINES)


def undecided_lines(results: Results) -> list[str]:
    """Returns a line for each target that showed nothing, unless its op has been reported for that."""
    targets = ((key, why) for key, why in results.undecided.items() if key[0] not in results.unchecked)
    return at_most([f"Not checked: {' '.join(key)}: {why}." for key, why in targets], _MOST_LINES)


def shortfall_line(shortfall: Shortfall, results: Results) -> str:
    what = "too little could be judged" if shortfall.is_unjudged else "nothing was compared"
    what += f" in {shortfall.name}" if shortfall.kind in ("dtype", "mode") else ""
    ops = [shortfall.name] if shortfall.kind == "op" else list(results.started.specs)
    subject = f"{ops[0]}: {what}" if len(ops) == 1 else what[0].upper() + what[1:]
    return f"{subject}: {shortfall.reason}."
