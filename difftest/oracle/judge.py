"""Judges a case: shapes and dtypes first, then the elements of each output."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array, DType, Precision
from difftest.errors import describe
from difftest.oracle.elements import Examination, as_compared
from difftest.oracle.screen import Screen
from difftest.oracle.suspects import Rules
from difftest.oracle.verdict import Known, Verdict
from difftest.program import BATCH, Program
from difftest.records import Evidence, Numerics, Symptom, TruthFrom
from difftest.reference.evaluation import Truth
from difftest.reference.formula import Outputs
from difftest.spec import scope
from difftest.spec.model import Tolerance


def judge(
    truth: Truth,
    got: Outputs,
    tolerance: Tolerance,
    *,
    expected: Sequence[Array | None] | None = None,
    is_example: bool = False,
    expected_from: TruthFrom = "example",
    excuses: bool = True,
    numerics: Numerics | None = None,
    known: Known | None = None,
) -> Verdict:
    """`expected` takes the truth's place, and None in it leaves that output out."""
    program = truth.reference.formula.program
    if wrong := _wrong_shape(truth.raw, got) or _wrong_dtype(program, got):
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
            target = truth.outputs[index] if expected is None else expected[index]
            if target is not None:
                rules = rules_for(truth, index, _precision_source(truth, got, index, array), tolerance)
                rules = replace(rules, numerics=numerics or rules.numerics, excuses=excuses)
                examination = Examination(truth, rules, array, verdict, known, is_example=is_example)
                examination.run(target, "numpy" if expected is None else expected_from)
    return verdict


def plainly_right(truths: Sequence[Truth], gots: Sequence[Outputs], tolerance: Tolerance) -> tuple[Array, Verdict]:
    """Which of a program's cases pass the cheapest test in every element, and the verdict on those.

    It is not for elementwise ops, which have more to pass.
    """
    first, verdict = truths[0], Verdict()
    formula = first.reference.formula
    layouts = {
        tuple((array.shape, array.dtype) for array in (*truth.outputs, *got))
        for truth, got in zip(truths, gots, strict=True)
    }
    is_plain = not formula.meaning.compare and not formula.meaning.undefined and len(layouts) == 1
    if not is_plain or _wrong_shape(first.raw, gots[0]) or _wrong_dtype(formula.program, gots[0]):
        return np.zeros(len(truths), bool), verdict
    screens = []
    with scope.quietly():
        for index, array in enumerate(gots[0]):
            rules, rows = rules_for(first, index, array.dtype, tolerance), (len(truths), array.size)
            got = np.array([got[index] for got in gots]).reshape(rows)
            target = np.array([truth.outputs[index] for truth in truths]).reshape(rows)
            screens.append(Screen(got, as_compared(target, got, rules, formula), rules))
        # Where a derivative is not finite it is undefined, and that has to be counted.
        flaws = [
            screen.doubtful | ~screen.finite if screen.rules.is_derivative else screen.doubtful for screen in screens
        ]
        passed = ~np.any([flawed.any(1) for flawed in flaws], axis=0)
        for screen in screens:
            worst = screen.worst_ulps(screen.finite)[passed]
            verdict.count(len(worst) * screen.got.shape[1], screen.finite[passed], worst)
    return passed, verdict


def _precision_source(truth: Truth, got: Outputs, index: int, comparable: Array) -> DType:
    """`output.compare` works in wide precision, but its results are only as good as the backend's."""
    if not truth.reference.formula.meaning.compare:
        return got[index].dtype
    floats = [array.dtype for array in got if dtypes.is_inexact(array.dtype)]
    if not floats or not dtypes.is_inexact(comparable.dtype):
        return comparable.dtype
    return max(floats, key=lambda dtype: dtypes.precision(dtype).eps)


def rules_for(truth: Truth, output: int, dtype: DType, tolerance: Tolerance) -> Rules:
    formula = truth.reference.formula
    try:
        elementwise = formula.is_elementwise and truth.reference.shape == truth.outputs[output].shape
    except ValueError:
        elementwise = False
    return Rules(
        output=output,
        tolerance=tolerance,
        precision=_precision(formula.program, dtype),
        is_discrete=not dtypes.is_inexact(dtype),
        elementwise=elementwise,
        # The last step of a complex derivative is a product, which mixes the parts.
        normwise=formula.spec.output.error == "normwise" or (formula.meaning.is_derivative and elementwise),
        has_arbiter=elementwise and bool(formula.meaning.exact) and dtypes.is_inexact(dtype),
        is_derivative=formula.meaning.is_derivative,
        is_batched=BATCH in formula.program.dims,
    )


def _precision(program: Program, output: DType) -> Precision | None:
    candidates = [output, program.dtype, *(operand.dtype for operand in program.operands.values())]
    found = next((dtypes.precision(dtype) for dtype in candidates if dtypes.is_inexact(dtype)), None)
    return replace(found, accumulates_in=found.dtype) if found and program.spec.output.accumulator == "dtype" else found


def _unless_equal(symptom: Symptom, right: Sequence[object], given: Sequence[object]) -> Evidence | None:
    if right == given:
        return None
    wanted = tuple(map(str, right))
    message = f"expected {', '.join(wanted)}, got {', '.join(map(str, given)) or 'nothing'}"
    return Evidence(symptom=symptom, message=message, wanted=wanted)


def _wrong_shape(wanted: Outputs, got: Outputs) -> Evidence | None:
    return _unless_equal(Symptom.SHAPE, [array.shape for array in wanted], [array.shape for array in got])


def right_dtype(program: Program, index: int, got: DType) -> DType:
    """The declared dtype; or else for floats the program's precision; or else any."""
    declared = program.output_dtype(index)
    if declared is not None:
        return declared
    if dtypes.is_inexact(got) and dtypes.is_inexact(program.dtype):
        return dtypes.like(got, dtypes.real_of(program.dtype))
    return got if got.name in dtypes.NAMES else program.dtype


def _wrong_dtype(program: Program, got: Outputs) -> Evidence | None:
    right = [right_dtype(program, index, array.dtype) for index, array in enumerate(got)]
    return _unless_equal(Symptom.DTYPE, right, [array.dtype for array in got])
