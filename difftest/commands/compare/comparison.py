"""What changed between two runs: what broke, what was fixed, and what became less or more accurate."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TypeAlias

from scipy.stats import hypergeom

from difftest.records import Finding, Key, Symptom
from difftest.runs.results import Results
from difftest.runs.tally import Tally

_TIMES_WORSE = 8
_SIGNIFICANCE = {True: 0.01, False: 0.0001}
"""The significance level for a change in accuracy, by whether the runs drew the same cases."""


@dataclass(frozen=True)
class Slide:
    """A change in a target's accuracy. Each side is the worst error of a case in ULP, rounded up to a power of two."""

    key: Key
    before: float
    after: float


@dataclass
class Comparison:
    """The differences between two runs."""

    same_cases: bool
    shared: int = 0
    """How many ops, dtypes and modes both runs have cases of."""
    broke: list[Finding] = field(default_factory=list)
    worse: list[tuple[Finding, Finding]] = field(default_factory=list)
    fixed: list[Finding] = field(default_factory=list)
    unchanged: list[Finding] = field(default_factory=list)
    less_accurate: list[Slide] = field(default_factory=list)
    more_accurate: list[Slide] = field(default_factory=list)
    withdrawn: list[Key] = field(default_factory=list)
    """The targets that ran before, and are now unsupported."""
    unjudged: dict[Key, Tally] = field(default_factory=dict)
    """The targets that were checked before, and now are mostly unjudged or compare nothing, with their later counts."""
    only_before: list[Key] = field(default_factory=list)
    only_after: list[Key] = field(default_factory=list)


_Groups: TypeAlias = dict[tuple[Symptom, tuple[str, ...]], list[Finding]]
"""Findings by their symptom, and for a graph also by its ops."""


def _by_symptom(results: Results) -> dict[Key, _Groups]:
    found: defaultdict[Key, _Groups] = defaultdict(dict)
    for finding in results.findings:
        found[finding.key].setdefault((finding.symptom, finding.primitives or finding.graph), []).append(finding)
    return dict(found)


def compare(before: Results, after: Results) -> Comparison:
    requests = [(results.started.options.seed, results.started.options.draws) for results in (before, after)]
    comparison = Comparison(same_cases=requests[0] == requests[1])
    earlier, later = _by_symptom(before), _by_symptom(after)
    for key in before.by_target | after.by_target:
        old, new = before.by_target.get(key), after.by_target.get(key)
        if old and new and old.cases and new.cases:
            comparison.shared += 1
            is_unchecked = new.is_mostly_unjudged or key in after.undecided
            if is_unchecked and old.decided and not old.is_mostly_unjudged:
                comparison.unjudged[key] = new
                if key not in later:  # A finding isn't fixed by elements that can no longer be judged.
                    continue
            _compare_findings(comparison, earlier.get(key, {}), later.get(key, {}))
            chance = _SIGNIFICANCE[comparison.same_cases]
            if slide := _slide(old.accuracy, new.accuracy, chance):
                comparison.less_accurate.append(Slide(key, *slide))
            elif slide := _slide(new.accuracy, old.accuracy, chance):
                comparison.more_accurate.append(Slide(key, *reversed(slide)))
        elif old and old.cases:
            (comparison.withdrawn if new and new.unsupported else comparison.only_before).append(key)
        elif new and new.cases:
            comparison.only_after.append(key)
            # A wrong result is worse than a refusal to give one.
            found = (finding for findings in later.get(key, {}).values() for finding in findings)
            comparison.broke += [finding for finding in found if old and old.unsupported and finding.kind == "mismatch"]
    return comparison


def _compare_findings(comparison: Comparison, earlier: _Groups, later: _Groups) -> None:
    # A mismatch isn't fixed by a backend that now gives no result at all.
    gives_results = all(symptom.kind == "mismatch" or graph or (symptom, graph) in earlier for symptom, graph in later)
    comparison.fixed += [
        finding for group in earlier if group not in later and gives_results for finding in earlier[group]
    ]
    for group, findings in later.items():
        if group not in earlier:
            comparison.broke += findings
            continue
        old, new = max(earlier[group], key=attrgetter("excess")), max(findings, key=attrgetter("excess"))
        if comparison.same_cases and new.excess > _TIMES_WORSE * max(old.excess, 1):
            comparison.worse.append((old, new))
        else:
            comparison.unchanged += findings


def _slide(good: Counter[int], bad: Counter[int], chance: float) -> tuple[float, float] | None:
    """Returns the typical errors on each side, if `bad` often reaches one that `good` seldom gets a quarter of.

    A rare large error on an ill-conditioned input is luck. So the counts must also pass Fisher's exact test.
    """
    for power in sorted((power for power in bad if power >= 3 and good), reverse=True):
        few, many = _at_least(good, power - 2), _at_least(bad, power)
        luck = hypergeom.sf(many - 1, good.total() + bad.total(), bad.total(), few + many)
        if many / bad.total() >= 2 * few / good.total() and luck < chance:
            # At the rank of the middle one of those cases.
            share = many / 2 / bad.total()
            return _ulps_at(good, share), _ulps_at(bad, share)
    return None


def _at_least(counts: Counter[int], power: int) -> int:
    return sum(count for reached, count in counts.items() if reached >= power)


def _ulps_at(counts: Counter[int], share: float) -> float:
    return float(2 ** max(power for power in counts if _at_least(counts, power) >= share * counts.total()) / 2)
