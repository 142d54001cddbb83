"""Holds the suspects: the elements of one output that have not passed yet."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType, Precision
from difftest.oracle.habits import Habits
from difftest.records import Numerics, TruthFrom
from difftest.reference.evaluation import Reference
from difftest.spec.schema import Tolerance

_COSTLY_ELEMENTS = 2**19


@dataclass(frozen=True)
class Standard:
    """What the outputs of a case are held to."""

    tolerance: Tolerance
    numerics: Numerics = field(default_factory=Numerics)
    """What the device is declared to do in this program."""
    has_several_products: bool = False
    """Whether the kernel has more than one product of arrays. It is worked out only if `numerics` makes it matter."""
    excuses: bool = True
    """Whether an explanation may account for a difference."""
    is_example: bool = False
    """Whether the case is one of the spec's examples, all of whose elements mpmath is asked about."""
    habits: Habits = field(default_factory=Habits, compare=False)

    def may_flush(self, dtype: DType) -> bool:
        """Whether flushing is an excuse. Under `exact` it is one only for a backend that is known to flush."""
        return self.numerics.flushes_subnormals and (self.tolerance.kind != "exact" or self.habits.flushes(dtype))


@dataclass(frozen=True, kw_only=True)
class Rules(Standard):
    """How one output is judged."""

    output: int
    precision: Precision | None
    """The precision of the output. For integers it is that of the floats which they come from, if any."""
    is_discrete: bool
    elementwise: bool
    normwise: bool
    has_arbiter: bool
    is_derivative: bool
    is_batched: bool

    @property
    def is_auto(self) -> bool:
        return self.tolerance.kind == "auto" and self.precision is not None


