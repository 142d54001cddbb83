"""The audit's figures. Each share is taken for each target, and then averaged over the targets."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean

from benchmarks.audit.corruptions import Counts
from difftest.oracle.outcomes import Outcome

WEAK = 0.8
"""A target is listed if fewer of its corruptions than this fail."""


def mean_share(answers: Iterable[Counter[Outcome]], outcome: Outcome) -> float:
    return fmean(counter[outcome] / counter.total() for counter in answers if counter)


def mean_unjudged(audited: Iterable[Counts]) -> float:
    """Returns the share of the real elements that are unjudged."""
    return fmean(counts.real_unjudged / counts.real for counts in audited if counts.real)


def lines(audited: Mapping[str, Counts], worst: int) -> Iterator[str]:
    """Yields the tables: the averages, and then the `worst` targets along with all the weak ones."""
    kinds = {
        "and by more than rounding can cause": [counts.beyond_rounding for counts in audited.values()],
        "whatever rounding can cause": [counts.gross for counts in audited.values()],
    }
    yield "| Off by over half the truth, | Targets | Values | Fail | Unjudged | Explained | Pass |"
    yield "|---|--:|--:|--:|--:|--:|--:|"
    for kind, answers in kinds.items():
        shares = " | ".join(f"{mean_share(answers, outcome):.2%}" for outcome in Outcome)
        yield f"| {kind} | {sum(map(bool, answers)):,} | {sum(map(Counter.total, answers)):,} | {shares} |"
    passes = {name: count for name, counts in audited.items() if (count := counts.beyond_rounding[Outcome.PASS])}
    yield f"\nPassed beyond rounding: {passes or 'none'}"
    yield f"Unjudged among the real elements: {mean_unjudged(audited.values()):.2%}"
    yield f"Targets with nothing to corrupt: {[name for name, counts in audited.items() if not counts.beyond_rounding]}"
    yield "\n| Target | Values | Fail | Unjudged | Explained | Real elements unjudged |"
    yield "|---|--:|--:|--:|--:|--:|"
    failing = {
        name: counts.beyond_rounding[Outcome.FAIL] / counts.beyond_rounding.total()
        for name, counts in audited.items()
        if counts.beyond_rounding
    }
    for rank, name in enumerate(sorted(failing, key=failing.__getitem__)):
        if rank < worst or failing[name] < WEAK:
            counts = audited[name]
            shares = " | ".join(f"{mean_share([counts.beyond_rounding], outcome):.0%}" for outcome in list(Outcome)[:3])
            yield f"| {name} | {counts.beyond_rounding.total():,} | {shares} | {mean_unjudged([counts]):.1%} |"
