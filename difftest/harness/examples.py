"""Reads an example's `expected`, and holds the reference to it."""

from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType
from difftest.generate.cases import example_case
from difftest.oracle.judge import judge, right_dtype
from difftest.oracle.suspects import Standard
from difftest.program.program import Case, Program
from difftest.records import Evidence, Symptom
from difftest.reference.evaluation import Truth
from difftest.spec import literals, scope
from difftest.spec.schema import Tolerance


def expected_of(case: Case, truth: Truth, tolerance: Tolerance) -> list[Array | None] | None:
    """In the form in which outputs are compared, once the reference has met it."""
    program, spec = case.program, case.program.spec
    if case.example is None or not case.is_verbatim or (written := spec.examples[case.example].expected) is None:
        return None
    # A stored case may have been shrunk from the example, or the example may have been edited since.
    original = example_case(spec, case.example, program.mode)
    if _contents(original) != _contents(case):
        return None
    where = ("examples", case.example, "expected")
    try:
        stated = _read(written, program, truth)
    except ValueError as error:
        raise spec.error(where, f"`expected` is not valid: {error}") from None
    filled = tuple(
        numbers.cast(computed, _output_dtype(program, index, computed)) if array is None else array
        for index, (array, computed) in enumerate(zip(stated, truth.raw, strict=True))
    )
    for mismatch in judge(truth, filled, Standard(tolerance, is_example=True)).mismatches:
        if cause := _disagreement(mismatch.evidence):
            raise spec.error(where, f"{cause}. This is the spec's fault, not the backend's.")
    if not spec.output.compare:
        return stated
    with scope.quietly():
        return list(truth.comparable(filled))


def _contents(case: Case) -> str:
    return repr((case.program.attrs, [(array.shape, array.tobytes()) for array in case.inputs.values()]))


def _output_dtype(program: Program, index: int, computed: Array) -> DType:
    natural = dtypes.like(computed.dtype, dtypes.FLOAT32) if dtypes.is_inexact(computed.dtype) else computed.dtype
    return right_dtype(program, index, natural)


def _read(written: Any, program: Program, truth: Truth) -> list[Array | None]:
    if truth.is_tuple and (not isinstance(written, list) or len(written) != len(truth.raw)):
        raise ValueError(f"the op has {len(truth.raw)} outputs, so it is a list of as many; null skips one.")
    return [
        None if item is None else _shaped(literals.to_array(item, _output_dtype(program, index, computed)), computed)
        for index, (item, computed) in enumerate(zip(written if truth.is_tuple else [written], truth.raw, strict=True))
    ]


def _shaped(stated: Array, computed: Array) -> Array:
    """`[]` can stand for any empty array."""
    return stated.reshape(computed.shape) if stated.size == computed.size == 0 else stated


def _disagreement(evidence: Evidence) -> str | None:
    element = evidence.element
    if element is None:
        return f"the reference and `expected` differ in shape: by the reference, {evidence.message}"
    if evidence.symptom is Symptom.ZERO_SIGN and np.signbit(float(element.truth)):
        # People write 0 for either zero.
        return None
    place = f" at {list(element.index)}" if element.index else ""
    return f"the reference gives {element.expected}{place}, where the example expects {element.got}"
