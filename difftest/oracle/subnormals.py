"""Explanations from subnormals, which a device may flush to zero in inputs, results or intermediates."""

import itertools
from collections.abc import Iterator

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Precision
from difftest.oracle.suspects import Suspects
from difftest.oracle.variants import agrees_with_any, dice_for, none
from difftest.reference.behaviours import Dither, Underflow
from difftest.reference.evaluation import Reference
from difftest.reference.trace import Kind

_MOST_SUBSETS = 15
_OTHER_SCALES = 256


def with_flushed_inputs(reference: Reference) -> Iterator[Reference]:
    """Yields the reference with all its subnormal inputs flushed, and then with fewer inputs or parts flushed.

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
    """Returns where a result is `truth` flushed.

    Libraries halve and double on the way, so up to 2 * `tiny` counts. For float16 and float8 they do that in float32.
    """
    may_be_halved = suspects.rules.tolerance.kind != "exact" and not precision.is_cramped
    reach = precision.tiny * (2 if may_be_halved else 1) + suspects.bound
    pairs = zip(numbers.parts(suspects.got), numbers.parts(numbers.cast(truth, suspects.got.dtype)), strict=True)
    fine = [(np.abs(got - true) <= suspects.bound) | ((got == 0) & (np.abs(true) <= reach)) for got, true in pairs]
    return np.asarray(np.all(fine, axis=0))


def flushed_result(suspects: Suspects, precision: Precision) -> Array:
    return none(suspects) if suspects.rules.is_discrete else _is_flushed(suspects, precision, suspects.truth)


def flushed_input(suspects: Suspects, precision: Precision) -> Array:
    explained = none(suspects)
    for variant in with_flushed_inputs(suspects.reference):
        explained |= agrees_with_any(suspects, [variant], widening=False, zero_below=precision.tiny)
        explained |= _handed_on(suspects, variant, precision)
        if explained.all():
            break
    return explained | flushed_input_by_mpmath(suspects, precision) if suspects.truth_from == "mpmath" else explained


def _handed_on(suspects: Suspects, flushed: Reference, precision: Precision) -> Array:
    """Returns where the result is a subnormal input: a maximum or a sort compares those as zeros and hands any on."""
    got = suspects.got
    found = np.any([numbers.is_subnormal(part, precision.tiny) for part in numbers.parts(got)], axis=0)
    if suspects.rules.is_discrete or not found.any() or (values := suspects.values_of(flushed)) is None:
        return none(suspects)
    given = list(suspects.reference.wide_inputs().values())
    if not dtypes.is_complex(got.dtype):
        given = [part for array in given for part in numbers.parts(array)]
    is_an_input = np.any([np.isin(got, numbers.cast(array, got.dtype)) for array in given], axis=0)
    return np.asarray(found & is_an_input & (values == numbers.flush(got, precision.tiny)))


def flushed_input_by_mpmath(suspects: Suspects, precision: Precision) -> Array:
    """Returns where a flushed input explains a result, by mpmath too, since NumPy may be wrong with or without it."""
    explained = none(suspects)
    for variant in with_flushed_inputs(suspects.reference):
        before, after = (
            evaluation.at(suspects.positions).inputs.values() for evaluation in (suspects.reference, variant)
        )
        touched = np.any([~numbers.identical(old, new) for old, new in zip(before, after, strict=True)], axis=0)
        for values in (suspects.exact_values(variant), suspects.values_of(variant)) if touched.any() else ():
            if values is not None:
                explained |= touched & (suspects.near(values) | _is_flushed(suspects, precision, values))
    return explained


def underflow(suspects: Suspects, precision: Precision) -> Array:
    """Returns where a result is explained by an intermediate that is flushed, or is too small even for a subnormal."""
    ways = [Underflow(precision.tiny), Underflow(precision.smallest_subnormal * 0.5000001)]
    if not suspects.rules.numerics.flushes_subnormals:
        return agrees_with_any(suspects, [suspects.reference.under(ways[1])])
    is_compound = _has_intermediates(suspects)
    ways += [Underflow(precision.tiny, reordered=True)] if is_compound else []
    explained = none(suspects)
    for reference in [*itertools.islice(with_flushed_inputs(suspects.reference), 1), suspects.reference]:
        variants = [reference, *map(reference.under, ways)]
        explained |= agrees_with_any(suspects, variants, zero_below=precision.tiny * is_compound)
        if is_compound and not explained.all():
            at_some_steps = (reference.under(Underflow(precision.tiny, dice)) for dice in dice_for(suspects))
            explained |= agrees_with_any(suspects, at_some_steps, widening=False)
    return explained


def _has_intermediates(suspects: Suspects) -> bool:
    survey = suspects.reference.survey
    return len(survey.kinds) > 1 or survey.has_inner_steps or survey.hides_steps or not suspects.rules.elementwise


def near_underflow(suspects: Suspects, precision: Precision) -> Array:
    """Returns where flushing could explain a result, since a kernel has intermediates that the reference doesn't.

    There are too many outcomes to try, so their range counts: what an error of `tiny` at each step can cause,
    times a margin for intermediates on another scale. float16 and float8 have no range to spare, and
    hardware doesn't flush them.
    """
    rules, reference = suspects.rules, suspects.reference
    plain = suspects.output_of(reference)
    explained, reach = none(suspects), np.zeros(len(suspects))
    if rules.is_discrete or rules.tolerance.kind == "exact" or plain is None or not _has_intermediates(suspects):
        return explained
    keeps_subnormals = precision.is_cramped or not rules.numerics.flushes_subnormals
    threshold, margin = (precision.smallest_subnormal, 4) if keeps_subnormals else (precision.tiny, _OTHER_SCALES)
    if not dtypes.is_inexact(plain.dtype):
        return explained
    # A partial product that is subnormal has lost digits, even where it is not flushed.
    lossy = precision.tiny if Kind.PRODUCT in reference.survey.kinds else threshold
    if Kind.PRODUCT in reference.survey.kinds and dtypes.is_complex(plain.dtype):
        lossy /= precision.eps  # The smaller part of a complex product underflows first.
    if (flushed := suspects.output_of(reference.under(Underflow(lossy, reordered=True)))) is not None:
        reach = 2 * suspects.size_of(flushed - plain)
    for dice in dice_for(suspects, 16):
        # Between two dithered points, which lie on the same side of any jump.
        near, far = (suspects.output_of(reference.under(Dither(threshold, share, dice))) for share in (0.5, 1))
        if near is not None and far is not None:
            reach = np.maximum(reach, 2 * margin * suspects.size_of(far - near))
        explained = (reach > suspects.bound / 16) & suspects.near(suspects.truth, suspects.bound + reach)
        # The errors of two steps can cancel in a few samples, but not to a thousandth.
        within_sight = suspects.near(suspects.truth, 1000 * reach) if dice.sample >= 2 else True
        if not np.any(~explained & within_sight):
            break
    return explained


def tiny_error(suspects: Suspects, precision: Precision) -> Array:
    """Runs `near_underflow` on only the suspects that it is likely to explain."""
    explained = none(suspects)
    if not suspects.rules.is_discrete and not precision.is_cramped:
        likely = np.abs(suspects.got - suspects.truth) < precision.tiny / precision.eps
        if likely.any():
            explained[likely] = near_underflow(suspects.keep(likely), precision)
    return explained
