import json
import re

import pytest

from difftest.harness.checker import Checker
from difftest.triage.blame import blame
from difftest.triage.shrink.search import Search
from tests.helpers import case_of, filed_for
from tests.versions import IS_RECENT_JAX

before_it_was_mended = pytest.mark.skipif(IS_RECENT_JAX, reason="JAX 0.12.2 has mended the defect that is blamed")


@before_it_was_mended
def test_the_pass_that_merges_two_dynamic_slices_is_named(op, backend, shared):
    (case,) = [
        case
        for case in json.loads((shared / "reports" / "cases.json").read_text())
        if case["id"] == "nested-dynamic-slice-clamp"
    ]
    index = {"shape": "", "dtype": "int32", "min": 0, "max": 9}
    inputs = {"x": {"shape": "8"}, "i": index, "j": index}
    spec = op(case["numpy"], case["jax"], inputs=inputs, examples=[{"inputs": case["inputs"]}])
    (filed,) = filed_for(spec, backend, programs=0)
    assert filed.finding.blame.passes == ("algsimp",)


@before_it_was_mended
def test_the_hlo_before_and_after_the_pass_shows_its_rewrite(op, backend):
    inputs = {"x": {"shape": "6"}, "i": {"shape": "", "dtype": "int32", "min": 0, "max": 9}}
    twice = "lax.dynamic_slice_in_dim(lax.dynamic_slice_in_dim(x, i - 3, 2, allow_negative_indices=False), i, 1)"
    spec = op(
        "x[np.clip(i - 3, 0, 4) + min(i, 1)][None]",
        twice,
        inputs=inputs,
        examples=[{"inputs": {"x": [*range(6)], "i": 3}}],
    )
    (filed,) = filed_for(spec, backend, programs=0)
    before, after = filed.files[filed.finding.blame.hlo].decode().split("// after algsimp")[:2]
    assert filed.finding.blame.passes == ("algsimp",)
    sliced = [re.search(r"ROOT .* dynamic-slice\(%([a-z]+)", module)[1] for module in (before, after)]
    assert sliced == ["dynamic", "x"]


@before_it_was_mended
def test_a_finding_in_another_mode_is_blamed_too(op, backend):
    spec = op(
        "32 * (x == 0)", "lax.clz(x)", dtypes=["int32"], examples=[{"inputs": {"x": -1}}], inputs={"x": {"max": 0}}
    )
    (filed,) = filed_for(spec, backend, programs=0, modes=["const"])
    assert filed.finding.blame.passes == ("constant_folding",)


@before_it_was_mended
def test_two_defects_in_one_program_need_both_their_passes_left_out(op, backend):
    jax = "(jnp.maximum(x, lax.clamp(x, y, y)), lax.mulhi(x**2, x**2))"
    spec = op("(np.maximum(x, y), 0 * x)", jax, dtypes=["int32"], inputs={"x": {}, "y": {}})
    case = case_of(spec, {"x": 1, "y": 0})
    (mismatch,) = Checker(case.program).check(case, backend).mismatches
    blamed, _ = blame(Search(case, mismatch.evidence, backend))
    assert sorted(blamed.passes) == ["algsimp", "fusion"]


@pytest.mark.skipif(not IS_RECENT_JAX, reason="the tests above blame defects of this version")
def test_a_pass_is_named_on_a_recent_jax(op, backend):
    spec = op("x.astype(np.int8).max()", dtypes=["float32"], inputs={"x": {"min": 0, "max": 1}})
    case = case_of(spec, {"x": [0.6] * 4096})
    (mismatch,) = Checker(case.program).check(case, backend).mismatches
    blamed, hlo = blame(Search(case, mismatch.evidence, backend))
    assert blamed.passes and f"// after {blamed.passes[0]}" in hlo


def test_nothing_is_blamed_for_what_is_wrong_eagerly_too(op, backend):
    (filed,) = filed_for(op("x", "x + 1", examples=[{"inputs": {"x": 1}}]), backend, programs=0)
    assert filed.finding.blame is None
