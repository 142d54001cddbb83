"""No spec demands more than JAX and StableHLO promise, and each still demands what they do."""

import numpy as np
import pytest

from difftest.harness.checker import Checker
from difftest.oracle.judge import judge
from difftest.oracle.suspects import Standard
from difftest.spec.loader import load, select
from tests.helpers import case_of, symptoms, units_of

LEAST = -(2**31)
INF, NAN = np.inf, np.nan
OVERFLOWING = {"x": [LEAST, 7], "y": [-1, 2]}


def fails(name, dtype, inputs, attrs, outputs):
    (spec,) = select([name]).specs
    case = case_of(spec, inputs, dtype, attrs)
    truth = Checker(case.program).truth(case)
    return bool(symptoms(judge(truth, tuple(outputs), Standard(spec.tolerance_for(dtype), is_example=True))))


@pytest.mark.parametrize(
    ("name", "dtype", "inputs", "attrs", "out", "promised"),
    [
        ("rem", "int32", OVERFLOWING, {}, "int32", [1]),
        ("mod", "int32", OVERFLOWING, {}, "int32", [1]),
        ("divide", "int32", OVERFLOWING, {}, "int32", [3]),
        ("floor_divide", "int32", OVERFLOWING, {}, "int32", [3]),
        ("divmod", "int32", OVERFLOWING, {}, "int32", [3, 1]),
        ("divide_by_constant", "int32", {"x": [LEAST, 7]}, {"y": 1, "sign": -1}, "int32", [-7]),
        ("shift_left", "int8", {"x": [1, 1], "y": [8, 7]}, {}, "int8", [-128]),
        ("shift_left", "int8", {"x": [1, 1], "y": [-1, 0]}, {}, "int8", [1]),
        ("shift_right_logical", "uint8", {"x": [255, 255], "y": [8, 7]}, {}, "uint8", [1]),
        ("shift_right_arithmetic", "int32", {"x": [-8, -8], "y": [32, 31]}, {}, "int32", [-1]),
        ("cast", "int32", {"x": [128, 127]}, {"to": "int8"}, "int8", [127]),
        ("cast", "int64", {"x": [-1, 2**63 - 1]}, {"to": "uint64"}, "uint64", [2**63 - 1]),
        ("cast", "uint64", {"x": [2**63, 2**62]}, {"to": "int64"}, "int64", [2**62]),
        ("cast", "float32", {"x": [256, 255.9]}, {"to": "uint8"}, "uint8", [255]),
        ("cast", "float32", {"x": [NAN, -0.9]}, {"to": "uint8"}, "uint8", [0]),
        ("cast", "float32", {"x": [65520, 65519]}, {"to": "float16"}, "float16", [65504]),
        ("cast", "int32", {"x": [70000, 2049]}, {"to": "float16"}, "float16", [2048]),
        ("cast", "float64", {"x": [1e39, INF]}, {"to": "float32"}, "float32", [INF]),
        ("cast_to_float8", "float32", {"x": [465, 464]}, {"to": "float8_e4m3fn"}, "float8_e4m3fn", [448]),
        ("cast_to_float8", "float32", {"x": [INF, NAN]}, {"to": "float8_e4m3fn"}, "float8_e4m3fn", [NAN]),
        ("cast_to_float8", "float32", {"x": [1e5, INF]}, {"to": "float8_e5m2"}, "float8_e5m2", [INF]),
        ("cast_through_float", "float32", {"x": [1e5, 2049]}, {"via": "float16"}, "float32", [2048]),
        ("cast_through_integer", "int32", {"x": [128, -128]}, {"via": "int8", "to": "int16"}, "int16", [-128]),
        ("cast_through_integer", "int32", {"x": [-1, 1]}, {"via": "int8", "to": "uint32"}, "uint32", [1]),
        ("cast_from_complex", "complex64", {"x": [1e5 + 0j, 1 + 1e5j]}, {"to": "float16"}, "float16", [1]),
        ("cast_to_complex", "complex128", {"x": [1e39j, 2j]}, {"to": "complex64"}, "complex64", [2j]),
    ],
)
def test_the_first_element_is_left_open_and_the_second_is_not(name, dtype, inputs, attrs, out, promised):
    for anything in (5, 96):
        assert not fails(name, dtype, inputs, attrs, [np.array([anything, value], out) for value in promised])
    assert fails(name, dtype, inputs, attrs, [np.array([5, 96], out) for _ in promised])


def test_partition_puts_a_nan_first_only_if_its_sign_bit_is_set():
    def fails_with(nan, got):
        (spec,) = select(["partition"]).specs
        case = case_of(spec, {"x": [2, 0, 1]}, "float32", {"k": 2})
        case.inputs["x"][1] = nan
        verdict = judge(Checker(case.program).truth(case), (np.float32(got),), Standard(spec.tolerance_for("float32")))
        return bool(symptoms(verdict))

    first, last = [NAN, 1, 2], [1, 2, NAN]
    assert not fails_with(-NAN, first) and fails_with(-NAN, last)
    assert not fails_with(NAN, last) and fails_with(NAN, first)


LENGTH = "length if resized else 2 * n - 1 - (n > 1 and length % 2)"
IRFFT = f"jnp.fft.irfft(x, (size := {LENGTH}), norm=norm)"
IRFFTN = "jnp.fft.irfftn(x, (*s[:-1], last), range(-len(s), 0))"
NYQUIST = "(x[..., size // 2, None].imag if size % 2 == 0 and size // 2 < n else 0)"
DC_PLANE = "jnp.fft.ifftn(x[..., :1], axes=range(-len(s), 0)).imag"
SHIFTED = "x << left % (8 * dtype.itemsize) >> right"


@pytest.mark.parametrize(
    ("name", "dtype", "conforming", "wrong"),
    [
        ("irfft", "complex64", f"{IRFFT} + x[..., :1].imag + {NYQUIST}", f"{IRFFT} + x[..., :1].real"),
        ("irfftn", "complex64", f"{IRFFTN} + {DC_PLANE}", f"{IRFFTN} + x[..., :1].imag.sum(-2, keepdims=True) + 1"),
        ("shift_by_constant", "uint8", SHIFTED, "x << left % 4 >> right"),
        ("rotate_left", "uint8", "jnp.where(n < 8, x << n, 5) | x >> 8 - n", "x << n"),
    ],
)
def test_no_input_is_drawn_on_which_conforming_backends_may_differ(write, backend, name, dtype, conforming, wrong):
    def failures(kernel):
        spec = load(write("op.yaml", f"op: other\nextends: {name}\nimpl:\n  jax: {kernel}\n"))
        _, units = units_of(spec, backend, dtypes=[dtype], programs=6, draws=3, max_elements=256)
        assert sum(unit.passed for unit in units)
        return [failure for unit in units for failure in unit.failures]

    assert not failures(conforming)
    assert failures(wrong)
