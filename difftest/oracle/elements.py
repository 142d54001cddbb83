"""Judges the elements of one output. Cheap tests come first, and each later one sees only what is left."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.oracle import agreement, arbiter, bands, bounds, error_maps, explanations, lost_truth, mismatches, zeros
from difftest.oracle.explanations import Explanation
from difftest.oracle.linear import Terms
from difftest.oracle.mismatches import FailingElements
from difftest.oracle.outcomes import Ledger, Outcome
from difftest.oracle.screen import Screen
from difftest.oracle.suspects import Rules, Suspects, finite_size
from difftest.oracle.verdict import Mismatch, Sorter, Verdict, WrongElements
from difftest.records import Symptom
from difftest.records.failures import BandsByInput, merged_bands
from difftest.reference.evaluation import Truth
from difftest.reference.formula import Formula

BATCH = 8192
"""If there are more suspects than this and a sample of them shows a defect, the rest are not examined."""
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
        self.ledger = Ledger(got.size)
        self.has_tight_bound = np.ones(got.size, bool)
        self.left_its_range = truth.left_its_range

    def run(self, target: Array) -> None:
        self.target = as_compared(target, self.got, self.rules, self.reference.formula)
        rows = self.cases, self.got.size // self.cases
        screen = Screen(self.got.reshape(rows), self.target.reshape(rows), self.rules)
        got, rounded, finite = (array.reshape(-1) for array in (screen.got, screen.rounded, screen.finite))
        doubtful = self.defined & screen.doubtful.reshape(-1)
        if self.source == "numpy" and (self.left_its_range or (doubtful & ~finite).any()):
            doubtful = self._without_lost_truths(doubtful)
        if doubtful.any():
            self._examine_all(self._suspects(self._without_complex_specials(np.flatnonzero(doubtful))))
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
        self._conclude(screen, self.defined & finite)

    def _conclude(self, screen: Screen, finite: Array) -> None:
        verdict, rows = self.verdict, screen.got.shape
        found = mismatches.collect(self.failing, self.reference, self.got, self.target)
        outcomes = self.ledger.closed([each.elements for each in found], sum(each.count for each in found))
        verdict.outcomes[self.rules.output] = outcomes
        # To compare with a member of an enum, NumPy would first widen the array to int64.
        passed = outcomes == Outcome.PASS.value
        excused = ~passed & (outcomes != Outcome.FAIL.value)
        compared, measured = int(np.count_nonzero(self.defined)), finite & self.has_tight_bound & ~excused
        verdict.count(compared, finite & passed, screen.worst_ulps(measured.reshape(rows)))
        verdict.undefined += self.got.size - compared
        verdict.mismatches += [self._mapped(mismatch) for mismatch in found]
        if not excused.any():
            return
        verdict.excused = verdict.excused + np.count_nonzero(excused.reshape(rows), axis=1)
        verdict.explained += self.ledger.explained(outcomes)
        if len(unjudged := np.flatnonzero(outcomes == Outcome.UNJUDGED)):
            verdict.unjudged += len(unjudged)
            verdict.unjudged_bands = merged_bands(verdict.unjudged_bands, self._bands_of(unjudged))
        if self.rules.elementwise and len(explained := np.flatnonzero(outcomes == Outcome.EXPLAINED)):
            verdict.explained_bands = merged_bands(verdict.explained_bands, self._bands_of(explained))

    def _bands_of(self, elements: Array) -> BandsByInput:
        inputs = (self.reference.at(elements) if self.rules.elementwise else self.reference).inputs
        return bands.of_values({name: inputs[name] for name in self.reference.formula.used_inputs if name in inputs})

    def _mapped(self, mismatch: Mismatch) -> Mismatch:
        elements = mismatch.elements
        if mismatch.count > len(elements):
            # Only a sample was examined, so any of the accused may be wrong.
            elements = np.union1d(elements, np.flatnonzero(self.ledger.by_element() == Outcome.FAIL))
        error_map = error_maps.located(self.rules.output, self.got.shape, elements, mismatch.count)
        return replace(
            mismatch, error_map=error_maps.with_its_look(error_map, self.got, self.target, mismatch.elements)
        )

    def _rounded(self, target: Array) -> Array:
        if self.rules.is_discrete or self.rules.precision is None:
            return target
        real = self.rules.precision.dtype
        return numbers.cast(target, dtypes.like(target.dtype, real))

    def _without_lost_truths(self, doubtful: Array) -> Array:
        """Judges the elements whose truth the reference has lost on the way, and returns the other doubtful ones."""
        is_lost = self.defined & lost_truth.where_lost(
            self.reference, self.target, self.rules, has_left_its_range=self.left_its_range
        )
        if not is_lost.any():
            return doubtful
        lost = self._suspects(np.flatnonzero(is_lost))
        self.ledger.accuse(lost)
        # The backend may have left its range at the same step.
        self.ledger.note(lost, agreement.outcomes_of(lost), explanations.OVERFLOW)
        if len(lost := self._in_doubt(lost)):
            recovered = bounds.widen(lost_truth.recovered(lost))
            self.ledger.note(recovered, agreement.outcomes_of(recovered))
            # The explanations alter the steps of the reference, which mpmath's numbers don't show.
            wrong = lost.keep(np.isin(lost.elements, recovered.elements[self.ledger.of(recovered) == Outcome.FAIL]))
            self._unexplained(wrong, (*explanations.QUICK, *explanations.THOROUGH))
            self._convict(recovered.keep(self.ledger.of(recovered) == Outcome.FAIL))
        return np.asarray(doubtful & ~is_lost)

    def _without_complex_specials(self, elements: Array) -> Array:
        """Returns the elements other than the complex infinities and NaNs on which sound libraries disagree."""
        rules = self.rules
        if rules.is_discrete or rules.tolerance.kind == "exact":
            return elements
        if not (rules.elementwise and dtypes.is_complex(self.target.dtype)):
            return elements
        whole = self._suspects(elements, replace(rules, normwise=True))
        self.ledger.accuse(whole)
        self._unexplained(whole, explanations.WHOLE_COMPLEX)
        return np.asarray(elements[self.ledger.of(whole) == Outcome.FAIL])

    def _suspects(self, elements: Array, rules: Rules | None = None) -> Suspects:
        rules, imaginary = rules or self.rules, None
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

    def _in_doubt(self, suspects: Suspects) -> Suspects:
        return suspects.keep(self.ledger.of(suspects) < Outcome.EXPLAINED)

    def _unexplained(self, suspects: Suspects, tried: tuple[Explanation, ...]) -> Suspects:
        return explanations.unexplained(suspects, tried, self.ledger)

    def _after_the_quick_tests(self, suspects: Suspects, explanation: str = "") -> Suspects:
        """Marks the suspects as failing, and returns those that the least bound and quick explanations don't clear."""
        self.ledger.accuse(suspects)
        self.ledger.note(suspects, agreement.outcomes_of(suspects), explanation)
        suspects = self._in_doubt(suspects)
        if len(suspects) and not self.rules.elementwise and (terms := Terms.of(suspects)):
            suspects = self._after_the_terms(terms)
        return self._unexplained(suspects, explanations.QUICK)

    def _after_the_terms(self, terms: Terms) -> Suspects:
        """Returns the suspects whose error is more than rounding the terms of a sum can cause."""
        suspects = terms.suspects
        self._note_wide_bounds(replace(suspects, bound=terms.rounding))
        self.ledger.note(suspects.keep(terms.passing()), Outcome.PASS)
        by_terms = (
            Explanation(explanations.FLUSHED, terms.flushed),
            Explanation(explanations.OVERFLOW, terms.overflowed),
        )
        return self._unexplained(self._in_doubt(suspects), by_terms)

    def _examine_all(self, suspects: Suspects) -> None:
        suspects = self._after_the_quick_tests(suspects)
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
                    self._scale_counts(first, batches / (batch + 1))
                    break

    def _scale_counts(self, first: int, factor: float) -> None:
        self.failing[first:] = [found._replace(elements=found.elements * factor) for found in self.failing[first:]]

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

    def _examine(self, suspects: Suspects, explanation: str = "") -> Suspects:
        """Returns the suspects that fail, with their bound worked out and every explanation tried."""
        if not len(suspects):
            return suspects
        widened = bounds.widen(suspects)
        self._note_wide_bounds(widened)
        if self.sorter is None and self.rules.is_auto and not self.rules.is_discrete and widened.is_costly:
            is_outside = ~widened.near(widened.truth)
            if is_outside.any() and len(failed := self._failing(suspects.keep(is_outside), widened.keep(is_outside))):
                # The defect has shown. The elements that would take many more evaluations are left unjudged.
                self.ledger.note(widened.keep(agreement.is_plainly_near(widened)), Outcome.PASS)
                return failed
            suspects, widened = suspects.keep(~is_outside), widened.keep(~is_outside)
        return self._failing(suspects, widened, explanation)

    def _failing(self, suspects: Suspects, widened: Suspects, explanation: str = "") -> Suspects:
        """Returns the suspects that fail, given the same suspects with their whole bound."""
        if not len(suspects):
            return suspects
        self.ledger.note(widened, agreement.outcomes_of(widened), explanation)
        # A bound that holds a value which has failed is too wide to lend to another reference.
        is_inside = widened.near(widened.truth)
        left = replace(widened, bound=np.where(is_inside, suspects.bound, widened.bound))
        self._unexplained(left.keep(self.ledger.of(left) == Outcome.FAIL), explanations.THOROUGH)
        failed = self.ledger.of(widened) == Outcome.FAIL
        if (is_beyond_the_spread := failed & is_inside).any():
            # What is reported as allowed must rule the value out, or its repro would pass.
            widened = replace(widened, bound=np.where(is_beyond_the_spread, widened.errors() / 4, widened.bound))
        return widened.keep(failed)

    def _note_wide_bounds(self, suspects: Suspects) -> None:
        """Notes where the bound is so wide that an error in ULP says nothing about the backend's accuracy.

        In a reduction, an element that cancels to nothing still says something if its neighbours are large.
        """
        if not self.rules.is_auto or self.rules.is_discrete:
            return
        is_wide = suspects.bound > finite_size(suspects.truth) / 2
        if is_wide.any() and not self.rules.elementwise:
            sample = self.target.reshape(-1)[:: self.target.size // _SCALE_SAMPLE | 1]
            is_wide &= suspects.bound > np.median(finite_size(sample)) / 2
        self.has_tight_bound[suspects.elements[is_wide]] = False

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
        self._judge_by_mpmath(retried, explanations.REFERENCE_WRONG)
        # NumPy can't be trusted for the ones that mpmath was not asked about, so they are left unjudged.
        return sampled.keep(~disputed)

    def _judge_by_mpmath(self, suspects: Suspects, explanation: str = "") -> None:
        self._convict(self._examine(self._after_the_quick_tests(suspects, explanation), explanation))

    def _spot_check(self) -> None:
        """Checks some passing elements with mpmath, since NumPy and the backend can share an error."""
        passed = self.defined & (self.ledger.by_element() > Outcome.FAIL)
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
            self._judge_by_mpmath(arbiter.overruled(suspects)[1])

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
                self.ledger.accuse(suspects)
                self.ledger.note(suspects, agreement.outcomes_of(suspects), explanations.NO_SIGNED_ZERO)
            elif len(suspects):
                self.failing += self._grouped(suspects, Symptom.ZERO_SIGN)
                self._scale_counts(first, stride)
