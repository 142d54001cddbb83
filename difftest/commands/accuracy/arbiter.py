"""Asks mpmath about single elements, since NumPy or SciPy may be the side that is wrong."""

from typing import Any

import numpy as np

from difftest import dtypes
from difftest.commands.accuracy import scorer
from difftest.commands.accuracy.channels import ResultPart
from difftest.commands.accuracy.values.blocks import Inputs
from difftest.dtypes import Array
from difftest.reference.evaluation import LONG_DOUBLE
from difftest.reference.exact import exact_value
from difftest.reference.formula import Formula
from difftest.spec.timeouts import StuckError, time_limit

_ULPS_THAT_MATTER = 0.01
_SHARE_THAT_MATTERS = 0.001
"""A difference between two truths matters only above this share of the backend's error."""


class Arbiter:
    """Computes the true value of single elements with mpmath, and caches it."""

    def __init__(self, formula: Formula) -> None:
        self.formula = formula
        self.is_available = formula.meaning.exact is not None
        self._known: dict[tuple[object, ...], Any] = {}

    def exact(self, inputs: Inputs, got: Array, channel: ResultPart) -> Array | None:
        """Returns mpmath's value for one element, or None if mpmath can't say. All arrays have one element."""
        if not self.is_available or not dtypes.is_float(got.dtype):
            return None
        key = (channel.output, *(values.tobytes() for values in inputs.values()))
        if key not in self._known:
            try:
                with time_limit(self.formula.spec, 0):
                    scalars = {name: values.reshape(()) for name, values in inputs.items()}
                    self._known[key] = exact_value(self.formula, scalars, channel.output)
            except StuckError:
                self.is_available = False
                return None
        value = self._known[key]
        # Outside a real function's domain, mpmath goes on into the complex plane.
        if value is None or np.isnan(value) or (channel.part is None and value.imag != 0):
            return None
        part = value.imag if channel.part == "imag" else value.real
        # mpmath has only one zero, which says nothing against the sign of the backend's.
        return np.array([part or np.copysign(0, float(got[0]))], LONG_DOUBLE)


def disputes(exact: Array, truth: Array, got: Array, scale: Array | None) -> bool:
    """Whether the two truths differ enough to change a figure."""
    truth = truth.astype(LONG_DOUBLE)
    expected = scorer.rounded(np.concatenate([exact, truth]), got.dtype)
    if not np.isfinite(expected).all():
        return not scorer.same(expected[0], expected[1])
    if not np.isfinite(got[0]):
        return False
    gap = dtypes.precision(got.dtype).ulp(exact if scale is None else scale)
    error = np.abs(got.astype(LONG_DOUBLE) - exact)
    return bool(np.abs(exact - truth)[0] > np.fmax(_ULPS_THAT_MATTER * gap, _SHARE_THAT_MATTERS * error)[0])
