"""A short way to a verdict on a captured tensor that is too large to evaluate a few hundred times."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.errors import DifftestError
from difftest.generate.builder import rebuild
from difftest.generate.preferred import Preferred
from difftest.oracle.bounds import ULPS_PER_STEP
from difftest.oracle.judge import judge
from difftest.oracle.suspects import Standard, finite_size
from difftest.oracle.verdict import Mismatch, Verdict
from difftest.program.batch import Outputs
from difftest.program.program import Case
from difftest.records import Evidence
from difftest.reference.evaluation import Truth
from difftest.spec.schema import Tolerance

LARGE = 2**21


def confirmed_failure(case: Case, truth: Truth, got: Outputs, check: Callable[[Case], Verdict]) -> Verdict | None:
    """Finds the worst element by a rough bound. If the slice of the inputs that holds it fails on its own, so has this.

    That verdict counts the one element alone, since the others have not been judged.
    """
    if not dtypes.is_inexact(case.program.dtype):
        return None
    precision = dtypes.precision(case.program.dtype)
    rtol, scale = ULPS_PER_STEP[precision.dtype.name] * precision.eps, float(finite_size(truth.outputs[0]).mean())
    for rough in judge(
        truth, got, Standard(Tolerance("close", rtol=rtol, atol=rtol * scale), excuses=False)
    ).mismatches:
        if (element := rough.evidence.element) is None:
            continue
        for closer in (mismatch for part in _slices(case, element.index) for mismatch in check(part).mismatches):
            if closer.evidence.symptom is rough.evidence.symptom and closer.evidence.element and closer.entry is None:
                bound = closer.evidence.element.model_dump(include={"bound", "allowed_ulps"})
                evidence = Evidence(symptom=closer.evidence.symptom, element=element.model_copy(update=bound))
                mismatch = Mismatch(evidence, rough.elements[:1], closer.errors[:1])
                return Verdict(compared=1, mismatches=[mismatch], truth=truth.outputs)
    return None


def _slices(case: Case, index: tuple[int, ...]) -> Iterator[Case]:
    """The case with one long axis cut down to a position in `index`."""
    program = case.program
    sizes = {
        axis: size
        for operand in program.operands.values()
        for axis, size in zip(operand.axes, operand.shape, strict=True)
    }
    for (name, slot), size in sizes.items():
        if name not in program.dims or program.size // max(size, 1) > LARGE // 16:
            continue
        whole: Any = program.dims[name]
        cut = 1 if slot is None else (*whole[:slot], 1, *whole[slot + 1 :])
        values = {**program.dims, **program.attrs, **program.settings, name: cut}
        try:
            smaller = rebuild(program, Preferred(values, fixed=frozenset(values)))
        except DifftestError:
            continue
        for start in dict.fromkeys(position for position in index if position < size):
            inputs = dict(case.inputs)
            for key, operand in program.operands.items():
                if (name, slot) in operand.axes and operand.shape[position := operand.axes.index((name, slot))] > 1:
                    inputs[key] = np.take(inputs[key], [start], position)
            if all(inputs[key].shape == operand.shape for key, operand in smaller.operands.items()):
                yield Case(smaller, inputs, inputs)
