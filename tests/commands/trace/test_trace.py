"""`difftest trace` and `difftest.trace` as users call them."""

import json
import sys
import tracemalloc

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import difftest
from difftest.commands.trace.ops import ModelOps, case_of
from difftest.generate.blocks import blocks_of
from difftest.harness.checker import Checker
from difftest.readers import files
from difftest.readers.jaxpr import capture

X = np.linspace(-2, 2, 12, dtype=np.float32).reshape(3, 4)


def model_in(folder):
    return json.loads((folder / "results.json").read_text())["model"]


@pytest.mark.parametrize(
    ("module", "function", "dtype"),
    [
        ("gpt2", "small", "bfloat16"),
        ("resnet", "small", "float32"),
        pytest.param("training", "step", "float32", marks=pytest.mark.nightly),
    ],
)
def test_the_examples_pass_on_stock_jax(example, tmp_path, module, function, dtype):
    model, args = getattr(example(module), function)(dtype)
    result = difftest.trace(model, *args, out=tmp_path / "run")
    traced = model_in(tmp_path / "run")
    assert not result.findings and not result.skipped, str(result)
    # To seed the dropout, JAX shifts an int32 by 32, which StableHLO leaves undefined.
    left_out = int(module == "training")
    assert traced["whole"] == {
        "ops": len(traced["ops"]) - left_out,
        "left_out": left_out,
        "outcome": "agrees",
        "message": "",
    }
    assert [each["op"] for each in traced["left_out"]] == (["shift_right_logical"] if left_out else [])
    # The ops of Flax and Optax count as those of the line that calls them.
    assert {op["source"].rpartition("/")[2].partition(":")[0] for op in traced["ops"]} == {f"{module}.py"}


def test_each_call_of_a_library_function_has_its_own_line(tmp_path):
    def model(x):
        first = jnp.where(x > 0, x, 0)
        return jnp.where(x < 0, first, 0)

    difftest.trace(model, X, out=tmp_path / "run")
    selects = [op["code"] for op in model_in(tmp_path / "run")["ops"] if op["op"] == "select_n"]
    assert selects == ["first = jnp.where(x > 0, x, 0)", "return jnp.where(x < 0, first, 0)"]


def test_findings_are_in_program_order_and_a_sweeps_baseline_applies(write, plant):
    def model(tree, power):
        return {"late": jax.lax.sin(jax.lax.expm1(tree["x"][0]) ** power * 0 + 1.0001), "early": None}

    def twice(x):
        return jax.lax.cos(jax.lax.sin(x) * 0 + 1.4616), jax.lax.sin(x)

    for name in ("sin", "cos"):
        plant(name, lambda out, *_: out * 1.001)
    result = difftest.trace(twice, np.float32(1.0001))
    assert not result and [(each.op, each.graph) for each in result.findings] == [(op, (op,)) for op in ("sin", "cos")]
    baseline = write("known.yaml", "entries: [{op: sin, dtype: float32, symptom: inaccurate}]")
    result = difftest.trace(model, {"x": [X]}, 2, baseline=baseline)
    assert result and [each.status for each in result.findings] == ["known"]


def test_an_op_with_no_reference_may_be_skipped_and_the_rest_is_checked():
    def model(x):
        return jnp.cos(jax.pure_callback(np.negative, x, jnp.sin(x)))

    before = list(sys.path)
    result = difftest.trace(model, X, skip=["pure_callback"])
    assert result and result.cases == 2 and [op for op, *_ in result.skipped] == ["pure_callback"]
    assert "Not checked: 1 op (pure_callback)" in str(result)
    assert sys.path == before


def test_a_model_of_which_nothing_can_be_checked_is_not_green():
    with pytest.raises(difftest.JobError, match="none of the model's ops could be checked"):
        difftest.trace(lambda x: jax.pure_callback(np.negative, x, x), X, skip="pure_callback")


def test_loops_are_judged_at_every_turn_and_other_branches_are_counted(tmp_path):
    def model(x, limits):
        counted = jax.vmap(lambda limit: jax.lax.while_loop(lambda n: n < limit, lambda n: n + 1, 0))(limits)
        return jax.lax.cond(counted.sum() == 7, jnp.sin, jnp.cos, x)

    difftest.trace(model, X, np.array([2, 5], np.int32), out=tmp_path / "run")
    ops = {op["op"]: (op["state"], op["cases"]) for op in model_in(tmp_path / "run")["ops"]}
    assert [ops[name] for name in ("add", "sin", "cos")] == [("run", 5), ("run", 1), ("not taken", 0)]
    assert model_in(tmp_path / "run")["left_out"] == []


def test_memory_stays_near_that_of_the_values_that_are_alive():
    def model(x):
        for _ in range(12):
            x = x * 0.5
        return x

    x = np.ones((1024, 2048), np.float32)
    difftest.trace(model, X)
    tracemalloc.start()
    difftest.trace(model, x)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * x.nbytes


