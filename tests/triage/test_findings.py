import re

import pytest

from difftest.triage.shrink import search
from tests.helpers import filed_for

BOUNDED = {"min": -1000, "max": 1000}


def findings(spec, backend, **options):
    return [filed.finding for filed in filed_for(spec, backend, **({"programs": 4} | options))]


def test_an_elementwise_defect_ends_as_one_round_element(op, backend):
    spec = op(
        "x + y",
        "jnp.where(x > 37.3, x, x + y)",
        inputs={"x": {"shape": "#*s", **BOUNDED}, "y": {"shape": "#*s", **BOUNDED}},
    )
    (finding,) = findings(spec, backend)
    x, y = finding.case.inputs.values()
    assert (x.shape, y.shape, y.values, finding.shrinking) == ((), (), [1], "minimal")
    assert x.values[0] in range(40, 100, 10)
    assert re.fullmatch(r"x >= 3[789]", finding.where)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_dropped_tail_ends_one_past_the_block(op, backend, seed):
    spec = op(
        "x.sum(-1)",
        "x.sum(-1) if n <= 128 else x[..., : n // 128 * 128].sum(-1)",
        inputs={"x": {"shape": "*b n", **BOUNDED}},
        dtypes=["bfloat16"],
    )
    (finding,) = findings(spec, backend, seed=seed, programs=6)
    assert (finding.case.inputs["x"].values, finding.case.inputs["x"].shape) == ([0] * 128 + [1], (129,))
    assert finding.where == "n is over 128 and not a multiple of 128"


def test_attrs_and_rank_come_down_as_far_as_the_defect_allows(op, backend):
    attrs = {"k": {"int": [0, 50]}, "axis": {"axis": "x"}, "scale": {"choice": [1, 2, 3]}}
    spec = op(
        "scale * x.sum(axis) + k",
        "scale * x.sum(axis) + k + (k > 6 and x.ndim > 1)",
        inputs={"x": BOUNDED},
        attrs=attrs,
        dims={"shape": {"min": 1}},
    )
    (finding,) = findings(spec, backend, programs=9)
    assert (finding.case.attrs, finding.case.inputs["x"].shape) == ({"k": 7, "axis": 0, "scale": 1}, (1, 1))


def test_shrinking_stays_in_the_domain_and_keeps_inputs_prepared(op, backend):
    spec = op(
        "x.sum()",
        "x.sum() + 1",
        inputs={"x": {"shape": "n", "min": 3, "max": 9, "prepare": "-x"}},
        dims={"n": {"min": 2}},
    )
    assert findings(spec, backend)[0].case.inputs["x"].values == [-3, -3]


def test_a_case_that_ran_out_of_budget_says_so(op, backend, monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 3)
    (finding,) = findings(op("x.sum()", "x[:128].sum()", inputs={"x": {"shape": "n", **BOUNDED}}), backend)
    assert finding.shrinking == "out of budget"


def test_many_failing_cases_of_one_cause_are_one_finding_with_its_range(op, backend):
    (finding,) = findings(op("np.expm1(x)", "jnp.copysign(jnp.exp(x) - 1, x)"), backend)
    assert (finding.symptom, finding.cases > 10) == ("inaccurate", True)
    assert re.fullmatch(r"0 < \|x\| <= 0\.00\d+", finding.where)


def test_each_symptom_and_each_distant_range_is_a_finding_of_its_own(op, backend):
    jax = "jnp.where(x == 2, jnp.nan, jnp.where((abs(x) < 1e-9) | (x > 1e9), x / 2, x))"
    found = findings(op("x", jax, inputs={"x": {"finite": True}}), backend)
    assert [finding.symptom for finding in found] == ["wrong NaN", "inaccurate", "inaccurate"]
    assert len({finding.id for finding in found}) == 3
    nan, small, large = (finding.case.inputs["x"].values[0] for finding in found)
    assert nan == 2 and 0 < small <= 1e-9 and large > 1e9


def test_errors_are_grouped_by_their_message_without_its_numbers(op, backend):
    (finding,) = findings(op("x", "x.reshape(5, 7, 11)", inputs={"x": {"shape": "n"}}), backend)
    assert (finding.kind, finding.case.inputs["x"].shape, finding.cases > 3) == ("error", (0,), True)


def test_two_values_support_no_region(op, backend):
    (filed,) = filed_for(op("x", "x + 1", examples=[{"inputs": {"x": [5, 6]}}]), backend, programs=0)
    assert filed.finding.where == ""
