"""No spec is green because its inputs are all NaN or its bound is too wide."""

import numpy as np
import pytest

from difftest import dtypes, numbers
from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.oracle.bounds import ULPS_PER_STEP
from difftest.oracle.judge import judge, right_dtype
from difftest.oracle.suspects import Standard
from difftest.spec.loader import select

TIMES_THE_LIMIT = 5
ILL_CONDITIONED = dict.fromkeys(["betabinom_logpmf", "eig", "multivariate_normal_pdf"], 20)
"""These cancel large terms or solve a system on every input, so their bounds are over 5 times the least."""
SMALL_PROGRAMS = (2, 8, 1, 18, 24)


def ideal_outputs(program, truth):
    """What a flawless backend returns."""
    natural = [dtypes.like(a.dtype, dtypes.FLOAT32) if dtypes.is_inexact(a.dtype) else a.dtype for a in truth.raw]
    return [numbers.cast(a, right_dtype(program, i, natural[i])) for i, a in enumerate(truth.raw)]


def slightly_wrong(array, tolerance, times):
    """With its largest finite element off by one, or by a few times the limit. None if it has no such element."""
    wrong = array.copy()
    if not dtypes.is_inexact(array.dtype):
        wrong.flat[:1] = (wrong.flat[:1] ^ array.dtype.type(1)).astype(array.dtype)
        return wrong if array.size else None
    precision = dtypes.precision(array.dtype)
    wide = numbers.cast(array, dtypes.like(array.dtype, dtypes.FLOAT64)).reshape(-1)
    sizes = np.nan_to_num(np.abs(wide), posinf=0)
    if not array.size or (tolerance.kind != "exact" and sizes.max() < precision.tiny):
        return None
    limit = {"exact": 1 / times, "ulp": tolerance.ulp}.get(tolerance.kind, ULPS_PER_STEP[precision.dtype.name])
    place = sizes.argmax()
    step = times * limit * max(precision.eps * sizes[place], precision.eps if not sizes[place] else 0)
    wrong.flat[place] = numbers.cast(wide[place] + step, array.dtype)
    return wrong if np.isfinite(wrong.flat[place]) else None


def is_caught_in(checker, case):
    truth, tolerance = checker.truth(case), checker.tolerance(case)
    ideal = ideal_outputs(case.program, truth)
    times = ILL_CONDITIONED.get(case.program.name, TIMES_THE_LIMIT)
    if not ideal or (wrong := slightly_wrong(ideal[0], tolerance, times)) is None:
        return False
    caught = judge(truth, (wrong, *ideal[1:]), Standard(tolerance)).mismatches
    return bool(caught) and not judge(truth, tuple(ideal), Standard(tolerance)).mismatches


def is_caught(spec, dtype):
    stream = Stream(spec, dtype, "jit", 0)
    for index in SMALL_PROGRAMS:
        checker = Checker(stream.program(index))
        if any(is_caught_in(checker, stream.case(checker.program, index, draw)) for draw in range(8)):
            return True
    return False


@pytest.mark.parametrize("spec", select([]).specs, ids=lambda spec: spec.op)
def test_one_element_that_is_slightly_wrong_is_caught_in_every_dtype(spec):
    with np.errstate(all="ignore"):
        assert [dtype for dtype in spec.dtypes if not is_caught(spec, dtype)] == []
