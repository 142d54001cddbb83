import math

import numpy as np
import pytest
from hypothesis import given, strategies

from difftest.errors import SpecError
from difftest.generate.cases import example_case
from difftest.generate.stream import Stream

seeds = strategies.integers(0, 10**6)
indexes = strategies.integers(0, 100)


def programs(spec, count=16, seed=0, dtype=None):
    return [Stream(spec, dtype or spec.dtypes[0], "jit", seed).program(index) for index in range(count)]


@given(seeds)
def test_sixteen_programs_cover_every_size_class_whatever_the_seed(op, seed):
    shapes = [program.operands["x"].shape for program in programs(op("x"), seed=seed)]
    sizes = [math.prod(shape) for shape in shapes]
    assert sizes[0] > 100 and 0 in sizes and () in shapes
    assert 2**15 < max(sizes) <= 2**20
    assert any(len(shape) >= 7 and 1 in shape for shape in shapes)
    assert any(abs(size - 2**power) <= 1 for shape in shapes for size in shape for power in range(3, 9))


@given(seeds)
def test_every_axis_of_a_product_gets_each_remainder_of_a_tile(op, seed):
    spec = op("a @ b", inputs={"a": {"shape": "m k"}, "b": {"shape": "k n"}}, dims={"k": {"max": 100}})
    drawn = programs(spec, seed=seed)
    for name in "mkn":
        assert {0, 1, 31} <= {program.dims[name] % 32 for program in drawn if program.dims[name] >= 31}


@given(seeds, indexes)
def test_dims_and_attrs_keep_to_bounds_that_name_earlier_ones(op, seed, index):
    spec = op(
        "x + w",
        inputs={"x": {"shape": "n g*c *s"}, "w": {"shape": "g*2 c+pad *k"}},
        dims={
            "g": {"min": 1, "max": 4},
            "c": {"min": 1, "max": "n"},
            "s": {"rank": [1, 3], "min": 1},
            "k": {"rank": "len(s)", "min": 1, "max": "s"},
        },
        attrs={"stride": {"int": [1, "k"], "per": "s"}, "pad": {"int": [0, "g"]}, "axis": {"axis": "x"}},
    )
    program = Stream(spec, "float32", "jit", seed).program(index)
    n, g, c, s, k = (program.dims[name] for name in "ngcsk")
    stride, pad, axis = program.attrs.values()
    assert 1 <= g <= 4 and 1 <= c <= n and 0 <= pad <= g and 0 <= axis < 2 + len(s)
    assert all(1 <= step <= window <= size for step, window, size in zip(stride, k, s, strict=True))
    assert [operand.shape for operand in program.operands.values()] == [(n, g * c, *s), (g * 2, c + pad, *k)]


def test_broadcasting_inputs_lose_axes_and_have_axes_of_one(op):
    drawn = programs(op("x + y", inputs={"x": {"shape": "#*s"}, "y": {"shape": "#*s"}}), 60)
    pairs = [(program.operands["x"].shape, program.operands["y"].shape, program.dims["s"]) for program in drawn]
    assert all(np.broadcast_shapes(x, y, full) == full for x, y, full in pairs)
    assert any(len(x) < len(y) for x, y, _ in pairs) and any(len(x) == len(y) and x != y for x, y, _ in pairs)


@given(seeds)
def test_n_programs_cover_n_dtypes_of_an_attr(op, seed):
    spec = op("x.astype(to)", attrs={"to": {"dtype": ["bool", "ints", "floats"]}})
    assert len({program.attrs["to"] for program in programs(spec, 13, seed)}) == 13


def test_float_attrs_are_rounded_to_the_dtype(op):
    (program,) = programs(op("x * eps", dtypes=["float16"], attrs={"eps": {"choice": [0.1]}}), 1)
    assert program.attrs["eps"] == float(np.float16(0.1))


@pytest.mark.parametrize(
    ("keys", "x64"),
    [
        ({"dtypes": ["complex64"]}, False),
        ({"dtypes": ["complex128"]}, True),
        ({"inputs": {"x": {"dtype": "int64"}}}, True),
        ({"output": {"dtype": "float64"}}, True),
        ({"attrs": {"to": {"dtype": ["uint64"]}}}, True),
    ],
)
def test_x64_is_on_exactly_when_a_64_bit_type_is_named(op, keys, x64):
    assert programs(op("x", **keys), 1)[0].x64 is x64


@pytest.mark.parametrize(
    ("bounds", "words"),
    [({"min": "5 + 1", "max": 2}, "min 6 above max 2"), ({"min": "10**9"}, "over the limit")],
)
def test_bounds_that_can_never_be_met_are_the_specs_fault(op, bounds, words):
    with pytest.raises(SpecError, match=words):
        programs(op("x", inputs={"x": {"shape": "n"}}, dims={"n": bounds}), 1)


def test_an_examples_dims_are_worked_out_from_its_shapes(op):
    spec = op(
        "x + y",
        inputs={"x": {"shape": "*pre a*b"}, "y": {"shape": "#*pre b n+1"}},
        examples=[{"inputs": {"x": np.ones((2, 6)).tolist(), "y": np.ones((3, 5)).tolist()}}],
    )
    assert example_case(spec, 0, "jit").program.dims == {"pre": (2,), "a": 2, "b": 3, "n": 4}
