"""Differences that are not defects. Each is a test that can fail: the reference is evaluated under some
behaviour, and the backend must then agree with it."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Precision
from difftest.oracle import bounds
from difftest.oracle.suspects import Suspects, agree, finite_size
from difftest.reference.behaviours import Dice, Overflow, Rounding, Saturation, Underflow
from difftest.reference.evaluation import Reference
from difftest.reference.tracing import Kind

REFERENCE_WRONG = "NumPy is wrong (mpmath agrees with the backend)"

_SAMPLES = 8


@dataclass(frozen=True)
class Explanation:
    name: str
    test: Callable[[Suspects, Precision], Array]
    """Gives a mask of the suspects that it explains."""


def _flushes(precision: Precision) -> bool:
    """Hardware flushes at float32's range and below. The subnormals of float16 are ordinary numbers to it."""
    return precision.tiny <= dtypes.precision(dtypes.FLOAT32).tiny


def _none(suspects: Suspects) -> Array:
    return np.zeros(len(suspects), bool)


def _dice(suspects: Suspects, count: int = _SAMPLES) -> list[Dice]:
    return [Dice(sample, suspects.rules.elementwise) for sample in range(count)]


def _agrees_with_any(
    suspects: Suspects, variants: Iterable[Reference], *, widening: bool = True, nan_spreads: bool = False
) -> Array:
    """Where the backend gives what one of `variants` does, and that is not what the plain reference does.

    With `nan_spreads`, an infinity passes for a variant's NaN: a fused multiply-add gives one for inf - inf.
    """
    explained, plain = _none(suspects), suspects.values_of(suspects.reference)
    for variant in variants:
        values = suspects.values_of(variant)
        if values is None or plain is None:
            continue
        changed = ~numbers.identical(values, plain) & ~explained
        if not changed.any():
            continue
        bound = np.maximum(suspects.bound, bounds.least_bound(suspects.rules, finite_size(values)))
        changed &= ~agree(plain, values, suspects.bound, suspects.rules) | ~np.isfinite(values)
        explained |= changed & suspects.near(values, bound)
        if nan_spreads and not suspects.rules.is_discrete:
            explained |= changed & np.isnan(values) & ~np.isfinite(suspects.got)
        if widening and suspects.rules.is_auto and not suspects.rules.is_discrete:
            # The variant has a conditioning of its own.
            nearer = (
                np.abs(suspects.got - values) < np.nan_to_num(np.abs(suspects.got - plain), nan=np.inf) / 2
            )
            if (hopeful := changed & nearer & ~explained).any():
                retried = replace(suspects, reference=variant, truth=values, bound=bound).keep(hopeful)
                explained[hopeful] = bounds.widen(retried, thorough=False).near(retried.truth)
        if explained.all():
            break
    return explained


def with_flushed_inputs(reference: Reference) -> Iterator[Reference]:
    """All the inputs that have subnormals flushed, and then fewer of them, or of their parts."""
    inputs = {name: array for name, array in reference.inputs.items() if dtypes.is_inexact(array.dtype)}
    found = [
        (name, index)
        for name, array in inputs.items()
        for index, part in enumerate(numbers.parts(array))
        if _flushes(precision := dtypes.precision(array.dtype))
        and numbers.is_subnormal(part, precision.tiny).any()
    ]
    subsets = (subset for size in range(len(found), 0, -1) for subset in itertools.combinations(found, size))
    for subset in itertools.islice(subsets, 15):
        flushed = {name: array.copy() for name, array in reference.inputs.items()}
        for name, index in subset:
            part = numbers.parts(flushed[name])[index]
            part[...] = numbers.flush(part, dtypes.precision(part.dtype).tiny)
        yield reference.given(flushed)


