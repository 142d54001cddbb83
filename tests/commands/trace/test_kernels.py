"""A trace enters Pallas kernels: it judges the ops within them, and then each kernel alone."""

import inspect
import json
import re
import subprocess
import sys

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu

import difftest
from difftest.program import as_json
from difftest.program.writer import Writer, in_steps
from difftest.readers.jaxpr import capture
from difftest.reference import helpers
from difftest.reference.evaluator import Evaluator
from difftest.spec.loader import load

X = np.linspace(-2, 2, 4 * 8 * 8, dtype=np.float32).reshape(4, 8, 8)


def like(x):
    return jax.ShapeDtypeStruct(x.shape, x.dtype)


def add_one(x, out):
    out[...] = x[...] + 1


def increment(x, stride=1):
    block = pl.BlockSpec((8,), lambda i: (stride * i,))
    grid = (pl.cdiv(x.size, 8),)
    return pl.pallas_call(add_one, like(x), grid=grid, in_specs=[block], out_specs=block, interpret=True)(x)


def accumulated(order, x, y):
    def kernel(order, x, y, out, total):
        @pl.when(pl.program_id(1) == 0)
        def _():
            total[...] = jnp.zeros_like(total)

        def turn(i, carry):
            return carry + y[pl.ds(pl.multiple_of(i * 2, 2), 2), :].sum() + y[i, -1] + y.at[1:7].at[::2][i, 3]

        total[...] += jnp.exp(x[...]) * order[0]
        out[...] = total[...] + jax.lax.fori_loop(0, pl.num_programs(1), turn, 0.0) + x[...] @ y[...]

    blocks = [pl.BlockSpec((None, 8, 8), lambda i, j, order: (order[i], 0, 0)), pl.BlockSpec()]
    grid = pltpu.PrefetchScalarGridSpec(
        1, (4, 2), blocks, pl.BlockSpec((None, 8, 8), lambda i, *_: (i, 0, 0)), [pltpu.VMEM((8, 8), jnp.float32)]
    )
    options = pltpu.CompilerParams(dimension_semantics=("parallel", "arbitrary"))
    return pl.pallas_call(kernel, like(x), grid_spec=grid, compiler_params=options, interpret=True)(order, x, y)


def masked(x):
    triton = pytest.importorskip("jax.experimental.pallas.triton")

    def kernel(x, out):
        is_inside = jnp.arange(16) < 11
        values = triton.load(x.at[pl.ds(0, 16)], mask=is_inside, other=-jnp.inf)
        triton.store(out.at[pl.ds(0, 16)], values - values.max(), mask=is_inside)

    return pl.pallas_call(kernel, like(x), interpret=True)(x)


def in_place(x, steps):
    def kernel(_, out):
        jax.ref.addupdate(out, (pl.program_id(0),), jnp.full(8, pl.num_programs(0), jnp.float32))

    return pl.pallas_call(kernel, like(x), grid=(steps,), input_output_aliases={0: 0}, interpret=True)(x)


def reversed_blocks(x):
    def kernel(x, out):
        out[...] = x[...]

    last_first, in_order = (
        pl.BlockSpec((None, 8, 8), lambda i: (3 - i, 0, 0)),
        pl.BlockSpec((None, 8, 8), lambda i: (i, 0, 0)),
    )
    return pl.pallas_call(kernel, like(x), grid=(4,), in_specs=[last_first], out_specs=in_order, interpret=True)(x)


SOUND = {
    "ragged": (increment, X.ravel()[:21]),
    "mapped": (jax.vmap(increment), X.reshape(-1, 16)[:3]),
    "in a loop": (lambda x: jax.lax.scan(lambda x, _: (increment(x), None), x, length=2)[0], X.ravel()[:16]),
    "scalars and scratch": (accumulated, np.array([2, 0, 3, 1], np.int32), X, X[1]),
    "mapped, on several cores": (jax.vmap(accumulated, (None, 0, None)), np.arange(4, dtype=np.int32), X[None], X[1]),
    "masked": (masked, X.ravel()[:11]),
    "in place, on a grid of any size": (in_place, X[0], np.int32(5)),
    "only copies": (reversed_blocks, X),
}
QUICK = ("ragged", "scalars and scratch", "masked", "only copies")


