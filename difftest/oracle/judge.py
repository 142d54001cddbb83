"""Judges a case: shapes and dtypes first, then the elements of each output."""

from collections.abc import Sequence
from dataclasses import replace

from difftest import dtypes
from difftest.dtypes import Array, DType, Precision
from difftest.errors import describe
from difftest.oracle.elements import Examination
from difftest.oracle.suspects import Rules, Standard
from difftest.oracle.verdict import Sorter, Verdict
from difftest.program.batch import Outputs
from difftest.program.program import BATCH, Program
from difftest.records import Evidence, Symptom
from difftest.reference.evaluation import Truth
from difftest.spec import scope


def judge(truth: Truth, got: Outputs, standard: Standard, sorter: Sorter | None = None) -> Verdict:
    if wrong := wrong_type(truth, got):
        return Verdict.failed(wrong)
    verdict = Verdict(truth=truth.outputs)
    with scope.quietly():
        try:
            comparable = truth.comparable(got)
        except Exception as error:
            message = f"output.compare accepts the reference's result, but for the backend's raises {describe(error)}"
            return Verdict.failed(Evidence(symptom=Symptom.ERROR, message=message))
        if wrong := _wrong_shape(truth.outputs, comparable):
            return Verdict.failed(wrong)
        for index, array in enumerate(comparable):
            if (target := (truth.outputs if truth.stated is None else truth.stated)[index]) is not None:
                rules = rules_for(truth, index, precision_source(truth, got, index, array), standard)
                Examination(truth, rules, array, verdict, sorter).run(target)
    return verdict


def precision_source(truth: Truth, got: Outputs, index: int, comparable: Array) -> DType:
    """Returns the dtype whose precision an output is held to. `output.compare` widens, but adds no accuracy."""
    if not truth.reference.formula.meaning.compare:
        return got[index].dtype
    floats = [array.dtype for array in got if dtypes.is_inexact(array.dtype)]
    if not floats or not dtypes.is_inexact(comparable.dtype):
        return comparable.dtype
    return max(floats, key=lambda dtype: dtypes.precision(dtype).eps)


def rules_for(truth: Truth, output: int, dtype: DType, standard: Standard) -> Rules:
    formula = truth.reference.formula
    try:
        elementwise = formula.is_elementwise and truth.reference.shape == truth.outputs[output].shape
    except ValueError:
        elementwise = False
    return Rules(
        **vars(standard),
        output=output,
        precision=_precision(formula.program, dtype),
        is_discrete=not dtypes.is_inexact(dtype),
        elementwise=elementwise,
        # The last step of a complex derivative is a product, which mixes the parts.
        normwise=formula.program.output.error == "normwise" or (formula.meaning.is_derivative and elementwise),
        has_arbiter=elementwise and bool(formula.meaning.exact) and dtypes.is_inexact(dtype),
        is_derivative=formula.meaning.is_derivative,
        is_batched=BATCH in formula.program.dims,
    )


def _precision(program: Program, output: DType) -> Precision | None:
    candidates = [output, program.dtype, *(operand.dtype for operand in program.operands.values())]
    found = next((dtypes.precision(dtype) for dtype in candidates if dtypes.is_inexact(dtype)), None)
    return replace(found, accumulates_in=found.dtype) if found and program.output.accumulator == "dtype" else found


def _unless_equal(symptom: Symptom, right: Sequence[object], given: Sequence[object]) -> Evidence | None:
    if right == given:
        return None
    wanted = tuple(map(str, right))
    message = f"expected {', '.join(wanted)}, got {', '.join(map(str, given)) or 'nothing'}"
    return Evidence(symptom=symptom, message=message, wanted=wanted)


def _wrong_shape(wanted: Outputs, got: Outputs) -> Evidence | None:
    return _unless_equal(Symptom.SHAPE, [array.shape for array in wanted], [array.shape for array in got])


def right_dtype(program: Program, index: int, got: DType) -> DType:
    """Returns the dtype that an output must have: the declared one, else the program's for a float, else any."""
    declared = program.output_dtype(index)
    if declared is not None:
        return declared
    if dtypes.is_inexact(got) and dtypes.is_inexact(program.dtype):
        return dtypes.like(got, dtypes.real_of(program.dtype))
    return got if got.name in dtypes.NAMES else program.dtype


def wrong_type(truth: Truth, got: Outputs) -> Evidence | None:
    """Returns the evidence if an output has the wrong shape or dtype."""
    right = [right_dtype(truth.reference.formula.program, index, array.dtype) for index, array in enumerate(got)]
    return _wrong_shape(truth.raw, got) or _unless_equal(Symptom.DTYPE, right, [array.dtype for array in got])
