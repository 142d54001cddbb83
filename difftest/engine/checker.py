"""Takes one case through the reference, the backend and the oracle."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from difftest.backend import on_cpu
from difftest.backend.protocol import Backend, KernelError
from difftest.backend.source import source_of
from difftest.baseline.matching import Matcher
from difftest.baseline.model import Entry
from difftest.dtypes import Array
from difftest.engine import support, zoom
from difftest.engine.expectations import expected_of
from difftest.modes.stack import stack_of
from difftest.modes.vmap import member
from difftest.oracle.against import judge_against
from difftest.oracle.judge import judge
from difftest.oracle.verdict import Verdict
from difftest.program import BATCH, Case, NotApplicableError, Program
from difftest.records import Evidence, Numerics, Symptom
from difftest.reference import evaluation
from difftest.reference.evaluation import Truth
from difftest.reference.formula import Formula, Outputs
from difftest.spec.model import Tolerance
from difftest.spec.timeouts import time_limit


class UnsupportedError(Exception):
    """The backend says that it can't run this program."""


class RefusedError(NotApplicableError):
    """It is the JAX side that says so."""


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
        try:
            got = backend.run(self.source, list(case.inputs.values()))
        except KernelError as error:
            return self.verdict_on_error(case, error, backend)
        key = as_written, hash(tuple((array.shape, array.tobytes()) for array in (*got, *other)))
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
        # Judging evaluates the reference up to a few hundred times.
        with time_limit(self.spec, 20 * self.timeout):
            return _matched(self._judge(matcher, truth, got, other, expected, backend, as_written=as_written), matcher)

    def verdict_on_error(self, case: Case, error: KernelError, backend: Backend) -> Verdict:
        """Raises as `check` does."""
        return _matched(self._verdict_on(error, backend), Matcher(self.known, case))

    def _judge(
        self,
        matcher: Matcher,
        truth: Truth,
        got: Outputs,
        other: Outputs,
        expected: list[Array | None] | None,
        backend: Backend,
        *,
        as_written: bool,
    ) -> Verdict:
        case, known = matcher.case, matcher.elements if matcher.entries else None
        tolerance, numerics = self.tolerance(case), self.numerics_for(case, backend)
        if backend.other:
            options = backend.options.model_copy(update={"numerics": numerics})
            return judge_against(truth, got, other, tolerance, options, known)
        if case.example is not None and self.program.size > zoom.LARGE and not self.formula.is_elementwise:

            def check(part: Case) -> Verdict:
                return Checker(part.program, self.timeout, self.known).check(part, backend)

            if verdict := zoom.confirmed_failure(case, truth, got, check):
                return verdict
        judged = partial(judge, truth, got, tolerance, numerics=numerics, known=known)
        verdict = judged(is_example=as_written and case.example is not None and self.program.size <= zoom.LARGE)
        if expected and not verdict.mismatches:
            verdict.mismatches = judged(expected=expected).mismatches
        return verdict

    def _run_the_other(self, case: Case, other: Backend) -> Outputs:
        try:
            return other.run(self.source, list(case.inputs.values()))
        except KernelError as error:
            evidence = self._verdict_on(error, other).mismatches[0].evidence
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
            raise RefusedError(reason)
        if error.status in ("error", "crash", "unsupported") and (lack := support.probed_lack(self.program, backend)):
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


def _matched(verdict: Verdict, matcher: Matcher) -> Verdict:
    """With the entry that accepts each failure that is not of single elements."""
    verdict.mismatches = [
        own if own.evidence.element else replace(own, entry=matcher.whole(own.evidence)) for own in verdict.mismatches
    ]
    return verdict
