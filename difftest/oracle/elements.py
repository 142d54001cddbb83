"""Judges the elements of one output. Cheap tests come first, and each later one sees only what is left."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.oracle import arbiter, bounds, explanations, mismatches, zeros
from difftest.oracle.explanations import Explanation
from difftest.oracle.linear import Terms
from difftest.oracle.mismatches import FailingElements
from difftest.oracle.screen import Screen
from difftest.oracle.suspects import Rules, Suspects, finite_size
from difftest.oracle.verdict import Sorter, Verdict, WrongElements
from difftest.records import Symptom
from difftest.reference.evaluation import Truth
from difftest.reference.formula import Formula

BATCH = 8192
"""Of more suspects than this, only a sample is examined once it has shown a defect."""
_KNOWN_SAMPLE = 64
_ARBITRATED = 6
_CASES_FOR_A_LIBRARY_CHECK = 16
_SCALE_SAMPLE = 2048
_ALL_CHECKED_UP_TO = 4096


def as_compared(target: Array, got: Array, rules: Rules, formula: Formula) -> Array:
    """Returns the target in a dtype in which its difference from the backend's output can be taken."""
    if not rules.is_discrete:
        is_wide = dtypes.is_inexact(target.dtype) and dtypes.real_of(target.dtype).itemsize > 8
        real = np.dtype(np.longdouble if is_wide or target.dtype.kind in "iu" else np.float64)
        return target.astype(dtypes.like(got.dtype, dtypes.like(target.dtype, real)), copy=False)
    if formula.program.output_dtype(rules.output) is not None and not formula.meaning.compare:
        return numbers.cast(target, got.dtype)
    return numbers.cast(target, dtypes.FLOAT64) if dtypes.is_extended(target.dtype) else target


