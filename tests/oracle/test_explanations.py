import numpy as np
import pytest

from difftest.oracle import stability
from difftest.spec.loader import select
from tests.helpers import symptoms, truth_of, verdict_on

NAN, INF = np.nan, np.inf


@pytest.mark.parametrize(
    ("explanation", "numpy", "x", "explained", "not_explained"),
    [
        ("subnormals flushed", "x / 4", [2e-38], [0], [1e-38]),
        ("subnormals flushed", "np.log(x)", [1e-41], [-INF], [-100]),
        ("subnormals flushed", "np.copysign(1, x)", [-1e-41], [1], [0]),
        ("an intermediate underflows", "x * scipy.special.expit(x)", [-88], [0], [1e-30]),
        ("an intermediate underflows", "x / (1 + np.exp(-x))", [-88], [0], [1e-30]),
        ("an intermediate underflows", "np.linalg.norm(x)", [1e-20, 1e-20], 0, 1e-15),
        ("an intermediate underflows", "np.mod(x, -5e-38)", [1.2e-38 * 4.5], [4e-39], [1e-30]),
        ("an intermediate underflows", "np.logaddexp(x, -90)", [1e-36], [1e-36], [1e-30]),
        ("an intermediate overflows", "np.sqrt(x * x)", [1e30], [INF], [NAN]),
        ("an intermediate overflows", "x / np.sqrt(x * x + 1)", [1e30], [0], [0.5]),
        ("an intermediate overflows", "x.sum()", [3e38, -3e38, 3e38], INF, -INF),
        ("an intermediate rounds across a jump", "np.floor(x * 10)", [0.7], [7], [8]),
    ],
)
def test_each_explanation_is_a_test_that_can_fail(op, explanation, numpy, x, explained, not_explained):
    verdict = verdict_on(op(numpy), explained, x=x)
    assert (symptoms(verdict), dict(verdict.explained), verdict.unjudged) == ([], {explanation: 1}, 0)
    assert symptoms(verdict_on(op(numpy), not_explained, x=x))


def test_a_result_that_only_rounds_up_to_a_normal_number_may_be_flushed(op):
    spec = op("x * x.dtype.type(1.067e-19)", dtypes=["bfloat16"], tolerance="exact")
    assert list(verdict_on(spec, [0], x=[1.1e-19]).explained) == ["subnormals flushed"]


@pytest.mark.parametrize(("got", "found"), [(-7.1e-6, []), (-1.4e-5, ["inaccurate"])])
def test_one_step_may_be_flushed_where_all_those_after_it_are_subnormal_too(op, got, found):
    """An LSTM's cell, whose input gate alone is lost. XLA's float16 sigmoid is 0 from -11.09 down."""
    cell = "np.tanh(scipy.special.expit(x[:1]) * 0.885 + x[1:] * 0.0783) * 0.815"
    verdict = verdict_on(op(cell, dtypes=["float16"], inputs={"x": {"shape": "2"}}), [got], x=[-11.34, -1.1116e-4])
    assert (symptoms(verdict), verdict.unjudged) == (found, 0)


def test_the_steps_of_a_floor_division_keep_the_sign_of_its_zero(op):
    assert symptoms(verdict_on(op("x // -2"), [-0.0], x=[-1])) == ["sign of zero"]


def test_a_kernel_that_divides_first_may_lose_every_tiny_term(op):
    inputs = {"w": {"shape": "m n"}, "x": {"shape": "n k"}}
    spec, w, x = op("w @ x / w.sum(-1, keepdims=True)", inputs=inputs), np.ones((60, 129)), np.full((129, 60), 5e-37)
    assert symptoms(verdict_on(spec, np.zeros((60, 60), "float32"), w=w, x=x)) == []
    assert symptoms(verdict_on(spec, np.zeros((60, 60), "float32"), w=w, x=x * 1000)) == ["inaccurate"]


def test_a_step_that_the_reference_hides_may_be_flushed(op):
    spec = op("np.cross(x, y)", inputs={"x": {"shape": "2 3"}, "y": {"shape": "2 3"}})
    x, y = [[0, 1.0842e-19, 1.0843e-19]] * 2, [[0, 1.0842e-19, 1.0843e-19]] * 2
    assert symptoms(verdict_on(spec, [[1.2e-38, 0, 0]] * 2, x=x, y=y)) == []
    assert symptoms(verdict_on(spec, [[1e-30, 0, 0]] * 2, x=x, y=y)) == ["inaccurate"]


def test_a_normal_result_is_not_flushed(op):
    assert symptoms(verdict_on(op("x / 4"), [0], x=[1e-36])) == ["inaccurate"]


def test_an_overflow_that_the_reference_does_not_share_is_a_finding(op):
    assert symptoms(verdict_on(op("np.logaddexp(0, x)"), [INF], x=[100])) == ["wrong infinity"]
    assert symptoms(verdict_on(op("x.mean()", dtypes=["float16"]), INF, x=[60000, 60000])) == ["wrong infinity"]


