"""Tells which failures the last good backend has too. Those are old, and the others are regressions."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.expectations.baseline.matcher import NEW
from difftest.oracle.suspects import agree
from difftest.oracle.verdict import Sorter, Verdict, WrongElements
from difftest.program.batch import Outputs
from difftest.records import OLD, Symptom

_TIMES_WORSE = 4
"""An element that was wrong already has regressed if its error has grown by more than this factor."""
_JUST_AS_FAR = 1.25
"""An error that has grown by less than this factor is the old one, even if it has only now passed the bound."""


def marked_old(verdict: Verdict, symptoms: Collection[Symptom]) -> Verdict:
    """Marks the new failures that have one of these symptoms as shared by the last good backend."""
    mismatches = [
        replace(mismatch, entry=OLD) if mismatch.entry is None and mismatch.evidence.symptom in symptoms else mismatch
        for mismatch in verdict.mismatches
    ]
    return replace(verdict, mismatches=mismatches)


def sorter(in_baseline: Sorter, earlier: Outputs, *, had_failed: bool) -> Sorter:
    """Returns a sorter that gives OLD to the elements which the baseline lacks and the last good backend shares.

    `earlier` holds the last good backend's outputs as they are compared, and `had_failed` is the verdict on them.
    """

    def sort(wrong: WrongElements) -> Array:
        entries = in_baseline(wrong)
        return np.where((entries == NEW) & _is_shared(wrong, earlier, had_failed=had_failed), OLD, entries)

    return sort


def _is_shared(wrong: WrongElements, earlier: Outputs, *, had_failed: bool) -> Array:
    suspects = wrong.suspects
    before = earlier[suspects.rules.output].reshape(-1)[suspects.elements]
    if suspects.rules.is_discrete:
        return np.asarray(had_failed & ~numbers.identical(before, suspects.truth))
    before = suspects.part_of(numbers.cast(before, dtypes.like(before.dtype, np.dtype(np.longdouble))))
    is_same = numbers.identical(before, suspects.got)
    if wrong.symptom is Symptom.ZERO_SIGN:
        return np.asarray(is_same & (np.signbit(before) == np.signbit(suspects.got)))
    error, error_before = (
        np.nan_to_num(np.abs(side - suspects.truth), nan=np.inf, posinf=np.inf) for side in (suspects.got, before)
    )
    was_wrong = had_failed & ~agree(before, suspects.truth, suspects.bound, suspects.rules)
    was_as_far = np.isfinite(error_before) & (error <= _JUST_AS_FAR * error_before)
    return np.asarray(is_same | was_as_far | (was_wrong & (error <= _TIMES_WORSE * error_before)))
