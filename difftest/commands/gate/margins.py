"""Says whether a case did worse than its record, by more than another CPU's rounding accounts for."""

import math
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from difftest.commands.gate.records import CaseOutcome, Snapshot
from difftest.oracle.verdict import Mismatch
from difftest.records import Symptom

SKIPPED, UNSUPPORTED = "skipped", "unsupported"
NOT_RUN = (SKIPPED, UNSUPPORTED)
DEATHS = (Symptom.CRASH, Symptom.TIMEOUT)

_CLEAR_EXCESS = 2
"""An error of more than this many times its bound is past the bound however it is rounded."""
_TIMES_WORSE = 8
_TIMES_LESS_ACCURATE = 4
_LEAST_SLIDE = 4
"""An error of up to this many ULP is never a slide in accuracy."""
_LEAST_ULPS_PER_STEP = 2
_TIMES_WIDER = 1.5
_LEAST_SPREAD = 16
_LEAST_GROWTH, _GROWTH_OF_EXCUSED = 8, 0.25
_SHARE_OF_EXTREME_CASES, _LEAST_EXTREME_CASES = 0.2, 4
_ROUNDED = (Symptom.INACCURATE, Symptom.NAN, Symptom.INFINITY)
"""The symptoms that rounding can bring about or take away."""

_GRAVITY = {
    **dict.fromkeys(DEATHS, 5),
    **dict.fromkeys([Symptom.ERROR, Symptom.CHANGED_INPUT, Symptom.SHAPE, Symptom.DTYPE], 4),
    # Which of these an overflow ends in depends on whether a multiply and an add are fused.
    **dict.fromkeys([Symptom.NAN, Symptom.INFINITY], 3),
    **dict.fromkeys([Symptom.VALUE, Symptom.INACCURATE], 2),
    Symptom.ZERO_SIGN: 1,
}


def is_not_run(outcomes: Sequence[CaseOutcome]) -> bool:
    return any(outcome.symptom in NOT_RUN for outcome in outcomes)


def is_death(outcomes: Sequence[CaseOutcome]) -> bool:
    return any(outcome.symptom in DEATHS for outcome in outcomes)


def gave_a_result(outcomes: Sequence[CaseOutcome]) -> bool:
    """Whether a case passed, or had outputs of which only some elements were wrong."""
    return all(outcome.elements for outcome in outcomes)


def gave_no_output(outcomes: Sequence[CaseOutcome]) -> bool:
    """Whether a case was not run, or ended in an error, a crash or a timeout."""
    return is_not_run(outcomes) or (bool(outcomes) and all(Symptom(one.symptom).kind != "mismatch" for one in outcomes))


def outcomes_of(mismatches: Sequence[Mismatch]) -> tuple[CaseOutcome, ...]:
    """Sums up the failures of one case, over all its outputs."""
    outcomes = []
    for symptom in sorted({mismatch.evidence.symptom for mismatch in mismatches}, key=lambda symptom: symptom.order):
        alike = [mismatch for mismatch in mismatches if mismatch.evidence.symptom is symptom]
        elements = sum(mismatch.count for mismatch in alike if mismatch.evidence.element)
        error = max(mismatch.errors.max(initial=0) for mismatch in alike)
        outcomes.append(CaseOutcome(symptom.value, elements, rounded(error)))
    return tuple(outcomes)


def rounded(amount: float) -> float:
    return float(f"{min(round(amount, 2), 1e300):.2g}")


def regression(snapshot: Snapshot, case: str, mismatches: Sequence[Mismatch]) -> tuple[Mismatch, str] | None:
    """Returns the failure that makes a case red, and how it differs from the record."""
    recorded, worst_ulps = snapshot.outcomes_of(case), snapshot.ulps[1] if snapshot.ulps else 0
    mismatches = sorted(mismatches, key=lambda mismatch: mismatch.evidence.symptom.order)
    if not recorded:
        failures = (mismatch for mismatch in mismatches if not _was_as_near(mismatch, worst_ulps))
        return next(((mismatch, "passed, and now fails") for mismatch in failures), None)
    wrong = next((mismatch for mismatch in mismatches if mismatch.evidence.symptom.kind == "mismatch"), None)
    if wrong and gave_no_output(recorded):
        return wrong, f"gave no result ({recorded[0].symptom}), and now gives a wrong one"
    if is_not_run(recorded):
        deaths = (mismatch for mismatch in mismatches if mismatch.evidence.symptom in DEATHS)
        return next(((mismatch, f"was {recorded[0].symptom}, and now kills the backend") for mismatch in deaths), None)
    growths = ((mismatch, _growth(recorded, mismatch, mismatches)) for mismatch in mismatches)
    return next(((mismatch, growth) for mismatch, growth in growths if growth), None)


def _was_as_near(mismatch: Mismatch, worst_ulps: float) -> bool:
    """Whether a failure is only just past its bound, in a target whose passing cases came about as far."""
    element = mismatch.evidence.element
    is_slight = mismatch.evidence.symptom is Symptom.INACCURATE and mismatch.errors.max() <= _CLEAR_EXCESS
    return bool(is_slight and element and (element.ulps or 0) <= _CLEAR_EXCESS * worst_ulps)


