"""Takes one case through the reference, the backend and the oracle."""

import time
from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import partial

from difftest.backends import on_cpu
from difftest.backends.protocol import Backend, run_case
from difftest.backends.standalone.errors import KernelError
from difftest.dtypes import Array
from difftest.expectations import last_good
from difftest.expectations.baseline.entry import Entry
from difftest.expectations.baseline.matcher import Matcher
from difftest.generate.blocks import best_cut
from difftest.harness import blocks, captured_tensors, probes, support
from difftest.harness.examples import expected_of
from difftest.harness.support import UnsupportedError
from difftest.oracle.against import judge_against
from difftest.oracle.judge import judge
from difftest.oracle.suspects import Standard
from difftest.oracle.verdict import Sorter, Verdict
from difftest.program.batch import Outputs
from difftest.program.chooser import NotApplicableError
from difftest.program.modes.stack import stack_of
from difftest.program.program import Case, Program
from difftest.program.source import source_of
from difftest.records import Symptom
from difftest.reference import evaluation
from difftest.reference.evaluation import Truth
from difftest.reference.formula import Formula
from difftest.reference.walker import Walker
from difftest.spec.schema import Tolerance
from difftest.spec.timeouts import default_seconds, time_limit


class Checker:
    """Checks the cases of one program."""

    walker: Walker | None = None
    """Computes the values within a graph, if the evaluator is not to do that."""

    def __init__(self, program: Program, known: Mapping[int, Entry] | None = None) -> None:
        """`known` has the baseline's entries for the op and dtype."""
        self.known = known or {}
        self.program = program
        self.spec = program.spec
        self.stack = stack_of(program.mode)
        with time_limit(self.spec):
            self.formula = Formula(program, on_cpu.reference_of(program) if self.spec.impl.reference else None)
        self.source = replace(source_of(program), memory="first case")
        self.first_outputs_at = 0.0
        """When the backend first answered, by time.monotonic. The time until then includes the compile."""
        self.last_outputs: tuple[Outputs, Outputs] = (), ()
        """What the backend gave in the last `check`, and what the one that it is compared against gave."""
        self._standard: Standard | None = None
        self._last: tuple[Case, Truth | None, dict[int, Verdict]] | None = None
        """A case that is run again is only judged again if its outputs have changed."""
        self._of_blocks: dict[str, Checker] = {}

    def tolerance(self, case: Case) -> Tolerance:
        return self.stack.tolerance(self.program.tolerance(case.example))

    def standard(self, case: Case, backend: Backend) -> Standard:
        self._standard = self._standard or self._device_standard(case, backend)
        is_example = case.is_verbatim and self.program.size <= captured_tensors.LARGE and not backend.other
        habits = probes.habits_of(backend)
        return replace(self._standard, tolerance=self.tolerance(case), is_example=is_example, habits=habits)

    def _device_standard(self, case: Case, backend: Backend) -> Standard:
        """Narrow products are no excuse in a program that asks for the highest precision."""
        numerics = backend.options.numerics
        if narrow := numerics.matmul_inputs or backend.info().narrow_products:
            with suppress(KernelError):  # A kernel may run eagerly although it can't be traced.
                traced = backend.frontend.trace(self.source, [*case.inputs.values()])
                if traced.may_narrow_products:
                    numerics = numerics.model_copy(update={"matmul_inputs": narrow})
                    return Standard(self.tolerance(case), numerics, traced.has_several_products)
        return Standard(self.tolerance(case), numerics.model_copy(update={"matmul_inputs": ""}))

    def truth(self, case: Case) -> Truth:
        with time_limit(self.spec):
            return evaluation.evaluate(self.formula, case, widen=self.tolerance(case).kind != "exact")

    def expected(self, case: Case, truth: Truth) -> list[Array | None] | None:
        """Returns what an example states as its result. That says nothing of a derivative or of a mapped batch."""
        return expected_of(case, truth, self.tolerance(case)) if len(self.stack.modes) == 1 else None

    def judging_limit(self) -> AbstractContextManager[None]:
        """Judging evaluates the reference up to a few hundred times, so its time limit is longer."""
        return time_limit(self.spec, 20 * default_seconds())

    def outcome_on(self, backend: Backend, case: Case) -> Outputs | KernelError:
        try:
            return run_case(backend, self.source, list(case.inputs.values()))
        except KernelError as error:
            return error

    def check(self, case: Case, backend: Backend) -> Verdict:
        """Raises SpecError, UnsupportedError or NotApplicableError."""
        if lack := support.known_lack(self.program, backend):
            raise UnsupportedError(lack)
        if self._last is None or self._last[0] is not case:
            self._last = case, None if best_cut(self.program) else self.truth(case), {}
        _, truth, verdicts = self._last
        expected = self.expected(case, truth) if truth else None
        other = self._run_the_other(case, backend.other) if backend.other else ()
        got = self.outcome_on(backend, case)
        self.first_outputs_at = self.first_outputs_at or time.monotonic()
        if isinstance(got, KernelError):
            return self.verdict_on_error(case, got, backend)
        self.last_outputs = got, other
        if (key := _fingerprint((*got, *other))) not in verdicts:
            if truth is None and blocks.fits(case, got):
                verdicts[key] = blocks.verdict_in_blocks(case, got, partial(self._verdict_on_a_block, backend))
            else:
                verdicts[key] = self.verdict_on(case, truth or self.truth(case), got, backend, other, expected)
        return verdicts[key]

    def forget(self) -> None:
        """Lets go of the last case's arrays."""
        self._last, self.last_outputs = None, ((), ())

    def of_block(self, block: Case) -> "Checker":
        """Returns the checker for a block of one of this program's cases."""
        if block.program is not self.program and (key := repr(block.program.dims)) not in self._of_blocks:
            self._of_blocks[key] = Checker(block.program, self.known)
        return self if block.program is self.program else self._of_blocks[key]

    def _verdict_on_a_block(self, backend: Backend, block: Case, got: Outputs) -> Verdict:
        checker = self.of_block(block)
        return checker.verdict_on(block, checker.truth(block), got, backend)

    def verdict_on(
        self,
        case: Case,
        truth: Truth,
        got: Outputs,
        backend: Backend,
        other: Outputs = (),
        expected: list[Array | None] | None = None,
    ) -> Verdict:
        """Judges outputs, and says of each failure whether the baseline or the last good backend has it."""
        matcher = Matcher(self.known, case)

        def judged(outputs: Outputs, sorter: Sorter | None) -> Verdict:
            standard = self.standard(case, backend)
            with self.judging_limit():
                if backend.other:
                    numerics, habits = backend.other.options.numerics, probes.habits_of(backend.other)
                    standards = standard, replace(standard, numerics=numerics, habits=habits)
                    return matcher.marked(judge_against(truth, outputs, other, standards, backend.options, sorter))
                verdict = self._failure_in_a_slice(case, truth, outputs, backend)
                verdict = verdict or judge(truth, outputs, standard, sorter)
                if expected and not verdict.mismatches:
                    stated = truth.replaced_by(expected, "example")
                    verdict.mismatches = judge(stated, outputs, standard, sorter).mismatches
            return matcher.marked(verdict)

        verdict = judged(got, matcher.elements if matcher.entries else None)
        if not backend.last_good or all(mismatch.entry is not None for mismatch in verdict.mismatches):
            return verdict
        if isinstance(earlier := self.outcome_on(backend.last_good, case), KernelError):
            return verdict
        if _fingerprint(earlier) == _fingerprint(got):
            return last_good.marked_old(verdict, set(Symptom))
        failures = [mismatch.evidence for mismatch in judged(earlier, None).mismatches]
        if whole_case_symptoms := {evidence.symptom for evidence in failures if evidence.element is None}:
            return last_good.marked_old(verdict, whole_case_symptoms)
        return judged(got, last_good.sorter(matcher.elements, truth.comparable(earlier), had_failed=bool(failures)))

    def verdict_on_error(self, case: Case, error: KernelError, backend: Backend) -> Verdict:
        """Raises as `check` does."""
        verdict = Matcher(self.known, case).marked(Verdict.failed(support.evidence_of(error, self.program, backend)))
        if backend.last_good and verdict.mismatches[0].entry is None:
            earlier = self.outcome_on(backend.last_good, case)
            if isinstance(earlier, KernelError) and earlier.status == error.status:
                return last_good.marked_old(verdict, {Symptom(error.status)})
        return verdict

    def _failure_in_a_slice(self, case: Case, truth: Truth, got: Outputs, backend: Backend) -> Verdict | None:
        if case.example is None or self.program.size <= captured_tensors.LARGE or self.formula.is_elementwise:
            return None

        def check(part: Case) -> Verdict:
            return Checker(part.program, self.known).check(part, backend)

        return captured_tensors.confirmed_failure(case, truth, got, check)

    def _run_the_other(self, case: Case, other: Backend) -> Outputs:
        if not isinstance(outcome := self.outcome_on(other, case), KernelError):
            return outcome
        evidence = support.evidence_of(outcome, self.program, other)
        raise NotApplicableError(f"the other backend gives no result: {evidence.cause or evidence.symptom}")


def _fingerprint(outputs: Outputs) -> int:
    return hash(tuple((array.shape, array.dtype, array.tobytes()) for array in outputs))
