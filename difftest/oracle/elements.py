"""Judges the elements of one output. Cheap tests come first, and each later one sees only what is left."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.oracle import arbiter, bounds, explanations, mismatches, zeros
from difftest.oracle.explanations import Explanation
from difftest.oracle.mismatches import Conviction
from difftest.oracle.suspects import Rules, Suspects, finite_size
from difftest.oracle.verdict import Known, Verdict
from difftest.records import Symptom, TruthFrom
from difftest.reference.evaluation import Truth

_BATCH = 8192
_KNOWN_SAMPLE = 64
_ARBITRATED = 6
_SPOT_CHECKS = 1
_ALL_CHECKED_UP_TO = 4096


class Examination:
    def __init__(
        self, truth: Truth, rules: Rules, got: Array, verdict: Verdict, known: Known | None, *, is_example: bool
    ) -> None:
        self.known = known
        self.reference = truth.reference
        self.rules = rules
        self.got = got
        self.verdict = verdict
        self.is_example = is_example
        mask = truth.undefined[rules.output]
        self.defined = np.ones(got.size, bool) if mask is None else ~mask.reshape(-1)
        self.informative = self.defined.copy()
        self.failing: list[Conviction] = []

    def run(self, target: Array, source: TruthFrom) -> None:
        self.target, self.source = self._as_compared(target), source
        got, rounded = self.got.reshape(-1), self._rounded(self.target).reshape(-1)
        differing = self.defined & ~numbers.identical(got, rounded)
        if not self.rules.is_discrete:
            self.informative &= np.isfinite(rounded)
        if differing.any():
            self._examine_all(self._suspects(np.flatnonzero(self._without_complex_specials(differing))))
        if source == "against" and not self.rules.excuses and not self.rules.is_discrete:
            self._check_zeros(got, rounded)
        if source == "numpy" and self.rules.elementwise and not (self.rules.is_discrete or self.rules.is_derivative):
            self._check_zeros(got, rounded)
            if self.rules.has_arbiter:
                self._spot_check()
        if not self.rules.is_discrete and self.informative.any():
            self.verdict.worst_ulps = max(self.verdict.worst_ulps or 0, self._worst_ulps(differing & self.informative))
        self.verdict.compared += int(self.defined.sum())
        self.verdict.undefined += int((~self.defined).sum())
        self.verdict.informative += int(self.informative.sum())
        self.verdict.mismatches += mismatches.collect(self.failing, self.reference, self.got, self.target)

    def _worst_ulps(self, chosen: Array) -> float:
        assert self.rules.precision is not None
        truth = self.target.reshape(-1)[chosen]
        errors = finite_size(numbers.cast(self.got.reshape(-1)[chosen], truth.dtype) - truth)
        sizes = truth if self.rules.elementwise else finite_size(self.target).max()
        return float(min((errors / self.rules.precision.ulp(sizes)).max(initial=0), 1e300))

    def _as_compared(self, target: Array) -> Array:
        """In a dtype in which the difference from the backend's output can be taken."""
        if not self.rules.is_discrete:
            is_wide = dtypes.is_inexact(target.dtype) and dtypes.real_of(target.dtype).itemsize > 8
            real = np.dtype(np.longdouble if is_wide or target.dtype.kind in "iu" else np.float64)
            return numbers.cast(target, dtypes.like(self.got.dtype, dtypes.like(target.dtype, real)))
        formula = self.reference.formula
        if formula.program.output_dtype(self.rules.output) is not None and not formula.meaning.compare:
            return numbers.cast(target, self.got.dtype)
        return numbers.cast(target, dtypes.FLOAT64) if dtypes.is_extended(target.dtype) else target

    def _rounded(self, target: Array) -> Array:
        if self.rules.is_discrete or self.rules.precision is None:
            return target
        real = self.rules.precision.dtype
        return numbers.cast(target, dtypes.like(target.dtype, real))

    def _without_complex_specials(self, differing: Array) -> Array:
        """C lets inf + nan j stand for any complex infinity, and XLA promises no more than that.

        NumPy's own complex arithmetic turns an infinite input into NaN where C gives a limit, so that is no
        truth. And where neither part of an input is finite, StableHLO's own tests expect NaN in place of C's limit.
        """
        is_complex = dtypes.is_complex(self.target.dtype)
        if self.rules.is_discrete or not (self.rules.elementwise and self.rules.excuses and is_complex):
            return differing
        some_part, no_part = np.zeros(self.target.shape, bool), np.zeros(self.target.shape, bool)
        for name in self.reference.formula.used_inputs:
            values = self.reference.inputs[name]
            some_part |= ~np.isfinite(values)
            no_part |= ~np.isfinite(values.real) & ~np.isfinite(values.imag)
        has_nan, neither_finite = np.isnan(self.target), ~np.isfinite(self.target) & ~np.isfinite(self.got)
        is_special = (neither_finite & (has_nan | some_part)) | (has_nan & some_part) | (no_part & np.isnan(self.got))
        special = differing & is_special.reshape(-1)
        self._note(explanations.COMPLEX_SPECIAL, np.flatnonzero(special))
        return np.asarray(differing & ~special)

    def _suspects(self, elements: Array) -> Suspects:
        rules, imaginary = self.rules, None
        got = self.got.reshape(-1)[elements]
        if not rules.is_discrete:
            got = numbers.cast(got, self.target.dtype)
        truth = self.target.reshape(-1)[elements]
        if rules.elementwise and not rules.normwise and dtypes.is_complex(truth.dtype):
            imaginary = np.tile([False, True], len(elements))
            elements = np.repeat(elements, 2)
            got, truth = (np.stack([side.real, side.imag], -1).reshape(-1) for side in (got, truth))
        suspects = Suspects(rules, self.reference, elements, elements, imaginary, got, truth, truth, self.source)
        return replace(suspects, bound=bounds.least_bound(rules, suspects.size_of(self.target)))

    def _note(self, explanation: str, elements: Array) -> None:
        if len(elements):
            self.verdict.explained[explanation] += len(np.unique(elements))
            self.informative[elements] = False

    def _unexplained(self, suspects: Suspects, tests: tuple[Explanation, ...]) -> Suspects:
        suspects = suspects.keep(~suspects.near(suspects.truth))
        for explanation in tests if self.rules.excuses else ():
            if len(suspects) and self.rules.precision is not None and explanation.is_open_to(self.rules.numerics):
                explained = explanation.test(suspects, self.rules.precision)
                self._note(explanation.name, suspects.elements[explained])
                suspects = suspects.keep(~explained)
        return suspects

    def _examine_all(self, suspects: Suspects) -> None:
        suspects = self._unexplained(suspects, explanations.QUICK)
        if not self.rules.elementwise:
            self._convict(self._examine(suspects))
            return
        # Widening a bound only makes an error count for less, so what an entry accepts now it would accept then.
        for _, entry, group in self._sorted(suspects):
            batches = -(-len(group) // (_BATCH if entry is None else _KNOWN_SAMPLE))
            for batch in range(batches):
                is_new = self._convict(self._examine(group.keep(np.arange(batch, len(group), batches))))
                # Once one batch has shown the defect, the others would only add to a count.
                if is_new or (entry is not None and batches > 1):
                    self.informative[group.elements] = False
                    break

    def _sorted(self, suspects: Suspects, symptom: Symptom | None = None) -> Iterator[Conviction]:
        """By symptom, and by the entry of the baseline that accepts them."""
        for own, group in [(symptom, suspects)] if symptom else mismatches.by_symptom(suspects):
            if self.known is None:
                yield Conviction(own, None, group)
                continue
            inputs = self.reference.at(group.elements).inputs if self.rules.elementwise else {}
            entries = self.known(own, inputs, self.target.reshape(-1)[group.elements], mismatches.errors_of(group))
            for entry in np.unique(entries).tolist():
                yield Conviction(own, None if entry < 0 else entry, group.keep(entries == entry))

    def _examine(self, suspects: Suspects) -> Suspects:
        """Those that no bound and no explanation clears."""
        if not len(suspects):
            return suspects
        suspects = bounds.widen(suspects)
        if self.rules.is_auto and not self.rules.is_discrete:
            self.informative[suspects.elements[suspects.bound > self._scale(suspects) / 2]] = False
        return self._unexplained(suspects, explanations.THOROUGH)

    def _scale(self, suspects: Suspects) -> Array:
        """In a reduction, an element that cancels to nothing is still a test if its neighbours are large."""
        own = finite_size(suspects.truth)
        return own if self.rules.elementwise else np.maximum(own, np.median(finite_size(self.target)))

    def _convict(self, suspects: Suspects) -> bool:
        """Records failures, after mpmath has had its say on the worst and a few others. True if any is new."""
        before = len(self.failing)
        for symptom, entry, group in self._sorted(suspects):
            if self.rules.has_arbiter and group.truth_from == "numpy":
                group = self._arbitrate(group)
            if len(group):
                self.failing.append(Conviction(symptom, entry, group))
        return any(own.entry is None for own in self.failing[before:])

    def _arbitrate(self, group: Suspects) -> Suspects:
        """Gives those on which NumPy stands. Where it falls, the backend is judged again by mpmath's value."""
        count = len(group) if self.is_example else min(len(group), _ARBITRATED)
        asked = mismatches.worst_first(group)[np.linspace(0, len(group) - 1, count).round().astype(int)]
        heard = group.keep(asked)
        heard = self._unexplained(heard, explanations.BY_MPMATH)
        disputed, retried = arbiter.overruled(heard)
        if len(heard) == count and not disputed.any():
            return group
        remaining = self._examine(self._unexplained(retried, explanations.QUICK))
        self._convict(remaining)
        cleared = retried.elements[self.informative[retried.elements] & ~np.isin(retried.elements, remaining.elements)]
        if len(cleared):
            self.verdict.explained[explanations.REFERENCE_WRONG] += len(np.unique(cleared))
        # NumPy can't be trusted for the ones that mpmath was not asked about.
        self.informative[np.setdiff1d(group.elements, heard.elements)] = False
        return heard.keep(~disputed)

    def _spot_check(self) -> None:
        """Both sides can share an error."""
        passed = self.defined.copy()
        for *_, group in self.failing:
            passed[group.elements] = False
        candidates = np.flatnonzero(passed & ~np.isnan(self.target).reshape(-1))
        count = _ALL_CHECKED_UP_TO if self.is_example else _SPOT_CHECKS
        if len(candidates) > count:
            candidates = candidates[((np.arange(count) + 0.618) * len(candidates) / count).astype(int)]
        suspects = self._suspects(candidates)
        suspects = suspects.keep(suspects.near(suspects.truth) | self.rules.is_auto)
        if len(suspects):
            _, retried = arbiter.overruled(suspects)
            self._convict(self._examine(self._unexplained(retried, explanations.QUICK)))

    def _check_zeros(self, got: Array, rounded: Array) -> None:
        by_modulus = dtypes.is_complex(rounded.dtype) and (self.rules.normwise or not self.rules.elementwise)
        if self.rules.tolerance.kind == "close" or by_modulus:
            return
        flipped = np.zeros(got.size, bool)
        for own, true in zip(numbers.parts(got), numbers.parts(rounded), strict=False):
            flipped |= (own == 0) & (true == 0) & (np.signbit(own) != np.signbit(true))
        elements = np.flatnonzero(flipped & self.defined & np.isfinite(rounded) & np.isfinite(got))
        if len(elements):
            suspects = self._suspects(elements[:: -(-len(elements) // _BATCH)])
            suspects = suspects.keep((suspects.got == 0) & (np.signbit(suspects.got) != np.signbit(suspects.truth)))
            suspects = suspects.keep(self._rounded(suspects.truth) == 0)
            suspects = suspects.keep(zeros.is_settled(suspects)) if self.rules.excuses else suspects
            if self.rules.excuses and not self.rules.numerics.signed_zero:
                self._note(explanations.NO_SIGNED_ZERO, suspects.elements)
            elif len(suspects):
                self.failing += self._sorted(suspects, Symptom.ZERO_SIGN)