def test_a_wrong_element_in_any_block_is_found_in_its_place(backend):
    a, b = np.ones((300, 64), np.float32), np.ones((64, 3000), np.float32)
    (node,) = capture(jnp.matmul, (a, b)).case.program.nodes
    case = case_of(ModelOps(lambda *_: {}).checker(node).program, [a, b])
    covered = np.zeros((300, 3000), int)
    for block in blocks_of(case):
        covered[block.place_in(0)] += 1
    assert (covered == 1).all() and len(list(blocks_of(case))) > 4
    checker, got = Checker(case.program), a @ b
    got[299, 2345] += 1
    checker.outcome_on = lambda *_: (got,)
    (mismatch,) = checker.check(case, backend).mismatches
    assert (mismatch.evidence.element.index, mismatch.elements.tolist()) == ((299, 2345), [299 * 3000 + 2345])


@pytest.mark.parametrize("backend", ["iree", "interpreter"])
def test_what_jax_exports_is_traced_on_another_backend(cli, tmp_path, backend):
    def model(unused, x):
        return jnp.abs(x @ x.T)

    (tmp_path / "model.bin").write_bytes(jax.export.export(jax.jit(model))(X, X).serialize())
    np.savez(tmp_path / "inputs.npz", X[:1], X)
    done = cli("trace", "model.bin", "--inputs", "inputs.npz", "--backend", backend)
    ops = done.results["model"]["ops"]
    assert (done.code, done.results["backend"]["kind"]) == (0, backend), done.text
    assert (ops[-1]["op"], ops[-1]["code"]) == ("abs", "return jnp.abs(x @ x.T)")


MODULE = """
func.func @forward(%x: tensor<2xf32>) -> tensor<2xf32> {
  %w = stablehlo.constant dense_resource<weight> : tensor<2xf32>
  %0 = stablehlo.multiply %x, %w : tensor<2xf32>
  %1 = stablehlo.custom_call @my_kernel(%0) : (tensor<2xf32>) -> tensor<2xf32>
  %2 = stablehlo.tanh %1 : tensor<2xf32>
  return %2 : tensor<2xf32>
}
{-# dialect_resources: { builtin: { weight: "0x040000000000004000004040" } } #-}
"""


def test_a_custom_call_is_named_with_its_line_and_what_follows_it_is_not_green(cli, write, tmp_path):
    np.savez(tmp_path / "x.npz", np.array([1.0, 2.0]))
    model = files.load(str(write("model.mlir", MODULE)), str(tmp_path / "x.npz"))
    assert model.case.program.constants[model.case.program.nodes[0].operands[1]].values == (2, 3)
    done = cli("trace", "model.mlir", "--inputs", "x.npz")
    assert done.code == 3 and [op["state"] for op in done.results["model"]["ops"]] == ["run", "no reference", "blocked"]
    assert "Not checked: my_kernel (StableHLO) (1 op, from model.mlir:4)" in done.text


@pytest.mark.parametrize(
    ("target", "text", "arrays", "message"),
    [
        ("gone.py:f", None, None, "there is no file"),
        ("m1.py", "", None, "no function is named"),
        ("m2.py:modle", "def model(): pass", None, "has no function 'modle'. Did you mean 'model'"),
        ("m3.py:model", "def model(): return 1", None, r"must return \(function, arguments\), not 1"),
        (
            "m4.py:model",
            "def model():\n return lambda x: 1 / 0, [1]",
            None,
            "m4.py:2: the model raised ZeroDivisionError",
        ),
        ("m.mlir", MODULE, [np.ones(2), np.ones(2)], "takes 1 array, and x.npz has 2"),
        ("m.mlir", f"```mlir{MODULE}```", None, "begins with a code fence"),
        ("m.hlo", "HloModule m\nENTRY e {\n ROOT a = f32[] ad() }", None, "m.hlo:3: this is not valid HLO"),
        ("m.pb", b"\n\x02ab\x10", None, "can't be converted from HLO"),
        ("m.mlir", "func.func @main() { call @main() : () -> ()\n return }", None, "nested more than 100 deep"),
        ("m.mlir", MODULE, [np.ones(3)], r"'arr_0' has the shape \[3\], and the model takes \[2\]"),
        ("m.mlir", MODULE, [np.array([0.1, 1])], "must be float32"),
        ("m.mlir", MODULE.replace("tanh %1", "tanh %7"), None, "m.mlir:5: this is not valid StableHLO"),
        ("m.mlir", "func.func @main(%x: tensor<?xf32>) { return }", None, "Only tensors of fixed shapes"),
        ("m.bin", b"\0\0\0\0junk", None, "neither StableHLO nor what jax.export serializes"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_bad_model_is_refused_with_its_cause(write, tmp_path, monkeypatch, target, text, arrays, message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    if text is not None:
        write(target.partition(":")[0], text)
    np.savez("x.npz", *arrays or [])
    with pytest.raises(difftest.UsageError, match=message):
        files.load(target, arrays and "x.npz")
