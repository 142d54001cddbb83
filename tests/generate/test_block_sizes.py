"""A spec that looks like a kernel's is drawn at the sizes and values where blocks go wrong."""

import numpy as np
import pytest

from difftest.generate import block_sizes, block_values
from difftest.generate.stream import Stream


def programs(spec, count=16, seed=1):
    stream = Stream(spec, "float32", "jit", seed)
    return [stream.program(index) for index in range(count)]


def kernel(op, shape="b t d", attrs=None, **dims):
    dims = {name: {"min": low, "max": high} for name, (low, high) in dims.items()}
    return op("x", inputs={"x": {"shape": shape}}, dims=dims, attrs=attrs or {})


@pytest.mark.parametrize("seed", range(3))
def test_the_first_programs_have_a_block_and_one_whole_blocks_the_longest_size_and_a_ragged_one(op, seed):
    first, second, third, fourth, *rest = (
        program.dims["t"] for program in programs(kernel(op, t=(256, 1024), b=(1, 2), d=(4, 4)), seed=seed)
    )
    assert (first, second, third) == (257, 256, 1024) and 1 < fourth % 128 < 127
    assert {383, 384, 513} <= set(rest) and all(256 <= size <= 1024 for size in rest)


def test_a_block_that_the_spec_names_is_the_one_aimed_at(op):
    spec = kernel(op, attrs={"block_q": {"choice": [48]}}, t=(1, 400), b=(1, 2), d=(4, 4))
    assert {47, 48, 49, 144} <= {program.dims["t"] for program in programs(spec)}


def test_a_spec_that_allows_only_multiples_gets_only_those(op):
    sizes = {
        program.operands["x"].shape[1] for program in programs(kernel(op, "b 128*n d", n=(2, 8), b=(1, 2), d=(4, 4)))
    }
    assert {256, 384, 1024} <= sizes and all(size % 128 == 0 for size in sizes)


def test_an_ordinary_op_is_no_kernel(op):
    assert block_sizes.long_dims(kernel(op, "m n", m=(1, 16), n=(1, 1000))) == ()
    assert block_sizes.long_dims(kernel(op, t=(1, 1000), b=(1, 2), d=(1, 8))) == ("t",)


@pytest.mark.parametrize(("shape", "attrs"), [("2 t 8", {"t": {"choice": [256, 1024]}}), ("2 512 8", {})])
def test_a_kernel_whose_sizes_are_listed_still_gets_the_values(op, shape, attrs):
    stream = Stream(kernel(op, shape, attrs), "float32", "jit", 1)
    sums = stream.case(stream.program(0), 0, 1).inputs["x"].cumsum(1)
    assert sums.max() > 100 and np.abs(sums[:, -1]).max() < sums.max() / 4


def values(kind, *, is_last=False):
    role = block_values.Role((1, 256, 8), 1, is_first=False, is_last=is_last)
    return kind(np.random.default_rng(0), role)[0]


def test_the_peak_of_the_keys_is_late():
    assert np.abs(values(block_values.late_peak)).sum(1).argmax() >= 192


def test_one_key_differs_at_the_edge_of_a_block():
    keys = values(block_values.one_differs)
    (place,) = np.flatnonzero((keys != keys[0]).any(1))
    assert place % 64 in (0, 63)


def test_a_long_sum_grows_and_then_cancels():
    sums = values(block_values.long_sums, is_last=True).cumsum(0)
    assert np.abs(sums[-1]).max() < sums.max() / 8
