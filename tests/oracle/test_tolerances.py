import numpy as np
import pytest

from difftest import dtypes
from tests.helpers import symptoms, verdict_on

NAN, INF = np.nan, np.inf
EPS = 2.0**-23
ROW = {"x": {"shape": "n"}}


@pytest.mark.parametrize(
    ("tolerance", "within", "past"),
    [
        ("exact", 1.5, 1.5 + EPS),
        ({"ulp": 0}, 1.5, 1.5 + EPS),
        ({"ulp": 3}, 1.5 - 3 * EPS, 1.5 - 4 * EPS),
        ({"rtol": 0.1}, 1.64, 1.66),
        ({"atol": 0.1}, 1.41, 1.39),
        ({"float32": {"atol": 1}, "float64": "exact"}, 2.4, 2.6),
    ],
)
def test_each_kind_of_tolerance_draws_its_line(op, tolerance, within, past):
    spec = op("x / 2", tolerance=tolerance)
    assert symptoms(verdict_on(spec, [within], x=[3])) == []
    assert symptoms(verdict_on(spec, [past], x=[3])) == ["inaccurate"]


@pytest.mark.parametrize(
    ("x", "got", "found"),
    [
        (NAN, NAN, []),
        (INF, INF, []),
        (1, NAN, ["wrong NaN"]),
        (NAN, 1, ["wrong NaN"]),
        (INF, -INF, ["wrong infinity"]),
        (INF, 3e38, ["wrong infinity"]),
        (1e30, INF, ["wrong infinity"]),
        (3e38, INF, []),
        (-0.0, 0.0, ["sign of zero"]),
    ],
)
def test_special_values_are_compared_as_such(op, x, got, found):
    assert symptoms(verdict_on(op("x * 2"), [got], x=[x])) == found


def test_shape_and_dtype_come_first(op):
    assert symptoms(verdict_on(op("x"), [[1]], x=[1])) == ["wrong shape"]
    assert symptoms(verdict_on(op("x"), np.ones(1, "float16"), x=[1])) == ["wrong dtype"]
    assert symptoms(verdict_on(op("x.argmax()"), np.array(0, "int8"), x=[1])) == []
    assert symptoms(verdict_on(op("x.argmax()", output={"dtype": "int32"}), np.array(0, "int8"), x=[1])) == [
        "wrong dtype"
    ]


def test_integers_are_exact_whatever_their_size_and_the_tolerance(op):
    spec = op("x", dtypes=["int64"], tolerance={"rtol": 1})
    assert symptoms(verdict_on(spec, np.array([2**62]), x=[2**62 + 1])) == ["wrong value"]


def test_undefined_elements_are_counted_and_not_compared(op):
    verdict = verdict_on(op("x", output={"undefined": "x < 0"}), [7, 1], x=[-1, 1])
    assert (symptoms(verdict), verdict.compared, verdict.undefined) == ([], 1, 1)


def test_compare_is_applied_to_both_sides(op):
    spec = op("x", output={"compare": "np.sort(out)"})
    assert symptoms(verdict_on(spec, [2, 1], x=[1, 2])) == []
    assert symptoms(verdict_on(spec, [2, 2], x=[1, 2])) == ["inaccurate"]


def test_normwise_measures_against_the_whole_matrix(op):
    x, got = [[1, 1e-9], [0, 1]], [[1, 1e-7], [0, 1]]
    assert symptoms(verdict_on(op("x * len(x) / 2"), got, x=x)) == ["inaccurate"]
    assert symptoms(verdict_on(op("x * len(x) / 2", output={"error": "normwise"}), got, x=x)) == []


def test_complex_parts_count_on_their_own_only_in_elementwise_ops(op):
    x, got = [1 + 1e-9j], [1 + 0j]
    assert symptoms(verdict_on(op("x", dtypes=["complex64"]), got, x=x)) == ["inaccurate"]
    assert symptoms(verdict_on(op("x.cumsum()", dtypes=["complex64"]), got, x=x)) == []


