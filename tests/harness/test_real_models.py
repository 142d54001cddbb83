"""Captured tensors, kernels with no NumPy twin, races, and declared numerics."""

import numpy as np
import pytest

from difftest.errors import SpecError, UsageError
from difftest.expectations.baseline.entry import Entry, StoredCase
from difftest.records import BackendOptions, Limits, Numerics
from difftest.spec.file_examples import with_only
from difftest.spec.loader import load
from tests.helpers import filed_for, run_without_difftest, units_of

ROWS = {"inputs": {"x": {"shape": "m n"}}, "dims": {"n": {"max": 300}}, "dtypes": ["float32", "bfloat16"]}


def test_a_huge_captured_tensor_shrinks_to_its_bad_row_or_less(op, backend, tmp_path):
    x = np.random.default_rng(0).standard_normal((4096, 4096), "float32").astype("bfloat16")
    x[2777, 1234] = 300
    np.savez(tmp_path / "case.npz", x=x)
    spec = op("(x * x).sum(1)", "jnp.square(jnp.minimum(x, 100).astype('float32')).sum(1).astype(dtype)", **ROWS)
    (filed,) = filed_for(with_only(spec, tmp_path / "case.npz", ()), backend, programs=0)
    shrunk = filed.finding.case.inputs["x"]
    assert (filed.finding.dtype, shrunk.shape) == ("bfloat16", (1, 1)) and shrunk.values[0] > 100
    assert "stablehlo.minimum" in filed.files[filed.finding.stablehlo].decode()


def test_an_example_can_name_a_file_with_attrs_in_it(op, backend, tmp_path):
    np.savez(tmp_path / "case.npz", x=np.ones((2, 3), "float64"), axis=1)
    examples = [
        {"inputs": "case.npz", "expected": [3, 3]},
        {"inputs": {"x": {"file": "case.npz"}}, "expected": [2] * 3},
    ]
    spec = op("x.sum(axis)", attrs={"axis": {"axis": "x"}}, examples=examples, **ROWS)
    assert [(unit.cases, unit.failures) for unit in units_of(spec, backend, programs=0)[1]] == [(1, ())] * 2
    with pytest.raises(SpecError, match=r"op.yaml:\d+: can't read .*gone.npz"):
        op("x", examples=[{"inputs": "gone.npz"}])


class Bomb:
    def __reduce__(self):
        return pytest.fail, ("it was unpickled",)


@pytest.mark.parametrize(
    ("arrays", "words"),
    [
        ({"x": np.array([[Bomb()]])}, "holds Python objects"),
        ({"y": np.ones((2, 2))}, "has no array 'x'. It has y"),
        ({"x": np.ones((2, 2)), "axes": 0}, "'axes' in .* is no input, attr or dim"),
        ({"x": np.ones(3)}, r"x has shape \[3\] for"),
        ({"x": np.full((1, 1), 0.1)}, "has it as float64, with values that float32 can't hold"),
        ("cut short", "is damaged"),
        ("one byte changed", "is damaged"),
    ],
)
def test_a_damaged_or_ill_fitting_file_is_refused(op, backend, tmp_path, arrays, words):
    path = tmp_path / "case.npz"
    np.savez(path, **(arrays if isinstance(arrays, dict) else {"x": np.ones((100, 100), "float32")}))
    whole = path.read_bytes()
    damaged = {"cut short": whole[:5000], "one byte changed": whole[:30000] + b"!" + whole[30001:]}
    path.write_bytes(whole if isinstance(arrays, dict) else damaged[arrays])
    with pytest.raises(UsageError, match=words):
        with_only(op("x", **ROWS), path, ())


def test_a_jax_expression_can_be_the_reference(write, backend):
    def fails(kernel):
        inputs = "inputs: {x: {shape: '3 5', min: -200, max: 200}}"
        spec = load(write("op.yaml", f"op: op\n{inputs}\nimpl:\n  reference: jax.nn.softmax(x)\n  jax: {kernel}"))
        return any(unit.failures for unit in units_of(spec, backend, programs=1, draws=12)[1])

    assert not fails("jnp.exp(jax.nn.log_softmax(x))")
    assert fails("jax.nn.softmax(x.astype('float16')).astype(dtype)")


RACY = """
import itertools, jax
calls = itertools.count()
def double(x):
    return jax.pure_callback(lambda x: x * (2 + (next(calls) % 5 == 4)), x, x)
"""


