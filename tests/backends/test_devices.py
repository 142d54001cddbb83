"""Other devices and their arithmetic, with the CPU standing in for them."""

from types import SimpleNamespace

import pytest

from difftest.backends.process import ProcessBackend
from difftest.backends.standalone import xla
from difftest.records import BackendOptions
from tests.helpers import units_of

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