@pytest.mark.parametrize("name", SOUND)
def test_a_kernel_means_the_same_in_numpy_as_in_pallas(name):
    function, *args = SOUND[name]
    case = capture(function, args).case
    program = as_json.loads(as_json.dumps(case.program), None)
    assert program == case.program
    writer = Writer(program, "numpy")
    names = {"np": np, "graphs": helpers, **case.inputs}
    for op in program.spec_ops:
        names |= op.libraries()
    as_text = eval(in_steps(writer.steps(), writer.returned()), names)
    for ours in (Evaluator(program).walker.outputs(program, case.inputs)[0], as_text):
        np.testing.assert_allclose(ours, function(*args), rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize(
    "name", [name if name in QUICK else pytest.param(name, marks=pytest.mark.nightly) for name in SOUND]
)
def test_a_sound_kernel_passes_and_the_report_says_whether_its_memory_was_checked(name):
    result = difftest.trace(*SOUND[name])
    assert result and not result.skipped, str(result)
    assert re.search("Memory was (not )?checked in pallas_call", str(result))
    assert "Compiled whole, the model agrees" in str(result)


def test_the_ops_within_a_kernel_are_judged_at_every_step_and_at_their_own_lines(tmp_path):
    difftest.trace(increment, X.ravel()[:24], out=tmp_path / "run")
    ops = json.loads((tmp_path / "run" / "results.json").read_text())["model"]["ops"]
    (add,), kernel = (op for op in ops if op["op"] == "add"), ops[-1]
    assert (add["cases"], add["code"]) == (3, "out[...] = x[...] + 1")
    assert (kernel["op"], kernel["cases"]) == ("pallas_call", 1) and "pl.pallas_call(add_one" in kernel["code"]


def test_a_wrong_index_map_is_a_finding_at_the_kernels_line_with_a_repro(tmp_path):
    result = difftest.trace(lambda x: increment(abs(x), stride=8), X.ravel()[:24], out=tmp_path / "run")
    (finding,) = json.loads((tmp_path / "run" / "results.json").read_text())["findings"]
    lines, first = inspect.getsourcelines(increment)
    assert not result and finding["kind"] == "error" and finding["source"].endswith(f":{first + len(lines) - 1}")
    assert "out of bounds, in the kernel add_one" in str(result)
    (repro,) = (tmp_path / "run" / "repro").glob("*.py")
    done = subprocess.run([sys.executable, repro], capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "out of bounds" in done.stderr
    assert load(repro.with_suffix(".yaml")).op == "pallas_call_add_one"


def test_an_output_that_a_kernel_leaves_unwritten_is_a_finding():
    result = difftest.trace(lambda x: increment(x, stride=0), X.ravel()[:24])
    assert not result and "an output that nothing wrote" in str(result)


def test_a_kernel_that_uses_more_of_pallas_is_not_checked_and_says_why():
    def kernel(x, out):
        pl.run_scoped(lambda scratch: (scratch.set(x[...]), out.set(scratch[...]))[0], pltpu.VMEM((8, 8), jnp.float32))

    def model(x):
        return jnp.sin(pl.pallas_call(kernel, like(x), interpret=True)(x))

    with pytest.raises(difftest.JobError, match=r"pallas_call \(it uses run_scoped\)"):
        difftest.trace(model, X[0])
    assert difftest.trace(model, X[0], skip="pallas_call")


@pytest.mark.nightly
def test_the_reported_kernel_is_red_until_its_index_map_is_mended(cli, shared, tmp_path):
    reported = shared / "reports" / "models" / "pallas_index_map.py"
    done = cli("trace", f"{reported}:build")
    assert done.code == 1 and f"{reported.name}:15" in done.stdout
    (mended := tmp_path / "mended.py").write_text(reported.read_text().replace("8 * i", "i"))
    assert cli("trace", f"{mended}:build").code == 0
