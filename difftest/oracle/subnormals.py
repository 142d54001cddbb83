"""Supplies references with subnormals flushed, as a device may flush them in inputs, results or intermediates."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Precision
from difftest.oracle.alternatives import Alternatives, altered, at_a_kink, dice_for, with_errors, with_values
from difftest.oracle.suspects import Rules, Suspects, finite_size
from difftest.reference.evaluation import Reference
from difftest.reference.ranges import ComparedAsZero, Dither, Underflow, UnderflowOfOneStep
from difftest.reference.trace import Behaviour, Kind

_MOST_SUBSETS = 15
_OTHER_SCALES = 128


def with_flushed_inputs(reference: Reference, rules: Rules) -> Iterator[Reference]:
    """Yields the reference with all its subnormal inputs flushed, and then with fewer inputs or parts flushed.

    Each comes with the sign kept, and with it lost: under flushing, `x < 0` is false for a negative subnormal.
    """
    found = [
        (name, index)
        for name, array in reference.inputs.items()
        if dtypes.is_inexact(array.dtype)
        for index, part in enumerate(numbers.parts(array))
        if numbers.is_subnormal(part, dtypes.precision(part.dtype).tiny).any() and rules.may_flush(part.dtype)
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


def flushed_result(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the truth with its subnormal parts flushed.

    Libraries halve and double on the way, so up to 2 * `tiny` counts. For float16 and float8 they do that in float32.
    """
    rules, truth = suspects.rules, suspects.truth
    if rules.is_discrete:
        return
    may_be_halved = rules.tolerance.kind != "exact" and not precision.is_cramped
    reach = precision.tiny * (2 if may_be_halved else 1) + np.minimum(suspects.bound, precision.tiny)
    is_small = [(part != 0) & (np.abs(part) <= reach) for part in numbers.parts(truth)]
    if not np.any(is_small) or not rules.may_flush(precision.dtype):
        return
    for which in [(0,)] if len(is_small) == 1 else [(0, 1), (0,), (1,)]:
        flushed = truth.copy()
        for index in which:
            numbers.parts(flushed)[index][is_small[index]] = 0
        yield from with_values(suspects, flushed, ~numbers.identical(flushed, truth))


def _and_flushed(alternatives: Alternatives, precision: Precision) -> Alternatives:
    for alternative in alternatives:
        yield alternative
        if alternative.has_truth and not alternative.widens:
            yield from flushed_result(alternative.suspects, precision)


def flushed_input(suspects: Suspects, precision: Precision) -> Alternatives:
    for variant in with_flushed_inputs(suspects.reference, suspects.rules):
        yield from _and_flushed(altered(suspects, [variant], widens=False), precision)
        yield from _handed_on(suspects, variant, precision)
        yield from at_a_kink(suspects, variant)
    if suspects.truth_from == "mpmath":
        yield from flushed_input_by_mpmath(suspects, precision)


def _handed_on(suspects: Suspects, flushed: Reference, precision: Precision) -> Alternatives:
    """Yields a subnormal input in place of a zero. A maximum or a sort that flushes may return either of the two."""
    got, reference = suspects.got, suspects.reference
    if suspects.rules.is_discrete or not (numbers.flush(got, precision.tiny) != got).any():
        return
    if (values := suspects.values_of(flushed)) is None:
        return
    given = reference.at(suspects.positions) if suspects.rules.elementwise else reference
    for array in given.wide_inputs().values():
        for part in [array] if dtypes.is_complex(got.dtype) else numbers.parts(array):
            inputs = numbers.cast(part, got.dtype)
            if not suspects.rules.elementwise and inputs.size:
                ordered = np.sort(inputs, axis=None)
                inputs = ordered[np.searchsorted(ordered, got).clip(max=inputs.size - 1)]
            if inputs.size:
                is_tied = (numbers.flush(inputs, precision.tiny) == values) & (inputs != values)
                yield from with_values(suspects, inputs, is_tied)


