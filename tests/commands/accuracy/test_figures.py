import contextlib
import re

import hypothesis
import numpy as np
import pytest
from hypothesis import strategies as st

from difftest import dtypes
from difftest.backends.process import ProcessBackend
from difftest.commands.accuracy import binades, scorer, shortcuts
from difftest.commands.accuracy.arbiter import Arbiter
from difftest.commands.accuracy.kernel import Kernel
from difftest.commands.accuracy.meter import Meter
from difftest.commands.accuracy.records import Outcome
from difftest.commands.accuracy.report import sentences
from difftest.commands.accuracy.truth import TrueValues
from difftest.commands.accuracy.values.blocks import BLOCK, Block, Ramps
from difftest.commands.accuracy.values.programs import program_with
from difftest.records import BackendOptions
from difftest.spec.loader import select
from tests.commands.accuracy import by_mpmath


def counts(measurement):
    return {outcome.value: count for outcome, count in measurement.figures.counts.items()}


@pytest.mark.parametrize("name", ["sigmoid"])
def test_float16_figures_agree_with_an_independent_mpmath_check(measure, name):
    measurement, errors = measure(name, "float16", exhaustive=True), by_mpmath.errors(name)
    figures = measurement.figures
    assert (measurement.coverage, measurement.values) == ("exhaustive", 65536)
    assert figures.max_ulp == pytest.approx(max(errors.values()), abs=1e-9)
    assert figures.worst[0].mpmath == "agrees"
    for sample in figures.worst:
        assert errors[float(np.float16(sample.inputs["x"]))] == pytest.approx(sample.ulps, abs=1e-9)
    assert sum(count for number, count in figures.histogram.items() if number) == sum(e > 0.5 for e in errors.values())
    assert sum(count for number, count in figures.histogram.items() if number > 1) == sum(
        e > 1 for e in errors.values()
    )


def test_each_way_of_being_wrong_is_counted_apart_from_the_maximum(measure, write_op):
    planted = {1: "jnp.nan", 2: "jnp.inf", 0: "-0.0", 3: 3 + 3 / 512, 2**-20: 0, 2**-21: 2**-21 + 2**-23, 5: 0.1}
    kernel = (
        f"jnp.select([x == v for v in {list(planted)}], [{', '.join(map(str, planted.values()))}], x).astype(dtype)"
    )
    spec = write_op("x * 1", kernel, dtypes=["float16"], inputs={"x": {"min": -1}}, output={"undefined": "x == 5"})
    measurement = measure(spec, "float16")
    inside = 0x7C01 + 0x3C01
    assert counts(measurement) == {
        "wrong_nan": 1,
        "wrong_infinity": 1,
        "wrong_sign_of_zero": 1,
        "flushed_result": 1,
        "undefined": 1,
        "right_nan_or_infinity": 1,
        "outside_domain": 65536 - inside,
        "measured": inside - 6,
    }
    assert (measurement.figures.worst[0].inputs, measurement.figures.max_ulp) == ({"x": 3}, 3)
    assert measurement.figures.histogram == {0: inside - 8, 2: 1, 3: 1}
    assert measurement.figures.examples[Outcome.WRONG_NAN].inputs == {"x": 1}


def test_only_real_flushing_is_excused(measure, write_op):
    subnormals = 2 * 127
    log = measure("log", "bfloat16")
    assert counts(log)["flushed_input"] == subnormals and log.figures.max_ulp < 1
    exp = measure("exp", "bfloat16")
    assert counts(exp)["flushed_result"] > 0 and "flushed_input" not in counts(exp) and exp.figures.max_ulp < 1
    # What a flushed input gives is 1, so these are errors, though only subnormals have them.
    spec = write_op("x + 1", "jnp.where((jnp.abs(x) < 2**-14) & (x != 0), 2, x + 1)", dtypes=["float16"])
    wrong = measure(spec, "float16")
    assert "flushed_input" not in counts(wrong) and wrong.figures.max_ulp > 1000


def test_an_ordinary_error_that_lands_on_the_flushed_value_is_measured(measure, write_op):
    spec = write_op("x + 2**-14", "jnp.where(x == 2**-24, 0, x) + 2**-14", dtypes=["float16"], inputs={"x": {"min": 0}})
    measurement = measure(spec, "float16")
    assert "flushed_input" not in counts(measurement) and measurement.figures.max_ulp == 1


def test_a_flushed_input_may_have_the_ops_usual_error_too(measure, write_op):
    spec = write_op(
        "np.sign(x) + np.pi", "jnp.sign(x * 2) + 3.125", dtypes=["bfloat16"], inputs={"x": {"min": 0, "max": 1}}
    )
    measurement = measure(spec, "bfloat16")
    assert counts(measurement)["flushed_input"] == 127 and measurement.figures.max_ulp < 1.1


