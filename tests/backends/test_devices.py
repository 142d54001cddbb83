"""Other devices and their arithmetic, with the CPU standing in for them."""

import contextlib
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from difftest.backends.executable import STICKY
from difftest.backends.process import ProcessBackend
from difftest.backends.standalone import xla
from difftest.records import BackendOptions
from difftest.reference import evaluation
from tests.helpers import truth_of, units_of, verdict_on

MATRICES = {"a": {"shape": "5 40", "min": -9, "max": 9}, "b": {"shape": "40 5", "min": -9, "max": 9}}


class Ampere:
    """Says that it has TF32. The kernels do the rounding."""

    def __init__(self, backend):
        self.backend = backend

    def __getattr__(self, name):
        return getattr(self.backend, name)

    def info(self):
        return self.backend.info().model_copy(update={"narrow_products": "TF32"})


def rounded_matmul(bits, precision):
    return f"jnp.matmul(lax.reduce_precision(a, 8, {bits}), lax.reduce_precision(b, 8, {bits}), precision={precision})"


@pytest.mark.parametrize(
    ("has_tf32", "bits", "precision", "is_explained"),
    [(True, 10, None, True), (True, 10, "'highest'", False), (True, 7, None, False), (False, 10, None, False)],
)
def test_tf32_is_explained_only_where_the_device_has_it_and_the_spec_allows_it(
    op, backend, has_tf32, bits, precision, is_explained
):
    spec = op("a @ b", rounded_matmul(bits, precision), inputs=MATRICES)
    _, (unit,) = units_of(spec, Ampere(backend) if has_tf32 else backend, programs=1, draws=6)
    assert bool(unit.failures) is not is_explained
    assert not is_explained or any("TF32" in name for name in unit.explained)


@pytest.mark.parametrize(
    ("platform", "kind", "capability", "narrow"),
    [
        ("gpu", "NVIDIA H100", "9.0", "TF32"),
        ("gpu", "Tesla V100", "7.0", ""),
        ("gpu", "AMD Instinct MI300X", "gfx942", ""),
        ("tpu", "TPU v5", "", "bfloat16"),
        ("cpu", "cpu", "", ""),
    ],
)
def test_a_device_says_what_it_multiplies_in(platform, kind, capability, narrow):
    device = SimpleNamespace(platform=platform, device_kind=kind, compute_capability=capability)
    assert xla.narrow_products(device) == narrow


def test_the_backend_does_not_claim_the_memory_of_a_gpu(op, backend):
    spec = op("x * 0", "x * (__import__('os').environ['XLA_PYTHON_CLIENT_PREALLOCATE'] != 'false')", dtypes=["int32"])
    assert not units_of(spec, backend, programs=1, draws=1)[1][0].failures


def test_fast_math_reaches_the_compiler(op, backend):
    spec = op("np.isnan(x + 1)", inputs={"x": {"shape": "100"}})
    flags = ("--xla_cpu_enable_fast_math=true", "--xla_cpu_fast_math_honor_nans=false")
    fast = ProcessBackend(BackendOptions(xla_flags=flags))
    try:
        assert units_of(spec, fast, programs=1, draws=4)[1][0].failures
    finally:
        fast.close()
    assert not units_of(spec, backend, programs=1, draws=4)[1][0].failures


def tf32(text):
    return f"lax.reduce_precision({text}, 8, 10)"


def power_of(bits):
    times_a = f"jnp.matmul(lax.reduce_precision(p, 8, {bits}), lax.reduce_precision(a, 8, {bits}))"
    return f"lax.fori_loop(0, 4, lambda _, p: {times_a}, a)"


MIXED_SIGNS = {name: keys | {"min": -1, "max": 1} for name, keys in MATRICES.items()}
SQUARE = {"a": {"shape": "12 12", "min": -2, "max": 2}}


@pytest.mark.parametrize(
    ("numpy", "jax", "keys", "is_sound"),
    [
        (
            "scipy.signal.convolve2d(a, b[:3], 'valid')",
            f"jax.scipy.signal.convolve2d({tf32('a')}, {tf32('b')}[:3], 'valid')",
            {"imports": ["scipy.signal", "jax.scipy.signal"]},
            True,
        ),
        ("(a[:, :, None] * b).sum(1)", rounded_matmul(10, None), {}, True),
        ("(a[:, :, None] * b).sum(1)", rounded_matmul(5, None), {}, False),
        ("(a * 1.1) @ b", f"jnp.matmul({tf32('a * 1.1')}, {tf32('b')})", {}, True),
        (
            "a @ b",
            f"jnp.matmul({tf32('a')}, {tf32('b')}).astype('float16')",
            {"output": {"dtype": "float16"}, "tolerance": {"ulp": 2}, "inputs": MIXED_SIGNS},
            True,
        ),
        ("np.linalg.matrix_power(a, 5)", power_of(10), {"inputs": SQUARE}, True),
        ("np.linalg.matrix_power(a, 5)", power_of(5), {"inputs": SQUARE}, False),
    ],
)
def test_tf32_is_explained_however_the_reference_is_written(op, backend, numpy, jax, keys, is_sound):
    spec = op(numpy, jax, **{"inputs": MATRICES, "dtypes": ["float32"]} | keys)
    _, (unit,) = units_of(spec, Ampere(backend), programs=1, draws=6)
    assert bool(unit.failures) is not is_sound and unit.cases
    assert not is_sound or any("TF32" in name for name in unit.explained)