def flushed_result(suspects: Suspects, precision: Precision, truth: Array | None = None) -> Array:
    """Zero for a subnormal. Library functions halve and double on the way, so up to twice `tiny` counts."""
    if suspects.rules.is_discrete or not _flushes(precision):
        return _none(suspects)
    truth = suspects.truth if truth is None else truth
    reach = precision.tiny * (1 if suspects.rules.tolerance.kind == "exact" else 2)
    pairs = zip(numbers.parts(suspects.got), numbers.parts(truth.astype(suspects.got.dtype)), strict=True)
    fine = [
        np.abs(got - true)
        <= suspects.bound + np.where((got == 0) & (np.abs(true) < reach + suspects.bound), np.inf, 0)
        for got, true in pairs
    ]
    return np.asarray(np.all(fine, axis=0) & (truth != 0))


def flushed_input(suspects: Suspects, precision: Precision) -> Array:
    explained = _none(suspects)
    for variant in with_flushed_inputs(suspects.reference):
        explained |= _agrees_with_any(suspects, [variant], widening=False)
        values = (
            _exact_values(suspects, variant)
            if suspects.truth_from == "mpmath"
            else suspects.values_of(variant)
        )
        if values is not None and not suspects.rules.is_discrete:
            touched = _has_subnormal_input(suspects)
            if suspects.truth_from == "mpmath":
                explained |= touched & suspects.near(values)
            explained |= touched & flushed_result(suspects, precision, values)
            explained |= touched & (values == 0) & _is_an_input(suspects)
        if explained.all():
            break
    return explained


def _exact_values(suspects: Suspects, variant: Reference) -> Array | None:
    exact = [variant.exact(int(position), suspects.rules.output) for position in suspects.positions]
    values = suspects.part_of(
        np.array([np.nan if value is None else value for value in exact], np.clongdouble)
    )
    return np.where(
        np.isnan(values), suspects.truth, values if np.iscomplexobj(suspects.truth) else values.real
    )


def _any_input(suspects: Suspects, test: Callable[[Array], Array]) -> Array:
    """Whether `test` holds for some float input: in the suspect's place if the op is elementwise, else anywhere."""
    reference = suspects.reference
    if suspects.rules.elementwise:
        reference = reference.at(suspects.positions)
    found = _none(suspects)
    for array in reference.inputs.values():
        for part in numbers.parts(array) if dtypes.is_inexact(array.dtype) else []:
            found |= test(part) if suspects.rules.elementwise else test(part).any()
    return found


def _has_subnormal_input(suspects: Suspects) -> Array:
    return _any_input(suspects, lambda part: numbers.is_subnormal(part, dtypes.precision(part.dtype).tiny))


def _is_an_input(suspects: Suspects) -> Array:
    """A maximum or a sort compares subnormals as zeros, and then hands any one of them on as it is."""
    arrays = [array for array in suspects.reference.inputs.values() if dtypes.is_float(array.dtype)]
    subnormals = [array[numbers.is_subnormal(array, dtypes.precision(array.dtype).tiny)] for array in arrays]
    return np.isin(np.abs(suspects.got), np.abs(np.concatenate([[], *(a.astype(float) for a in subnormals)])))


def _thresholds(precision: Precision) -> list[float]:
    return [*([precision.tiny] if _flushes(precision) else []), precision.smallest_subnormal * 0.5000001]


def underflow(suspects: Suspects, precision: Precision) -> Array:
    explained, thresholds = _none(suspects), _thresholds(precision)
    for reference in [*itertools.islice(with_flushed_inputs(suspects.reference), 1), suspects.reference]:
        variants = [reference, *(reference.under(Underflow(threshold)) for threshold in thresholds)]
        if suspects.rules.elementwise:
            variants += [reference.under(Underflow(thresholds[0], dice)) for dice in _dice(suspects)]
        explained |= _agrees_with_any(suspects, variants)
        if not suspects.rules.elementwise and not explained.all():
            explained |= _some_terms_underflow(suspects, reference, thresholds[0])
        if explained.all():
            break
    return explained


