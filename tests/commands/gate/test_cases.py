import math

import pytest

from difftest.commands.gate import cases as gate_cases
from difftest.commands.gate.groups import work_of
from difftest.generate import floats, integers, sizes
from difftest.generate.stream import Stream
from difftest.spec.loader import select


def chosen(spec, dtype="float32", mode="jit"):
    return gate_cases.choose(Stream(spec, dtype, mode, gate_cases.SEED))


def digest(spec, dtype="float32"):
    return work_of(Stream(spec, dtype, "jit", gate_cases.SEED), {}, None).snapshot.inputs


@pytest.mark.parametrize(("dtype", "family"), [("float32", floats), ("int16", integers)])
def test_every_size_class_and_value_class_has_a_case(op, dtype, family):
    programs = chosen(op("x", dtypes=[dtype]), dtype)
    assert {each.name for each in programs} == {size_class.name for size_class in sizes.SCHEDULE}
    turns = {Stream.turn_of(each.index, draw) for each in programs for draw in each.draws.values()}
    assert {family.CLASSES[turn % len(family.CLASSES)] for turn in turns} == set(family.CLASSES)
    elements = {each.name: math.prod(each.program.operands["x"].shape) for each in programs}
    assert (elements["empty"], elements["scalar"]) == (0, 1) and elements["large"] > 2**15


def test_every_attr_choice_has_a_program_that_is_neither_empty_nor_a_scalar(op):
    spec = op("x * k + j", attrs={"k": {"choice": list(range(25))}, "j": {"choice": [0.1, 0.2]}})
    programs = [each.program for each in chosen(spec) if each.program.size > 1]
    assert {program.attrs["k"] for program in programs} == set(range(25))
    assert len({program.attrs["j"] for program in programs}) == 2


@pytest.mark.nightly
def test_each_choice_in_the_catalog_is_taken():
    for spec in (spec for spec in select([]).specs if any(attr.choice or attr.dtype for attr in spec.attrs.values())):
        programs = [each.program for each in chosen(spec, spec.dtypes[0])]
        for name, attr in spec.attrs.items():
            values = [program.attrs[name] for program in programs]
            taken = {repr(item) for value in values for item in (value if attr.per else [value])}
            assert len(taken) >= len(set(map(repr, attr.choice or attr.dtype or ()))), (spec.op, name)


def test_both_directions_of_a_derivative_are_taken_by_each_input(op):
    programs = [each.program for each in chosen(op("x * y", inputs={"x": {}, "y": {}}), mode="grad")]
    assert {program.settings["grad.direction"] for program in programs} == {"forward", "reverse"}
    assert {program.settings["grad.by"] for program in programs} == {"x", "y"}


def test_the_digest_follows_the_inputs_and_not_the_kernel_or_the_spelling(op):
    before = digest(op("x", inputs={"x": {"min": 0, "max": "2*dtype.itemsize"}}))
    assert before == digest(op("x * 2", "x + x", inputs={"x": {"max": "2 * dtype.itemsize", "min": 0.0}}))
    changed = [
        op("x", inputs={"x": {"min": 0, "max": 9}}),
        op("x", inputs={"x": {"min": 0, "max": "2*dtype.itemsize", "prepare": "-x"}}),
        op("x", inputs={"x": {"min": 0, "max": "2*dtype.itemsize"}}, dims={"shape": {"max": 5}}),
        op("x", inputs={"x": {"min": 0, "max": "2*dtype.itemsize"}}, examples=[{"inputs": {"x": 1}}]),
    ]
    assert len({before, *map(digest, changed)}) == 5


def test_the_digest_does_not_depend_on_the_last_bit_of_a_function(op, write):
    digests = []
    for folder, factor in [("here", "1"), ("elsewhere", "(1 + 2**-52)")]:
        write(f"{folder}/libm.py", f"import numpy as np\ndef exp(x): return np.exp(x) * {factor}")
        inputs = {"x": {"min": 0, "max": "libm.exp(1)", "prepare": "libm.exp(x)"}}
        keys = {"imports": ["libm"], "dtypes": ["f64"], "attrs": {"k": {"float": [1, "libm.exp(2)"]}}}
        digests.append(digest(op("x * k", inputs=inputs, file=f"{folder}/op.yaml", **keys), "float64"))
    assert digests[0] == digests[1]
