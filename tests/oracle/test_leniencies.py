"""The oracle excuses only what has a source or a proof. Here the right values pass, and the wrong ones do not."""

import numpy as np
import pytest

from difftest.generate.builder import build
from difftest.generate.preferred import Preferred
from difftest.harness.checker import Checker
from difftest.oracle.judge import judge
from difftest.oracle.suspects import Standard
from difftest.program.program import Case
from difftest.spec.loader import select
from difftest.spec.schema import Tolerance
from tests.helpers import case_of, filed_for, symptoms, units_of, verdict_on


def test_float16_may_flush_a_subnormal_and_no_normal_number(op):
    spec = op("x / 4", dtypes=["float16"])
    assert list(verdict_on(spec, [0], x=[2e-4]).explained) == ["subnormals flushed"]
    assert symptoms(verdict_on(spec, [0], x=[4e-4])) == ["inaccurate"]


@pytest.mark.parametrize(("name", "size"), [("log", 1.5), ("log1p", 0.5)])
def test_a_positive_subnormal_part_is_above_the_branch_cut_flushed_or_not(name, size):
    (spec,) = select([name]).specs
    above = complex(np.log(size), np.pi)
    assert symptoms(verdict_on(spec, [above], "complex128", x=[-1.5 + 5e-324j])) == []
    assert symptoms(verdict_on(spec, [above.conjugate()], "complex128", x=[-1.5 + 5e-324j])) == ["inaccurate"]


def test_a_softmax_of_large_products_may_not_be_nan(op):
    inputs = {"x": {}, "y": {"shape": ""}}
    spec = op("scipy.special.softmax(x * y, -1)", "x", inputs=inputs, output={"error": "compound"})
    for size in (1e5, 1e6, 1e7):
        given = {"x": [size + 1] * 40, "y": 77777}
        assert symptoms(verdict_on(spec, [0.025] * 40, **given)) == []
        assert symptoms(verdict_on(spec, [np.nan] * 40, **given)) == ["wrong NaN"]


def test_sharded_finds_the_zero_that_xla_loses_with_more_parts_than_elements(op, backend):
    spec = op("-x", inputs={"x": {"shape": "2", "min": 0, "max": 0}}, tolerance="exact")
    (filed,) = filed_for(spec, backend, modes=["sharded"], programs=3, draws=4)
    assert filed.finding.symptom == "sign of zero"


@pytest.mark.parametrize(("slope", "is_sound"), [("", True), (" + 2 * (y - lax.stop_gradient(y))", False)])
def test_the_derivative_of_mod_may_be_that_of_a_quotient_rounded_to_a_whole_number(op, backend, slope, is_sound):
    # 62.5 / -2.609375 is -23.95, which bfloat16 rounds to -24.
    x, y = ({"shape": "64", "min": value, "max": value} for value in (62.5, -2.609375))
    spec = op("np.mod(x, y)", f"jnp.mod(x, y){slope}", inputs={"x": x, "y": y}, dtypes=["bfloat16"])
    _, units = units_of(spec, backend, modes=["grad"], programs=4, draws=4)
    assert any(unit.failures for unit in units) != is_sound


def test_a_sort_may_take_a_subnormal_part_for_zero_and_hand_it_on(op):
    spec = op("np.sort(x)", "x", dtypes=["complex64"], inputs={"x": {"shape": "n"}}, tolerance="exact")
    x = [3, 3 - 1e-38j]
    assert symptoms(verdict_on(spec, x, x=x)) == []
    assert symptoms(verdict_on(spec, [3, 3 - 1e-39j], x=x)) == ["inaccurate"]
    assert symptoms(verdict_on(spec, [3, 3 - 1e-37j], x=[3, 3 - 1e-37j])) == ["inaccurate"]


def test_an_fft_of_several_axes_may_err_as_numpy_s_own_does_beside_a_large_mean():
    (spec,) = select(["fftn"]).specs
    x = np.random.default_rng(0).integers(0, 7, (257, 255)) * (1 + 1j)
    assert symptoms(verdict_on(spec, np.fft.fftn(x), "complex128", x=x)) == []
    assert symptoms(verdict_on(spec, np.fft.fftn(x) + 1e-6, "complex128", x=x)) == ["inaccurate"]


@pytest.mark.parametrize("transpose", [False, True])
def test_the_reference_of_a_triangular_solve_keeps_the_digits_of_a_solution_that_grows(transpose):
    (spec,) = select(["triangular_solve"]).specs
    a, b = np.eye(24) - 7 * np.tri(24, k=-1), np.eye(24, 1)
    attrs = {"left": True, "lower": not transpose, "transpose": transpose, "conjugate": False, "unit": False}
    case = case_of(spec, {"a": a.T if transpose else a, "b": b}, "float32", attrs)
    (x,) = Checker(case.program).truth(case).outputs
    assert x[:, 0] == pytest.approx([1, *(7 * 8.0 ** np.arange(23))], rel=1e-12)


def test_one_element_on_a_kink_leaves_the_derivatives_of_the_others_their_bounds(op):
    (x, tangent), spec = np.array([[0, 1e-4], [1, 1]], "float32"), op("np.where(x > 0, np.exp(x) - x, 1)")
    program = build(spec, "float32", "grad", Preferred({"shape": (2,), "grad.direction": "forward"}))
    truth = Checker(program).truth(Case(program, {"x": x, "tangent": tangent}))
    # The derivative is exp(x) - 1, which cancels.
    verdicts = [judge(truth, (np.array([0, got], "float32"),), Standard(Tolerance())) for got in (1.001e-4, 2e-4)]
    assert [(symptoms(verdict), verdict.unjudged) for verdict in verdicts] == [([], 0), (["inaccurate"], 0)]


def test_rounding_in_the_steps_counts_where_any_error_in_the_inputs_would_hide_it():
    (spec,) = select(["softmax"]).specs
    directions = {"grad.direction": "reverse", "hessian.direction": "reverse"}
    program = build(spec, "float32", "hessian", Preferred({"s": (14,), "axis": 0, **directions}))
    ones, tied = np.ones(14, "float32"), np.array([0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1], "float32")
    truth = Checker(program).truth(Case(program, {"x": 3e38 * tied, "tangent": ones, "second_tangent": ones}))
    verdicts = [judge(truth, (got * tied,), Standard(Tolerance())) for got in (-1.5e-8, 0.1)]
    assert list(map(symptoms, verdicts)) == [[], ["inaccurate"]]


def test_a_backward_pass_of_attention_may_take_its_row_sums_from_the_rounded_output(op):
    inputs = {"w": {"shape": "n"}, "v": {"shape": "n d"}, "pull": {"shape": "d"}}
    slopes = "(p := w / w.sum(), g := v @ pull, p * (g - (p * g).sum()))[-1]"
    spec = op(f"{slopes}.sum(keepdims=True)", "w", inputs=inputs, dtypes=["bfloat16"])
    given = {"w": [3, 1], "v": [[100, -33, -67, 0], [3, 4, 0, -7]], "pull": [1, 1, 1, 1]}
    flash = -np.matmul([0.75, 0.25], given["v"]).astype("bfloat16").astype(float).sum()
    assert flash and symptoms(verdict_on(spec, [flash], **given)) == []
    assert symptoms(verdict_on(spec, [20], **given)) == ["inaccurate"]
