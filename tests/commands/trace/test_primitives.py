"""Each primitive's reference, against stock JAX: alone, compiled together, and read from StableHLO."""

import json

import jax
import numpy as np
import pytest

import difftest
from difftest.commands.trace.ops import ModelOps
from difftest.generate.graphs.editor import Sketch
from difftest.program.program import computing
from difftest.readers.forms import RULES
from difftest.readers.jaxpr import capture
from difftest.readers.stablehlo import files as stablehlo_files
from difftest.reference.evaluator import Evaluator
from difftest.reference.formula import Formula
from difftest.reference.walker import Walker
from difftest.spec import scope
from tests.commands.trace import uses
from tests.commands.trace.uses import USES

WALKER = Walker(ModelOps(lambda *_: {}).values)


def each_use(*left_out):
    return pytest.mark.parametrize(
        "function", [use for use in USES if use not in left_out], ids=lambda use: use.__name__
    )


def reference_outputs(model):
    with scope.quietly():
        return WALKER.outputs(model.case.program, model.case.inputs)


def assert_same_as_jax(outputs, function):
    expected = jax.tree.leaves(jax.jit(function)(*USES[function]))
    for number, (ours, theirs) in enumerate(zip(outputs, expected, strict=True)):
        assert ours.shape == theirs.shape, number
        np.testing.assert_allclose(ours.astype(complex), np.asarray(theirs, complex), 2e-3, 1e-4, err_msg=str(number))


def test_the_uses_cover_every_primitive_that_has_a_reference():
    used = {
        node.op.name
        for function, args in USES.items()
        for node in computing(capture(function, args).case.program.nodes)
    }
    # A constraint is an op only on a mesh, where test_meshes.py has it.
    assert used == set(RULES) - {"sharding_constraint"} - (set() if uses.recent in USES else uses.RECENT_PRIMITIVES)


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
    whole = Sketch.of(capture(function, USES[function]).case, WALKER)
    for start in range(0, len(whole.nodes), 4):
        if not (part := whole.part(whole.nodes[start : start + 4])).outputs:
            continue
        case, values = part.built(), part.values(part.outputs)
        # With no choice changed, fitting each node again must give the same graph.
        if Evaluator(case.program).is_defined(case.inputs):
            assert part.with_choices({}).built().program == case.program
        outputs = Formula(case.program)(
            {name: x.astype(float) if x.dtype.kind == "f" else x for name, x in case.inputs.items()}
        )
        for got, name in zip(outputs, part.outputs, strict=True):
            np.testing.assert_allclose(got.astype(float), values[name].astype(float), 1e-2, 1e-4)
