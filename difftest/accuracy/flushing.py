"""Finds the results that are wrong only because a subnormal input was read as zero."""

import contextlib

import numpy as np

from difftest import dtypes, numbers
from difftest.accuracy import scoring
from difftest.accuracy.blocks import Inputs, taken
from difftest.accuracy.channels import Channel
from difftest.accuracy.kernel import Kernel
from difftest.accuracy.records import Outcome
from difftest.accuracy.truth import Truth
from difftest.backend.protocol import KernelError
from difftest.dtypes import Array


def has_subnormals(values: Array) -> Array:
    if not dtypes.is_inexact(values.dtype):
        return np.zeros(len(values), bool)
    tiny = dtypes.precision(values.dtype).tiny
    # NumPy's own comparisons of narrower types are slow.
    parts = numbers.parts(values.astype(np.float32) if values.itemsize < 4 else values)
    found: Array = np.logical_or.reduce([numbers.is_subnormal(part, tiny) for part in parts])
    return found


def flushed_inputs(
    inputs: Inputs, got: Array, true: Array, wrong: Array, channel: Channel, sides: tuple[Truth, Kernel]
) -> Array:
    """Those of the positions `wrong` at which the result is what one flushed input gives, or all of them."""
    subnormal = {name: has_subnormals(values[wrong]) for name, values in inputs.items()}
    names = [name for name, mask in subnormal.items() if mask.any()]
    found = np.zeros(len(wrong), bool)
    for chosen in [names] * bool(names) + [[name] for name in names if len(names) > 1]:
        trying = np.flatnonzero(np.logical_or.reduce([subnormal[name] for name in chosen]) & ~found)
        if len(at := wrong[trying]):
            flushed = taken(inputs, at)
            flushed |= {
                name: numbers.flush(flushed[name], dtypes.precision(inputs[name].dtype).tiny) for name in chosen
            }
            found[trying] = _follows(flushed, got[at], true[at], channel, *sides)
    excused: Array = wrong[found]
    return excused


def _follows(flushed: Inputs, got: Array, true: Array, channel: Channel, truth: Truth, kernel: Kernel) -> Array:
    instead = channel.of(truth(flushed))
    after = scoring.score(got, instead)
    follows = after.is_right.copy()
    if follows.all() or not dtypes.is_float(got.dtype):
        return follows
    # The backend has its usual error on the flushed input too. It must then give the very same result for that,
    # which must be much nearer to the flushed truth than to the real one.
    before = scoring.score(got, true)
    is_close = after.where(Outcome.MEASURED, Outcome.FLUSHED_RESULT, Outcome.WRONG_ZERO_SIGN)
    was_far = before.where(Outcome.WRONG_NAN, Outcome.WRONG_INFINITY) | (before.ulps > 2 * after.ulps + 1)
    if len(unsure := np.flatnonzero(~follows & is_close & was_far)):
        with contextlib.suppress(KernelError):
            follows[unsure] = scoring.same(channel.of(kernel(taken(flushed, unsure))), got[unsure])
    return follows
