"""The mode hessian finds wrong second derivatives, and blames no sound kernel."""

import numpy as np
import pytest

from difftest.generate.cases import given_case
from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.program.modes.stack import stack_of
from difftest.spec.loader import select
from tests.helpers import filed_for, run_without_difftest, units_of

PAIR = {"x": {"shape": "#*s", "min": -9, "max": 9}, "y": {"shape": "#*s", "min": -9, "max": 9}}


def failures(spec, backend, mode="hessian", programs=4):
    _, done = units_of(spec, backend, modes=[mode], dtypes=["float32"], programs=programs, draws=6)
    assert sum(unit.passed for unit in done)
    return [failure for unit in done for failure in unit.failures]


@pytest.mark.parametrize(
    ("name", "inputs", "settings", "right"),
    [
        ("i0", {"x": 0}, {}, 0.5),
        ("softplus", {"x": 0}, {}, 0.25),
        ("logaddexp", {"x": 1, "y": 1}, {"hessian.by": "y"}, -0.25),
        ("hypot", {"x": 3, "y": 3}, {"hessian.direction": "reverse"}, 1 / 72**0.5),
        ("elu", {"x": 0}, {}, np.nan),
        ("maximum", {"x": 1, "y": 1}, {"hessian.by": "y", "hessian.direction": "reverse"}, np.nan),
    ],
)
def test_the_truth_at_zero_and_at_equal_operands(name, inputs, settings, right):
    case = given_case(select([name]).specs[0], "float32", "hessian", inputs, settings, ())
    np.testing.assert_allclose(Checker(case.program).truth(case).outputs[0], right, rtol=1e-12)


@pytest.mark.parametrize(
    ("numpy", "mode"),
    [("np.sin(x * y) + np.maximum(x, y) ** 2", "hessian"), ("(x * x * y).sum() * np.cos(y)", "vmap+hessian")],
)
def test_a_sound_kernel_passes(op, backend, numpy, mode):
    assert failures(op(numpy, inputs=PAIR), backend, mode) == []


def test_a_kernel_that_is_wrong_only_in_its_second_derivative_at_a_breakpoint_is_found(op, backend, tmp_path):
    kernel = "jnp.where(x == 1.75, 1.75**2 + 3.5 * (x - 1.75), x * x)"
    spec = op("x * x", kernel, inputs={"x": {"min": -9, "max": 9, "breakpoints": [1.75]}})
    assert failures(spec, backend, "grad", programs=2) == []
    (filed,) = filed_for(spec, backend, modes=["hessian"], programs=1, draws=4)
    assert filed.finding.element.inputs["x"] == 1.75 and filed.finding.element.got == 0
    (script := tmp_path / "repro.py").write_bytes(filed.files[filed.finding.repro])
    assert run_without_difftest(script)[0] == 1


def test_two_programs_take_both_directions_and_a_third_derivative_is_refused(op):
    stream = Stream(op("np.sin(x)"), "float32", "hessian", 5)
    directions = {
        tuple(stream.program(index).settings[f"{mode}.direction"] for mode in ("hessian", "grad")) for index in (0, 1)
    }
    assert directions == {("forward", "reverse"), ("reverse", "reverse")}
    with pytest.raises(ValueError, match="third derivative"):
        stack_of("grad+hessian")
