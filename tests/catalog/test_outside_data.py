"""StableHLO's test vectors, and cases from public bug reports."""

import json
from pathlib import Path

import numpy as np
import pytest

from difftest import numbers
from difftest.generate.cases import example_case
from difftest.harness.checker import Checker
from difftest.oracle.judge import judge
from difftest.oracle.suspects import Standard
from difftest.spec.loader import load
from tests.helpers import case_of
from tests.versions import IS_RECENT_JAX

REPORTS = Path(__file__).resolve().parents[3] / "shared" / "reports" / "cases.json"
JIT_CASES = [
    case
    for case in (json.loads(REPORTS.read_text()) if REPORTS.exists() else [])
    if case["mode"] == "jit" and not str(case["got"]["0.10.2"]).startswith(("crash", "timeout"))
]


def moved(values, ulps):
    def by_ulps(part):
        bits = part.view(f"i{part.itemsize}") if part.flags.c_contiguous else part.copy().view(f"i{part.itemsize}")
        return np.where(
            np.isfinite(part),
            (bits + np.where(np.abs(part) > 1, -ulps, ulps).astype(bits.dtype)).view(part.dtype),
            part,
        )

    return numbers.by_part(by_ulps, values)


@pytest.mark.parametrize(
    "dtype", ["float32", "float64", "complex64", pytest.param("complex128", marks=pytest.mark.nightly)]
)
@pytest.mark.parametrize("name", ["acos", "asinh", "exp", "log1p", "sqrt"])
def test_the_vectors_pass_on_jax_and_fail_when_moved_by_1000_ulp(shared, write, backend, name, dtype):
    vectors = np.load(shared / "vectors" / f"{name}-{dtype}.npz")
    x, expected = ([numbers.to_json(value) for value in vectors[key]] for key in ("x", "expected"))
    examples = [{"dtype": dtype, "inputs": {"x": x}, "expected": expected}]
    spec = load(write("vectors.yaml", json.dumps({"extends": name, "examples": examples})))
    case = example_case(spec, 0, "jit")
    checker = Checker(case.program)
    caught = judge(
        checker.truth(case), (moved(vectors["expected"], 1000),), Standard(spec.tolerance_for(dtype), is_example=True)
    )
    # Beside a branch cut, JAX takes the wrong side for a subnormal part, and acos then even leaves its range.
    has_a_cut = name in ("acos", "asinh", "log1p") and "complex" in dtype
    has_a_subnormal = numbers.is_subnormal(np.array(numbers.parts(vectors["x"])), np.finfo(dtype).tiny).any(0)
    wrong = [element for mismatch in checker.check(case, backend).mismatches for element in mismatch.elements]
    assert has_a_subnormal[wrong].all() if has_a_cut else not wrong
    assert sum(len(mismatch.elements) for mismatch in caught.mismatches) >= 0.7 * np.isfinite(vectors["expected"]).sum()


def fitting_keys(report):
    """What the author of a spec for this op would say besides its two sides."""
    if report["id"] == "int-floor-divide-zero":
        return {"output": {"undefined": "y == 0"}}
    if report["id"] == "float-to-unsigned-cast":
        return {"output": {"dtype": "uint32", "undefined": "~((x > -1) & (x < 2**32))"}}
    if report["id"] == "gammaln-near-root":
        return {"tolerance": {"ulp": 16}}
    return {}


@pytest.mark.parametrize("report", JIT_CASES, ids=lambda report: report["id"])
def test_a_reported_case_gets_the_verdict_of_its_class(op, backend, report):
    values = {
        name: eval(value["expr"]) if isinstance(value, dict) else value for name, value in report["inputs"].items()
    }
    inputs = {name: {"shape": "...", "dtype": report.get("input_dtypes", {}).get(name)} for name in values}
    attrs = {name: {"choice": [value]} for name, value in report["attrs"].items()}
    keys = {"mpmath": report.get("mpmath"), "dtypes": [report["dtype"]], "inputs": inputs, "attrs": attrs}
    case = case_of(op(report["numpy"], report["jax"], **keys, **fitting_keys(report)), values)
    checker = Checker(case.program)

    is_defect = report["class"] == "defect"
    found = checker.check(case, backend).mismatches
    # The reports end at JAX 0.12.1. What was wrong there is still wrong on 0.12.2.
    version = "0.12.1" if IS_RECENT_JAX else backend.info().jax
    # From 0.12 XLA no longer folds log(exp(x)), and gives inf. The mpmath entry asks for the true value, which is 100.
    overflows = report["id"] == "log-exp-folded" and IS_RECENT_JAX
    assert bool(found) is (overflows or (is_defect and version in report["reproduces"]))

    # The right value passes, and each release's wrong value is a finding that names the right one.
    truth = checker.truth(case)
    for value in [report["right"], *(report["got"][version] for version in report["reproduces"])] if is_defect else []:
        got = numbers.cast(truth.raw[0], case.program.dtype)
        numbers_given = numbers.from_json(np.ravel(value).tolist(), got.dtype)
        got.flat[report.get("at", 0) : report.get("at", 0) + len(numbers_given)] = numbers_given
        mismatches = judge(truth, (got,), Standard(checker.tolerance(case))).mismatches
        assert bool(mismatches) is (value is not report["right"])
        for mismatch in mismatches:
            right = complex(np.ravel(report["right"])[0])
            np.testing.assert_allclose(complex(mismatch.evidence.element.expected), right, rtol=1e-6)


@pytest.mark.parametrize(
    ("name", "right", "is_defect"),
    [
        ("chi2_logpdf", [-0.6931472], True),
        ("i0_second", [0.5], True),
        ("angle_of_xor", [0, 0], True),
        ("quantile_inf", [2], False),
        ("int4_cast", [-8, -1, 7], False),
    ],
)
def test_a_reported_spec_passes_the_right_value_and_is_a_finding_only_for_a_defect(
    shared, backend, name, right, is_defect
):
    case = example_case(load(shared / "reports" / "specs" / f"{name}.yaml"), 0, "jit")
    checker = Checker(case.program)
    # JAX 0.12.2 has mended all three defects.
    assert bool(checker.check(case, backend).mismatches) is (is_defect and not IS_RECENT_JAX)
    (got,), _ = checker.last_outputs
    mended = np.reshape(right, got.shape).astype(got.dtype)
    assert not judge(checker.truth(case), (mended,), checker.standard(case, backend)).mismatches