def _some_terms_underflow(suspects: Suspects, reference: Reference, threshold: float) -> Array:
    """Each term of a reduction may be flushed or not, which gives too many outcomes to try. So their range counts."""
    variants = [
        reference.under(Underflow(threshold, dice, hidden_terms=True)) for dice in [None, *_dice(suspects)]
    ]
    plain = suspects.output_of(suspects.reference)
    if plain is None or suspects.rules.is_discrete or suspects.rules.tolerance.kind == "exact":
        return _agrees_with_any(suspects, variants)
    reach = np.zeros(len(suspects))
    for variant in variants:
        if (array := suspects.output_of(variant)) is not None and dtypes.is_inexact(array.dtype):
            reach = np.maximum(reach, suspects.size_of(array - plain))
        if (explained := (reach > 0) & suspects.near(suspects.truth, suspects.bound + 2 * reach)).all():
            return explained
    return np.asarray(explained | _agrees_with_any(suspects, variants, widening=False))


def overflow(suspects: Suspects, precision: Precision) -> Array:
    """A spec with an mpmath entry asks for the function's true value, whatever its NumPy formula runs into."""
    if suspects.rules.has_arbiter:
        return _none(suspects)
    if suspects.rules.elementwise:
        ways = [Overflow(precision), *(Overflow(precision, dice=dice) for dice in _dice(suspects))]
    else:
        ways = [Overflow(precision, signs) for signs in [(), (1,), (-1,), (1, -1)]]
    reference, lowest = suspects.reference, Underflow(_thresholds(precision)[0])
    flushed = next(with_flushed_inputs(reference), reference)
    variants = itertools.chain(
        (reference.under(way) for way in ways), (flushed.under(way, lowest) for way in ways[:4])
    )
    explained = _agrees_with_any(suspects, variants, nan_spreads=True)
    if not suspects.rules.is_discrete and reference.survey.hides_steps:
        narrow = suspects.values_of(reference.in_width(precision.accumulator.dtype))
        if narrow is not None:
            explained |= ~np.isfinite(narrow) & np.isfinite(suspects.truth) & ~np.isfinite(suspects.got)
    return explained


def reference_overflows(suspects: Suspects, precision: Precision) -> Array:
    """There is no truth to compare with: log(1 + exp(1000)) is not infinite."""
    if suspects.rules.is_discrete or suspects.rules.has_arbiter or np.isfinite(suspects.truth).all():
        return _none(suspects)
    saturated = suspects.values_of(suspects.reference.under(Saturation()))
    if saturated is None:
        return _none(suspects)
    in_range = np.abs(saturated) < precision.max / 2
    return np.asarray(in_range & ~np.isfinite(suspects.truth) & ~np.isnan(suspects.got))


def rounding_at_a_jump(suspects: Suspects, precision: Precision) -> Array:
    """An intermediate that can't be exact lands on the other side of a floor, a comparison or a pole."""
    reference = suspects.reference
    kinds = reference.survey.kinds if suspects.rules.is_auto else []
    if all(kind is Kind.EXACT for kind in kinds):
        return _none(suspects)
    variants = (
        reference.under(Rounding(precision, reference.survey, dice)) for dice in [None, *_dice(suspects, 16)]
    )
    return _agrees_with_any(suspects, variants, widening=False)


def singular(suspects: Suspects, precision: Precision) -> Array:
    """A factorization may break down where no digit of the result is certain."""
    if not suspects.rules.is_auto or suspects.rules.is_discrete or np.isfinite(suspects.got).all():
        return _none(suspects)
    survey = suspects.reference.survey
    if Kind.NORMWISE not in survey.kinds or any("fft" in name for name in survey.names):
        return _none(suspects)
    bound = bounds.widen(suspects, until_cleared=False).bound
    return np.asarray(~np.isfinite(suspects.got) & (bound > finite_size(suspects.truth).max() / 2).any())


FLUSHED = "subnormals flushed"

QUICK = (Explanation(FLUSHED, flushed_result), Explanation(FLUSHED, flushed_input))
"""Common and cheap, so tried before the bound is widened."""

THOROUGH = (
    Explanation(FLUSHED, flushed_result),
    Explanation("an intermediate underflows", underflow),
    Explanation("an intermediate overflows", overflow),
    Explanation("the reference overflows", reference_overflows),
    Explanation("an intermediate rounds across a jump", rounding_at_a_jump),
    Explanation("singular to working precision", singular),
)
