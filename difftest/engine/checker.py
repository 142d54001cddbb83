"""Takes one case through the reference, the backend and the oracle."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.backend.protocol import Backend, KernelError
from difftest.backend.source import source_of
from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.generate.program import Case, Program
from difftest.oracle.judge import judge, right_dtype
from difftest.oracle.verdict import Verdict
from difftest.records import Evidence, Symptom
from difftest.reference import evaluation
from difftest.reference.evaluation import Truth
from difftest.reference.formula import Formula, Outputs
from difftest.spec import literals, scope
from difftest.spec.model import OpSpec, Tolerance

_LEAST_PATIENCE = 10


class UnsupportedError(Exception):
    """The backend says that it can't run this program."""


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

    def __init__(self, program: Program, timeout: float) -> None:
        self.program = program
        self.spec = program.spec
        self.timeout = timeout
        self.formula = Formula(program)
        self.source = source_of(program)

    def tolerance(self, case: Case) -> Tolerance:
        return self.spec.tolerance_for(self.program.dtype.name, case.example)

    def truth(self, case: Case) -> Truth:
        with time_limit(self.spec, self.timeout):
            return evaluation.evaluate(self.formula, case, widen=self.tolerance(case).kind != "exact")

    def check(self, case: Case, backend: Backend, *, as_written: bool = True) -> Verdict:
        """Raises SpecError if the spec is at fault. `as_written` is false once an example has been altered."""
        truth = self.truth(case)
        expected = self.expected(case, truth) if as_written else None
        try:
            got = backend.run(self.source, list(case.inputs.values()))
        except KernelError as error:
            return self._verdict_on(error)
        # Judging evaluates the reference up to a few hundred times.
        with time_limit(self.spec, 20 * self.timeout):
            verdict = judge(truth, got, self.tolerance(case), is_example=as_written and case.example is not None)
            if expected and not verdict.mismatches:
                verdict.mismatches = judge(truth, got, self.tolerance(case), expected=expected).mismatches
        return verdict

    def _verdict_on(self, error: KernelError) -> Verdict:
        if error.status == "unsupported":
            raise UnsupportedError(str(error))
        if error.status == "bad import":
            raise self.spec.error(("imports",), f"the JAX side can't load its imports: {error}")
        if error.status == "bad name":
            raise self.spec.error(("impl", "jax"), f"the JAX side names something that doesn't exist: {error}")
        return Verdict.failed(Evidence(symptom=Symptom(error.status), message=str(error)))

    def expected(self, case: Case, truth: Truth) -> list[Array | None] | None:
        """An example's `expected`, in the form in which outputs are compared, once the reference has met it."""
        written = None if case.example is None else self.spec.examples[case.example].expected
        if written is None or case.example is None:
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
