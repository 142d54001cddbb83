"""Joins the failures that share a symptom, in an order that doesn't depend on which worker finished first."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from difftest.engine import bands
from difftest.records import Failures, UnitDone, Witness


@dataclass(frozen=True)
class Group:
    """One symptom of one op, dtype and mode."""

    failures: Failures
    tried: dict[str, Counter[int]]
    failing_dims: list[dict[str, Any]]


def _key(failures: Failures) -> tuple[int, str]:
    return failures.worst.symptom.order, failures.worst.cause


def _promise(witness: Witness) -> tuple[Any, ...]:
    """Least for the case that will shrink best: a clear failure, and a small one unless one element will do."""
    element, excess = witness.evidence.element, witness.evidence.excess
    size = 0 if element and element.inputs and witness.size < 2**14 else witness.size.bit_length()
    return 0 < excess < 2, size, -min(excess, 1000), witness.size, witness.index, witness.draw or 0


def by_cause(failures: Iterable[Failures]) -> list[Failures]:
    groups: defaultdict[tuple[int, str], list[Failures]] = defaultdict(list)
    for own in failures:
        groups[_key(own)].append(own)
    return [_joined(groups[key]) for key in sorted(groups)]


def _joined(failures: list[Failures]) -> Failures:
    names = dict.fromkeys(name for own in failures for name in own.bands)
    return Failures(
        cases=sum(own.cases for own in failures),
        witness=min((own.witness for own in failures), key=_promise),
        worst=max((own.worst for own in failures), key=lambda evidence: evidence.excess),
        bands={name: bands.merged(own.bands.get(name, {}) for own in failures) for name in names},
    )


def groups_of(units: Iterable[UnitDone]) -> list[Group]:
    """`units` are those of one op, dtype and mode."""
    ordered = sorted(units, key=lambda unit: (not unit.is_example, unit.index))
    tried: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for unit in ordered:
        for name, counts in unit.tried.items():
            tried[name].update(counts)
    return [
        Group(
            failures,
            dict(tried),
            [unit.dims for unit in ordered if _key(failures) in map(_key, unit.failures)],
        )
        for failures in by_cause(own for unit in ordered for own in unit.failures)
    ]
