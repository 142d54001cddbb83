import gc
import weakref
from dataclasses import replace

import numpy as np
import pytest

from difftest.errors import SpecError
from difftest.generate.stream import Stream
from difftest.reference import evaluation
from difftest.reference.chains import Operands
from difftest.reference.evaluation import HAS_LONG_DOUBLE
from difftest.reference.exact import exact_value
from difftest.reference.formula import Formula
from difftest.reference.trace import Behaviour
from difftest.spec.loader import select
from tests.helpers import truth_of


@pytest.mark.parametrize(
    ("numpy", "keys", "wide"),
    [
        ("x * 2", {"dtypes": ["bfloat16"]}, np.float64),
        ("x * 2", {"dtypes": ["complex64"]}, np.complex128),
        ("x * 2", {"dtypes": ["float64"]}, np.longdouble if HAS_LONG_DOUBLE else np.float64),
        ("scipy.special.erf(x)", {"dtypes": ["float64"]}, np.float64),
        ("x * 2", {"dtypes": ["int8"]}, np.int8),
        ("x * 2", {"tolerance": "exact"}, np.float32),
    ],
)
def test_the_truth_is_wide_except_for_integers_and_exact(op, numpy, keys, wide):
    assert truth_of(op(numpy, **keys), x=[1]).outputs[0].dtype == wide


@pytest.mark.parametrize(
    ("numpy", "elementwise"),
    [
        ("np.where(x > 0, x, np.exp(x))", True),
        ("np.isnan(x)", True),
        ("np.cumsum(x, -1)", False),
        ("x - x.max()", False),
        ("x[..., ::-1]", False),
        ("np.sort(x)", False),
        ("np.sum(np.sin(x)[..., None] ** np.arange(4), -1)", True),
        ("x * np.minimum(1, 1000 / np.linalg.norm(x))", False),
        ("x / max(1, np.abs(np.asarray(x).tolist()).max() / 65504)", False),
        ("np.where(np.isnan(x).any(), 0, x)", False),
    ],
)
def test_it_is_found_out_whether_an_op_is_elementwise(op, numpy, elementwise):
    assert truth_of(op(numpy), x=[1, 2]).reference.formula.is_elementwise is elementwise


def test_clipping_by_a_norm_that_only_a_long_array_reaches_is_not_elementwise(op):
    spec = op("x * np.minimum(1, 100 / np.sqrt(np.sum(x * x)))", inputs={"x": {"min": -1, "max": 1}})
    assert not truth_of(spec, x=[1, 0]).reference.formula.is_elementwise


@pytest.mark.parametrize(
    "numpy",
    [
        "x.var(-1) + x.mean() + np.std(x)",
        "np.einsum('ij,kj->ik', x, x) + x.dot(x) + np.tensordot(x, x, 1)",
        "np.linalg.solve(x, x[0]) + np.linalg.qr(x).R[0] + np.linalg.norm(x, axis=0)",
        "scipy.special.softmax(x, axis=-1) + scipy.special.logsumexp(x) + scipy.special.log_softmax(x, 0)",
        "sum(v * v for row in x for v in row)",
        "np.concatenate([np.pad(x, 1).ravel(), np.fft.fft(x).real.ravel(), np.clip(x, 0, 2).cumsum()])",
        "np.modf(x / 3)[0] + np.interp(x, [0, 9], [1, 2]) + np.asarray(x).astype(float)",
    ],
)
def test_tracing_alone_changes_nothing(op, numpy):
    truth = truth_of(op(numpy), x=[[1.0, 2.0], [3.0, 5.0]])
    assert truth.reference.survey.traceable and truth.reference.survey.kinds
    np.testing.assert_allclose(truth.reference.under(Behaviour()).outputs[0], truth.outputs[0], rtol=1e-14)


def test_a_reference_that_writes_to_its_input_spoils_nothing(op):
    truth = truth_of(op("np.negative(x, out=x)", tolerance="exact"), x=[1.0])
    assert (truth.reference.inputs["x"][0], truth.outputs[0][0]) == (1, -1)


@pytest.mark.parametrize("numpy", ["x.max()", "None", "np.no_such_function(x)"])
def test_a_reference_that_raises_is_the_specs_fault(op, numpy):
    with pytest.raises(SpecError, match=r"the reference raised .* the spec's fault, not the backend's"):
        truth_of(op(numpy), x=[])


def test_each_folder_has_its_own_helper_module(op, write):
    for name, factor in [("a", 2), ("b", 3), ("a", 2)]:
        write(f"{name}/helper.py", f"def f(x): return x * {factor}")
        assert truth_of(op("helper.f(x)", imports=["helper"], file=f"{name}/op.yaml"), x=1.0).outputs[0] == factor


def test_only_the_side_that_names_a_module_imports_it(op, write):
    write("jax_only.py", "raise ImportError")
    assert truth_of(op("x", "jax_only.f(x)", imports=["jax_only"]), x=1.0).outputs[0] == 1


@pytest.mark.parametrize(("x", "root"), [(complex(-4, 0.0), 2j), (complex(-4, -0.0), -2j)])
def test_mpmath_takes_the_side_of_a_branch_cut_from_the_sign_of_zero(op, x, root):
    truth = truth_of(op("np.sqrt(x)", mpmath="mpmath.sqrt(x)", dtypes=["complex64"]), x=[x])
    assert complex(truth.reference.exact(0, 0)) == root


def test_mpmath_gets_enough_digits_for_a_tiny_input(op):
    truth = truth_of(op("np.log1p(x)", mpmath="mpmath.log(1 + x)", dtypes=["float64"]), x=[1e-300])
    assert complex(truth.reference.exact(0, 0)) == 1e-300


@pytest.mark.parametrize(("x", "slope"), [(1.0, None), (3.0, 6)])
def test_mpmath_gives_up_early_on_a_derivative_at_a_jump(op, x, slope):
    refuses_many_bits = "[0][mpmath.mp.prec > 2000]"
    spec = op("x * x * (x >= 1)", mpmath=f"x * x * (x >= 1) + {refuses_many_bits}", dtypes=["float32"])
    formula = Formula(Stream(spec, "float32", "grad", 0).program(0))
    assert exact_value(formula, {"x": np.float32(x), "tangent": np.float32(1)}, 0) == slope


def test_an_evaluation_keeps_no_array_alive(op):
    recorded = Operands()
    assert truth_of(op("np.exp(x.copy())", "x"), x=[1.0, 2.0]).reference.under(recorded).outputs
    operand = weakref.ref(list(recorded.by_step.values())[-1][0])
    del recorded
    gc.collect()
    assert operand() is None


def test_the_steps_of_a_derivative_do_not_depend_on_the_mask_of_an_earlier_case():
    stream = Stream(select(["masked_softmax"]).specs[0], "float32", "grad", 1)
    case = stream.case(program := stream.program(0), 0, 0)
    masked_out = replace(case, inputs=case.inputs | {"mask": np.zeros_like(case.inputs["mask"])})

    def steps(*cases):
        formula = Formula(program)
        return [evaluation.evaluate(formula, each, widen=True) for each in cases][-1].reference.survey.kinds

    assert steps(masked_out, case) == steps(case)