def _growth(recorded: Sequence[CaseOutcome], mismatch: Mismatch, mismatches: Sequence[Mismatch]) -> str | None:
    symptom = mismatch.evidence.symptom
    as_grave = [outcome for outcome in recorded if _GRAVITY[Symptom(outcome.symptom)] >= _GRAVITY[symptom]]
    if any(not outcome.elements for outcome in as_grave):  # The whole case failed.
        return None
    if mismatch.evidence.element is None:
        return f"had the symptom '{recorded[0].symptom}', and now '{symptom}'"
    before = sum(outcome.elements for outcome in as_grave)
    now = sum(_clear_count(other) for other in mismatches if _GRAVITY[other.evidence.symptom] >= _GRAVITY[symptom])
    if _clear_count(mismatch) and now > before:
        return f"is this wrong in {now:,} of its elements, up from {before:,}"
    error = mismatch.errors.max(initial=0)
    error_before = next((outcome.error for outcome in recorded if outcome.symptom == symptom), math.inf)
    if error > _TIMES_WORSE * max(error_before, 1):
        return f"failed already, but its error is now {error / max(error_before, 1):,.3g} times as large"
    return None


def _clear_count(mismatch: Mismatch) -> int:
    """Returns how many elements fail by so much that they fail on any machine."""
    if mismatch.evidence.symptom is not Symptom.INACCURATE:
        return mismatch.count
    return round(mismatch.count * float(np.mean(mismatch.errors > _CLEAR_EXCESS)))


def may_be_known(snapshot: Snapshot, mismatch: Mismatch) -> bool:
    """Whether the target's record has a defect that other rounding could turn into this failure."""
    return mismatch.evidence.symptom in _ROUNDED and bool(_rounding_outcomes(snapshot.outcomes))


def has_spread(snapshot: Snapshot, now: Mapping[str, Sequence[CaseOutcome]]) -> bool:
    """Whether a target's failures, taken together, have outgrown what another machine makes of the recorded ones.

    Which elements an unstable formula gets wrong, and by how much, depends on where a multiply and an add are fused.
    """
    before, after = _rounding_outcomes(snapshot.outcomes), _rounding_outcomes(now)
    for gravity in {_GRAVITY[symptom] for symptom in _ROUNDED}:
        if _extent(after, gravity) > _TIMES_WIDER * _extent(before, gravity) + _LEAST_SPREAD:
            return True
    errors = {key: outcome.error for key, outcome in before.items() if key[1] == Symptom.INACCURATE}
    grown = sum(key in after and after[key].error > _TIMES_WORSE * max(error, 1) for key, error in errors.items())
    return grown > max(len(errors) / 2, 2)


def _rounding_outcomes(outcomes: Mapping[str, Sequence[CaseOutcome]]) -> dict[tuple[str, str], CaseOutcome]:
    return {(case, one.symptom): one for case, each in outcomes.items() for one in each if one.symptom in _ROUNDED}


def _extent(outcomes: Mapping[tuple[str, str], CaseOutcome], gravity: int) -> float:
    """Measures how widespread failures are. A case counts by the log of its wrong elements, so none dominates."""
    alike = (outcome for outcome in outcomes.values() if _GRAVITY[Symptom(outcome.symptom)] == gravity)
    return sum(math.log2(1 + outcome.elements) for outcome in alike)


def newly_excused(snapshot: Snapshot, now: Mapping[str, int]) -> list[str]:
    """Returns the cases in which more elements are explained or unjudged, the clearest first.

    It returns none if another CPU could account for the growth. Where a multiply and an add are fused, and the order
    of a sum, decide which steps overflow or underflow. So a few cases may change wholly, and more where many such are
    recorded. A case counts by the log of its elements, so that none dominates.
    """
    recorded = snapshot.excused
    growths = {case: math.log2((1 + count) / (1 + recorded.get(case, 0))) for case, count in now.items()}
    grown = [case for case, growth in growths.items() if growth > 0]
    allowed = _LEAST_GROWTH + _GROWTH_OF_EXCUSED * sum(math.log2(1 + count) for count in recorded.values())
    if sum(growths[case] for case in grown) <= allowed and not _are_many(now.keys() - recorded.keys(), snapshot):
        return []
    return sorted(grown, key=lambda case: (case in recorded, -growths[case]))


def seemingly_excused(snapshot: Snapshot, ulps: tuple[float, float] | None, shares: Mapping[str, float]) -> list[str]:
    """Does the work of `newly_excused` for a record of format 1, which doesn't count such elements.

    Narrow arithmetic that needs an explanation in most elements also brings the others near their bound. So the cases
    that are mostly explained are new if they are many, and the error of what still passes has slid.
    """
    errors = zip(snapshot.ulps or (), ulps or (math.inf, math.inf), strict=False)
    has_slid = any(now > accuracy_limit(before) for before, now in errors)
    cases = [case for case, share in shares.items() if share > 0.5]
    return sorted(cases, key=lambda case: -shares[case]) if has_slid and _are_many(cases, snapshot) else []


def _are_many(cases: Collection[str], snapshot: Snapshot) -> bool:
    """Whether there are more cases than the classes of extreme values could make up."""
    return len(cases) > max(_SHARE_OF_EXTREME_CASES * snapshot.cases, _LEAST_EXTREME_CASES)


def accuracy_limit(recorded_ulps: float) -> float:
    """Returns the error in ULP past which accuracy may have slid."""
    return max(_TIMES_LESS_ACCURATE * recorded_ulps, _LEAST_SLIDE)


def ulps_per_step(recorded_ulps: float) -> float:
    """Returns the allowance for `auto` that tells a slide from an unlucky rounding on an ill-conditioned input."""
    return max(recorded_ulps, _LEAST_ULPS_PER_STEP)
