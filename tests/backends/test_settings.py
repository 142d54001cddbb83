"""No verdict depends on a setting of JAX that was left over, or that was inherited and goes unsaid."""

import os
import subprocess
import sys

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import difftest
from difftest.backends.protocol import run_case
from difftest.program.source import Source
from difftest.readers.jaxpr import capture
from tests.helpers import units_of

HOSTILE = {
    "JAX_DISABLE_JIT": "1",
    "JAX_DEBUG_NANS": "1",
    "JAX_DEBUG_INFS": "1",
    "JAX_NUMPY_RANK_PROMOTION": "raise",
    "JAX_NUMPY_DTYPE_PROMOTION": "strict",
    "JAX_TRANSFER_GUARD": "disallow",
    "JAX_DEFAULT_MATMUL_PRECISION": "highest",
    "JAX_API_TOKEN": "hunter2hunter2",
}
WRONG_WHEN_COMPILED = "x + isinstance(x, jax.core.Tracer)"


def test_inherited_variables_neither_hide_a_defect_nor_make_one(cli, write_op):
    write_op("x", WRONG_WHEN_COMPILED, op="compiled", inputs={"x": {"shape": "", "min": 1, "max": 2}})
    examples = [{"inputs": {"x": [[-1, 0]]}}]
    write_op("np.log(x) * np.ones(2, 'int32')", op="sound", inputs={"x": {"shape": "1 2"}}, examples=examples)
    run = cli("run", ".", "--programs", 1, "--draws", 1, "--seed", 1, "--jobs", 1, env=os.environ | HOSTILE)
    assert (run.code, [finding["op"] for finding in run.findings]) == (1, ["compiled"]), run.text
    backend = run.results["backend"]
    assert backend["variables"].items() >= {name: HOSTILE[name] for name in list(HOSTILE)[:-1]}.items()
    assert "hunter2" not in (run.folder / "journal.jsonl").read_text()
    assert backend["overridden"]["jax_disable_jit"] is False and "jax_disable_jit at False" in run.stdout
    assert "The backend ran with JAX_DEFAULT_MATMUL_PRECISION=highest." in run.stdout
    script = [sys.executable, run.folder / run.findings[0]["repro"]]
    repro = subprocess.run(script, env=os.environ | HOSTILE, capture_output=True, text=True)
    assert repro.returncode == 1 and repro.stdout.startswith("expected"), repro.stderr


def test_the_callers_settings_neither_hide_a_defect_nor_make_one():
    x = np.float32([[-1, 0]])
    with jax.disable_jit(), jax.debug_nans(), jax.numpy_rank_promotion("raise"), jax.numpy_dtype_promotion("strict"):
        sound = difftest.check(np.log, lambda x: jnp.log(x) * jnp.ones(2, "int32"), x, programs=0)
        with pytest.raises(difftest.FindingError):
            difftest.check(np.positive, lambda x: x + isinstance(x, jax.core.Tracer), x, programs=0)
        assert jax.config.jax_disable_jit
    assert sound and "jax_numpy_rank_promotion at allow" in str(sound)


def test_a_loop_is_traced_as_a_loop_though_jit_is_disabled():
    with jax.disable_jit():
        model = capture(lambda x: jax.lax.fori_loop(0, 3, lambda _, y: y * x, x), [np.ones(2, np.float32)])
    assert [node.op.name for node in model.case.program.nodes] == ["scan"]


def test_a_mode_puts_back_the_settings_that_it_changes(op, backend):
    body = "run = lambda x: np.frombuffer(repr(sorted(jax.config.values.items())).encode(), 'uint8')"
    source = Source(("import jax", "import numpy as np"), (), (), body)

    def settings():
        return run_case(backend, source, [np.zeros(1)])[0].tobytes().decode()

    before = settings()
    spec = op("x + x", inputs={"x": {"shape": "4"}}, dtypes=["float64"])
    assert units_of(spec, backend, programs=1, draws=1, modes=("const",))[1][0].cases
    assert settings() == before and "'jax_enable_x64', False" in before
