"""Joins the failures that share a symptom, in an order that doesn't depend on which worker finished first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from difftest.expectations.baseline import witnesses
from difftest.expectations.baseline.entry import Entry
from difftest.generate.stream import Stream
from difftest.program.program import Case
from difftest.records import Band, Failures, UnitDone, Witness


@dataclass(frozen=True)
class Group:
    """One symptom of one op, dtype and mode."""

    failures: Failures
    tried: dict[str, Counter[int]]


def _shrink_priority(witness: Witness) -> tuple[Any, ...]:
    """Returns a key that is least for the case that will shrink best: clear, and small unless one element will do."""
    element, excess = witness.evidence.element, witness.evidence.excess
    size = 0 if element and element.inputs and witness.size < 2**14 else witness.size.bit_length()
    return (
        witness.evidence.is_flaky,
        not witness.of_entry,
        0 < excess < 2,
        size,
        -min(excess, 1000),
        witness.size,
        witness.index,
        -1 if witness.draw is None else witness.draw,
    )


def _place(witness: Witness) -> tuple[Any, ...]:
    """Returns a key that sorts cases in the order in which they are drawn, with the examples before them."""
    return witness.draw is not None, witness.index, witness.draw or 0


def _order(failures: Failures) -> tuple[int, str]:
    return failures.worst.symptom.order, failures.cause


def by_cause(failures: Iterable[Failures]) -> list[Failures]:
    groups: defaultdict[tuple[int, str], list[Failures]] = defaultdict(list)
    for member in failures:
        groups[_order(member)].append(member)
    return [_joined(groups[key]) for key in sorted(groups)]


def _joined(failures: list[Failures]) -> Failures:
    names = dict.fromkeys(name for member in failures for name in member.bands)
    first = min(failures, key=lambda member: _place(member.first or member.witness))
    return Failures(
        error_map=first.error_map,
        first=first.first or first.witness,
        cases=sum(member.cases for member in failures),
        witness=min((member.witness for member in failures), key=_shrink_priority),
        worst=max((member.worst for member in failures), key=lambda evidence: (evidence.excess, repr(evidence))),
        entry=failures[0].entry,
        element_shares=sum(part.element_shares for part in failures),
        bands={name: Band.merged(member.bands.get(name, {}) for member in failures) for name in names},
    )


class Groups:
    """The groups of one op, dtype and mode so far. They take no more room as units are added."""

    def __init__(self) -> None:
        self.failures: dict[str, Failures] = {}
        self._tried: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def add(self, unit: UnitDone) -> None:
        for name, counts in unit.tried.items():
            self._tried[name].update(counts)
        for failures in unit.failures:
            self.failures[failures.cause] = (
                _joined([self.failures[failures.cause], failures]) if failures.cause in self.failures else failures
            )

    def group(self, cause: str) -> Group:
        return Group(self.failures[cause], {name: counts.copy() for name, counts in self._tried.items()})


def witnessed_case(stream: Stream, witness: Witness, known: Mapping[int, Entry] | None = None) -> Case:
    """Draws or reads the failing case of a group again."""
    if witness.ulps_per_step:
        stream = replace(stream, spec=stream.spec.held_to(witness.ulps_per_step))
    if known and witness.of_entry:
        return witnesses.case_of(stream.spec, known[witness.index])
    if witness.draw is None:
        return stream.example(witness.index, instead=witness.instead)
    return stream.case(stream.program(witness.index, instead=witness.instead), witness.index, witness.draw)
