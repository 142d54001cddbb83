"""Each primitive's reference, against stock JAX: alone, compiled together, and read from StableHLO."""

import json

import jax
import numpy as np
import pytest

import difftest
from difftest.commands.trace.ops import ModelOps
from difftest.program.traced import ops_in
from difftest.readers import stablehlo_files
from difftest.readers.capture import capture
from difftest.readers.forms import RULES
from difftest.readers.programs import case_of, run_inputs, run_program
from difftest.readers.walk import Walker
from difftest.reference.formula import Formula
from difftest.spec import scope
from tests.commands.trace import uses
from tests.commands.trace.uses import USES


def each_use(*left_out):
    return pytest.mark.parametrize(
        "function", [use for use in USES if use not in left_out], ids=lambda use: use.__name__
    )


def reference_outputs(model):
    with scope.quietly():
        values = Walker(ModelOps(lambda *_: {}).values).walk(model.equations, {}, model.outputs)
    return [values[value] for value in model.outputs]


def assert_same_as_jax(outputs, function):
    expected = jax.tree.leaves(jax.jit(function)(*USES[function]))
    for number, (ours, theirs) in enumerate(zip(outputs, expected, strict=True)):
        assert ours.shape == theirs.shape, number
        np.testing.assert_allclose(ours.astype(complex), np.asarray(theirs, complex), 2e-3, 1e-4, err_msg=str(number))


def test_the_uses_cover_every_primitive_that_has_a_reference():
    used = {op.primitive for function, args in USES.items() for op in ops_in(capture(function, args).equations)}
    assert used == set(RULES) - (set() if uses.recent in USES else uses.RECENT_PRIMITIVES)


@each_use()
def test_stock_jax_passes_alone_and_whole(function, tmp_path):
    result = difftest.trace(function, *USES[function], out=tmp_path / "run")
    model = json.loads((tmp_path / "run" / "results.json").read_text())["model"]
    assert not result.findings, str(result)
    assert (model["no_reference"], model["whole"]["outcome"]) == ({}, "agrees"), str(result)


@each_use(uses.linear_algebra)  # Its factors are not unique.
def test_the_walk_gives_the_models_own_outputs(function):
    assert_same_as_jax(reference_outputs(capture(function, USES[function])), function)


@each_use(uses.linear_algebra)  # On CPU it is made of custom calls.
def test_a_module_of_stablehlo_means_what_its_function_does(function, tmp_path):
    args = [jax.random.key_data(arg) if isinstance(arg, jax.Array) else arg for arg in USES[function]]
    (tmp_path / "model.mlir").write_text(jax.jit(function, keep_unused=True).lower(*args).as_text())
    np.savez(tmp_path / "inputs.npz", *args)
    model = stablehlo_files.load(tmp_path / "model.mlir", tmp_path / "inputs.npz")
    assert_same_as_jax(reference_outputs(model), function)


@each_use(uses.linear_algebra, uses.elementwise)
def test_a_run_of_ops_means_what_they_do_one_by_one(function):
    model = capture(function, USES[function])
    every = [value for equation in model.equations for value in equation.outputs]
    with scope.quietly():
        values = Walker(ModelOps(lambda *_: {}).values).walk(model.equations, {}, every)
    for start in range(0, len(model.equations), 4):
        run = model.equations[start : start + 4]
        program = run_program(run, run[-1].outputs)
        inputs = case_of(program, run_inputs(run, values)).inputs
        outputs = Formula(program)({name: x.astype(float) if x.dtype.kind == "f" else x for name, x in inputs.items()})
        for got, value in zip(outputs, run[-1].outputs, strict=True):
            np.testing.assert_allclose(got.astype(float), values[value].astype(float), 1e-2, 1e-4)
