"""The reference's side of the modes that differentiate."""

import contextlib
from functools import partial
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.errors import describe
from difftest.program.chooser import NotApplicableError
from difftest.program.modes.base import NO_FLOATS
from difftest.program.program import Program
from difftest.reference.derivatives import directions, variable
from difftest.reference.derivatives.directions import Recording
from difftest.reference.derivatives.tape import NoDerivativeError, Tape, summed_to
from difftest.reference.meaning import Inputs, Meaning, Watch


class Derivative:
    """The analytic derivative of a program's reference, in the direction and by the input that the program chose."""

    def __init__(self, inner: Meaning, program: Program, tangent: str, by: str, *, is_forward: bool) -> None:
        self.inner = inner
        self.program = program
        self.tangent = tangent
        self.by = by
        self.is_forward = is_forward
        self._extremes_cancel = False
        """Whether extremes cancel in the current case. Its perturbed evaluations must take the same steps."""
        self._cancel_at_mild_values: bool | None = None

    def result(self, inputs: Inputs, watch: Watch) -> Any:
        plain = {name: np.array(variable.innermost(values)) for name, values in inputs.items() if name != self.tangent}
        undefined = directions.leaves(self.inner.undefined(plain)) if self.inner.undefined else None
        # A fault in the reference itself is raised here, outside the `try`.
        expected = None if watch else self.inner.result(plain, None)

        def on_one_side(lean: int) -> tuple[list[Any], bool]:
            recording = self._record(inputs, watch, undefined, Tape(lean, self._extremes_cancel))
            if expected is not None and not lean:
                recording.verify(expected)
            return self._carry(recording, inputs), recording.tape.met_a_jump

        try:
            if not watch:
                self._extremes_cancel = self._do_extremes_cancel(inputs)
            # Under random errors the sides of a jump would differ in every element, and all would count as kinks.
            if any(getattr(variable.innermost(values), "is_random", False) for values in inputs.values()):
                return tuple(on_one_side(0)[0])
            return tuple(directions.on_every_side(on_one_side))
        except NotApplicableError:
            raise
        except Exception as error:
            cause = str(error) if isinstance(error, NoDerivativeError) else describe(error)
            raise NotApplicableError(f"the reference's derivative is not known: {cause}") from error

    def _record(self, inputs: Inputs, watch: Watch, undefined: Any, tape: Tape) -> Recording:
        primals = {name: values for name, values in inputs.items() if name != self.tangent}
        watched = partial(variable.watch, watch or (lambda function: function))
        recording = directions.record(
            lambda arguments: self.inner.result(arguments, watched), primals, self.by, undefined, tape
        )
        if not recording.outputs:
            raise NotApplicableError(NO_FLOATS)
        return recording

    def _carry(self, recording: Recording, inputs: Inputs) -> list[Any]:
        if self.is_forward:
            return recording.forward(inputs[self.tangent])
        (gradient,) = recording.reverse(inputs[self.tangent])
        if self.inner.is_derivative and (is_open := np.asarray(recording.is_open[0])).any():
            # Where a first derivative is missing, the tape doesn't show which inputs it would have depended on.
            reached = summed_to(is_open, gradient.shape) > 0 if self.inner.is_elementwise else True
            gradient = np.where(reached, np.nan, gradient)
        return [gradient]

    def _do_extremes_cancel(self, inputs: Inputs) -> bool:
        """Whether the maxima and minima cancel out of the result, as the maximum that a softmax subtracts does.

        Kernels hold such a shift constant. A derivative that goes through it cancels less than theirs, and would
        set a standard that no softmax meets.
        """
        # A mask or an index may choose what is computed, and one case's verdict must not depend on another's.
        if self._cancel_at_mild_values is None or not all(dtypes.is_inexact(x.dtype) for x in inputs.values()):
            rng = np.random.default_rng(0)
            mild = {
                name: rng.uniform(0.1, 0.9, x.shape).astype(x.dtype) if dtypes.is_inexact(x.dtype) else x
                for name, x in inputs.items()
            }
            self._cancel_at_mild_values = False
            # The mild values may well be outside the domain.
            with contextlib.suppress(Exception):
                self._cancel_at_mild_values = not self.inner.is_elementwise and self._is_the_same_if_held(
                    mild, strictly=True
                )
        return self._cancel_at_mild_values and self._is_the_same_if_held(inputs)

    def _is_the_same_if_held(self, inputs: Inputs, *, strictly: bool = False) -> bool:
        """Whether holding extremes constant keeps the derivative.

        With `strictly`, it doesn't count if a first derivative is all zero, or if holding them hides a missing one.
        """
        whole = self._record(inputs, None, None, Tape(shares_ties=True))
        if not whole.tape.met_an_extreme:
            return False
        held = self._record(inputs, None, None, Tape(holds_extremes=True))
        pairs = list(zip(self._carry(whole, inputs), self._carry(held, inputs), strict=True))
        if strictly and not self.inner.is_derivative and not any((np.abs(other) > 0).any() for _, other in pairs):
            return False
        if strictly and any((np.isnan(one) & ~np.isnan(other)).any() for one, other in pairs):
            return False
        return not any((np.abs(one - other) > 1e-9 * (1 + np.abs(other).max(initial=0))).any() for one, other in pairs)

    def exact(self, values: Inputs) -> Any:
        """Returns a central difference, at a precision that leaves room for the least float beside a result of 1."""
        import mpmath

        assert self.inner.exact
        x, tangent, bits = values[self.by], values[self.tangent], mpmath.mp.prec
        if isinstance(x, mpmath.mpc):
            raise ValueError("a complex function need not be holomorphic")
        step = mpmath.ldexp(abs(x) or 1, -bits // 2)
        with mpmath.workprec(2 * bits - int(np.log2(dtypes.precision(self.program.operands[self.by].dtype).tiny))):
            sides = [self.inner.exact({**values, self.by: x + side * step}) for side in (1, -1)]
            above, below = (side if isinstance(side, tuple) else (side,) for side in sides)
            slopes = tuple((high - low) / (2 * step) * tangent for high, low in zip(above, below, strict=True))
        if not all(slopes):
            raise ValueError("the spec's expression works in a precision of its own, or the function is flat")
        # The gradient by a real input is real, although the function may be complex.
        return slopes if self.is_forward else sum(slopes).real
