"""A slice of the audit, so that a change to the oracle can't quietly make a pass cheaper."""

import numpy as np
import pytest

from benchmarks.audit import corruptions, summary, targets
from difftest.generate.stream import Stream
from difftest.oracle.outcomes import Outcome
from difftest.spec.loader import select


@pytest.mark.nightly
def test_corrupted_outputs_fail_and_real_ones_are_judged(backend):
    streams = targets.streams(select([]).specs[3::97], "jit", 1, others=1)
    audited = [targets.audit(stream, backend) for stream in streams]
    answers = [counts.beyond_rounding for counts in audited]
    assert sum(map(bool, answers)) > 10 and not any(answer[Outcome.PASS] for answer in answers)
    assert summary.mean_share(answers, Outcome.FAIL) >= 0.95
    assert summary.mean_unjudged(audited) < 0.02


def test_the_audit_names_a_target_whose_tolerance_hides_corruptions(op, backend):
    spec = op("np.tanh(x)", tolerance={"atol": 100})
    counts = targets.audit(Stream(spec, "float32", "jit", 1), backend)
    assert summary.mean_share([counts.beyond_rounding], Outcome.UNJUDGED) > 0.9
    assert list(summary.lines({"loose": counts}, worst=0))[-1].startswith("| loose |")


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int4", "bfloat16", "complex64"])
def test_a_corrupted_output_keeps_its_type_and_differs(dtype):
    output = (np.arange(60).reshape(6, 10) % 3).astype(dtype)
    wrong = corruptions.corrupted(output, np.random.default_rng(0))
    assert (wrong.shape, wrong.dtype) == (output.shape, output.dtype) and (wrong != output).mean() > 0.25
