"""A model is traced on its own mesh."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from tests.helpers import run_without_difftest
from tests.versions import IS_RECENT_JAX

ROOT = Path(__file__).resolve().parents[3]
MODELS = Path(__file__).with_name("on_a_mesh.py")
EIGHT = os.environ | {"XLA_FLAGS": "--xla_force_host_platform_device_count=8", "PYTHONPATH": str(ROOT)}
SOUND = ["automatic", "in_bfloat16", "explicit", "unreduced", "by_hand"]
SOUND += ["every_collective", "partly_manual", "every_way_to_shard"]


def with_devices(tmp_path, code):
    """Runs code in a process that has eight devices, and returns what it has put into `seen`."""
    head = "import difftest, jax, json, numpy as np\nfrom tests.commands.trace.on_a_mesh import *\nseen = {}\n"
    (script := tmp_path / "script.py").write_text(f"{head}{textwrap.dedent(code)}\nprint(json.dumps(seen))")
    done = subprocess.run([sys.executable, script], env=EIGHT, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def line_of(text):
    return next(number for number, line in enumerate(MODELS.read_text().splitlines(), 1) if text in line)


def test_sound_models_are_checked_whole_and_faulty_collectives_are_named(tmp_path):
    code = f"""
        from benchmarks.mutation.faulty_lowering import break_lowering
        from jax._src.lax import parallel

        def traced(make):
            function, arguments = make()
            result = difftest.trace(function, *arguments)
            jax.set_mesh(None)
            return [[each.op, each.source.rpartition(":")[2]] for each in result.findings]

        seen["sound"] = [traced(globals()[name]) for name in {SOUND}]
        try:
            traced(falsely_replicated)
        except difftest.JobError as error:
            seen["unequal"] = str(error)
        break_lowering(parallel.reduce_scatter_p, lambda out, x, **_: out - x[:, :1] * (lax.axis_index("b") == 0))
        break_lowering(parallel.ppermute_p, lambda out, x, **_: x)
        seen["faulty"] = traced(every_collective)
    """
    seen = with_devices(tmp_path, code)
    assert seen["sound"] == [[]] * len(SOUND)
    assert "differs between devices" in seen["unequal"]
    lines = {"reduce_scatter": str(line_of("psum_scatter")), "ppermute": str(line_of("ppermute"))}
    assert dict(seen["faulty"]) == lines and seen["faulty"][0][0] == "reduce_scatter"


@pytest.mark.skipif(IS_RECENT_JAX, reason="the defect has been mended")
def test_a_defect_of_the_partitioner_is_named_with_its_line_and_its_shard(cli):
    done = cli("trace", f"{MODELS}:queue", env=EIGHT)
    (finding,) = done.findings
    assert done.code == 1 and finding["graph"] == ["scatter", "scatter"] and finding["mesh"] == {"data": 2}
    assert finding["source"].endswith(f":{line_of('shifted.at')}")
    assert finding["sharded"]["is_right_on_one_device"]
    assert finding["sharded"]["partitioners"] == {"Shardy": True, "GSPMD": True}
    assert sorted(shard["wrong"] for shard in finding["sharded"]["shards"]) == [0, 1]
    assert (done.folder / "report.html").read_text().count('<li class="wrong">') == 1
    code, output = run_without_difftest(done.folder / finding["repro"])
    assert code == 1 and "expected" in output and "Traceback" not in output
    assert cli("run", done.folder / finding["spec"], "--programs", "0").code == 1


@pytest.mark.nightly
def test_a_backend_without_the_devices_does_not_pass_for_one_with_them(cli):
    done = cli("trace", f"{MODELS}:every_way_to_shard", "--backend", "interpreter", env=EIGHT)
    assert done.code == 3 and "--skip sharding" in done.stderr


def test_check_keeps_the_shardings_of_its_inputs(tmp_path):
    code = """
        mesh = square()
        rows = jax.ShapeDtypeStruct((4, 3), "float32", sharding=NamedSharding(mesh, P("data")))
        x, w, _ = arrays(mesh)

        def failure(*arguments, **keywords):
            try:
                difftest.check(*arguments, seed=1, draws=4, **keywords)
            except difftest.FindingError as error:
                return str(error)

        def total(names):
            return lambda x: jax.shard_map(lambda x: lax.psum(x.sum(0), names), mesh=mesh, in_specs=P("data"),
                                           out_specs=P(), check_vma=False)(x)

        seen["arrays"] = failure(np.matmul, jnp.matmul, [x, w])
        seen["in JAX"] = failure(jnp.matmul, jnp.dot, [x, w])
        seen["types"] = failure(lambda x: x.sum(0), total("data"), rows, output={"accumulator": "dtype"}, programs=1)
        with jax.set_mesh(mesh):
            halves = lambda x: lax.with_sharding_constraint(-x, P("model"))
            seen["current"] = failure(np.negative, halves, (4,), programs=1)
        seen["lost"] = failure(lambda x: x.sum(0), total("model"), [x], out="lost")
        entry = {"shape": "4 n", "sharding": ["a"]}
        seen["named"] = failure(np.negative, jnp.abs, {"x": entry}, mesh={"a": 2}, programs=1, out="named")
    """
    seen = with_devices(tmp_path, code)
    assert [seen[name] for name in ("arrays", "in JAX", "types", "current")] == [None] * 4
    assert "mesh data=2, model=2" in seen["lost"] and "right on one device" not in seen["lost"]
    assert "expected" in seen["named"] and "on the mesh" not in seen["named"]
    code, output = run_without_difftest(next((tmp_path / "lost" / "repro").glob("*.py")))
    assert code == 1 and "expected" in output and "Traceback" not in output


@pytest.mark.nightly
@pytest.mark.skipif(IS_RECENT_JAX, reason="the defect has been mended")
def test_a_reported_model_that_is_wrong_is_red(cli, shared):
    assert cli("trace", f"{shared}/reports/models/sharded_queue_push.py:build").code == 1
