"""Works out how far from the truth an element may be. docs/how-it-works/judging.md explains `auto`."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, Precision
from difftest.oracle.suspects import Rules, Suspects, finite_size
from difftest.reference.behaviours import Dice, Jitter

ULPS_PER_STEP = {"bfloat16": 3, "float16": 6, "float32": 96, "float64": 96} | dict.fromkeys(dtypes.MINIFLOATS, 1)
"""`auto` allows this error in ULP, called K, in each input and step. 16-bit kernels use float32 within a step."""

_CLOSE_ULPS = 4
_SLOPE_SAMPLES = 12
_CURVE_SAMPLES = 6
_NARROW_SAMPLES = 6


def ulps_per_step(rules: Rules, precision: Precision) -> float:
    """Returns K, the error in ULP that is allowed in each step. A tolerance may override the dtype's K."""
    return rules.tolerance.ulps_per_step or ULPS_PER_STEP[dtypes.name_of(precision.dtype)]


def close_ulps(rules: Rules, precision: Precision) -> float:
    """Returns the error in ULP that is close enough to pass, however small the truth is."""
    return min(_CLOSE_ULPS, ulps_per_step(rules, precision))


def gross_error(rules: Rules, size: Array) -> Array:
    """Returns the error past which a value no longer resembles a truth of magnitude `size`, whatever its bound."""
    assert rules.precision is not None
    return np.asarray(np.maximum(size / 2, close_ulps(rules, rules.precision) * rules.precision.ulp(size)))


def least_bound(rules: Rules, size: Array) -> Array:
    """Returns the least bound for a truth of magnitude `size`. It is the whole bound, except under `auto`."""
    tolerance, precision = rules.tolerance, rules.precision
    if precision is None or rules.is_discrete or tolerance.kind == "exact":
        return np.zeros(size.shape)
    if tolerance.kind == "close":
        return tolerance.atol + tolerance.rtol * size
    if tolerance.kind == "ulp":
        # N ULP from the correctly rounded value, which is itself up to half an ULP from the truth.
        steps = max(tolerance.ulp, math.floor(tolerance.ulp) + 0.499)
        return steps * precision.ulp(numbers.round_to(size, precision.dtype))
    rounding = np.asarray(ulps_per_step(rules, precision) * precision.eps * size + 2 * precision.smallest_subnormal)
    return np.maximum(rounding, close_ulps(rules, precision) * precision.smallest_subnormal, out=rounding)


def widen(suspects: Suspects, *, thorough: bool = True, until_cleared: bool = True) -> Suspects:
    """Grows each bound to what the problem's conditioning calls for.

    The bound is the greatest of many samples, so sampling can stop as soon as every suspect is within it.
    """
    rules = suspects.rules
    if not rules.is_auto or rules.is_discrete or rules.precision is None:
        return suspects
    # No bound brings a number closer to NaN or to an infinity.
    hopeless = np.isnan(suspects.got) | ~np.isfinite(suspects.truth)
    estimates = _estimates(suspects, rules.precision, 1 if thorough else 3)
    while not until_cleared or not (suspects.near(suspects.truth) | hopeless).all():
        if (estimate := next(estimates, None)) is None:
            break
        suspects = replace(suspects, bound=np.maximum(suspects.bound, estimate))
    return suspects