def test_a_factorization_may_break_down_only_on_a_matrix_that_is_nearly_singular(op):
    spec, broken = op("np.linalg.inv(x)"), np.full((2, 2), INF, "float32")
    verdict = verdict_on(spec, broken, x=[[1, 1], [1, 1.0000001]])
    assert (symptoms(verdict), verdict.unjudged) == ([], 4)
    assert symptoms(verdict_on(spec, broken, x=[[1, 1], [1, 2]])) == ["wrong infinity"]


def test_any_complex_infinity_will_do_for_an_infinite_input_only(op):
    spec = op("np.exp(x)", dtypes=["complex64"])
    assert symptoms(verdict_on(spec, [complex(INF, NAN)], x=[complex(INF, 1)])) == []
    assert symptoms(verdict_on(spec, [complex(INF, NAN)], x=[complex(100, 0)])) == ["wrong NaN"]


@pytest.mark.parametrize(
    ("name", "dtype", "inputs", "got"),
    [
        ("lgamma", "float64", {"x": [1e-316]}, INF),
        ("expm1", "complex64", {"x": [1000 + 1e-38j]}, complex(INF, 0)),
        ("pow", "complex64", {"x": [1j], "y": [1e13 + 0j]}, np.exp(2j)),
        ("pow", "complex64", {"x": [1 - 1j], "y": [5e6j]}, complex(-INF, INF)),
    ],
)
def test_flushed_and_ill_conditioned_inputs_of_library_functions_are_no_findings(name, dtype, inputs, got):
    (spec,) = select([name]).specs
    assert symptoms(verdict_on(spec, [got], dtype, **inputs)) == []
    assert symptoms(verdict_on(spec, [1.5 if np.isinf(got) else NAN], dtype, **inputs))


WRONG_NEAR_ZERO = {"mpmath": "mpmath.expm1(x)", "tolerance": {"ulp": 4}}


def test_mpmath_clears_the_backend_when_numpy_is_wrong(op):
    verdict = verdict_on(op("np.exp(x) - 1", **WRONG_NEAR_ZERO), [1e-20], x=[1e-20])
    assert symptoms(verdict) == [] and "NumPy is wrong" in next(iter(verdict.explained))


@pytest.mark.parametrize("got", [0, 2e-20], ids=["the same error", "another error"])
def test_mpmath_convicts_the_backend_when_both_are_wrong(op, got):
    (mismatch,) = verdict_on(op("np.exp(x) - 1", **WRONG_NEAR_ZERO), [got], x=[1e-20]).mismatches
    assert (mismatch.evidence.element.expected, mismatch.evidence.element.truth_from) == (1e-20, "mpmath")


def test_mpmath_outranks_an_overflow_that_the_reference_shares(op):
    assert symptoms(verdict_on(op("np.sqrt(x * x)", mpmath="abs(x)"), [INF], x=[1e30])) == ["wrong infinity"]


@pytest.mark.parametrize(("numpy", "unstable"), [("np.exp(x) - 1", True), ("np.expm1(x)", False), ("np.sin(x)", False)])
def test_a_reference_that_cancels_needlessly_is_noticed(op, numpy, unstable):
    assert (stability.unstable_at(truth_of(op(numpy), x=[1e-8, 1, 1e20])) is not None) is unstable


@pytest.mark.parametrize(
    ("numpy", "x", "got", "is_the_limit"),
    [
        ("np.quantile(x, 0.5)", [np.inf, 2, 1], 2, True),
        ("np.quantile(x, 0.5)", [np.inf, 2, 1], 1, False),
        ("np.quantile(x, 0.5)", [np.nan, 2, 1], 2, False),
        ("x * np.log(x)", [0, 1], [0, 0], True),
        ("np.exp(x - x.max()) / np.exp(x - x.max()).sum()", [np.inf, 1], [1, 0], True),
        ("np.exp(x - x.max()) / np.exp(x - x.max()).sum()", [np.inf, np.inf], [0.5, 0.5], False),
        ("x * x - x", [np.inf], [np.inf], True),
        ("x * x - x", [np.inf], [-np.inf], False),
        ("x[0] * x[1] + 1", [np.inf, 0], 1, False),
        ("2 * (x[0] - x[1])", [np.inf, np.inf], 0, False),
        ("x * 0", [np.inf], [0], False),
    ],
)
def test_a_nan_that_numpy_made_is_not_blamed_on_a_backend_that_gives_the_limit(op, numpy, x, got, is_the_limit):
    verdict = verdict_on(op(numpy, inputs={"x": {"shape": "n"}}), got, x=x)
    assert symptoms(verdict) == ([] if is_the_limit else ["wrong NaN"])
    assert ("NumPy gives NaN, and the backend the limit" in verdict.explained) == is_the_limit
