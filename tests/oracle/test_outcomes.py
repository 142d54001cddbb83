"""A pass is earned: what is absurd fails, and what nobody can rule on is unjudged."""

import numpy as np
import pytest

from difftest.backends.process import ProcessBackend
from difftest.harness.checker import Checker
from difftest.oracle import bands
from difftest.oracle.judge import judge
from difftest.oracle.outcomes import Outcome
from difftest.oracle.suspects import Standard
from difftest.records import BackendOptions
from difftest.reference import evaluation
from difftest.spec.schema import Tolerance
from tests.helpers import case_of, symptoms, units_of, verdict_on

NAN, INF = np.nan, np.inf
PASS, EXPLAINED, UNJUDGED, FAIL = Outcome.PASS, Outcome.EXPLAINED, Outcome.UNJUDGED, Outcome.FAIL
ROW = {"x": {"shape": "n"}}
POLE = np.float32(np.pi / 2)


def outcome(spec, got, dtype=None, **inputs):
    verdict = verdict_on(spec, got, dtype, **inputs)
    worst = Outcome(verdict.outcomes[0].min())
    assert bool(verdict.mismatches) == (worst is FAIL)
    return worst


@pytest.mark.parametrize(
    ("numpy", "x", "got", "expected"),
    [
        ("np.sin(x)", 3e12, np.sin(np.float64(np.float32(3e12))), PASS),
        ("np.sin(x)", 3e12, -np.sin(np.float64(np.float32(3e12))), UNJUDGED),
        ("np.sin(x)", 3e12, 5, FAIL),
        ("np.sin(x)", 3e12, -1.6, FAIL),
        ("np.sin(x)", 3e38, INF, FAIL),
        ("10 + np.cos(3 * x)", 1e20, 3, FAIL),
        ("np.exp(np.sin(x))", 1e20, -0.5, FAIL),
        ("np.tanh(x - 1e10)", 1e10, 4, FAIL),
        ("np.tan(x)", POLE, 0, FAIL),
        ("np.tan(x)", POLE, 1, FAIL),
        ("np.tan(x)", POLE, 1.3e7, UNJUDGED),
        ("1 / (x - 1)", 1.0000002, 0, FAIL),
        ("scipy.special.gamma(x)", -3.0000002, 0, FAIL),
    ],
)
def test_a_bound_is_no_wider_than_errors_can_make_it(op, numpy, x, got, expected):
    assert outcome(op(numpy), [got], x=[x]) is expected


def test_a_small_value_beside_a_pole_fails_in_a_chain_of_ops_too(op):
    spec = op("np.tan(x * 0.5)", output={"error": "compound"})
    assert [outcome(spec, [got], x=[2 * POLE]) for got in (0, 1.3e7)] == [FAIL, UNJUDGED]


def test_no_rounding_makes_a_variance_negative(op):
    spec, x = op("x.var()", inputs=ROW), [1000.1] * 3
    assert [outcome(spec, got, x=x) for got in (0, 4e-9, 1e-5, -4e-9)] == [PASS, PASS, UNJUDGED, FAIL]


def test_a_softmax_of_huge_ties_is_still_at_most_one(op):
    spec = op("scipy.special.softmax(x)", "x", inputs=ROW)
    assert [outcome(spec, got, x=[1e7] * 2) for got in ([0.5, 0.5], [1, 0], [7, 0.5])] == [PASS, UNJUDGED, FAIL]


@pytest.mark.parametrize(
    ("numpy", "x", "close", "far"),
    [
        ("x.sum()", [1000.1, -1000.1], 1e-4, 5e-3),
        ("(x - x.mean())[0]", [1000.1] * 3, 1e-4, 5e-3),
        ("np.exp(x[0]) - 1", [1e-10], 1e-7, 5e-6),
    ],
)
def test_where_the_truth_cancels_a_value_passes_only_within_a_few_ulp_of_the_terms(op, numpy, x, close, far):
    assert [outcome(op(numpy, inputs=ROW), got, x=x) for got in (close, far)] == [PASS, UNJUDGED]


def test_an_ill_conditioned_result_that_does_not_cancel_has_no_such_allowance(op):
    spec = op("np.exp(x + 1)", dtypes=["bfloat16"])
    assert [outcome(spec, [factor * np.exp(-79)], x=[-80]) for factor in (1.2, 2, 0)] == [PASS, UNJUDGED, FAIL]


