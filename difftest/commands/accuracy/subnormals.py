"""Finds the results that are wrong only because a subnormal input was read as zero."""

import contextlib

import numpy as np

from difftest import dtypes, numbers
from difftest.backends.standalone.errors import KernelError
from difftest.commands.accuracy import scorer
from difftest.commands.accuracy.channels import ResultPart
from difftest.commands.accuracy.kernel import Kernel
from difftest.commands.accuracy.records import Outcome
from difftest.commands.accuracy.scorer import Scores
from difftest.commands.accuracy.tally import Elements
from difftest.commands.accuracy.truth import TrueValues
from difftest.commands.accuracy.values.blocks import Inputs, taken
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
    block: Elements, is_right: Array, is_defined: Array, channel: ResultPart, truth: TrueValues, kernel: Kernel
) -> Array:
    """Returns where a wrong result is what the op gives with one subnormal input flushed, or with all of them."""
    found = np.zeros(len(is_right), bool)
    subnormal = {name: has_subnormals(values) & is_defined for name, values in block.inputs.items()}
    names = [name for name, mask in subnormal.items() if (mask & ~is_right).any()]
    alone = [[name] for name in names if len(names) > 1]
    for chosen in [names, *alone] if names else []:
        at = np.flatnonzero(np.logical_or.reduce([subnormal[name] for name in chosen]))
        flushed = taken(block.inputs, at)
        flushed |= {name: numbers.flush(flushed[name], dtypes.precision(flushed[name].dtype).tiny) for name in chosen}
        after = scorer.score(block.got[at], channel.of(truth(flushed)))
        follows = after.is_right & ~is_right[at]
        if dtypes.is_float(block.got.dtype) and len(unsure := np.flatnonzero(~after.is_right & ~is_right[at])):
            unsure = unsure[_is_much_nearer(after, unsure, block.got[at[unsure]], block.truth[at[unsure]])]
            follows[unsure] = _gives_the_same(kernel, channel, taken(flushed, unsure), block.got[at[unsure]])
        # Now and then an ordinary error lands on the flushed value. A backend that flushes does so as a rule.
        if np.count_nonzero(follows) >= np.count_nonzero(is_right[at] & ~after.is_right):
            found[at[follows]] = True
    return found


def _is_much_nearer(after: Scores, at: Array, got: Array, true: Array) -> Array:
    """Returns where a result is much nearer to the truth for the flushed input than to the real truth.

    It need not be equal, since the backend has its usual error on the flushed input too.
    """
    before = scorer.score(got, true)
    is_far = before.where(Outcome.WRONG_NAN, Outcome.WRONG_INFINITY) | (before.ulps > 2 * after.ulps[at] + 1)
    is_nearer: Array = is_far & after.where(Outcome.MEASURED, Outcome.FLUSHED_RESULT, Outcome.WRONG_ZERO_SIGN)[at]
    return is_nearer


def _gives_the_same(kernel: Kernel, channel: ResultPart, flushed: Inputs, got: Array) -> Array:
    with contextlib.suppress(KernelError):
        if len(got):
            return scorer.same(channel.of(kernel(flushed)), got)
    return np.zeros(len(got), bool)
