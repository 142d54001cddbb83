import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import assume, given, settings, strategies

from difftest import dtypes, numbers
from difftest.errors import SpecError
from difftest.generate.stream import Stream


def cases(spec, dtype="float32", seed=0, index=0, draws=32):
    stream = Stream(spec, dtype, "jit", seed)
    program = stream.program(index)
    return [stream.case(program, index, draw).inputs for draw in range(draws)]


def all_of(spec, *args, **options):
    return np.concatenate([case["x"].ravel() for case in cases(spec, *args, **options)])


@settings(max_examples=80)
@given(
    strategies.sampled_from([name for name in dtypes.NAMES if name != "bool"]),
    strategies.sampled_from([(0.1, 3.3), (-1000, 1000), (5, None), (None, 7), (12, 12), (-1e300, 1e300), (0, 1e-3)]),
    strategies.integers(0, 1000),
)
def test_every_value_class_stays_in_the_domain(op, dtype, bounds, seed):
    low, high = bounds
    assume(low != 12 or dtype not in ("int4", "float4_e2m1fn"))
    values = all_of(op("x", inputs={"x": {"shape": "50", "min": low, "max": high}}), dtype, seed)
    assert values.dtype == dtype
    for part in numbers.parts(values):
        assert (part.astype(float) >= (-np.inf if low is None else low)).all()
        assert (part.astype(float) <= (np.inf if high is None else high)).all()


@pytest.mark.parametrize(
    ("dtype", "domain"),
    [("int4", {"min": 12}), ("float4_e2m1fn", {"min": 12, "max": 12}), ("float16", {"max": -1e6, "finite": True})],
)
def test_a_domain_past_every_value_of_the_dtype_is_refused(op, dtype, domain):
    with pytest.raises(SpecError, match=f"has no {dtype} value"):
        all_of(op("x", inputs={"x": {"shape": "5", **domain}}), dtype, 1)


@pytest.mark.parametrize(
    ("domain", "specials"),
    [({}, {"nan", "inf", "-inf"}), ({"min": 0}, {"inf"}), ({"max": 0}, {"-inf"}), ({"finite": True}, set())],
)
def test_a_bound_excludes_nan_and_the_infinity_on_its_side(op, domain, specials):
    values = all_of(op("x", inputs={"x": domain}))
    assert set(map(str, values[~np.isfinite(values)])) == specials


@pytest.mark.parametrize("dtype", dtypes.GROUPS["floats"])
def test_one_program_reaches_the_ends_of_a_float_type_and_is_mostly_finite(op, dtype):
    drawn = [case["x"].astype(float) for case in cases(op("x"), dtype)]
    values, info = np.concatenate([array.ravel() for array in drawn]), dtypes.precision(np.dtype(dtype))
    assert {info.max, -info.max, info.tiny, info.smallest_subnormal, 0.5, 2.5} <= set(values)
    assert np.signbit(values[values == 0]).any()
    assert np.mean([np.isfinite(array).all() for array in drawn]) > 0.75


@pytest.mark.parametrize("dtype", ["int8", "int64", "uint64"])
def test_integers_reach_their_limits(op, dtype):
    assert set(dtypes.limits(np.dtype(dtype))) <= set(all_of(op("x"), dtype).tolist())


def test_breakpoints_and_their_neighbours_are_drawn(op):
    values, point = set(all_of(op("x", inputs={"x": {"breakpoints": [9.41928]}}))), np.float32(9.41928)
    assert {point, np.nextafter(point, 0), np.nextafter(point, 99)} <= values


def test_a_sweep_finds_a_stretch_a_tenth_wide(op):
    values = all_of(op("x"))
    assert all(((start < values) & (values < start + 0.1)).any() for start in np.arange(-10, 10, 0.1))


def test_a_bound_can_be_an_earlier_input(op):
    drawn = cases(op("x + y", inputs={"x": {"finite": True}, "y": {"min": "x"}}))
    assert all((case["y"] >= case["x"]).all() for case in drawn)
    assert any((case["y"] > case["x"]).any() for case in drawn)


def test_prepare_gives_the_input_in_its_dtype(op):
    for case in cases(op("x", inputs={"x": {"shape": "n", "finite": True, "prepare": "np.sort(x) / 3"}}), "float16"):
        assert case["x"].dtype == "float16" and (case["x"][1:] >= case["x"][:-1]).all()


def test_a_domain_without_values_is_the_specs_fault(op):
    with pytest.raises(SpecError, match="no uint8 value"):
        cases(op("x", inputs={"x": {"max": -1}}), "uint8")


def test_the_seed_decides_the_values(op):
    spec = op("x", inputs={"x": {"shape": "20"}})
    assert all_of(spec, seed=1).tobytes() == all_of(spec, seed=1).tobytes() != all_of(spec, seed=2).tobytes()


def test_the_values_are_the_same_whatever_vector_instructions_numpy_uses():
    script = """if True:
        import hashlib
        from difftest.generate.stream import Stream
        from difftest.spec.loader import select
        digest = hashlib.sha256()
        for dtype in ("float32", "float64", "complex128"):
            stream = Stream(select(["add"]).specs[0], dtype, "jit", 0)
            for draw in range(46):
                digest.update(b"".join(x.tobytes() for x in stream.case(stream.program(0), 0, draw).inputs.values()))
        print(digest.hexdigest())
    """
    features = np._core._multiarray_umath
    dispatched = " ".join(name for name in features.__cpu_dispatch__ if features.__cpu_features__[name])
    digests = [
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"NPY_DISABLE_CPU_FEATURES": disabled})
        for disabled in ("", dispatched)
    ]
    assert digests[0] == digests[1]
