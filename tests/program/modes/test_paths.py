"""Each mode really takes its own path through JAX and XLA. The source runs here, so that the test can look at it."""

import json
import subprocess
import sys

import pytest

from difftest.generate.builder import build
from difftest.generate.preferred import Preferred
from difftest.program.source import source_of
from difftest.spec.loader import select

SPY = """
import json, os, sys
os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=4"
import jax, jax.numpy, numpy as np
real_jit, facts = jax.jit, {}
for name, (source, shapes) in json.load(sys.stdin).items():
    seen = facts[name] = {}
    def spying_jit(function, **options):
        def call(*inputs):
            jitted = real_jit(function, **options)
            seen["hlo"] = jitted.lower(*inputs).compile().as_text()
            seen["jaxpr"] = str(jitted.trace(*inputs).jaxpr)
            before = [x.unsafe_buffer_pointer() for x in inputs if isinstance(x, jax.Array)]
            out = jitted(*inputs)
            seen["parts"] = len({str(shard.index) for shard in jax.tree.leaves(out)[0].addressable_shards})
            seen["reused"] = name == "donate" and out.unsafe_buffer_pointer() in before
            return out
        return call
    jax.jit, names = spying_jit, {}
    exec(source, names)
    kernel = names["kernel"]
    names["kernel"] = lambda *inputs: seen.update(types=[type(x).__name__ for x in inputs]) or kernel(*inputs)
    names["run"](*(np.full(shape, 2, "float32") for shape in shapes))
print(json.dumps(facts))
"""
CHOICES = {
    "jit": {},
    "eager": {},
    "const": {},
    "const, one input": {"const.inputs": ("b",)},
    "vmap": {},
    "grad": {},
    "grad, forward": {"grad.direction": "forward"},
    "grad+vmap": {},
    "vmap+grad": {},
    "layout": {},
    "donate": {},
    "sharded": {"sharded.parts": 4, "sharded.axes": (-1, 0, 0)},
    "sharded, unevenly": {"sharded.parts": 3},
    "sharded, 6 rows in 4": {"sharded.parts": 4, "m": 6},
}


@pytest.fixture(scope="module")
def seen():
    (spec,) = select(["matmul"]).specs
    programs = {
        name: build(spec, "float32", name.partition(",")[0], Preferred({"m": 8, "k": 8, "n": 8, **choices}))
        for name, choices in CHOICES.items()
    }
    jobs = {
        name: [str(source_of(p)), [operand.shape for operand in p.operands.values()]] for name, p in programs.items()
    }
    return json.loads(subprocess.check_output([sys.executable, "-c", SPY], input=json.dumps(jobs), text=True))


def signature(facts):
    return facts["hlo"].partition("entry_computation_layout={")[2].partition("->")[0]


def test_each_mode_takes_its_own_path(seen):
    # jit: two parameters in the usual layout, on one device.
    assert signature(seen["jit"]) == "(f32[8,8]{1,0}, f32[8,8]{1,0})"
    assert "num_partitions" not in seen["jit"]["hlo"] and "input_output_alias" not in seen["jit"]["hlo"]

    assert "hlo" not in seen["eager"] and seen["eager"]["types"] == ["ArrayImpl", "ArrayImpl"]

    assert signature(seen["const"]) == "()"
    assert signature(seen["const, one input"]) == "(f32[8,8]{1,0})"

    assert seen["vmap"]["types"] == ["BatchTracer", "BatchTracer"]

    assert seen["grad"]["jaxpr"].count("dot_general") == seen["grad, forward"]["jaxpr"].count("dot_general") == 2
    assert seen["grad"]["types"][0] in ("JVPTracer", "LinearizeTracer")
    assert seen["grad, forward"]["types"][0] == "JVPTracer" and seen["grad"]["jaxpr"] != seen["grad, forward"]["jaxpr"]

    # The kernel sees the innermost transform.
    assert seen["grad+vmap"]["types"][0] == "BatchTracer" and seen["vmap+grad"]["types"][0] != "BatchTracer"

    assert signature(seen["layout"]) == "(f32[8,8]{0,1}, f32[8,8]{0,1})"

    assert seen["donate"]["reused"] and "input_output_alias" in seen["donate"]["hlo"]

    assert "num_partitions=4" in seen["sharded"]["hlo"] and "all-reduce" in seen["sharded"]["hlo"]
    assert "num_partitions=3" in seen["sharded, unevenly"]["hlo"]
    # JAX 0.12 raises for a result that comes back in two halves from four devices.
    assert (seen["sharded"]["parts"], seen["sharded, 6 rows in 4"]["parts"]) == (4, 1)
