"""Works out a cheap bound for sums of products, such as a mean, a pool or a convolution.

Where the reference is linear in each input, evaluating it on their magnitudes gives the size of each element's terms.
That one plain evaluation settles what would take dozens of traced ones. It clears a small part of what those clear,
and convicts nothing.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array, Precision
from difftest.oracle import bounds
from difftest.oracle.alternatives import Alternatives, with_errors, with_values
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
        # A size of 0 may be one that could not be worked out.
        self.suspects = replace(suspects, term_size=np.where(self.size > 0, self.size, np.inf))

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
        """The order of a sum can cause this error. For many terms it is under 1 while integers add up exactly."""
        accumulator = self.precision.accumulator
        roundoffs = 2 if self.roughly_how_many <= _FEW_TERMS and accumulator.dtype.itemsize >= 4 else 0.5
        return np.asarray(np.maximum(self.suspects.bound, roundoffs * accumulator.eps * self.size))

    def passing(self) -> Array:
        """Returns where the order of the sum accounts for an error that is not gross at the scale of its terms."""
        suspects = self.suspects
        # This is at most the root of the terms' squares, which is what they add up to where they don't cancel.
        scale = self.size / max(self.roughly_how_many, 1) ** 0.5
        close = bounds.close_ulps(suspects.rules, self.precision) * self.precision.ulp(scale)
        gross = np.maximum(bounds.gross_error(suspects.rules, finite_size(suspects.truth)), close)
        return np.asarray(np.abs(suspects.got - suspects.truth) < np.minimum(self.rounding, gross))

    def flushed(self, suspects: Suspects, precision: Precision) -> Alternatives:
        """Yields the reference that may lose the subnormal inputs, and each term or partial sum that is subnormal."""
        if suspects.rules.may_flush(precision.dtype) and not precision.is_cramped and np.isfinite(suspects.got).any():
            yield from with_errors(replace(self.suspects, bound=self.rounding), self._lost_by_flushing())

    def _lost_by_flushing(self) -> Array:
        tiny, lost = self.precision.tiny, 0
        subnormal = {name: (x < tiny) & (x != 0) for name, x in self._magnitudes.items()}
        if any(mask.any() for mask in subnormal.values()):
            flushed = {name: x * ~subnormal[name] for name, x in self._magnitudes.items()}
            lost = np.maximum(self.size - np.abs(self._evaluated(flushed)), 0)
        return np.asarray(lost + np.minimum(self.size, tiny * max(self.roughly_how_many, _LEAST_UNDERFLOWS)))

    def overflowed(self, suspects: Suspects, precision: Precision) -> Alternatives:
        """Yields the infinity that the terms of one sign reach, and NaN where those of both signs reach one."""
        if np.isfinite(suspects.got).all():
            return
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

        reached = {sign: reaches(sign, np.isnan(got) | (got == sign * np.inf)) for sign in (1, -1)}
        yield from with_values(self.suspects, np.full_like(truth, np.nan), reached[1] & reached[-1] & ~np.isnan(truth))
        for sign, where in reached.items():
            yield from with_values(self.suspects, np.full_like(truth, sign * np.inf), where & np.isfinite(truth))
