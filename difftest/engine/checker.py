"""Takes one case through the reference, the backend and the oracle."""

import re
import time
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from difftest.backend import on_cpu
from difftest.backend.protocol import Backend, KernelError
from difftest.backend.source import source_of
from difftest.baseline.matcher import NEW, Matcher
from difftest.baseline.model import Entry
from difftest.dtypes import Array
from difftest.engine import captured_tensors, support
from difftest.engine.expectations import expected_of
from difftest.modes.stack import stack_of
from difftest.modes.vmap import member
from difftest.oracle.against import judge_against
from difftest.oracle.judge import judge
from difftest.oracle.last_good import is_shared
from difftest.oracle.verdict import Known, Verdict, WrongElements
from difftest.program import BATCH, Case, NotApplicableError, Program
from difftest.records import OLD, Evidence, Numerics, Symptom
from difftest.reference import evaluation
from difftest.reference.evaluation import Truth
from difftest.reference.formula import Formula, Outputs
from difftest.spec.model import Tolerance
from difftest.spec.timeouts import time_limit


class UnsupportedError(Exception):
    """The backend says that it can't run this program."""


class RefusedError(NotApplicableError):
    """It is the JAX side that says so."""

    def __init__(self, reason: str, *, has_another_way: bool = False) -> None:
        super().__init__(reason)
        self.has_another_way = has_another_way
        """The mode can run the same cases differently, as grad can in its other direction."""


