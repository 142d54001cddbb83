"""Takes one case through the reference, the backend and the oracle."""

import re
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.backend.protocol import Backend, KernelError
from difftest.backend.source import source_of
from difftest.baseline.matching import Matcher
from difftest.baseline.model import Entry
from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.modes.stack import stack_of
from difftest.modes.vmap import member
from difftest.oracle.judge import judge, right_dtype
from difftest.oracle.verdict import Known, Verdict
from difftest.program import BATCH, Case, NotApplicableError, Program
from difftest.records import Evidence, Symptom
from difftest.reference import evaluation
from difftest.reference.evaluation import Truth
from difftest.reference.formula import Formula, Outputs
from difftest.spec import literals, scope
from difftest.spec.model import OpSpec, Tolerance

_LEAST_PATIENCE = 10


class UnsupportedError(Exception):
    """The backend says that it can't run this program."""


class RefusedError(NotApplicableError):
    """It is the JAX side that says so."""


class StuckError(SpecError):
    """The spec's own code did not finish."""


class _Alarm(BaseException):
    """Not an Exception, which the code around a reference would take for the reference's own."""


@contextmanager
def time_limit(spec: OpSpec, seconds: float) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def ring(*_: Any) -> None:
        raise _Alarm

    seconds = max(seconds, _LEAST_PATIENCE)
    previous = signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    except _Alarm:
        cause = f"the NumPy side took over {seconds:g} s on one case. Bound its `dims`, or raise --timeout."
        raise StuckError(spec.problem(("impl", "numpy"), cause)) from None
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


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
            self.formula = Formula(program)
        self.source = source_of(program)
        self._narrow: str | None = None

    def tolerance(self, case: Case) -> Tolerance:
        return self.stack.tolerance(self.spec.tolerance_for(self.program.dtype.name, case.example))

    def truth(self, case: Case) -> Truth:
        with time_limit(self.spec, self.timeout):
            return evaluation.evaluate(self.formula, case, widen=self.tolerance(case).kind != "exact")

    def check(self, case: Case, backend: Backend, *, as_written: bool = True) -> Verdict:
        """Raises SpecError, UnsupportedError or NotApplicableError. `as_written` is false for an altered example."""
        matcher = Matcher(self.known, case)
        verdict = self._verdict(case, backend, matcher.elements if matcher.entries else None, as_written=as_written)
        verdict.mismatches = [
            own if own.evidence.element else replace(own, entry=matcher.whole(own.evidence))
            for own in verdict.mismatches
        ]
        return verdict

    def _verdict(self, case: Case, backend: Backend, known: Known | None, *, as_written: bool) -> Verdict:
        truth = self.truth(case)
        expected = self.expected(case, truth) if as_written else None
        try:
            got = backend.run(self.source, list(case.inputs.values()))
        except KernelError as error:
            return self._verdict_on(error)
        # Judging evaluates the reference up to a few hundred times.
        with time_limit(self.spec, 20 * self.timeout):
            narrow = self._narrow_products(case, backend)
            judged = partial(judge, truth, got, self.tolerance(case), narrow_products=narrow, known=known)
            verdict = judged(is_example=as_written and case.example is not None)
            if expected and not verdict.mismatches:
                verdict.mismatches = judged(expected=expected).mismatches
        return verdict

    def _narrow_products(self, case: Case, backend: Backend) -> str:
        """The device's format, unless the traced program asks for the highest precision."""
        if self._narrow is None:
            self._narrow = backend.info().narrow_products
            inputs = [member(x, 0) if BATCH in self.program.dims else x for x in case.inputs.values()]
            try:
                if self._narrow and not backend.trace(self.source, inputs).may_narrow_products:
                    self._narrow = ""
            except KernelError:  # It runs eagerly, but can't be traced.
                self._narrow = ""
        return self._narrow

    def _verdict_on(self, error: KernelError) -> Verdict:
        if reason := str(error) if error.status == "skipped" else self.stack.refusal(str(error)):
            raise RefusedError(reason)
        # The catalog is written for one version of JAX, and another may lack a function or an option.
        is_missing = error.status == "bad name" or re.search("unexpected keyword|ImportError|No module", str(error))
        if error.status == "unsupported" or (self.spec.in_catalog and is_missing):
            raise UnsupportedError(str(error))
        if error.status == "bad import":
            raise self.spec.error(("imports",), f"the JAX side can't load its imports: {error}")
        if error.status == "bad name":
            raise self.spec.error(("impl", "jax"), f"the JAX side names something that doesn't exist: {error}")
        return Verdict.failed(Evidence(symptom=Symptom(error.status), message=str(error)))

    def expected(self, case: Case, truth: Truth) -> list[Array | None] | None:
        """An example's `expected`, in the form in which outputs are compared, once the reference has met it."""
        written = None if case.example is None else self.spec.examples[case.example].expected
        # It says nothing of a derivative or a batch.
        if written is None or case.example is None or len(self.stack.modes) > 1:
            return None
        where = ("examples", case.example, "expected")
        try:
            stated = self._read_expected(written, truth)
        except ValueError as error:
            raise self.spec.error(where, f"`expected` is not valid: {error}") from None
        filled = tuple(
            self._as_output(index, own) if array is None else array
            for index, (array, own) in enumerate(zip(stated, truth.raw, strict=True))
        )
        for mismatch in judge(truth, filled, self.tolerance(case), is_example=True).mismatches:
            if cause := _disagreement(mismatch.evidence):
                raise self.spec.error(where, f"{cause}. This is the spec's fault, not the backend's.")
        if not self.spec.output.compare:
            return stated
        with scope.quietly():
            return list(truth.comparable(filled))

    def _output_dtype(self, index: int, own: Array) -> dtypes.DType:
        natural = dtypes.like(own.dtype, dtypes.FLOAT32) if dtypes.is_inexact(own.dtype) else own.dtype
        return right_dtype(self.program, index, natural)

    def _as_output(self, index: int, own: Array) -> Array:
        with np.errstate(all="ignore"):
            return own.astype(self._output_dtype(index, own))

    def _read_expected(self, written: Any, truth: Truth) -> list[Array | None]:
        outputs: Outputs = truth.raw
        if truth.is_tuple and (not isinstance(written, list) or len(written) != len(outputs)):
            raise ValueError(f"the op has {len(outputs)} outputs, so it is a list of as many; null skips one.")
        return [
            None if item is None else _shaped(literals.to_array(item, self._output_dtype(index, own)), own)
            for index, (item, own) in enumerate(zip(written if truth.is_tuple else [written], outputs, strict=True))
        ]


def _shaped(stated: Array, own: Array) -> Array:
    """`[]` can stand for any empty array."""
    return stated.reshape(own.shape) if stated.size == own.size == 0 else stated


def _disagreement(evidence: Evidence) -> str | None:
    element = evidence.element
    if element is None:
        return f"the reference and `expected` differ in shape: by the reference, {evidence.message}"
    if evidence.symptom is Symptom.ZERO_SIGN and np.signbit(float(element.truth)):
        # People write 0 for either zero.
        return None
    place = f" at {list(element.index)}" if element.index else ""
    return f"the reference gives {element.expected}{place}, where the example expects {element.got}"
