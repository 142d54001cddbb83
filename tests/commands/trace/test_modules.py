"""A module goes to the backend as it is written, and its truth follows StableHLO's specification."""

import functools
import json
import os
import re
import sys

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from jax.extend.mlir import serialize_portable_artifact
from jaxlib.mlir.dialects import stablehlo

from difftest.commands.trace.bench import Bench
from difftest.commands.trace.model import records_of
from difftest.commands.trace.ops import case_of
from difftest.commands.trace.records import StepDone
from difftest.expectations.baseline.reader import EMPTY
from difftest.program.ops import catalog_like_spec
from difftest.readers.stablehlo import files
from difftest.spec import scope
from difftest.triage.findings import Filed
from tests.commands.trace import uses
from tests.commands.trace.test_primitives import reference_outputs
from tests.helpers import run_without_difftest


def text_of(body, result="T", arguments="%x: T"):
    """T stands for a tensor of four floats, and S for one."""
    text = f"func.func @main({arguments}) -> ({result}) {{\n{body}\nreturn %r : {result} }}"
    return re.sub(r"\b[TS]\b", lambda name: {"T": "tensor<4xf32>", "S": "tensor<f32>"}[name[0]], text)


@pytest.fixture
def load(tmp_path):
    def load(content, *arrays, name="m.mlir"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        np.savez(tmp_path / "x.npz", *arrays)
        return files.load(tmp_path / name, tmp_path / "x.npz" if arrays else None)

    return load


def traced(model, backend):
    """Returns the steps, the findings and the outcome of the whole."""
    with scope.quietly():
        *records, whole = records_of(model, Bench.of(backend, EMPTY, ()))
    steps = [each for each in records if isinstance(each, StepDone)]
    return steps, [each.finding for each in records if isinstance(each, Filed)], whole


def assert_is_green(model, backend):
    steps, findings, whole = traced(model, backend)
    assert not findings and not [
        (step.op, step.skipped, step.unsupported) for step in steps if not step.cases or step.skipped
    ]
    assert (whole.outcome, whole.changes) == ("agrees", ())
    return steps, whole


X = np.array([3, -4, 1, -2], np.float32)
BY_MAGNITUDE = """%r = "stablehlo.sort"(%x) ({ ^bb0(%a: S, %b: S):
  %c = stablehlo.abs %a : S
  %d = stablehlo.abs %b : S
  %e = stablehlo.compare LT, %c, %d : (S, S) -> tensor<i1>
  stablehlo.return %e : tensor<i1> }) : (T) -> T"""
BY_THE_SECOND = """%y = stablehlo.negate %x : T
%r, %s = "stablehlo.sort"(%x, %y) ({ ^bb0(%a: S, %b: S, %c: S, %d: S):
  %e = stablehlo.compare LT, %c, %d : (S, S) -> tensor<i1>
  stablehlo.return %e : tensor<i1> }) : (T, T) -> (T, T)"""
FROM_THE_UPDATE = """%i = stablehlo.constant dense<0> : tensor<1xi32>
%u = stablehlo.constant dense<10.0> : T
%r = "stablehlo.scatter"(%x, %i, %u) ({ ^bb0(%a: S, %b: S):
  %c = stablehlo.subtract %b, %a : S
  stablehlo.return %c : S }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0],
  scatter_dims_to_operand_dims = [0], index_vector_dim = 0>} : (T, tensor<1xi32>, T) -> T"""
IN_A_WIDER_TYPE = """%h = stablehlo.constant dense<[256.0, 0.5, 0.5, 0.5]> : tensor<4xbf16>
%z = stablehlo.constant dense<0.0> : tensor<bf16>
%r = "stablehlo.reduce"(%h, %z) ({ ^bb0(%a: S, %b: S):
  %c = stablehlo.add %a, %b : S
  stablehlo.return %c : S }) {dimensions = array<i64: 0>} : (tensor<4xbf16>, tensor<bf16>) -> S"""
WITH_A_CONSTANT_FROM_OUTSIDE = """%k = stablehlo.constant dense<2.0> : S
%r = "stablehlo.map"(%x) ({ ^bb0(%a: S):
  %c = stablehlo.multiply %a, %k : S
  stablehlo.return %c : S }) {dimensions = array<i64: 0>} : (T) -> T"""
INTEGER_POWER = """%i = stablehlo.convert %x : (T) -> tensor<4xi32>
%n = stablehlo.constant dense<3> : tensor<4xi32>
%r = stablehlo.power %i, %n : tensor<4xi32>"""
NEGATIVE_CASE = """%f = stablehlo.slice %x [1:2] : (T) -> tensor<1xf32>
%g = stablehlo.reshape %f : (tensor<1xf32>) -> S
%i = stablehlo.convert %g : (S) -> tensor<i32>
%r = "stablehlo.case"(%i) ({ stablehlo.return %x : T }, {
  %a = stablehlo.abs %x : T
  stablehlo.return %a : T }) : (tensor<i32>) -> T"""
LAST_OF_EACH_WINDOW = """%s = stablehlo.constant dense<[5.0, 7.0]> : tensor<2xf32>
%z = stablehlo.constant dense<1.0> : S
%r = "stablehlo.select_and_scatter"(%x, %s, %z) ({ ^bb0(%a: S, %b: S):
  %c = stablehlo.compare LT, %a, %b : (S, S) -> tensor<i1>
  stablehlo.return %c : tensor<i1> }, { ^bb0(%a: S, %b: S):
  %c = stablehlo.multiply %a, %b : S
  stablehlo.return %c : S }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}
  : (T, tensor<2xf32>, S) -> T"""
CASES = {
    "a sort by magnitude": (text_of(BY_MAGNITUDE), [1, -2, 3, -4]),
    "a sort by its second operand": (text_of(BY_THE_SECOND), [3, 1, -2, -4]),
    "a scatter from the update": (text_of(FROM_THE_UPDATE), [7, 14, 9, 12]),
    "a constant from outside": (text_of(WITH_A_CONSTANT_FROM_OUTSIDE), [6, -8, 2, -4]),
    "a power of integers": (text_of(INTEGER_POWER, "tensor<4xi32>"), [27, -64, 1, -8]),
    "a negative case": (text_of(NEGATIVE_CASE), [3, 4, 1, 2]),
    "a scatter that multiplies": (text_of(LAST_OF_EACH_WINDOW), [1, 5, 1, 7]),
}


@pytest.mark.parametrize("name", CASES)
def test_a_module_means_what_its_text_says(load, backend, name):
    text, expected = CASES[name]
    assert reference_outputs(model := load(text, X))[0].tolist() == expected
    assert assert_is_green(model, backend)[1].is_as_written


def test_a_promoted_sum_is_held_to_its_wider_type(load, backend):
    model = load(text_of(IN_A_WIDER_TYPE, "S"), X)
    assert reference_outputs(model)[0] == 257.5
    # The module is valid, but neither XLA nor the interpreter can run it, so their results are given here.
    checker = Bench.of(backend, EMPTY, ()).ops.checker(model.case.program.nodes[0])
    case = case_of(checker.program, [np.array([256, 0.5, 0.5, 0.5], "bfloat16"), np.zeros((), "bfloat16")])
    verdicts = (checker.verdict_on(case, checker.truth(case), (np.array(x, "f"),), backend) for x in (256, 257.5))
    assert [bool(verdict.mismatches) for verdict in verdicts] == [True, False]


ACCURATE = "#stablehlo.result_accuracy<mode = #stablehlo.result_accuracy_mode<HIGHEST>>"
SOME_OPS = f"""%a = stablehlo.logistic %x : T
%b = stablehlo.optimization_barrier %a : T
%r = stablehlo.tanh %b {{result_accuracy = {ACCURATE}}} : T
stablehlo.custom_call @check.expect_eq(%x, %x) : (T, T) -> ()"""


def test_a_backend_is_given_the_modules_own_text(load, cli, tampering, tmp_path):
    load(text_of(SOME_OPS), X)
    env = tampering(log=str(tmp_path / "log"), pattern=r" \{result_accuracy.*\}")
    assert cli("trace", "m.mlir", "--backend", "tampering", env=env).code == 0
    texts = list(map(json.loads, (tmp_path / "log").read_text().splitlines()))
    (whole,) = [text for text in texts if "optimization_barrier" in text]
    assert "stablehlo.logistic" in whole and "HIGHEST" in whole and "check." not in whole
    alone = [text for text in texts if text != whole]
    assert sum("stablehlo.logistic" in text for text in alone) == sum("HIGHEST" in text for text in alone) == 1


def test_a_wrong_op_has_a_repro_and_a_spec_with_its_own_text(write, cli):
    write("m.mlir", text_of("%r = chlo.lgamma %x : T -> T"))
    np.savez(write("m.npz", b""), np.array([5, 1, 7, 8], np.float32))
    done = cli("trace", "m.mlir")
    (finding,) = done.findings  # CHLO's expansion gives 5e-07 for lgamma(1).
    assert (finding["op"], finding["source"], finding["case"]["inputs"]["x"]["values"]) == ("lgamma", "m.mlir:2", [1])
    code, output = run_without_difftest(done.folder / finding["repro"])
    assert code == 1 and "expected 0.0" in output
    assert cli("run", done.folder / finding["spec"], "--programs", "0").code == 1


@pytest.mark.nightly
def test_a_fault_that_only_the_whole_text_shows_is_a_finding(load, cli, tampering):
    load(text_of("%a = stablehlo.optimization_barrier %x : T\n%r = stablehlo.sine %a : T"), X)
    env = tampering(pattern="sine", replacement="cosine", only_with="optimization_barrier")
    done = cli("trace", "m.mlir", "--backend", "tampering", env=env)
    assert done.code == 1 and "the whole module, as it was written" in done.stdout


EXPECTING = """%c = stablehlo.constant dense<[1.0, 4.0, 9.0, 16.0]> : T
%r = stablehlo.sqrt %c : T
"""
BY_A_CALL = (
    "%e = stablehlo.constant dense<[1.0, 2.0, 3.0, {}]> : T\nstablehlo.custom_call @check.{}(%r, %e) : (T, T) -> ()"
)
BY_AN_OP = "check.expect_almost_eq_const %r, dense<[1.0, 2.0, 3.0, {}]> : T {{tolerance = 0.1 : f64}}"


@pytest.mark.parametrize(
    ("check", "holds"),
    [
        (BY_A_CALL.format("4.0", "expect_eq"), True),
        (BY_A_CALL.format("4.0000005", "expect_eq"), False),
        (BY_A_CALL.format("4.0000014", "expect_close"), True),
        (BY_A_CALL.format("4.000002", "expect_close"), False),
        (BY_A_CALL.format("4.0005", "expect_almost_eq"), True),
        (BY_AN_OP.format("4.05"), True),
        (BY_AN_OP.format("4.2"), False),
    ],
)
def test_an_expectation_is_held_to_its_own_rule(load, backend, check, holds):
    steps, findings, _ = traced(load(text_of(EXPECTING + check, arguments="")), backend)
    assert steps[-1].op.startswith("check.") and steps[-1].step.is_the_truth is holds
    assert [finding.op for finding in findings] == [steps[-1].op] * (not holds)


def test_an_altered_expectation_is_red_and_has_a_repro(write, cli):
    write("m.mlir", text_of(EXPECTING + BY_A_CALL.format("5.0", "expect_close"), arguments=""))
    done = cli("trace", "m.mlir")
    assert done.code == 1 and done.findings[0]["source"] == "m.mlir:5" and "may itself be wrong" in done.stdout
    code, output = run_without_difftest(done.folder / done.findings[0]["repro"])
    assert code == 1 and "expected 5.0 got 4.0" in output


@pytest.mark.parametrize(("stated", "is_red"), [("1.00005", False), ("1.1", True)])
def test_only_another_order_of_a_sum_explains_a_missed_expectation(load, backend, stated, is_red):
    body = f"""%c = stablehlo.constant dense<[1000.0, 0.0001, -1000.0, 1.0]> : T
    %z = stablehlo.constant dense<0.0> : S
    %r = stablehlo.reduce(%c init: %z) applies stablehlo.add across dimensions = [0] : (T, S) -> S
    %e = stablehlo.constant dense<{stated}> : S
    stablehlo.custom_call @check.expect_close(%r, %e) : (S, S) -> ()"""
    steps, findings, _ = traced(load(text_of(body, "S", "")), backend)
    assert (bool(findings), bool(steps[-1].explained)) == (is_red, not is_red)


def embedding(table, tokens, start, variance):
    rows = jax.lax.dynamic_slice_in_dim(table[tokens], start, 2)
    return jax.scipy.special.erf(rows) / jnp.sqrt(variance + 1e-5), jax.lax.top_k(table + np.arange(3.0), 2)


ARGUMENTS = np.ones((7, 3), np.float32), np.zeros(5, np.int32), np.int32(0), np.ones(3, np.float32)


def in_every_form(function):
    lowered = jax.jit(function).lower(*ARGUMENTS)
    hlo = lowered.compiler_ir("hlo")
    return {
        "text": lowered.as_text(debug_info=True),
        "as Windows writes it": b"\xef\xbb\xbf" + lowered.as_text().replace("\n", "\r\n").encode(),
        "portable bytecode": serialize_portable_artifact(
            jax.export.export(jax.jit(function))(*ARGUMENTS).mlir_module(), stablehlo.get_current_version()
        ),
        "export": bytes(jax.export.export(jax.jit(function))(*ARGUMENTS).serialize()),
        "HLO": hlo.as_hlo_text(),
        "HLO proto": hlo.as_serialized_hlo_module_proto(),
    }


def test_every_form_is_read_and_gets_inputs_that_suit_it(load, backend):
    for form, content in in_every_form(embedding).items():
        model = load(content, name="module")
        _, tokens, start, variance = map(model.case.inputs.__getitem__, model.arguments)
        assert len(set(tokens)) == 5 and 0 <= tokens.min() <= tokens.max() < 7 and 0 <= start <= 3, form
        assert (variance > 0).all()
        assert {"erf", "top_k", "gather"} <= {step.op for step in assert_is_green(model, backend)[0]}, form


def test_a_constant_that_a_dump_leaves_out_is_drawn_and_told(load, backend):
    model = load(
        "HloModule m\nENTRY e { a = f32[20] parameter(0)\n b = f32[20] constant({...})\nROOT c = f32[20] divide(a, b) }"
    )
    assert "leaves out 1 of its constants" in assert_is_green(model, backend)[1].remarks[0]


def test_a_print_needs_no_check(load, backend):
    assert_is_green(load(jax.jit(lambda x: (jax.debug.print("{}", x), -x)[1]).lower(X).as_text(), X), backend)


@pytest.mark.nightly
def test_a_sharded_module_runs_on_its_devices(write, cli):
    script = """
        import jax, numpy as np
        halves = jax.NamedSharding(jax.sharding.Mesh(jax.devices(), ["d"]), jax.sharding.PartitionSpec("d"))
        jax.jit(lambda x: x @ x.T)(jax.device_put(np.arange(8.0).reshape(4, 2), halves))
    """
    two = os.environ | {"XLA_FLAGS": "--xla_force_host_platform_device_count=2"}
    assert cli("capture", "--out", "kept", "--", sys.executable, write("script.py", script), env=two).code == 0
    (module,) = write("script.py", "").parent.glob("kept/*lambda*.mlir")
    done = cli("trace", module)
    assert done.code == 0 and "as it was written" in done.stdout
    assert "--skip sharding" in cli("trace", module, "--backend", "interpreter").stderr


@pytest.mark.nightly
@pytest.mark.parametrize("function", [use for use in uses.USES if use is not uses.linear_algebra])
def test_each_op_of_a_module_runs_alone_from_its_text(load, backend, function):
    args = [jax.random.key_data(arg) if isinstance(arg, jax.Array) else arg for arg in uses.USES[function]]
    steps, findings, whole = traced(load(jax.jit(function, keep_unused=True).lower(*args).as_text(), *args), backend)
    # JAX lowers igamma through these two, which lose their digits near their roots up to 0.12.0: see docs/findings.md.
    roots = {"lgamma": (1, 2), "digamma": (1.46,)} if function is uses.elementwise else {}
    for finding in findings:
        assert any(abs(x - root) < 0.1 for root in roots.get(finding.op, ()) for x in finding.element.inputs.values())
    assert whole.outcome == "agrees"
    assert not [(step.op, step.skipped) for step in steps if step.skipped and step.step.state != "not taken"]


@functools.cache
def regions():
    spec = catalog_like_spec("regions", {"inputs": {}, "impl": {"numpy": "hlo_regions.sort", "jax": "()"}})
    return scope.libraries(spec, spec.impl.numpy)["hlo_regions"]


@given(st.lists(st.integers(-5, 5), min_size=1, max_size=40))
def test_the_sort_is_stable_and_knows_its_ties(values):
    arrays, less = (np.array(values),), lambda a, b: (abs(a) < abs(b),)
    expected = sorted(values, key=abs)
    assert regions().sort(less, arrays, 0)[0].tolist() == expected
    assert not regions().sort_is_open(less, arrays, 0, True)[0].any()
    assert regions().sort_is_open(less, arrays, 0, False)[0].tolist() == [x != 0 and -x in values for x in expected]


def test_what_depends_on_an_order_that_is_open_is_undefined():
    less, minus, x = lambda a, b: (a < b,), lambda a, b: (a - b,), np.array([[1, np.nan, 0], [2, 1, 0]])
    assert regions().sort_is_open(less, (x,), 1, True)[0].all(1).tolist() == [True, False]
    assert regions().fold_is_open(minus, (x[1],), (np.zeros(()),), (0,))[0]
    assert not regions().fold_is_open(lambda a, b: (a + b,), (x[1],), (np.zeros(()),), (0,))[0]
