"""A cheap bound for sums of products, such as a mean, a pool or a convolution.

Where the reference is linear in each input, evaluating it on their magnitudes gives the size of each element's terms.
That one plain evaluation settles what would take dozens of traced ones. It clears a small part of what those clear,
and convicts nothing.
"""

from functools import cached_property

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array, Precision
from difftest.oracle.suspects import Suspects, finite_size

_FEW_TERMS = 512
_LEAST_UNDERFLOWS = 128


class Terms:
    """The size of the terms that add up to each suspect, and the errors that such terms can cause."""

    def __init__(self, suspects: Suspects, precision: Precision) -> None:
        self.suspects = suspects
        self.precision = precision
        self.reference = suspects.reference
        self.floats = [name for name, values in self.reference.inputs.items() if dtypes.is_float(values.dtype)]
        outputs = self.reference.outputs
        assert outputs is not None
        self.roughly_how_many = self.reference.formula.program.work / outputs[suspects.rules.output].size
        self.size = finite_size(self._evaluated(self._magnitudes))

    @classmethod
    def of(cls, suspects: Suspects) -> "Terms | None":
        rules = suspects.rules
        applies = (
            rules.is_auto and rules.excuses and suspects.truth_from == "numpy" and suspects.truth.dtype.kind == "f"
        )
        if not applies or rules.is_discrete or rules.precision is None or not suspects.reference.is_multilinear:
            return None
        return cls(suspects, rules.precision)

    @cached_property
    def _finite(self) -> dict[str, Array]:
        inputs = {name: self.reference.inputs[name] for name in self.floats}
        return {
            name: x if (finite := np.isfinite(x)).all() else np.where(finite, x, x.dtype.type(0))
            for name, x in inputs.items()
        }

    @cached_property
    def _magnitudes(self) -> dict[str, Array]:
        return {name: np.abs(values) for name, values in self._finite.items()}

    def _evaluated(self, inputs: dict[str, Array], wide: dtypes.DType = dtypes.FLOAT64) -> Array:
        variant = self.reference.given({**self.reference.inputs, **inputs}).in_width(wide)
        values = self.suspects.values_of(variant)
        return np.zeros(len(self.suspects)) if values is None else values

    @cached_property
    def rounding(self) -> Array:
        """The error that the order of a sum can cause. For many terms it is under 1 while integers add up exactly."""
        accumulator = self.precision.accumulator
        roundoffs = 2 if self.roughly_how_many <= _FEW_TERMS and accumulator.dtype.itemsize >= 4 else 0.5
        return np.asarray(np.maximum(self.suspects.bound, roundoffs * accumulator.eps * self.size))

    def flushing(self) -> Array:
        """Returns what is lost by flushing the subnormal inputs, and each term or partial sum that is subnormal."""
        tiny, lost = self.precision.tiny, 0
        subnormal = {name: (x < tiny) & (x != 0) for name, x in self._magnitudes.items()}
        if any(mask.any() for mask in subnormal.values()):
            flushed = {name: x * ~subnormal[name] for name, x in self._magnitudes.items()}
            lost = np.maximum(self.size - np.abs(self._evaluated(flushed)), 0)
        return np.asarray(lost + np.minimum(self.size, tiny * max(self.roughly_how_many, _LEAST_UNDERFLOWS)))

    def overflow(self) -> Array:
        """Returns where the backend gives the infinity that the terms of one sign reach, or NaN if both signs do."""
        got, truth = self.suspects.got, self.suspects.truth
        total = truth if np.isfinite(truth).all() else self._evaluated(self._finite)

        def reaches(sign: int, wanted: Array) -> Array:
            one_sided = self.size * (0.5 + 2**-50) + sign * total / 2
            found = (sign * truth == np.inf) | ((one_sided > self.precision.accumulator.max) & (self.size > 0))
            if len(self.floats) == 1 and (wanted & ~found).any():
                # A mean overflows before it divides.
                inputs = {name: x * (sign * x > 0) for name, x in self._finite.items()}
                found |= sign * self._evaluated(inputs, self.precision.accumulator.dtype) == np.inf
            return np.asarray(found)

        is_nan = np.isnan(got)
        needs = {sign: is_nan | (got == sign * np.inf) for sign in (1, -1)}
        unmet = [wanted & ~reaches(sign, wanted) for sign, wanted in needs.items()]
        return np.asarray(
            ~np.isfinite(got) & ~unmet[0] & ~unmet[1] & (np.isfinite(truth) | (is_nan & ~np.isnan(truth)))
        )
