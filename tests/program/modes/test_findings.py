"""Bugs that only one mode can see, and modes that don't apply."""

import pytest

from difftest.program.modes.stack import stack_of
from tests.helpers import filed_for, run_without_difftest, units_of

KERNELS = """
import jax, jax.numpy as jnp

@jax.custom_vjp
def cube(x):
    return x**3
cube.defvjp(lambda x: (x**3, x), lambda x, g: (3 * x * x * g,))

@jax.custom_vjp
def cube_with_a_bad_tail(x):
    return x**3
cube_with_a_bad_tail.defvjp(lambda x: (x**3, x), lambda x, g: (jnp.where(x > 7, 0, 3 * x * x * g),))

@jax.custom_batching.custom_vmap
def row_sum(x):
    return x.sum()
row_sum.def_vmap(lambda size, batched, x: (jnp.roll(x.sum(range(1, x.ndim)), 1), True))
"""
MODERATE = {"x": {"min": -10, "max": 10}}


@pytest.fixture
def kernel(op, write):
    write("kernel.py", KERNELS)
    return lambda numpy, name: op(numpy, f"kernel.{name}(x)", imports=["kernel"], inputs=MODERATE)


def failing(spec, backend, mode, programs=2):
    _, done = units_of(spec, backend, modes=[mode], programs=programs, draws=4)
    assert all(unit.cases and not unit.skipped for unit in done)
    return any(unit.failures for unit in done)


def test_a_wrong_backward_pass_shows_only_in_grad_and_its_repro_fails(kernel, backend, write):
    spec = kernel("x**3", "cube_with_a_bad_tail")
    assert not failing(spec, backend, "jit", 1)
    (filed,) = filed_for(spec, backend, modes=["grad"], programs=1, draws=12)
    case = filed.finding.case
    assert case.settings == {"grad.by": "x", "grad.direction": "reverse"}
    (x,), (tangent,) = case.inputs["x"].values, case.inputs["tangent"].values
    assert x in (8, 9, 10) and (tangent, filed.finding.element.expected) == (1, 3 * x * x)
    assert run_without_difftest(write("repro.py", filed.files[filed.finding.repro]))[0] == 1


def test_a_custom_vjp_runs_every_program_in_reverse_mode_and_is_no_finding(kernel, backend):
    assert not failing(kernel("x**3", "cube"), backend, "grad")


def test_a_wrong_batching_rule_shows_only_in_vmap(kernel, backend):
    spec = kernel("x.sum()", "row_sum")
    assert not failing(spec, backend, "jit", 1)
    (filed,) = filed_for(spec, backend, modes=["vmap"], programs=2, draws=2)
    assert filed.finding.case.inputs["x"].shape == (2,)


def test_a_tail_in_which_differences_give_zero_is_a_finding(op, backend):
    spec = op("np.tanh(x)", inputs={"x": {"shape": "", "min": 25, "max": 30}}, dtypes=["float64"])
    (filed,) = filed_for(spec, backend, modes=["grad"], programs=1, draws=2)
    assert filed.finding.element.got == 0 and 1e-27 < filed.finding.element.expected < 1e-21


@pytest.mark.parametrize(
    ("numpy", "jax"),
    [
        ("np.where(x > 0, x, 0.1 * x)", "jnp.where(x >= 0, x, 0.1 * x)"),
        ("np.maximum(x, 0)", "jax.nn.relu(x)"),
        ("x * np.sign(x)", "jnp.abs(x)"),
        ("x.ravel()[x.argmax()]", "x.max()"),
    ],
)
def test_either_side_of_a_kink_is_accepted(op, backend, numpy, jax):
    spec = op(numpy, jax, inputs={"x": {"shape": "30", "min": -3, "max": 3, "prepare": "np.rint(x)"}})
    _, done = units_of(spec, backend, modes=["grad"], programs=2, draws=6)
    assert sum(unit.undefined for unit in done) and not any(unit.failures for unit in done)


def test_a_domain_that_names_another_input_holds_for_each_case_of_a_batch(op, backend):
    inputs = {"x": {"shape": "n", "min": 0, "max": 9}, "y": {"shape": "", "min": "x.max(initial=0)", "max": 9}}
    assert not failing(op("x * 0 + 1", "(x <= y) * 1.0", inputs=inputs), backend, "vmap", 3)