@pytest.mark.parametrize(
    ("dtype", "error"),
    [
        ("bfloat16", 0.05),
        ("float16", 0.015),
        ("float32", 3e-5),
        ("float64", 6e-14),
        ("complex64", 3e-5),
        ("complex128", 6e-14),
    ],
)
def test_auto_accepts_two_ulp_and_catches_a_small_error_in_every_dtype(op, dtype, error):
    spec, x = op("np.sqrt(x)", dtypes=[dtype]), np.array([0.25, 1, 4])
    assert symptoms(verdict_on(spec, list(np.sqrt(x) * (1 + 2 * dtypes.precision(np.dtype(dtype)).eps)), x=x)) == []
    assert symptoms(verdict_on(spec, list(np.sqrt(x) * (1 + error)), x=x)) == ["inaccurate"]


def test_auto_follows_the_size_of_the_terms_in_a_cancelling_sum(op):
    spec, x = op("x.sum()", inputs=ROW), [1000.1, 0.001, -1000.1]
    assert symptoms(verdict_on(spec, 0.0011, x=x)) == []
    assert symptoms(verdict_on(spec, 0.1, x=x)) == ["inaccurate"]


def test_auto_accepts_a_long_sum_in_the_worst_honest_order(op):
    x = np.full(200_000, 0.1, "float32")
    assert abs(x.cumsum()[-1] / 20_000 - 1) > 1e-3
    assert symptoms(verdict_on(op("x.sum()", inputs=ROW), x.cumsum()[-1], x=x)) == []


@pytest.mark.parametrize("count", [512, 4096])
def test_auto_accepts_a_sorted_sum_whose_terms_all_round_the_same_way(op, count):
    for offset in np.linspace(0.01, 0.99, 25):
        x = ((np.arange(count) + offset) * 2 / count - 1).astype("float32")
        assert symptoms(verdict_on(op("x.sum()", inputs=ROW), x.cumsum()[-1], x=x)) == []


def test_one_dropped_term_shows_in_a_long_sum_of_whole_numbers(op):
    x = np.tile([3, -3], 50_000)
    assert symptoms(verdict_on(op("x.sum()", inputs=ROW), 3, x=x)) == ["inaccurate"]


def test_a_bfloat16_accumulator_is_not_excused(op):
    assert symptoms(verdict_on(op("x.sum()", dtypes=["bfloat16"]), 256, x=np.ones(4096))) == ["inaccurate"]


def test_auto_sees_errors_where_the_slope_is_zero(op):
    assert symptoms(verdict_on(op("x * x - 4 * x + 4"), [5e-7], x=[2.0001])) == []
    assert symptoms(verdict_on(op("x.var()"), 4e-9, x=[1000.1] * 3)) == []
    assert symptoms(verdict_on(op("x.var()"), 0.06, x=[1000.1] * 3)) == ["inaccurate"]


@pytest.mark.parametrize("dtype", dtypes.GROUPS["floats"])
@pytest.mark.parametrize(
    ("numpy", "x", "got"),
    [
        ("np.rint(x)", 2.5, 3),
        ("np.floor(x)", 3, 2),
        ("np.rint(x * 2) / 2", 1.25, 1.5),
        ("np.where(x > 1, x, 0)", 1, 1),
    ],
)
def test_a_jump_does_not_widen_the_bound(op, dtype, numpy, x, got):
    assert symptoms(verdict_on(op(numpy, dtypes=[dtype]), [got], x=[x])) == ["inaccurate"]


def test_a_tie_is_not_a_matter_of_rounding(op):
    assert symptoms(verdict_on(op("x.argmax()"), np.array(1), x=[0.1, 0.1])) == ["wrong value"]


@pytest.mark.parametrize(
    ("numpy", "x", "got"),
    [
        ("np.maximum(0, x)", -0.0, 0.0),
        ("np.maximum(x, 0)", -0.0, -0.0),
        ("2 * (x - 1)", 1, -0.0),
        ("np.sign(x)", -0.0, -0.0),
        ("scipy.special.erfinv(x)", -0.0, -0.0),
        ("x.cumsum()", -0.0, 0.0),
    ],
)
def test_a_sign_of_zero_that_is_an_accident_of_the_formula_does_not_count(op, numpy, x, got):
    assert symptoms(verdict_on(op(numpy), [got], x=[x])) == []