def flushed_input_by_mpmath(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields mpmath's results for flushed inputs, since NumPy may be wrong whether the inputs are flushed or not."""
    for variant in with_flushed_inputs(suspects.reference, suspects.rules):
        before, after = (
            evaluation.at(suspects.positions).inputs.values() for evaluation in (suspects.reference, variant)
        )
        touched = np.any([~numbers.identical(old, new) for old, new in zip(before, after, strict=True)], axis=0)
        for values in (suspects.exact_values(variant), suspects.values_of(variant)) if touched.any() else ():
            if values is not None:
                yield from _and_flushed(with_values(replace(suspects, reference=variant), values, touched), precision)


def underflow(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the results with intermediates that are flushed, or are too small even for a subnormal."""
    rules = suspects.rules
    ways: list[Behaviour] = [Underflow(precision.smallest_subnormal * 0.5000001)]
    if rules.may_flush(precision.dtype):
        ways.insert(0, Underflow(precision.tiny))
        if _has_intermediates(suspects):
            ways += [Underflow(precision.tiny, reordered=True), ComparedAsZero(precision.tiny)]
    for reference in [*itertools.islice(with_flushed_inputs(suspects.reference, rules), 1), suspects.reference]:
        for variant in [reference, *map(reference.under, ways)]:
            yield from altered(suspects, [variant])
            yield from at_a_kink(suspects, variant)
        if len(ways) > 2:
            at_some_steps = (reference.under(Underflow(precision.tiny, dice)) for dice in dice_for(suspects))
            yield from altered(suspects, at_some_steps, widens=False)
    if len(ways) > 2:
        yield from altered(suspects, _with_one_step_flushed(suspects.reference, precision), widens=False)


def _with_one_step_flushed(reference: Reference, precision: Precision) -> Iterator[Reference]:
    """Among many steps, the dice seldom flush one and spare all the others."""
    scout = UnderflowOfOneStep(precision.tiny)
    if reference.under(scout).outputs is not None:
        for step in scout.candidates[:_MOST_SUBSETS]:
            yield reference.under(UnderflowOfOneStep(precision.tiny, step))


def _has_intermediates(suspects: Suspects) -> bool:
    survey = suspects.reference.survey
    return len(survey.kinds) > 1 or survey.has_inner_steps or survey.hides_steps or not suspects.rules.elementwise


def near_underflow(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the reference with an error at each step that is as large as a flushed value.

    A kernel has intermediates that the reference doesn't, so there are too many outcomes to try one by one. They may
    also lie on another scale. float16 and float8 have no range to spare, and hardware doesn't flush them.
    """
    rules, reference = suspects.rules, suspects.reference
    plain = suspects.output_of(reference)
    if rules.is_discrete or rules.tolerance.kind == "exact" or plain is None or not _has_intermediates(suspects):
        return
    if not dtypes.is_inexact(plain.dtype):
        return
    keeps_subnormals = precision.is_cramped or not rules.may_flush(precision.dtype)
    least, scale = (precision.smallest_subnormal, 2) if keeps_subnormals else (precision.tiny, _OTHER_SCALES)
    # A partial product that is subnormal has lost digits, even where it is not flushed.
    lossy = precision.tiny if Kind.PRODUCT in reference.survey.kinds else least
    if Kind.PRODUCT in reference.survey.kinds and dtypes.is_complex(plain.dtype):
        lossy /= precision.eps  # The smaller part of a complex product underflows first.
    reach, errors = np.zeros(len(suspects)), suspects.errors()
    # Where many terms meet, a kernel may flush any share of those that the reference does.
    flushed = None if rules.elementwise else suspects.output_of(reference.under(Underflow(lossy, reordered=True)))
    if flushed is not None:
        reach = 2 * suspects.size_of(flushed - plain)
    if precision.is_cramped and rules.may_flush(precision.dtype) and reference.survey.can_cancel:
        # A subnormal result may be a sum of terms of which only some were flushed.
        size = finite_size(suspects.truth)
        reach = np.maximum(reach, np.where((size < precision.tiny) & (np.abs(suspects.got) < size), size, 0))
    for dice in dice_for(suspects, 16):
        # Between two dithered points, which lie on the same side of any jump.
        near, far = (suspects.output_of(reference.under(Dither(least * scale, share, dice))) for share in (0.5, 1))
        if near is not None and far is not None:
            reach = np.maximum(reach, 4 * suspects.size_of(far - near))
        # The errors of two steps can cancel in a few samples, but not to a thousandth.
        within_sight = errors <= 1000 * reach if dice.sample >= 2 else True
        if not np.any((errors > suspects.bound + reach) & within_sight):
            break
    yield from with_errors(suspects, reach)


def tiny_error(suspects: Suspects, precision: Precision) -> Alternatives:
    """Yields the commonest underflows, for the suspects whose error is small enough to make an underflow likely."""
    if suspects.rules.is_discrete or precision.is_cramped or not suspects.rules.may_flush(precision.dtype):
        return
    if (likely := np.abs(suspects.got - suspects.truth) < precision.tiny / precision.eps).any():
        tiny = suspects.keep(likely)
        yield from altered(tiny, [tiny.reference.under(Underflow(precision.tiny))], widens=False)
        yield from near_underflow(tiny, precision)
        # That can't explain an error of more than half the truth, which takes the very steps that were flushed.
        if (is_gross := tiny.errors() > finite_size(tiny.truth) / 2).any():
            yield from underflow(tiny.keep(is_gross), precision)