@pytest.mark.parametrize(
    ("mode", "numpy", "keys", "reason"),
    [
        ("grad", "x + 1", {"dtypes": ["int32"]}, "no float input"),
        ("grad", "x > 0", {}, "no float output"),
        ("grad", "np.nextafter(x, 0)", {}, "no rule for nextafter"),
        ("layout", "x + 1", {"inputs": {"x": {"shape": "n"}}}, "no input has two axes"),
        ("donate", "x > 0", {}, "none can reuse a buffer"),
        ("sharded", "x + 1", {"inputs": {"x": {"shape": ""}}}, "no input has an axis"),
        ("grad+vmap", "x + 1", {"skip": {"vmap": "it has a batch of its own"}}, "a batch of its own"),
    ],
)
def test_a_mode_that_does_not_apply_says_why(op, backend, mode, numpy, keys, reason):
    _, (unit,) = units_of(op(numpy, **keys), backend, modes=[mode], programs=1)
    assert reason in unit.skipped and not unit.cases and not unit.failures


def test_a_skipped_mode_is_shown_and_is_never_a_pass(cli, write_op):
    path = write_op("x + 1", dtypes=["int32"])
    both = cli("run", path, "--mode", "grad", "--mode", "eager", "--programs", 1, "--jobs", 1)
    assert both.code == 3 and "Skipped in grad: op (int32): it has no float input." in both.stdout
    assert [target.get("skipped") for target in both.results["ops"]] == ["it has no float input", None]
    assert cli("run", path, "--mode", "grad", "--jobs", 1).code == 3


@pytest.mark.nightly
def test_a_finding_in_a_stack_of_modes_is_replayed_and_reproduced(cli, write_op):
    path = write_op("np.sin(x)", "jnp.sin(x) + x - lax.stop_gradient(x)", inputs=MODERATE)
    run = cli("run", path, "--mode", "sharded+grad of vmap", "--programs", 1, "--draws", 1, "--jobs", 1)
    (finding,) = run.findings
    assert finding["mode"] == "sharded+grad+vmap" and cli("replay", run.folder, finding["id"]).code == 1
    code, output = run_without_difftest(run.folder / finding["repro"])
    assert code == 1 and "expected" in output and "Traceback" not in output


@pytest.mark.parametrize("text", ["grad+vmap", "Grad of vmap", "grad(vmap)", "jit+grad+vmap"])
def test_a_stack_has_one_name(text):
    assert stack_of(text).name == "grad+vmap"


@pytest.mark.parametrize(("text", "words"), [("gard", "'grad'"), ("eager+const", "stack"), ("grad+grad", "once")])
def test_a_wrong_mode_is_refused(text, words):
    with pytest.raises(ValueError, match=words):
        stack_of(text)


def test_a_softmax_that_holds_its_shift_constant_is_sound(op, backend):
    weights = "np.exp(x - x.max())"
    spec = op(f"{weights} / {weights}.sum()", "jax.nn.softmax(x)", inputs={"x": {"shape": "2", "min": -30, "max": 30}})
    _, done = units_of(spec, backend, modes=["grad"], programs=2, draws=24)
    assert sum(unit.passed for unit in done) > 40 and not any(unit.failures for unit in done)


@pytest.mark.parametrize("operand", ["x - {}.array([0.5, 0.25, 0.5])", "x + {}.abs(x - x)"])
def test_a_minimum_that_is_always_on_a_kink_is_not_taken_for_a_shift_that_cancels(op, backend, operand):
    numpy, jax = (f"(3 * x, ({operand.format(name)}).min())" for name in ("np", "jnp"))
    spec = op(numpy, jax, inputs={"x": {"shape": "1", "min": -10, "max": 10}})
    _, done = units_of(spec, backend, modes=["grad"], programs=6, draws=4)
    assert any(unit.cases for unit in done) and not any(unit.failures for unit in done)


def test_a_softmax_of_values_that_always_tie_is_still_checked(op, backend):
    numpy = "(weights := np.exp((y := x[[0, 0, 1, 1]]) - y.max())) / weights.sum()"
    inputs = {"x": {"shape": "2", "min": -3, "max": 3}}
    assert not failing(op(numpy, "jax.nn.softmax(x.repeat(2))", inputs=inputs), backend, "grad")
    stopped = "jax.nn.softmax(jnp.stack([x[0], jax.lax.stop_gradient(x[0]), x[1], x[1]]))"
    assert failing(op(numpy, stopped, inputs=inputs), backend, "grad")
