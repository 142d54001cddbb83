"""Mixed dtypes, Python numbers and the 4-bit types."""

import itertools
import runpy

import jax
import numpy as np
import pytest

from difftest import dtypes
from difftest.generate.stream import Stream
from difftest.spec.files import CATALOG
from difftest.spec.loader import load
from tests.helpers import filed_for, run_without_difftest, units_of

JOIN = runpy.run_path(str(CATALOG / "promotion" / "lattice.py"))["join"]
STANDARD = [np.dtype(name) for name in dtypes.expand_all(["floats", "complex", "ints", "bool"])]


def test_the_lattice_gives_jaxs_table():
    with jax.enable_x64():
        for one, other in itertools.product(STANDARD, repeat=2):
            assert JOIN(one, other) == jax.numpy.promote_types(one, other), (one, other)


@pytest.mark.parametrize(
    ("dtype", "number", "right"),
    [
        ("bfloat16", 2.5, "bfloat16"),
        ("int8", 2.5, "float32"),
        ("int64", 2.5, "float64"),
        ("bool", 3, "int32"),
        ("float16", 2j, "complex64"),
    ],
)
def test_a_python_number_takes_the_precision_of_the_array(dtype, number, right):
    assert JOIN(np.dtype(dtype), number) == right


def test_a_kernel_that_promotes_as_numpy_does_is_found(write, backend):
    spec = load(write("op.yaml", "op: op\nextends: add_a_number\nimpl: {jax: x + np.float32(number)}"))
    _, done = units_of(spec, backend, dtypes=["bfloat16"], programs=1, draws=1)
    assert [str(failure.worst.symptom) for unit in done for failure in unit.failures] == ["wrong dtype"]


@pytest.mark.parametrize(("dtype", "values"), [("int4", 16), ("uint4", 16), ("fp4", 15)])
def test_every_value_of_a_4_bit_type_is_drawn_and_a_wrong_one_is_shrunk(op, backend, tmp_path, dtype, values):
    spec = op("x", 'jnp.where(x.astype("float32") == 3, jnp.zeros_like(x), x)', dtypes=[dtype], tolerance="exact")
    stream = Stream(spec, spec.dtypes[0], "jit", 1)
    program = stream.program(0)
    drawn = np.concatenate([stream.case(program, 0, draw).inputs["x"].ravel() for draw in range(23)])
    assert len(set(drawn.astype(float))) == values
    (filed,) = filed_for(spec, backend, programs=1)
    assert filed.finding.case.inputs["x"].values == [3] and filed.finding.element.got == 0
    (script := tmp_path / "repro.py").write_bytes(filed.files[filed.finding.repro])
    assert run_without_difftest(script)[0] == 1
