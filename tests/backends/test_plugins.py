"""JAX with a plugin: one that fails to start, and one that serves a single process."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from difftest.backends.process import ProcessBackend
from difftest.backends.standalone import xla
from difftest.engine.pool import Pool
from difftest.errors import JobError
from difftest.records import BackendOptions

QUICK = ["--programs", 1, "--draws", 1, "--seed", 1]
SMALL = {"x": {"shape": "2", "min": 1, "max": 2}}


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    """Installs mock_plugin.py for the processes that the test starts, and returns its log."""
    (tmp_path / "site" / "jax_plugins").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("mock_plugin.py"), tmp_path / "site" / "jax_plugins")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setenv("LOG", str(tmp_path / "log"))
    monkeypatch.delenv("JAX_PLATFORMS", raising=False)

    def plugin(way):
        monkeypatch.setenv("PLUGIN", way)
        return tmp_path / "log"

    return plugin


def device_of(**options):
    backend = ProcessBackend(BackendOptions(**options))
    try:
        return backend.info().device
    finally:
        backend.close()


def test_a_plugin_that_fails_to_load_ends_the_run_with_its_message(cli, plugin, write_op, monkeypatch):
    plugin("unloadable")
    monkeypatch.setenv("JAX_LOGGING_LEVEL", "CRITICAL")
    run = cli("run", write_op("-x"), *QUICK, "--jobs", 1)
    assert run.code == 3 and "No findings" not in run.stdout
    assert "libnpu.so: cannot open shared object file" in run.stderr and "--device cpu" in run.stderr


def test_a_platform_that_fails_quietly_is_no_reason_to_test_the_cpu(plugin):
    plugin("without_a_driver")
    with pytest.raises(JobError, match="npu: the NPU's driver is not running"):
        device_of()


@pytest.mark.parametrize(
    ("way", "options"),
    [
        ("unloadable", {"device": "cpu"}),
        ("unloadable", {"env": (("JAX_PLATFORMS", "cpu"),)}),
        pytest.param("unloadable", {"kind": "interpreter"}, marks=pytest.mark.nightly),
        pytest.param("idle", {}, marks=pytest.mark.nightly),
    ],
)
def test_the_cpu_is_tested_where_it_is_asked_for_or_nothing_failed(plugin, way, options):
    plugin(way)
    assert device_of(**options).startswith("cpu")


@pytest.mark.nightly
def test_a_check_in_the_process_learns_of_a_plugin_that_failed_long_before(plugin):
    plugin("unloadable")
    script = "import difftest, jax, numpy; jax.devices(); difftest.check(numpy.abs, jax.numpy.abs, (2,), programs=1)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    _, raised, message = done.stderr.rpartition("JobError: ")
    assert raised and "libnpu.so" in message and "JAX_PLATFORMS=cpu" in message


def test_a_tpu_gets_one_worker(plugin, monkeypatch):
    plugin("tpu")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16))
    with Pool(BackendOptions(), None) as on_the_tpu, Pool(BackendOptions(device="cpu"), None) as on_the_cpu:
        assert (on_the_tpu.size(), on_the_cpu.size()) == (1, 8)


@pytest.mark.parametrize(
    ("gibibytes", "preallocates", "processes"), [(60, "false", 30), (6, "false", 3), (1, "false", 1), (60, "true", 1)]
)
def test_a_gpu_gets_as_many_processes_as_its_memory_holds(monkeypatch, gibibytes, preallocates, processes):
    monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", preallocates)
    gpu = SimpleNamespace(platform="gpu", memory_stats=lambda: {"bytes_limit": gibibytes * 2**30})
    assert xla.processes_on(gpu) == processes


def test_neither_a_worker_nor_a_backend_on_the_cpu_opens_the_tpu(cli, plugin, write, write_op):
    log = plugin("tpu")
    write("difftest.toml", '[backends.cpu]\ndevice = "cpu"')
    write("table.py", "import jax.numpy as jnp\nTWO = float(jnp.ones(2).sum())")
    spec = write_op("x * table.TWO", "x + x", inputs=SMALL, imports=["table"])
    run = cli("run", spec, *QUICK, "--against", "cpu", "--jobs", 1)
    assert (run.code, log.read_text()) == (0, "opened\n"), run.text
    assert run.results["backend"]["device"].startswith("tpu")


def test_the_last_good_backend_takes_turns_on_the_tpu(plugin):
    log = plugin("tpu")
    backend = ProcessBackend(BackendOptions(last_good=BackendOptions()))
    try:
        assert all(each.exported_primitives() for each in (backend, backend.last_good, backend))
    finally:
        backend.close()
    assert log.read_text() == "opened\n" * 3


def test_a_model_is_told_the_backends_platform(cli, plugin, write):
    log = plugin("tpu")
    text = """
        import jax
        import numpy as np

        function = jax.lax.cos if jax.default_backend() == "tpu" else jax.lax.sin
        make = lambda: (function, [np.ones(2, "float32")])
    """
    done = cli("trace", f"{write('model.py', text)}:make")
    assert (done.code, [op["op"] for op in done.results["model"]["ops"]]) == (0, ["cos"]), done.text
    assert log.read_text() == "opened\n"