def test_a_kernel_that_is_wrong_one_time_in_five_is_intermittent_and_never_fixed_by_luck(op, write, backend):
    write("racy.py", RACY)
    spec = op("2 * x", "racy.double(x)", imports=["racy"], inputs={"x": {"min": 1, "max": 9}})
    (filed,) = filed_for(spec, backend, programs=1, draws=5)
    assert filed.finding.repeats == (2, 10) and filed.finding.case.inputs["x"].values == [1]
    assert run_without_difftest(write("repro.py", filed.files[filed.finding.repro]))[0] == 1
    entry = Entry(op="op", dtype="f32", symptom="inaccurate", witness=StoredCase(inputs={"x": 1}))
    for _ in range(2):
        (witness,) = units_of(spec, backend, programs=0, entries={0: entry})[1]
        assert witness.of_entry and witness.failures[0].entry == 0


def test_a_kernel_that_writes_to_its_input_is_a_finding(op, write, backend):
    kernel = (
        "(x + 1).block_until_ready() + 0 * __import__('ctypes').memset(x.unsafe_buffer_pointer(), 7, 1).bit_length()"
    )
    (filed,) = filed_for(op("x + 1", kernel, inputs={"x": {"shape": "4"}}), backend, programs=1, modes=["eager"])
    assert filed.finding.symptom == "changed input"
    assert run_without_difftest(write("repro.py", filed.files[filed.finding.repro])) == (1, "inputs [0] were changed\n")


@pytest.mark.parametrize("mode", ["const", "layout", "donate", "eager"])
def test_a_finding_has_the_stablehlo_of_its_own_mode(op, backend, mode):
    spec = op("x", "x + 1", inputs={"x": {"shape": "2 2", "min": 0, "max": 0}})
    (filed,) = filed_for(spec, backend, programs=1, draws=1, modes=[mode])
    mark = {"const": "@main()", "layout": "layout_mode", "donate": "aliasing_output", "eager": "stablehlo.add"}[mode]
    assert mark in filed.files[filed.finding.stablehlo].decode()


BF16_SUM = "lax.scan(lambda a, b: ((a + b).astype('bfloat16').astype(dtype), 0), x[0] * 0, x)[0]"


@pytest.mark.parametrize(
    ("numerics", "numpy", "as_declared", "worse"),
    [
        ({"accumulator": "bfloat16"}, "x.sum()", BF16_SUM, "x.sum() * 1.5"),
        ({"signed_zero": False}, "-x * 0", "abs(x) * 0", "x * 0 + 1e-3"),
        ({"matmul_inputs": "bfloat16"}, "x @ x", "(y := lax.reduce_precision(x, 8, 7)) @ y", "x @ x * 1.01"),
    ],
)
def test_declared_numerics_explain_only_what_they_cause(op, backend, monkeypatch, numerics, numpy, as_declared, worse):
    def fails(kernel):
        spec = op(numpy, kernel, inputs={"x": {"shape": "20", "min": 1, "max": 9}})
        return any(unit.failures for unit in units_of(spec, backend, programs=1, draws=3)[1])

    assert fails(as_declared)
    monkeypatch.setattr(backend, "options", BackendOptions(numerics=Numerics(**numerics)))
    assert not fails(as_declared) and fails(worse)


def test_a_device_that_is_declared_to_keep_subnormals_may_not_flush_them(op, backend, monkeypatch):
    spec = op("x * 3", inputs={"x": {"shape": "", "min": 1e-40, "max": 1e-39}})
    assert not units_of(spec, backend, programs=1, draws=2)[1][0].failures
    monkeypatch.setattr(backend, "options", BackendOptions(numerics=Numerics(flushes_subnormals=False)))
    assert units_of(spec, backend, programs=1, draws=2)[1][0].failures


def test_limits_hold_for_every_program(op, backend):
    spec = op("x.astype(to)", attrs={"to": {"dtype": ["float16", "float64"]}}, output={"dtype": "to"})
    limits = Limits(skip_dtypes=("float64",), max_elements=50, max_rank=2)
    _, done = units_of(spec, backend, programs=8, draws=1, **dict(limits))
    assert sum("skipped" in (unit.skipped or "") for unit in done) == 4 == sum(unit.cases for unit in done)
    assert all(len(unit.dims["shape"]) <= 2 and unit.elements <= 50 for unit in done if unit.cases)