@dataclass(frozen=True)
class Suspects:
    """The elements of one output that have not passed yet. With `imaginary`, each is one part of a complex element."""

    rules: Rules
    reference: Reference
    positions: Array
    """The flat positions in the output of `reference`, which for an elementwise op may be cut down to the suspects."""
    elements: Array
    """The flat positions in the case's output."""
    imaginary: Array | None
    got: Array
    truth: Array
    bound: Array
    truth_from: TruthFrom = "numpy"
    possible: tuple[Array, ...] = ()
    """Values that errors are known to be able to give, which disturbing the reference would not show."""
    term_size: Array | None = None
    """The sum of the magnitudes of each suspect's terms, if the op is a sum of products."""

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def is_costly(self) -> bool:
        """Whether each further look takes long, since the whole of a large reference has to be evaluated for it."""
        return not self.rules.elementwise and self.reference.survey.elements > _COSTLY_ELEMENTS

    def keep(self, chosen: Array) -> "Suspects":
        """Returns the suspects that a mask or an array of indices chooses."""
        if chosen.dtype == bool and chosen.all():
            return self
        kept = replace(
            self,
            positions=self.positions[chosen],
            elements=self.elements[chosen],
            imaginary=None if self.imaginary is None else self.imaginary[chosen],
            got=self.got[chosen],
            truth=self.truth[chosen],
            bound=self.bound[chosen],
            possible=tuple(values[chosen] for values in self.possible),
            term_size=None if self.term_size is None else self.term_size[chosen],
        )
        if self.rules.elementwise and 0 < 4 * len(kept) + 256 < np.prod(self.reference.shape):
            return replace(kept, reference=self.reference.at(kept.positions), positions=np.arange(len(kept)))
        return kept

    def output_of(self, variant: Reference) -> Array | None:
        """Returns a variant's version of this output, or None if the variant raises or gives another shape."""
        outputs, other, index = self.reference.outputs, variant.outputs, self.rules.output
        if outputs is None or other is None or len(outputs) != len(other) or outputs[index].shape != other[index].shape:
            return None
        array = other[index]
        is_narrow = dtypes.is_inexact(array.dtype) and dtypes.real_of(array.dtype).itemsize < 8
        return numbers.cast(array, dtypes.like(array.dtype, dtypes.FLOAT64)) if is_narrow else array

    def pick(self, array: Array) -> Array:
        """Returns the suspects' entries of an array that is laid out like the reference's output."""
        return self.part_of(array.reshape(-1)[self.positions])

    def part_of(self, values: Array) -> Array:
        return values if self.imaginary is None else np.where(self.imaginary, values.imag, values.real)

    def values_of(self, variant: Reference) -> Array | None:
        array = self.output_of(variant)
        return None if array is None else self.pick(array)

    def exact_values(self, variant: Reference) -> Array:
        """Returns a variant's value for each suspect by mpmath, or the present truth where mpmath has no answer."""
        known = {position: variant.exact(position, self.rules.output) for position in set(self.positions.tolist())}
        answers = [known[position] for position in self.positions.tolist()]
        exact = np.array([0 if answer is None else answer for answer in answers], np.clongdouble)
        if self.imaginary is not None:
            exact = self.part_of(exact)
        elif not np.iscomplexobj(self.truth):
            # mpmath leaves the real line where a real function has no value.
            exact = np.where(exact.imag != 0, np.nan, exact.real)
        return np.where([answer is None for answer in answers], self.truth, exact)

    def size_of(self, array: Array) -> Array:
        """Returns each suspect's magnitude in `array`, or under `normwise` the matrix's largest. It is never NaN."""
        if self.rules.normwise and not self.rules.elementwise:
            sizes = finite_size(array)
            top = sizes.max(tuple(range(sizes.ndim - self.rules.is_batched))[-2:], keepdims=True, initial=0)
            return self.pick(np.broadcast_to(top, sizes.shape))
        return finite_size(self.pick(array))

    def errors(self) -> Array:
        """Returns how far each float is from the truth. An overflow counts as the largest value of the dtype."""
        assert self.rules.precision is not None
        size, most = np.abs(self.truth), self.rules.precision.max
        towards = (
            size
            if dtypes.is_complex(self.truth.dtype)
            else np.where(np.isinf(self.got), np.sign(self.got) * self.truth, size)
        )
        errors = np.where(np.isfinite(self.got), np.abs(self.got - self.truth), most - towards)
        return np.asarray(np.fmax(errors, 0))

    def around(self, errors: Array) -> tuple[Array, ...]:
        """Returns the least, the nearest to zero and the greatest of the values within `errors` of the truth."""
        nearest_zero = np.where(np.abs(self.truth) <= errors, 0, self.truth)
        return self.truth - errors, nearest_zero, self.truth + errors

    def near(self, target: Array, bound: Any = None) -> Array:
        """Returns where the backend's value is `target`, to within the bound."""
        return agree(self.got, target, self.bound if bound is None else bound, self.rules)


def finite_size(values: Array) -> Array:
    sizes = np.abs(values if dtypes.is_inexact(values.dtype) else values.astype(float))
    return np.where(np.isfinite(sizes), sizes, 0)


def agree(got: Array, target: Array, bound: Array, rules: Rules) -> Array:
    if rules.is_discrete or rules.precision is None:
        return numbers.identical(got, target)
    if not dtypes.is_inexact(target.dtype):
        target = target.astype(np.longdouble)
    rounded = numbers.round_to(target, rules.precision.dtype)
    close: Array = numbers.identical(got, rounded) | ((np.abs(got - target) <= bound) & np.isfinite(target))
    if dtypes.is_complex(got.dtype) or dtypes.is_complex(target.dtype):
        # By modulus, there is only one way not to be finite.
        may_overflow = ~np.isfinite(rounded) | (np.abs(target) + bound > rules.precision.max)
        return np.asarray(close | (~np.isfinite(got) & may_overflow))
    if not rules.precision.has_infinity:
        return np.asarray(close | (np.isnan(got) & (np.abs(target) + bound > rules.precision.max)))
    return np.asarray(close | (np.isinf(got) & (np.sign(got) * target + bound > rules.precision.max)))
