"""A first traced evaluation, which alters nothing and notes what the reference is made of."""

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Precision
from difftest.reference import composites
from difftest.reference.trace import Behaviour, Kind, Step

_COHERENT_TERMS = 4096


class Survey(Behaviour):
    """Notes the kinds of step that a reference takes, and how much its sums and products depend on their order."""

    def __init__(self) -> None:
        self.kinds: list[Kind] = []
        self.names: set[str] = set()
        self.traceable = True
        self.has_inner_steps = False
        self.elements = 0
        """How many floats all the steps give."""
        self._slack: dict[int, Array] = {}
        self._whole_sizes: dict[int, Array] = {}

    @property
    def hides_steps(self) -> bool:
        return not self.traceable or bool({Kind.OPAQUE, Kind.NORMWISE} & set(self.kinds))

    @property
    def rounding_steps(self) -> int:
        return sum(kind is not Kind.EXACT for kind in self.kinds)

    @property
    def can_cancel(self) -> bool:
        """Whether a step adds up terms, or may do so unseen."""
        return self.hides_steps or Kind.SUM in self.kinds or not self.names.isdisjoint(("add", "subtract"))

    def slack(self, step: Step, value: Array, accumulator: Precision) -> Array | float:
        """Returns how far the order of a sum or product can move its result."""
        slack = self._slack.get(step.number)
        if slack is None or slack.shape != value.shape:
            return 0.0
        # Small whole numbers add up exactly.
        is_exact = self._whole_sizes.get(step.number, np.inf) < 2 / accumulator.eps
        return np.where(is_exact, 0, accumulator.eps * slack)

    def result(self, value: Array, step: Step) -> Array:
        self.kinds.append(step.kind)
        self.elements += value.size
        self.names.add(step.name)
        self.has_inner_steps |= composites.for_ufunc(step.name, step.operands) is not None
        if step.kind is Kind.SUM:
            size = term_size(step)
            self._slack[step.number] = np.nan_to_num(_sum_slack(value, term_count(step), size), posinf=0)
            if _adds_whole_numbers(step):
                self._whole_sizes[step.number] = size
        elif step.kind is Kind.PRODUCT:
            factors = _factor_count(step)
            self._slack[step.number] = np.nan_to_num(np.abs(value) * factors, posinf=0)
        return value


def term_count(step: Step) -> Array:
    """Returns how many terms that are not zero go into each element of a sum."""
    return step.redo(lambda x: (x != 0).astype(float)).real


def _factor_count(step: Step) -> Array:
    """Returns how many factors go into each element of a product."""
    growth, ones = step.redo(lambda x: np.full(x.shape, 1 + 2.0**-20)), step.redo(lambda x: np.ones(x.shape))
    return np.asarray(np.log(np.abs(growth / ones)) * 2.0**20)


def term_size(step: Step) -> Array:
    """Returns the sum of the magnitudes of a sum's finite terms."""

    def magnitudes(x: Array) -> Array:
        # BLAS has no long double, and is a hundred times as fast.
        return np.nan_to_num(numbers.cast(np.where(np.isfinite(x), np.abs(x), 0), dtypes.FLOAT64))

    return step.redo(magnitudes).real


def _sum_slack(value: Array, count: Array, size: Array) -> Array:
    """Returns the error of a sum in the worst honest order, which is one term after another.

    Its partial sums drift towards the total, or rise and fall again as those of sorted terms do. Terms that share
    their last bits all round the same way, so the error can grow with their count. In a long sum that cancels
    that would leave no bound at all, and the errors are taken as random.
    """
    growth = np.maximum(np.minimum(count, _COHERENT_TERMS) / 8, np.sqrt(count))
    return np.where(count > 1, count * np.abs(value) / 2 + growth * size, 0)


def _adds_whole_numbers(step: Step) -> bool:
    arrays = [part for x in step.operands if isinstance(x, np.ndarray) for part in numbers.parts(x)]
    return all(part.dtype.kind in "biu" or (part == np.rint(part)).all() for part in arrays)
