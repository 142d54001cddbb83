"""Explanations from subnormals, which a device may flush to zero in inputs, results or intermediates."""

import itertools
from collections.abc import Iterator

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Precision
from difftest.oracle.suspects import Suspects
from difftest.oracle.variants import agrees_with_any, dice_for, none
from difftest.reference.behaviours import Underflow
from difftest.reference.evaluation import Reference

_MOST_SUBSETS = 15


def with_flushed_inputs(reference: Reference) -> Iterator[Reference]:
    """All the inputs that have subnormals flushed, and then fewer of them, or of their parts.

    Each comes with the sign kept, and with it lost: under flushing, `x < 0` is false for a negative subnormal.
    """
    found = [
        (name, index)
        for name, array in reference.inputs.items()
        if dtypes.is_inexact(array.dtype)
        for index, part in enumerate(numbers.parts(array))
        if numbers.is_subnormal(part, dtypes.precision(part.dtype).tiny).any()
    ]
    subsets = (subset for size in range(len(found), 0, -1) for subset in itertools.combinations(found, size))
    for subset in itertools.islice(subsets, _MOST_SUBSETS):
        for keeps_sign in (True, False):
            flushed = dict(reference.inputs) | {name: reference.inputs[name].copy() for name, _ in subset}
            for name, index in subset:
                part = numbers.parts(flushed[name])[index]
                zeros = part * part.dtype.type(0) if keeps_sign else np.zeros_like(part)
                np.copyto(part, zeros, where=numbers.is_subnormal(part, dtypes.precision(part.dtype).tiny))
            yield reference.given(flushed)


def _is_flushed(suspects: Suspects, precision: Precision, truth: Array) -> Array:
    """Library functions halve and double on the way, so a truth of up to twice `tiny` may come out as zero."""
    reach = precision.tiny * (1 if suspects.rules.tolerance.kind == "exact" else 2) + suspects.bound
    pairs = zip(numbers.parts(suspects.got), numbers.parts(truth.astype(suspects.got.dtype)), strict=True)
    fine = [
        (np.abs(got - true) <= suspects.bound) | ((got == 0) & (np.abs(true) < reach)) for got, true in pairs
    ]
    return np.asarray(np.all(fine, axis=0))


def flushed_result(suspects: Suspects, precision: Precision) -> Array:
    return none(suspects) if suspects.rules.is_discrete else _is_flushed(suspects, precision, suspects.truth)


def flushed_input(suspects: Suspects, precision: Precision) -> Array:
    explained = none(suspects)
    for variant in with_flushed_inputs(suspects.reference):
        # A maximum or a sort compares subnormals as zeros, and then hands any one of them on as it is.
        explained |= agrees_with_any(suspects, [variant], widening=False, zero_below=precision.tiny)
        if suspects.truth_from == "mpmath":
            exact = _exact_values(suspects, variant)
            explained |= suspects.near(exact) | _is_flushed(suspects, precision, exact)
        if explained.all():
            break
    return explained


def _exact_values(suspects: Suspects, variant: Reference) -> Array:
    exact = [variant.exact(int(position), suspects.rules.output) for position in suspects.positions]
    values = suspects.part_of(
        np.array([np.nan if value is None else value for value in exact], np.clongdouble)
    )
    return np.where(
        np.isnan(values), suspects.truth, values if np.iscomplexobj(suspects.truth) else values.real
    )


def underflow(suspects: Suspects, precision: Precision) -> Array:
    """An intermediate is flushed, or is too small even for a subnormal."""
    vanishing = precision.smallest_subnormal * 0.5000001
    # Hardware flushes at float32's range. The whole range of outcomes at float16's would excuse too much.
    usual = precision.tiny if precision.dtype != np.float16 else vanishing
    explained = none(suspects)
    is_compound = len(suspects.reference.survey.kinds) > 1
    for reference in [*itertools.islice(with_flushed_inputs(suspects.reference), 1), suspects.reference]:
        ways = [Underflow(precision.tiny), Underflow(vanishing)]
        ways += [Underflow(precision.tiny, by_reciprocal=True)] if is_compound else []
        variants = [reference, *map(reference.under, ways)]
        explained |= agrees_with_any(suspects, variants, zero_below=precision.tiny)
        if not explained.all():
            explained |= _at_some_steps(suspects, reference, usual, is_compound=is_compound)
        if explained.all():
            break
    return explained


def _at_some_steps(suspects: Suspects, reference: Reference, threshold: float, *, is_compound: bool) -> Array:
    """Each step and each term of a sum may flush or not. That gives too many outcomes to try, so their range counts."""
    rules = suspects.rules
    variants = [
        reference.under(Underflow(threshold, dice, hidden_terms=True)) for dice in [None, *dice_for(suspects)]
    ]
    plain = suspects.output_of(suspects.reference)
    explained, reach = none(suspects), np.zeros(len(suspects))
    has_a_range = (
        not rules.is_discrete and rules.tolerance.kind != "exact" and (is_compound or not rules.elementwise)
    )
    for variant in variants if has_a_range and plain is not None else []:
        if (array := suspects.output_of(variant)) is not None and dtypes.is_inexact(array.dtype):
            reach = np.maximum(reach, suspects.size_of(array - plain))
        explained = (reach > suspects.bound / 64) & suspects.near(suspects.truth, suspects.bound + 2 * reach)
        if explained.all():
            return explained
    return np.asarray(explained | agrees_with_any(suspects, variants, widening=False))