def test_mpmath_corrects_a_reference_that_is_wrong(measure, write_op):
    keys = {"mpmath": "mpmath.sqrt(x)", "dtypes": ["float16"]}
    few = measure(write_op("np.sqrt(x) + (x == 7) + np.where(x == 9, np.nan, 0)", "jnp.sqrt(x)", **keys), "float16")
    assert few.figures.corrected == 2 and few.figures.max_ulp <= 0.5 and not few.figures.is_disputed
    assert "wrong_nan" not in counts(few)
    many = measure(write_op("np.sqrt(x) * 1.01", "jnp.sqrt(x)", **keys), "float16")
    assert many.figures.is_disputed and many.figures.worst[0].mpmath_ulps <= 0.5 < many.figures.max_ulp


def test_every_pair_of_8_bit_values_is_tried(measure, write_op):
    inputs = {"x": {}, "y": {"min": "x"}}
    spec = write_op("x ^ y", "(x ^ y) + 5 * ((x == -3) & (y == 77)).astype(dtype)", dtypes=["int8"], inputs=inputs)
    measurement = measure(spec, "int8", exhaustive=True)
    assert counts(measurement) == {"measured": 256 * 257 // 2, "outside_domain": 256 * 255 // 2}
    assert (measurement.figures.worst[0].inputs, measurement.figures.max_ulp) == ({"x": -3, "y": 77}, 5)


def test_an_exact_op_has_fractional_errors_unless_it_is_defined_by_its_dtype(measure):
    add = measure("add", "float8_e5m2", exhaustive=True)
    assert (add.values, add.figures.max_ulp, add.figures.correctly_rounded) == (65536, 0.5, 1)
    assert measure("nextafter", "float16", samples=2000).figures.max_ulp == 0


def test_a_tie_that_is_rounded_the_wrong_way_is_not_correctly_rounded():
    bfloat16 = np.dtype("bfloat16")
    scores = scorer.score(np.array([1, 1 + 2**-7, 1 + 2**-7], bfloat16), 1 + 2**-8 + np.array([0, 0, 2**-40]))
    assert scores.is_right.tolist() == [True, False, True]


@pytest.mark.parametrize("name", ["float16", "bfloat16", *dtypes.FLOAT8])
def test_rounding_agrees_with_a_cast_from_float32(name):
    singles = (np.arange(2**20, dtype=np.uint32) << 12).view(np.float32)
    with np.errstate(all="ignore"):
        cast = singles.astype(name).astype(np.float64)
        assert scorer.same(scorer.rounded(singles.astype(np.float64), np.dtype(name)), cast).all()


def test_float64_is_measured_against_long_double(measure):
    measurement = measure("sqrt", "float64", samples=9000)
    assert (measurement.truth, measurement.coverage) == ("long double", "sampled")
    assert 0.49 < measurement.figures.max_ulp <= 0.5 and measurement.figures.correctly_rounded == 1
    exponents = {binades.sign_and_exponent(key) for key in measurement.figures.binades} - {None}
    assert exponents == {(sign, exponent) for sign in (-1, 1) for exponent in range(-1074, 1024)}


def test_each_attr_output_and_complex_part_has_its_own_figures(measure, write_op):
    keys = {"dtypes": ["complex64"], "inputs": {"x": {"min": 1, "max": 1.5}}, "attrs": {"k": {"choice": [0, 4]}}}
    spec = write_op("(x, x.real)", "(x + 1j * k * 2.0**-23, x.real)", **keys)
    found = {
        (series.attrs["k"], series.output, series.part): figures.max_ulp
        for series, figures in measure(spec, "complex64", samples=500).series
    }
    assert len(found) == 6 and {key: ulps for key, ulps in found.items() if ulps} == {(4, 0, "imag"): 4}
    assert len(measure(spec, "complex64", samples=500, attrs=("k=2",)).series) == 3


def test_a_kernel_gets_only_the_shape_and_the_values_that_its_spec_allows(measure, write_op):
    inputs = {"x": {"shape": "3 5", "min": -100, "max": 100}}
    spec = write_op("-x", "jnp.where(jnp.all(jnp.abs(x) <= 100), -x.reshape(3, 5), 0)", dtypes=["int16"], inputs=inputs)
    measurement = measure(spec, "int16")
    assert (counts(measurement)["measured"], measurement.figures.max_ulp) == (201, 0)


def test_one_bad_float32_input_among_millions_is_found(measure, write_op):
    bad = float(np.float32(5.4321))
    spec = write_op("x * 1", f"jnp.where(x == {bad}, x + 7 * 2.0**-21, x)", inputs={"x": {"min": 2, "max": 30}})
    measurement = measure(spec, "float32", exhaustive=True, only=[0x40000000 >> 25])
    assert (measurement.coverage, measurement.values) == ("partial", 2**25)
    assert measurement.figures.histogram == {0: 2**25 - 2**20, 4: 1}
    assert (measurement.figures.worst[0].inputs, measurement.figures.max_ulp) == ({"x": 5.4321}, 7)


@pytest.mark.parametrize(
    ("name", "first"), [("log", 0x80000000), ("tanh", 0), ("exp", 0xC2A80000), ("log", 0x3F7C0000)]
)
def test_blocks_that_the_backend_makes_give_the_figures_of_those_that_are_sent(backend, name, first):
    program = program_with(select([name]).specs[0], "float32", {})
    ramps = Ramps("x", program.dtype, first + BLOCK * np.array([1, 3, 4, 8, 50, 0], np.uint32))
    truth, found = TrueValues(program), []
    for blocks in [[ramps], [Block(ramps.inputs(start)) for start in ramps.starts]]:
        meter = Meter(truth, Kernel(program, backend, 1), Arbiter(truth.formula))
        with np.errstate(all="ignore"):
            meter.measure(blocks)
            found.append(meter.series({}))
        assert meter.kernel.takes_ramps
    assert found[0] == found[1]


@hypothesis.settings(max_examples=300)
@hypothesis.given(
    centre=st.sampled_from([0.0, -0.0, 1.0, -1.5, 2.0**-126, 1e-44, 1e-60, 3.4028235e38, 1e39, np.inf, np.nan]),
    spread=st.sampled_from([0, 2.0**-30, 2.0**-24, 1e-3, 3]),
    noise=st.sampled_from([0, 1, 5, 1000]),
    intruder=st.sampled_from([None, None, None, 0.0, -0.0, np.nan, np.inf]),
    seed=st.integers(0, 99),
)
def test_a_shortcut_gives_what_scoring_each_element_would(centre, spread, noise, intruder, seed):
    rng = np.random.default_rng(seed)
    with np.errstate(all="ignore"):
        truth = centre * (1 + spread * rng.integers(-8, 9, 50) / 8)
        got = (truth.astype(np.float32).view(np.int32) + rng.integers(-noise, noise + 1, 50, np.int32)).view(np.float32)
        if intruder is not None:
            (got, truth)[seed % 2][seed % 50] = intruder
        is_constant = len(set(got.view(np.uint32).tolist())) == 1
        summary, scores = shortcuts.summarize(got[:1] if is_constant else got, truth), scorer.score(got, truth)
    if summary:
        assert scores.where(summary.outcome).all()
    if summary and summary.histogram:
        assert list(summary.histogram) == np.bincount(scores.bins(np.ones(50, bool))).tolist()
        assert summary.ulps == scores.ulps.max() == scores.ulps[summary.worst]


def test_the_values_on_which_a_kernel_fails_are_found_and_the_others_kept(measure, write, write_op):
    write("picky.py", PICKY)
    spec = write_op("x", "picky.unless_77(x)", dtypes=["int8"], imports=["picky"])
    measurement = measure(spec, "int8")
    assert counts(measurement) == {"measured": 255, "no_result": 1}
    assert (measurement.coverage, measurement.fault.kind, measurement.fault.between) == (
        "partial",
        "error",
        {"x": (77, 77)},
    )


def test_a_kernel_that_is_too_slow_for_a_whole_block_is_measured_in_halves(measure, write, write_op):
    write("picky.py", PICKY)
    spec = write_op("x", "picky.unless_long(x)", dtypes=["int16"], imports=["picky"])
    with contextlib.closing(ProcessBackend(BackendOptions(timeout=2))) as impatient:
        impatient.hanging_ops.add("op")
        measurement = measure(spec, "int16", on=impatient)
    assert (measurement.coverage, counts(measurement)) == ("exhaustive", {"measured": 65536})


PICKY = """
import jax, time

def unless_long(x):
    time.sleep(600 * (x.size > 40_000))
    return x

def unless_77(x):
    def check(values):
        if (values == 77).any():
            raise ValueError("not 77")
        return values
    return jax.pure_callback(check, jax.ShapeDtypeStruct(x.shape, x.dtype), x)
"""


def test_a_worst_input_is_the_very_number_that_its_truth_belongs_to(measure):
    figures = measure("exp", "bfloat16", exhaustive=True).figures
    assert figures.worst and all(np.exp(each.inputs["x"]) == pytest.approx(each.truth, 1e-6) for each in figures.worst)
    assert re.search(r"\d flushed results", sentences.apart(figures))