class Checker:
    """For the cases of one program."""

    def __init__(self, program: Program, timeout: float, known: Mapping[int, Entry] | None = None) -> None:
        """`known` has the baseline's entries for the op and dtype."""
        self.known = known or {}
        self.program = program
        self.spec = program.spec
        self.timeout = timeout
        self.stack = stack_of(program.mode)
        with time_limit(self.spec, timeout):
            self.formula = Formula(program, on_cpu.reference_of(program) if self.spec.impl.reference else None)
        self.source = source_of(program)
        self._tolerance = self.stack.tolerance(self.spec.tolerance_for(program.dtype.name))
        self.first_outputs_at = 0.0
        """When the backend first answered, by time.monotonic. The time until then includes the compile."""
        self._numerics: Numerics | None = None
        self._last: tuple[Case, Truth, dict[tuple[bool, int], Verdict]] | None = None
        """A case that is run again is only judged again if its outputs have changed."""

    def tolerance(self, case: Case) -> Tolerance:
        if case.example is None:
            return self._tolerance
        return self.stack.tolerance(self.spec.tolerance_for(self.program.dtype.name, case.example))

    def truth(self, case: Case) -> Truth:
        with time_limit(self.spec, self.timeout):
            return evaluation.evaluate(self.formula, case, widen=self.tolerance(case).kind != "exact")

    def expected(self, case: Case, truth: Truth) -> list[Array | None] | None:
        # It says nothing of a derivative or a batch.
        return expected_of(case, truth, self.tolerance(case)) if len(self.stack.modes) == 1 else None

    def check(self, case: Case, backend: Backend, *, as_written: bool = True) -> Verdict:
        """Raises SpecError, UnsupportedError or NotApplicableError. `as_written` is false for an altered example."""
        if lack := support.known_lack(self.program, backend):
            raise UnsupportedError(lack)
        if self._last is None or self._last[0] is not case:
            self._last = case, self.truth(case), {}
        _, truth, verdicts = self._last
        expected = self.expected(case, truth) if as_written else None
        other = self._run_the_other(case, backend.other) if backend.other else ()
        got = self.outcome_on(backend, case)
        self.first_outputs_at = self.first_outputs_at or time.monotonic()
        if isinstance(got, KernelError):
            return self.verdict_on_error(case, got, backend)
        key = as_written, _fingerprint((*got, *other))
        if key not in verdicts:
            verdicts[key] = self.verdict_on(case, truth, got, backend, other, expected, as_written=as_written)
        return verdicts[key]

    def verdict_on(
        self,
        case: Case,
        truth: Truth,
        got: Outputs,
        backend: Backend,
        other: Outputs = (),
        expected: list[Array | None] | None = None,
        *,
        as_written: bool = True,
    ) -> Verdict:
        matcher = Matcher(self.known, case)

        def judged(outputs: Outputs, known: Known | None, source: Backend = backend) -> Verdict:
            # Judging evaluates the reference up to a few hundred times.
            with time_limit(self.spec, 20 * self.timeout):
                verdict = self._judge(case, known, truth, outputs, other, expected, source, as_written=as_written)
            return _matched(verdict, matcher)

        def in_baseline(wrong: WrongElements) -> Array:
            return matcher.elements(wrong.symptom, wrong.inputs, wrong.expected, wrong.errors)

        verdict = judged(got, in_baseline if matcher.entries else None)
        if not backend.last_good or all(mismatch.entry is not None for mismatch in verdict.mismatches):
            return verdict
        earlier = self.outcome_on(backend.last_good, case)
        if isinstance(earlier, KernelError):
            return verdict
        if _fingerprint(earlier) == _fingerprint(got):
            return _as_old(verdict, {mismatch.evidence.symptom for mismatch in verdict.mismatches})
        failures = [mismatch.evidence for mismatch in judged(earlier, None, backend.last_good).mismatches]
        if whole_case_symptoms := {evidence.symptom for evidence in failures if evidence.element is None}:
            return _as_old(verdict, whole_case_symptoms)
        comparable = truth.comparable(earlier)

        def in_baseline_or_old(wrong: WrongElements) -> Array:
            entries = in_baseline(wrong)
            return np.where((entries == NEW) & is_shared(wrong, comparable, had_failed=bool(failures)), OLD, entries)

        return judged(got, in_baseline_or_old)

    def verdict_on_error(self, case: Case, error: KernelError, backend: Backend) -> Verdict:
        """Raises as `check` does."""
        verdict = _matched(self._verdict_on(error, backend), Matcher(self.known, case))
        if backend.last_good and verdict.mismatches[0].entry is None:
            earlier = self.outcome_on(backend.last_good, case)
            if isinstance(earlier, KernelError) and earlier.status == error.status:
                return _as_old(verdict, {Symptom(error.status)})
        return verdict

    def verdict_on_flake(self, case: Case, crash: KernelError) -> Verdict:
        """Returns the verdict on a crash that did not happen again when the case was run in a fresh process."""
        evidence = Evidence(symptom=Symptom.CRASH, message=str(crash), is_flaky=True)
        return _matched(Verdict.failed(evidence), Matcher(self.known, case))

    def outcome_on(self, backend: Backend, case: Case) -> Outputs | KernelError:
        try:
            return backend.run(self.source, list(case.inputs.values()))
        except KernelError as error:
            return error

    def _judge(
        self,
        case: Case,
        known: Known | None,
        truth: Truth,
        got: Outputs,
        other: Outputs,
        expected: list[Array | None] | None,
        backend: Backend,
        *,
        as_written: bool,
    ) -> Verdict:
        tolerance, numerics = self.tolerance(case), self.numerics_for(case, backend)
        if backend.other:
            options = backend.options.model_copy(update={"numerics": numerics})
            return judge_against(truth, got, other, tolerance, options, known)
        if case.example is not None and self.program.size > captured_tensors.LARGE and not self.formula.is_elementwise:

            def check(part: Case) -> Verdict:
                return Checker(part.program, self.timeout, self.known).check(part, backend)

            if verdict := captured_tensors.confirmed_failure(case, truth, got, check):
                return verdict
        judged = partial(judge, truth, got, tolerance, numerics=numerics, known=known)
        verdict = judged(
            is_example=as_written and case.example is not None and self.program.size <= captured_tensors.LARGE
        )
        if expected and not verdict.mismatches:
            verdict.mismatches = judged(expected=expected).mismatches
        return verdict

    def _run_the_other(self, case: Case, other: Backend) -> Outputs:
        outcome = self.outcome_on(other, case)
        if not isinstance(outcome, KernelError):
            return outcome
        evidence = self._verdict_on(outcome, other).mismatches[0].evidence
        raise NotApplicableError(f"the other backend gives no result: {evidence.cause or evidence.symptom}")

    def numerics_for(self, case: Case, backend: Backend) -> Numerics:
        """Narrow products are no excuse in a program that asks for the highest precision."""
        if self._numerics is None:
            narrow = backend.options.numerics.matmul_inputs or backend.info().narrow_products
            inputs = [member(x, 0) if BATCH in self.program.dims else x for x in case.inputs.values()]
            try:
                narrow = narrow if narrow and backend.trace(self.source, inputs).may_narrow_products else ""
            except KernelError:  # It runs eagerly, but can't be traced.
                narrow = ""
            self._numerics = backend.options.numerics.model_copy(update={"matmul_inputs": narrow})
        return self._numerics

    def _verdict_on(self, error: KernelError, backend: Backend) -> Verdict:
        if reason := str(error) if error.status == "skipped" else self.stack.refusal(str(error)):
            raise RefusedError(reason, has_another_way=bool(self.stack.instead(self.program)))
        if error.status in ("error", "unsupported") and (lack := support.probed_lack(self.program, backend)):
            raise UnsupportedError(lack)
        if error.status == "unsupported" or self._is_not_in_this_jax(error, backend):
            raise UnsupportedError(str(error))
        if error.status == "bad import":
            raise self.spec.error(("imports",), f"the JAX side can't load its imports: {error}")
        if error.status == "bad name":
            raise self.spec.error(("impl", "jax"), f"the JAX side names something that doesn't exist: {error}")
        return Verdict.failed(Evidence(symptom=Symptom(error.status), message=str(error)))

    def _is_not_in_this_jax(self, error: KernelError, backend: Backend) -> bool:
        """A spec is written for one version, and another may lack a function or an option."""
        if not re.search("has no attribute|unexpected keyword|ImportError|No module named 'jax", str(error)):
            return False
        if self.spec.in_catalog:
            return error.status != "error" or "has no attribute" not in str(error)
        # In a user's spec it may be a slip, which this environment's JAX would meet too.
        return backend.options.python is not None and on_cpu.has_all_that_it_names(self.program)


def _fingerprint(outputs: Outputs) -> int:
    return hash(tuple((array.shape, array.dtype, array.tobytes()) for array in outputs))


def _as_old(verdict: Verdict, symptoms: Collection[Symptom]) -> Verdict:
    """Marks the new failures that have one of these symptoms as shared by the last good backend."""
    verdict.mismatches = [
        replace(mismatch, entry=OLD) if mismatch.entry is None and mismatch.evidence.symptom in symptoms else mismatch
        for mismatch in verdict.mismatches
    ]
    return verdict


def _matched(verdict: Verdict, matcher: Matcher) -> Verdict:
    """With the entry that accepts each failure that is not of single elements."""
    verdict.mismatches = [
        mismatch if mismatch.evidence.element else replace(mismatch, entry=matcher.whole(mismatch.evidence))
        for mismatch in verdict.mismatches
    ]
    return verdict
