"""The NumPy side of one program, evaluated on vectors of any length."""

import numpy as np

from difftest import dtypes, numbers
from difftest.commands.accuracy import scorer
from difftest.commands.accuracy.values.blocks import Inputs, length_of
from difftest.dtypes import FLOAT64, Array
from difftest.errors import SpecError
from difftest.generate.cases import assemble
from difftest.harness.checker import Checker
from difftest.program.batch import Outputs
from difftest.program.program import Program
from difftest.reference import evaluation
from difftest.reference.formula import as_outputs
from difftest.spec import scope


class TrueValues:
    """Computes the true values of an elementwise program."""

    def __init__(self, program: Program) -> None:
        """Raises SpecError if the reference fails."""
        self.spec = spec = program.spec
        self.formula = Checker(program).formula
        spec_dtype = program.dtype.name if program.dtype.name in spec.dtypes else "float32"
        self.is_exact = spec.tolerance_for(spec_dtype).kind == "exact"
        case = assemble(program, lambda _, operand, __: np.ones(operand.shape, operand.dtype))
        trial = evaluation.evaluate(self.formula, case, widen=not self.is_exact)
        self.outputs = len(trial.raw)
        self.wide = trial.reference.wide or scorer.working_dtype(dtypes.real_of(program.dtype))
        has_floats = any(dtypes.is_inexact(operand.dtype) for operand in program.operands.values())
        self.widens = has_floats and any(dtypes.is_inexact(array.dtype) for array in trial.raw)
        self.name = "exact" if self.is_exact else "long double" if self.wide.itemsize > 8 else "float64"

    def __call__(self, inputs: Inputs) -> Outputs:
        """Returns the truth. Call it within `scope.quietly`, which costs too much to enter for each block."""
        if not self.is_exact:
            return self._evaluate(inputs, self.wide)
        narrow = self._evaluate(inputs, None)
        return tuple(map(_refined, narrow, self._wide_or(narrow, inputs))) if self.widens else narrow

    def of_wide(self, inputs: Inputs) -> Outputs:
        """Returns the truth for inputs that have been widened already, and that the reference may write to."""
        with scope.blamed_on(self.spec, ("impl", "numpy")):
            outputs = as_outputs(self.formula.meaning.result(inputs, None))
            if [array.shape for array in outputs] != [(length_of(inputs),)] * self.outputs:
                raise ValueError("its result doesn't have the shape of its inputs")
            return outputs

    def _evaluate(self, inputs: Inputs, wide: dtypes.DType | None) -> Outputs:
        return self.of_wide({name: numbers.widened(values, wide) for name, values in inputs.items()})

    def _wide_or(self, narrow: Outputs, inputs: Inputs) -> Outputs:
        try:
            return self._evaluate(inputs, self.wide)
        except SpecError:  # An exact reference need not work in any other width.
            return narrow

    def undefined(self, inputs: Inputs, true: Outputs) -> tuple[Array | None, ...]:
        return evaluation.undefined_in(evaluation.Reference(self.formula, inputs, FLOAT64), true)


def _refined(narrow: Array, wide: Array) -> Array:
    """Returns the wide value where it rounds to the narrow one, and the narrow value elsewhere.

    An exact spec is defined in the narrow dtype. The wide value of a sum rounds to the narrow one,
    but that of nextafter doesn't.
    """
    if dtypes.is_complex(narrow.dtype) and dtypes.is_complex(wide.dtype):
        return numbers.join(*map(_refined, numbers.parts(narrow), numbers.parts(wide)))
    if not dtypes.is_float(narrow.dtype) or not dtypes.is_float(wide.dtype) or wide.itemsize <= narrow.itemsize:
        return narrow
    widened = narrow.astype(wide.dtype)
    return np.where(scorer.same(scorer.rounded(wide, narrow.dtype), widened), wide, widened)