class Examination:
    """Judges the elements of one output, and adds the result to a verdict."""

    def __init__(self, truth: Truth, rules: Rules, got: Array, verdict: Verdict, sorter: Sorter | None) -> None:
        self.sorter = sorter
        self.source = truth.origin
        self.reference = truth.reference
        self.cases = truth.cases
        self.rules = rules
        self.got = got
        self.verdict = verdict
        mask = truth.undefined[rules.output]
        self.defined = np.ones(got.size, bool) if mask is None else ~mask.reshape(-1)
        self.failing: list[FailingElements] = []
        self.explained = np.zeros(got.size, bool)
        self.unjudged = np.zeros(got.size, bool)

    def run(self, target: Array) -> None:
        self.target = as_compared(target, self.got, self.rules, self.reference.formula)
        rows = self.cases, self.got.size // self.cases
        screen = Screen(self.got.reshape(rows), self.target.reshape(rows), self.rules)
        got, rounded = screen.got.reshape(-1), screen.rounded.reshape(-1)
        self.informative = self.defined & screen.finite.reshape(-1)
        if (doubtful := self.defined & screen.doubtful.reshape(-1)).any():
            self._examine_all(self._suspects(np.flatnonzero(self._without_complex_specials(doubtful))))
        if self.source == "against" and not self.rules.excuses and not self.rules.is_discrete:
            self._check_zeros(got, rounded)
        if (
            self.source == "numpy"
            and self.rules.elementwise
            and not (self.rules.is_discrete or self.rules.is_derivative)
        ):
            self._check_zeros(got, rounded)
            if self.rules.has_arbiter:
                self._spot_check()
        compared = int(np.count_nonzero(self.defined))
        self.verdict.count(compared, self.informative, screen.worst_ulps(self.informative.reshape(rows)))
        self.verdict.undefined += got.size - compared
        for failure in self.failing:
            self.informative[failure.suspects.elements] = False
            self.unjudged[failure.suspects.elements] = False
        self.unjudged &= ~self.explained
        self.verdict.excused = self.verdict.excused + (self.explained | self.unjudged).reshape(rows).sum(1)
        if len(unjudged := np.flatnonzero(self.unjudged)):
            self.verdict.unjudged += len(unjudged)
            where = self.reference.at(unjudged) if self.rules.elementwise else self.reference
            self.verdict.unjudged_inputs.append(where.inputs)
        self.verdict.right += int(np.count_nonzero(self.informative))
        self.verdict.mismatches += mismatches.collect(self.failing, self.reference, self.got, self.target)

    def _rounded(self, target: Array) -> Array:
        if self.rules.is_discrete or self.rules.precision is None:
            return target
        real = self.rules.precision.dtype
        return numbers.cast(target, dtypes.like(target.dtype, real))

    def _without_complex_specials(self, differing: Array) -> Array:
        """Returns `differing` without the complex infinities and NaNs on which sound libraries disagree.

        C lets inf + nan j stand for any complex infinity, and XLA promises no more than that.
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
            self.verdict.explained[explanation] += 1 + int(np.count_nonzero(np.diff(np.sort(elements))))
            self.informative[elements] = False
            self.explained[elements] = True

    def _unexplained(self, suspects: Suspects, tests: tuple[Explanation, ...]) -> Suspects:
        if not len(suspects):
            return suspects
        suspects = suspects.keep(~suspects.near(suspects.truth))
        for explanation in tests if self.rules.excuses else ():
            if len(suspects) and self.rules.precision is not None and explanation.is_open_to(self.rules.numerics):
                explained = explanation.test(suspects, self.rules.precision)
                self._note(explanation.name, suspects.elements[explained])
                suspects = suspects.keep(~explained)
        return suspects

    def _examine_all(self, suspects: Suspects) -> None:
        if not self.rules.elementwise and (terms := Terms.of(suspects)):
            suspects = self._unexplained_by_terms(terms)
        suspects = self._unexplained(suspects, explanations.QUICK)
        if not self.rules.elementwise:
            self._convict(self._examine(suspects))
            return
        # Widening a bound only makes an error count for less, so what an entry accepts now it would accept then.
        for _, entry, group, _ in self._grouped(suspects):
            batches, first = -(-len(group) // (BATCH if entry is None else _KNOWN_SAMPLE)), len(self.failing)
            for batch in range(batches):
                is_new = self._convict(self._examine(group.keep(np.arange(batch, len(group), batches))))
                # Once one batch has shown the defect, the others would only add to a count.
                if is_new or (entry is not None and batches > 1):
                    self.informative[group.elements] = False
                    self._scale_counts(first, batches / (batch + 1))
                    break

    def _scale_counts(self, first: int, factor: float) -> None:
        self.failing[first:] = [found._replace(elements=found.elements * factor) for found in self.failing[first:]]

    def _unexplained_by_terms(self, terms: Terms) -> Suspects:
        """Returns the suspects that the size of their terms doesn't account for."""
        suspects, precision = terms.suspects, terms.precision
        errors = np.abs(suspects.got - suspects.truth)
        left = ~(errors < terms.rounding)
        self._note_blind(replace(suspects, bound=terms.rounding))
        if self.rules.numerics.flushes_subnormals and not precision.is_cramped and np.isfinite(errors[left]).any():
            flushed = left & (errors < terms.rounding + terms.flushing())
            self._note(explanations.FLUSHED, suspects.elements[flushed])
            left &= ~flushed
        if not np.isfinite(suspects.got).all():
            overflowed = terms.overflow()
            self._note(explanations.OVERFLOW, suspects.elements[overflowed])
            left &= ~overflowed
        return suspects.keep(left)

    def _grouped(self, suspects: Suspects, symptom: Symptom | None = None) -> Iterator[FailingElements]:
        """Yields the suspects in groups, by symptom and by the entry of the baseline that accepts them."""
        for group_symptom, group in [(symptom, suspects)] if symptom else mismatches.by_symptom(suspects):
            if self.sorter is None:
                yield FailingElements.of(group_symptom, None, group)
                continue
            inputs = self.reference.at(group.elements).inputs if self.rules.elementwise else {}
            expected = self.target.reshape(-1)[group.elements]
            entries = self.sorter(WrongElements(group_symptom, group, inputs, expected, mismatches.errors_of(group)))
            for entry in np.unique(entries).tolist():
                yield FailingElements.of(group_symptom, None if entry < 0 else entry, group.keep(entries == entry))

    def _examine(self, suspects: Suspects) -> Suspects:
        """Returns the suspects that no bound and no explanation clears."""
        if not len(suspects):
            return suspects
        if not np.isfinite(suspects.got).all():
            # Widening would go through every sample for these, and seldom help.
            suspects = self._unexplained(suspects, explanations.NOT_FINITE)
        suspects = bounds.widen(suspects)
        if self.rules.is_auto and not self.rules.is_discrete:
            self._note_blind(suspects)
        return self._unexplained(suspects, explanations.THOROUGH)

    def _note_blind(self, suspects: Suspects) -> None:
        """Marks elements as not informative where the bound is too wide to show an error.

        In a reduction, an element that cancels to nothing is still a test if its neighbours are large.
        """
        blind = suspects.bound > finite_size(suspects.truth) / 2
        if blind.any() and not self.rules.elementwise:
            sample = self.target.reshape(-1)[:: self.target.size // _SCALE_SAMPLE | 1]
            blind &= suspects.bound > np.median(finite_size(sample)) / 2
        self.informative[suspects.elements[blind]] = False
        is_near = np.abs(suspects.got - suspects.truth) <= finite_size(suspects.truth) / 2
        self.unjudged[suspects.elements[blind & ~is_near]] = True

    def _convict(self, suspects: Suspects) -> bool:
        """Records failures, after mpmath has checked the worst and a few others. Returns whether any is new."""
        before = len(self.failing)
        for symptom, entry, group, elements in self._grouped(suspects):
            first = len(self.failing)
            if self.rules.has_arbiter and group.truth_from == "numpy":
                group = self._arbitrate(group)
            if len(group):
                self.failing.append(FailingElements.of(symptom, entry, group))
            # The few that mpmath was asked about stand for them all.
            if counted := sum(found.elements for found in self.failing[first:]):
                self._scale_counts(first, elements / counted)
        return any(failure.entry is None for failure in self.failing[before:])

    def _arbitrate(self, group: Suspects) -> Suspects:
        """Returns the suspects whose NumPy truth stands. The others are judged again by mpmath's value."""
        count = len(group) if self.rules.is_example else min(len(group), _ARBITRATED)
        asked = mismatches.worst_first(group)[np.linspace(0, len(group) - 1, count).round().astype(int)]
        sampled = group.keep(asked)
        sampled = self._unexplained(sampled, explanations.BY_MPMATH)
        disputed, retried = arbiter.overruled(sampled)
        if len(sampled) == count and not disputed.any():
            return group
        remaining = self._examine(self._unexplained(retried, explanations.QUICK))
        self._convict(remaining)
        cleared = retried.elements[self.informative[retried.elements] & ~np.isin(retried.elements, remaining.elements)]
        if len(cleared):
            self.verdict.explained[explanations.REFERENCE_WRONG] += len(np.unique(cleared))
        # NumPy can't be trusted for the ones that mpmath was not asked about.
        self.informative[np.setdiff1d(group.elements, sampled.elements)] = False
        return sampled.keep(~disputed)

    def _spot_check(self) -> None:
        """Checks some passing elements with mpmath, since NumPy and the backend can share an error."""
        passed = self.defined.copy()
        for failure in self.failing:
            passed[failure.suspects.elements] = False
        candidates = np.flatnonzero(passed & ~np.isnan(self.target).reshape(-1))
        count = _ALL_CHECKED_UP_TO if self.rules.is_example else self.cases
        if self.reference.formula.is_library_call and self.target.dtype.kind == "f" and not self.rules.is_example:
            count = -(-self.cases // _CASES_FOR_A_LIBRARY_CHECK)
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
        if all(part.all() for part in numbers.parts(got)):
            return
        flipped = np.zeros(got.size, bool)
        for part, true in zip(numbers.parts(got), numbers.parts(rounded), strict=False):
            flipped |= (part == 0) & (true == 0) & (np.signbit(part) != np.signbit(true))
        elements = np.flatnonzero(flipped & self.defined & np.isfinite(rounded) & np.isfinite(got))
        if len(elements):
            stride, first = -(-len(elements) // BATCH), len(self.failing)
            suspects = self._suspects(elements[::stride])
            suspects = suspects.keep((suspects.got == 0) & (np.signbit(suspects.got) != np.signbit(suspects.truth)))
            suspects = suspects.keep(self._rounded(suspects.truth) == 0)
            suspects = suspects.keep(zeros.is_settled(suspects)) if self.rules.excuses else suspects
            if self.rules.excuses and not self.rules.numerics.signed_zero:
                self._note(explanations.NO_SIGNED_ZERO, suspects.elements)
            elif len(suspects):
                self.failing += self._grouped(suspects, Symptom.ZERO_SIGN)
                self._scale_counts(first, stride)