def _estimates(suspects: Suspects, precision: Precision, stride: int) -> Iterator[Array]:
    reference = suspects.reference
    if suspects.truth_from == "mpmath":
        # NumPy has been shown wrong here, so its own noise must not pass for the problem's conditioning.
        yield _exact_slope(suspects, precision)
        return
    samples = range(0, _SLOPE_SAMPLES, stride)
    curves = [sample for sample in samples if sample % (_SLOPE_SAMPLES // _CURVE_SAMPLES) == 0]
    for sample in samples:
        yield slope(suspects, precision, sample)
        if sample in curves and len(reference.survey.kinds) > 1 and not suspects.is_costly:
            yield _curve(suspects, precision, sample)
    # Slopes alone mostly clear every suspect, so where evaluating is slow the curves come last.
    if suspects.is_costly and len(reference.survey.kinds) > 1:
        yield from (_curve(suspects, precision, sample) for sample in curves)
    yield from hidden_errors(suspects, precision, stride)


def hidden_errors(suspects: Suspects, precision: Precision, stride: int = 1) -> Iterator[Array]:
    """Yields samples of the error that arises inside a library's function, if the reference calls one."""
    reference = suspects.reference
    if reference.survey.hides_steps and not reference.behaviours and not reference.is_unbounded:
        for sample in range(0, _NARROW_SAMPLES, stride):
            yield _reference_error(suspects, precision, sample)


def slope(suspects: Suspects, precision: Precision, sample: int, *, moves_results: bool = True) -> Array:
    """Returns the first-order effect of an error of K ULP in every input and step.

    It is measured between two points a small fraction of an ULP away. They lie on the same side of any jump.
    """
    reference = suspects.reference
    wide = dtypes.FLOAT64 if reference.survey.hides_steps or reference.wide is None else reference.wide
    # The distance in ULP, which is as short as the truth's precision can measure.
    stretch = min(max(2.0**-10, 128 * float(np.finfo(wide).eps) / precision.eps), 4)
    share = stretch / ulps_per_step(suspects.rules, precision)
    jitter = replace(jitter_for(suspects, precision, sample, share), moves_results=moves_results)
    return _least_change(suspects, jitter, points=2 if stretch < 1 else 3) / share


def _exact_slope(suspects: Suspects, precision: Precision) -> Array:
    """Returns the effect of an error of K ULP in each input, as mpmath computes it."""
    reference, stretch = suspects.reference, 2.0**-50
    total = np.abs(np.nan_to_num(suspects.truth, posinf=0, neginf=0))
    for name in reference.formula.used_inputs:
        values = reference.inputs[name]
        for part in range(len(numbers.parts(values)) if dtypes.is_inexact(values.dtype) else 0):
            line = []
            for point in (1, 2, 3):
                moved = numbers.cast(values, dtypes.like(values.dtype, dtypes.FLOAT64))
                numbers.parts(moved)[part][...] *= 1 - point * stretch
                line.append(suspects.exact_values(reference.given({**reference.inputs, name: moved})))
            total = total + finite_size(np.diff(line, axis=0)).min(0) / stretch
    return np.asarray(ulps_per_step(suspects.rules, precision) * precision.eps * total)


def _curve(suspects: Suspects, precision: Precision, sample: int) -> Array:
    """Returns the effect of errors of full size in the steps, which shows what no slope does: a kink, or a square."""
    return _least_change(suspects, replace(jitter_for(suspects, precision, sample, 0.5), moves_inputs=False), points=3)


def jitter_for(suspects: Suspects, precision: Precision, sample: int, share: float) -> Jitter:
    reference, elementwise = suspects.reference, suspects.rules.elementwise
    # One input can be so sensitive that every point overflows, which hides the slope along the others.
    only = 1 + sample % len(reference.inputs) if elementwise and 0 < _SLOPE_SAMPLES - sample <= 4 else None
    ulps = ulps_per_step(suspects.rules, precision)
    return Jitter(precision, ulps, share, Dice(sample, elementwise), reference.survey, only_input=only)


def _least_change(suspects: Suspects, jitter: Jitter, points: int) -> Array:
    """Returns the least change between neighbouring points on a line, since a jump can spoil one of two stretches."""
    outputs = [
        suspects.output_of(suspects.reference.under(replace(jitter, share=point * jitter.share)))
        for point in range(1, points + 1)
    ]
    arrays = [array for array in outputs if array is not None and dtypes.is_inexact(array.dtype)]
    if len(arrays) < points:
        return np.zeros(len(suspects))
    changes = [suspects.size_of(arrays[index + 1] - arrays[index]) for index in range(points - 1)]
    return np.asarray(np.min(changes, axis=0))


def _reference_error(suspects: Suspects, precision: Precision, sample: int) -> Array:
    """Returns the error that a library's function, whose steps can't be seen, makes in float32 at nearby inputs.

    The error is scaled to the precision. NumPy's 16-bit arithmetic is so poor that it would excuse anything.
    """
    single, dice = dtypes.precision(dtypes.FLOAT32), Dice(sample, suspects.rules.elementwise)

    most = single.max

    def nearby(number: int, values: Array) -> Array:
        if not dtypes.is_inexact(values.dtype):
            return values
        wide = numbers.cast(values, dtypes.like(values.dtype, dtypes.FLOAT64))
        moved = dice.shake(wide, number, lambda size: 2 * sample * single.eps * size)
        # An infinity that the case doesn't have can hang LAPACK.
        moved = numbers.by_part(lambda part: np.where(np.isinf(part), part, np.clip(part, -most, most)), moved)
        return numbers.cast(moved, dtypes.like(values.dtype, dtypes.FLOAT32))

    inputs = suspects.reference.inputs
    moved = suspects.reference.given({name: nearby(n, inputs[name]) for n, name in enumerate(inputs)})
    narrow, wide = (suspects.output_of(moved.in_width(width)) for width in (None, dtypes.FLOAT64))
    if narrow is None or wide is None or not dtypes.is_inexact(wide.dtype):
        return np.zeros(len(suspects))
    return suspects.size_of(narrow - wide) * (4 * precision.eps / single.eps)