@pytest.mark.parametrize("tolerance", [{"atol": 1}, {"rtol": 2}, {"ulp": 10**8}])
def test_a_stated_tolerance_can_not_pass_a_value_that_does_not_resemble_the_truth(op, tolerance):
    assert [outcome(op("x / 2", tolerance=tolerance), [got], x=[0.2]) for got in (0.11, 0)] == [PASS, UNJUDGED]


def test_four_ulp_pass_even_among_subnormals_and_a_stated_tolerance_still_applies(op):
    least = 2.0**-24
    assert outcome(op("x * 1", dtypes=["float16"]), [5 * least], x=[least]) is PASS
    assert outcome(op("x * 1", dtypes=["float16"], tolerance={"ulp": 1}), [5 * least], x=[least]) is FAIL


def test_an_infinity_for_the_largest_float_is_no_pass(op):
    assert outcome(op("np.abs(x) * 1"), [INF], x=[np.finfo("float32").max]) is UNJUDGED


@pytest.mark.parametrize("has_long_double", [True, False])
@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(
    ("numpy", "x", "truth"),
    [
        ("np.log1p(np.exp(x))", [800], [800]),
        ("np.log1p(np.exp(x))", [1e30], [1e30]),
        ("np.log(np.exp(x))", [-1e5], [-1e5]),
        ("np.exp(x) / (1 + np.exp(x))", [1e6], [1]),
        ("scipy.special.gamma(x + 1) / scipy.special.gamma(x)", [200], [200]),
        ("np.log(scipy.special.expit(x))", [-1e5], [-1e5]),
        ("1 / np.log(np.exp(x))", [1e5], [1e-5]),
        ("np.exp(x) / np.exp(x).sum()", [30000, 30000], [0.5, 0.5]),
    ],
)
def test_a_reference_that_leaves_its_range_is_tried_in_a_wider_type(
    op, monkeypatch, has_long_double, dtype, numpy, x, truth
):
    monkeypatch.setattr(evaluation, "HAS_LONG_DOUBLE", has_long_double and evaluation.HAS_LONG_DOUBLE)
    spec = op(numpy, dtypes=[dtype], inputs=ROW)
    assert outcome(spec, truth, x=x) is PASS
    (mismatch,) = verdict_on(spec, [-7] * len(x), x=x).mismatches
    assert mismatch.evidence.element.expected == pytest.approx(truth[0])


@pytest.mark.parametrize("x", [800, 1e30])
def test_a_kernel_that_overflows_where_the_reference_does_has_not_passed(op, x):
    assert outcome(op("np.log1p(np.exp(x))"), [INF], x=[x]) is EXPLAINED


def test_where_no_type_is_wide_enough_the_element_is_unjudged(op):
    assert outcome(op("np.log(np.exp(scipy.special.j0(1 / x) * x))", "x"), [-7], x=[1e30]) is UNJUDGED


@pytest.mark.parametrize(
    ("numpy", "x"),
    [("np.fft.fft(x).real", [1e38, 1e37]), ("np.linalg.svd(x, compute_uv=False)", [[1e38, 1e37], [0, 2e38]])],
)
def test_near_overflow_a_transform_or_a_factorization_may_overflow_but_not_give_just_anything(op, numpy, x):
    spec = op(numpy, output={"error": "normwise"})
    assert [outcome(spec, [got, got], x=x) for got in (INF, NAN, 1)] == [EXPLAINED, EXPLAINED, FAIL]


def test_a_qr_factorization_has_no_truth_only_where_a_pivot_can_overflow(op):
    spec = op("np.abs(np.linalg.qr(x)[1])", "x", output={"error": "normwise"})
    assert [outcome(spec, [[1]], x=[[size], [1e37]]) for size in (2e38, 1e38)] == [UNJUDGED, FAIL]


@pytest.mark.parametrize("tolerance", ["exact", "auto"])
def test_an_op_that_only_lays_out_its_input_can_not_overflow(op, tolerance):
    spec = op("scipy.linalg.toeplitz(x)", "x", inputs=ROW, tolerance=tolerance)
    assert outcome(spec, [[INF, 1], [1, 2e38]], x=[2e38, 1]) is FAIL


def test_an_op_that_is_linear_under_one_mask_is_not_taken_to_be_under_another(op):
    spec = op(
        "np.where(mask, x.cumsum(), np.exp(x - x.max()) * 1e9 ** (x.min() > 0))",
        "x",
        inputs=ROW | {"mask": {"shape": "", "dtype": "bool"}},
    )
    cases = [case_of(spec, {"x": [-1, -2], "mask": mask}) for mask in (True, False)]
    checker = Checker(cases[0].program)
    verdicts = [judge(checker.truth(case), (np.full(2, 7, "float32"),), Standard(Tolerance())) for case in cases]
    assert [verdict.outcomes[0].tolist() for verdict in verdicts] == [[FAIL, FAIL]] * 2


