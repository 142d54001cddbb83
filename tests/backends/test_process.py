import numpy as np
import pytest

from difftest import dtypes
from difftest.backends.process import ProcessBackend
from difftest.backends.protocol import run_case
from difftest.backends.standalone.errors import KernelError
from difftest.errors import JobError
from difftest.generate.stream import Stream
from difftest.program.source import source_of
from difftest.records import BackendOptions

ONE = [np.ones(1, "float32")]


def source(spec, dtype="float32", mode="jit"):
    return source_of(Stream(spec, dtype, mode, 0).program(0))


@pytest.mark.parametrize("dtype", dtypes.NAMES)
def test_every_dtype_makes_the_round_trip(op, backend, dtype):
    for array in (np.arange(6).reshape(2, 3).astype(dtype).T, np.zeros((0, 2), dtype), np.ones((), dtype)):
        (back,) = run_case(backend, source(op("x"), dtype), [array])
        assert (back.dtype, back.shape, back.tobytes()) == (array.dtype, array.shape, array.tobytes())


def test_what_a_kernel_prints_does_not_reach_the_data(op, backend):
    assert run_case(backend, source(op("x", "print('noise', flush=True) or x + 1")), ONE)[0] == 2


@pytest.mark.parametrize(("mode", "is_traced"), [("jit", True), ("eager", False)])
def test_each_mode_takes_its_own_path(op, backend, mode, is_traced):
    spec = op("x", "jnp.array(isinstance(x, jax.core.Tracer))")
    assert run_case(backend, source(spec, mode=mode), ONE)[0] == is_traced


@pytest.mark.parametrize(
    ("jax", "status", "words"),
    [
        ("x.reshape(7)", "error", "TypeError"),
        ("jnp.no_such_function(x)", "bad name", "no_such_function"),
        ("print('last words', flush=True) or os.abort()", "crash", "signal 6.*\nlast words"),
        ("time.sleep(600)", "timeout", "within 2 s"),
    ],
)
def test_the_backend_goes_on_after_each_kind_of_failure(op, jax, status, words):
    backend = ProcessBackend(BackendOptions(timeout=2))
    with pytest.raises(KernelError, match=words) as raised:
        run_case(backend, source(op("x", jax, imports=["os", "time"])), ONE)
    assert raised.value.status == status
    assert run_case(backend, source(op("x")), ONE)[0] == 1
    backend.close()


def test_a_crash_that_does_not_happen_again_gives_its_result_and_is_kept_as_a_flake(op, backend, write, tmp_path):
    marker = str(tmp_path / "crashed")
    write(
        "once.py",
        f"import os\nif not os.path.exists({marker!r}):\n    open({marker!r}, 'w')\n    os.abort()\nk = 2",
    )
    assert run_case(backend, source(op("x", "x * once.k", imports=["once"])), ONE)[0] == 2
    assert (backend.flakes[-1].status, backend.flakes[-1].is_own_death) == ("crash", True)


def test_each_folder_has_its_own_helper_module(op, backend, write):
    for name, factor in [("a", 2), ("b", 3)]:
        write(f"{name}/helper.py", f"k = {factor}")
        assert (
            run_case(backend, source(op("x", "x * helper.k", imports=["helper"], file=f"{name}/op.yaml")), ONE)[0]
            == factor
        )


@pytest.mark.parametrize(
    "options",
    [
        {"device": "tpu"},
        {"device": "cpu:9"},
        {"python": "no-such-python"},
        {"xla_flags": ("--no_such_flag",)},
    ],
)
def test_a_backend_that_cannot_start_says_so(options):
    with pytest.raises(JobError, match="the backend did not start"):
        ProcessBackend(BackendOptions(**options)).info()