@pytest.mark.parametrize(("got", "is_sound"), [(-1.5e308, True), (-np.inf, True), (-1e308, False), (3.0, False)])
def test_a_sum_that_overflows_only_in_the_reference_is_not_blamed(op, monkeypatch, got, is_sound):
    monkeypatch.setattr(evaluation, "HAS_LONG_DOUBLE", False)
    # einsum's own loop has no fused multiply-add, which would hide the overflow.
    spec = op("np.einsum('i,i', a, b)", "a @ b", inputs={"a": {"shape": "n"}, "b": {"shape": "n"}}, dtypes=["float64"])
    inputs = {"a": [1.0, 2.0], "b": [5e307, -1e308]}
    assert truth_of(spec, **inputs).outputs[0] == -np.inf
    assert bool(verdict_on(spec, got, **inputs).mismatches) is not is_sound


@pytest.fixture
def mock(write, tmp_path):
    """Starts a backend that has one of the ways in mock_device.py."""
    python = write("mock", f'#!/bin/sh\nexec {sys.executable} {Path(__file__).with_name("mock_device.py")} "$@"\n')
    python.chmod(0o755)
    with contextlib.ExitStack() as started:

        def mock(way, **options):
            env = (("MOCK", way), ("LOCK", str(tmp_path / "lock")))
            backend = ProcessBackend(BackendOptions(python=str(python), env=env, **options))
            return started.enter_context(contextlib.closing(backend))

        yield mock


def unit_of(op, backend, numpy, dtype="float32", mode="jit"):
    spec = op(numpy, inputs={"x": {"shape": "8", "min": 1, "max": 2}}, dtypes=[dtype])
    return units_of(spec, backend, programs=1, draws=2, modes=(mode,))[1][0]


def test_a_device_that_serves_one_process_runs_every_mode(op, mock):
    backend = mock("exclusive")
    units = [unit_of(op, backend, "x + x", mode=mode) for mode in ("jit", "sharded", "jit")]
    assert all(unit.cases and not unit.failures for unit in units)


def test_an_error_that_sticks_to_its_process_is_one_finding(op, mock):
    backend = mock("sticky")
    (failures,) = unit_of(op, backend, "np.sin(x)", "float16").failures
    assert "CUDA_ERROR_ILLEGAL_ADDRESS" in failures.worst.message and STICKY in failures.worst.message
    later = unit_of(op, backend, "np.cos(x)", "float16")
    assert later.cases and not later.failures and not later.unsupported


@pytest.mark.parametrize("patterns", [(), ("beyond this chip",)])
def test_a_profile_knows_a_plugins_own_words_for_unsupported(op, mock, patterns):
    backend = mock("own_words", unsupported=patterns)
    for function, name in [("sin", "sine"), ("cos", "cosine")]:
        unit = unit_of(op, backend, f"np.{function}(x)")
        assert bool(unit.failures) is not bool(patterns)
        assert not patterns or f" {name} is beyond this chip" in unit.unsupported


def test_emulated_float64_is_not_a_changed_input(op, mock):
    unit = unit_of(op, mock("emulated_float64"), "x + x", "float64")
    assert unit.cases and not unit.failures


def test_donate_does_not_pass_where_nothing_was_donated(op, mock, backend):
    assert unit_of(op, backend, "x + x", mode="donate").cases
    unit = unit_of(op, mock("no_donation"), "x + x", mode="donate")
    assert not unit.cases and "donat" in unit.skipped


def test_a_persistent_compilation_cache_is_not_used(op, tmp_path):
    cache = {"JAX_COMPILATION_CACHE_DIR": str(tmp_path / "cache"), "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0"}
    with contextlib.closing(ProcessBackend(BackendOptions(env=tuple(cache.items())))) as backend:
        assert unit_of(op, backend, "x + x").cases
    assert not list(tmp_path.glob("cache/*"))


def test_shards_from_different_devices_are_not_merged(cli):
    words = ["sweep", "neg", "abs", "--dtype", "float32", "--programs", 1, "--draws", 1, "--seed", 1, "--jobs", 1]
    first, second = (cli(*words, "--mode", "jit", "--shard", f"{number}/2").folder for number in (1, 2))
    journal = second / "journal.jsonl"
    journal.write_text(journal.read_text().replace("cpu:0 (cpu)", "gpu:0 (NVIDIA H100)"))
    merged = cli("report", first, second)
    assert merged.code == 2 and "different backends" in merged.stderr and "H100" in merged.stderr