def test_an_explanation_s_reference_is_held_to_the_same_test(op):
    spec = op("x / np.sqrt(x * x + 1) + 2")
    assert [outcome(spec, [got], x=[1e30]) for got in (3, 2, 2.01)] == [PASS, EXPLAINED, FAIL]


def test_a_finite_complex_value_for_a_nan_input_fails(op):
    assert outcome(op("np.exp(x)", dtypes=["complex64"]), [7], x=[complex(NAN, 1)]) is FAIL


def test_each_element_is_counted_once_and_the_unjudged_ones_say_where_they_are(op):
    x = np.array([1, NAN, 1e20, 1e-40, 2], "float32")
    verdict = verdict_on(op("np.sin(x)"), [np.sin(1), NAN, -np.sin(np.float64(x[2])), 0, 5], x=x)
    assert verdict.outcomes[0].tolist() == [PASS, PASS, UNJUDGED, EXPLAINED, FAIL]
    assert (verdict.compared, verdict.unjudged, verdict.explained.total(), verdict.excused) == (5, 1, 1, [2])
    for found, value in [(verdict.unjudged_bands, x[2]), (verdict.explained_bands, x[3])]:
        assert list(found["x"].values()) == [(1, value, value, (1,))]
    assert symptoms(verdict) == ["inaccurate"]


@pytest.mark.parametrize(
    ("kind", "dtype", "is_excused"),
    [("jax", "float32", True), ("jax", "float16", False), ("interpreter", "float32", False)],
)
def test_exact_excuses_a_flush_only_in_a_dtype_that_the_backend_flushes(op, kind, dtype, is_excused):
    tiny = float(np.finfo(dtype).tiny)
    flushing = f"jnp.where(lax.bitcast_convert_type(x, 'int{dtype[5:]}') < 1000, 0, x)"
    example = {"inputs": {"x": [1, tiny * 2.0 ** (-3 if dtype == "float16" else -20)]}, "dtype": dtype}
    spec = op("x", flushing, dtypes=[dtype], tolerance="exact", examples=[example])
    backend = ProcessBackend(BackendOptions(kind=kind))
    try:
        (unit,) = units_of(spec, backend, programs=0)[1]
    finally:
        backend.close()
    assert (bool(unit.explained), bool(unit.failures)) == (is_excused, not is_excused)


def test_a_complex_product_may_overflow_to_nan_before_it_meets_a_zero(op):
    spec = op("np.prod(x, None, x.dtype)", inputs=ROW, dtypes=["complex64"])
    assert outcome(spec, complex(NAN, NAN), x=[1e30 + 1j] * 12 + [0]) is EXPLAINED
    assert outcome(spec, complex(NAN, NAN), x=[2 + 1j] * 12 + [0]) is FAIL


def test_a_later_sum_may_overflow_both_ways_although_an_earlier_one_need_not(op):
    most = float(np.finfo("float32").max)
    spec = op("((x[0] - x[0].mean()) * (x[1] - x[1].mean())).sum()", inputs={"x": {"shape": "2 n"}})
    assert outcome(spec, NAN, x=[[most, 0, 1e-7, 0, 0], [0, 0, 1, 0, most]]) is EXPLAINED
    assert outcome(spec, NAN, x=[[1e30, 0, 1e-7, 0, 0], [0, 0, 1, 0, 1e3]]) is FAIL


@pytest.mark.parametrize(("least", "expected"), [(1e-9, EXPLAINED), (1e-3, FAIL)])
def test_a_sum_may_be_exactly_zero_only_if_rounding_can_absorb_all_that_is_left(op, least, expected):
    assert outcome(op("np.log(x.sum())", inputs=ROW), -INF, x=[least, 2, -2]) is expected


def test_the_values_that_were_tried_are_counted_whatever_dtypes_one_input_takes():
    tried = bands.Counts()
    for value, dtype in [(1, "bfloat16"), (8, "float16"), (3, "int8"), (2j, "complex64")]:
        tried.add({"x": np.array([value], dtype)})
    assert tried.spans() == {"x": (1, 8), "x.imag": (2, 2)}
    assert sum(tried.totals()["x"].values()) == 3
