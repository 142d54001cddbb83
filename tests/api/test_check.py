import functools
import json
import pickle
import random
import signal
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import difftest

check = functools.partial(difftest.check, seed=1, programs=1, draws=4)
SMALL = {"shape": "3", "min": 1, "max": 2}


def findings_of(*arguments, **keywords):
    with pytest.raises(difftest.FindingError) as caught:
        check(*arguments, **keywords)
    return caught.value


@pytest.mark.parametrize(
    "inputs",
    [
        {"x": "m k", "y": "k n"},
        {"y": (3, 2), "x": ("m", 3)},
        [{"shape": "2 3", "min": 0}, jax.ShapeDtypeStruct((3, 2), jnp.float32)],
        {"x": "2 3", "y": jnp.ones((3, 2))},
        (np.ones((2, 3), np.float32), jnp.ones((3, 2))),
    ],
)
def test_each_way_to_write_inputs_reaches_both_functions(inputs):
    assert check(lambda x, y: x @ y, jax.jit(lambda x, y: x @ y), inputs).elements > 0


def test_a_failure_has_the_shrunk_case_as_arrays_and_as_text():
    error = findings_of(
        np.cumsum, lambda x: jnp.cumsum(x.at[2:].set(0)), {"x": SMALL | {"shape": "n"}}, dims={"n": (1, 9)}
    )
    (finding,) = error.findings
    x = finding.inputs["x"]
    assert (x.shape, x.dtype, finding.index) == ((3,), np.float32, (2,))
    assert (finding.expected, finding.got) == (x.sum(), x[:2].sum())
    assert isinstance(error, AssertionError) and not error.result
    assert "got      = [1.0, 2.0, >2.0<]\n  at [2]  expected 3.0  got 2.0" in str(error) and "seed=1" in str(error)
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_arrays_are_one_fixed_case_and_are_left_unchanged():
    x, index = np.linspace(1, 2, 5000), np.array([7], np.int32)
    error = findings_of(lambda x, i: x[i], lambda x, i: x[i + 1], [x, index], programs=None)
    inputs = error.findings[0].inputs
    assert (error.result.cases, inputs["x"].shape, inputs["x"].dtype, inputs["i"].dtype) == (1, (5000,), "f8", "i4")
    assert inputs["x"][inputs["i"]] != inputs["x"][inputs["i"] + 1]
    assert (x == np.linspace(1, 2, 5000)).all()


def test_each_function_gets_the_attrs_and_dims_that_it_takes():
    seen = set()

    def candidate(x, *, scale, block):
        seen.add((scale, block, x.shape))
        return x * scale / 3

    inputs = {"x": {"shape": "n", "min": 1, "max": 2, "prepare": lambda x, n: x + n}}
    attrs = {"scale": 2, "block": [8, 16]}
    assert check(lambda x, n, scale: x * scale / n, candidate, inputs, attrs=attrs, dims={"n": 3}, programs=2)
    assert seen == {(2, 8, (3,)), (2, 16, (3,))}


def test_a_wrong_gradient_is_found_in_that_mode_alone():
    error = findings_of(np.square, lambda x: x * jax.lax.stop_gradient(x), [SMALL], modes=["jit", "grad"])
    assert {finding.mode for finding in error.findings} == {"grad"}


def test_what_the_candidate_raises_is_a_finding_with_its_traceback():
    def candidate(x):
        raise IndexError("no such block")

    error = findings_of(np.sin, candidate, (2,))
    assert error.findings[0].kind == "error" and "IndexError: no such block" in str(error)
    assert error.__cause__.__traceback__.tb_frame.f_code is candidate.__code__


def test_what_the_reference_raises_is_no_finding():
    with pytest.raises(difftest.UsageError, match=r"(?s)the reference raised ValueError.*Sizes start at 0") as caught:
        check(np.max, jnp.max, "n", dims={"n": 0})
    assert isinstance(caught.value.__cause__, ValueError)


def unsupported(x):
    raise NotImplementedError


@pytest.mark.parametrize(
    ("reference", "candidate", "inputs", "keywords", "words"),
    [
        (np.sin, jnp.sin, (0,), {}, "every output was empty"),
        (np.sin, jnp.sin, "n", {"programs": 0}, "no examples"),
        (lambda x: x * np.nan, lambda x: x * np.nan, (2,), {}, "NaN"),
        (np.sin, unsupported, (2,), {}, "unsupported"),
        (np.sin, jnp.sin, (), {"modes": ["jit", "layout"]}, "in layout"),
    ],
)
def test_comparing_nothing_is_not_a_pass(reference, candidate, inputs, keywords, words):
    with pytest.raises(difftest.JobError, match=f"nothing was compared.*{words}"):
        check(reference, candidate, inputs, **keywords)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"reference": jnp.sin, "candidate": np.sin}, "The NumPy function goes first"),
        ({"candidate": lambda x, y: x}, "missing a required argument: 'y'"),
        ({"candidate": 3}, "the candidate must be a function"),
        ({"inputs": {"x": {"shap": "n"}}}, r"test_check.py:\d+: unknown key 'shap'. Did you mean 'shape'"),
        ({"inputs": {"x": [3, 4]}}, "must be a shape"),
        ({"inputs": {}}, "at least one input"),
        ({"inputs": np.array(["a"])}, "has the dtype"),
        ({"dtypes": "flaot32"}, "Did you mean 'float32'"),
        ({"modes": []}, "modes: name at least one"),
        ({"draws": 0}, "draws: it must be at least 1"),
        ({"dims": {"m": 3}}, "no shape or expression names 'm'"),
        ({"attrs": {"eps": 1e-3}}, "neither function has a parameter for the attr 'eps'"),
        ({"attrs": {"act": jnp.tanh}}, "attrs are plain data"),
        ({"examples": [{"inputs": {"x": np.zeros(2)}, "expected": np.ones(2)}]}, "the example expects 1.0"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(changes, words):
    with pytest.raises(difftest.UsageError, match=words):
        check(**{"reference": np.sin, "candidate": jnp.sin, "inputs": (2,)} | changes)


def test_the_process_is_left_as_it_was(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    traces, during = [], []
    unrelated = jax.jit(lambda x: traces.append(1) or x)
    unrelated(1.0)

    def state():
        alarm = signal.getsignal(signal.SIGALRM), signal.getitimer(signal.ITIMER_REAL)[0] > 1000
        python = list(sys.path), sys.dont_write_bytecode, list(warnings.filters), random.getstate(), np.geterr()
        return alarm, signal.getsignal(signal.SIGTERM), python, dict(jax.config.values), list(tmp_path.iterdir())

    def reference(x):
        during.append(state()[0])
        return np.log(x)

    handler = signal.signal(signal.SIGALRM, lambda *_: None)
    timer = signal.setitimer(signal.ITIMER_REAL, 5000)
    try:
        with jax.debug_nans(True), np.errstate(all="raise"):
            before = state()
            assert difftest.check(reference, jnp.log, np.array([-1.0, 2.0]))
            findings_of(reference, jnp.log2, [SMALL], dtypes="float64")
            assert state() == before and set(during) == {before[0]}
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)
    unrelated(1.0)
    assert traces == [1]


def test_a_numpy_constant_has_the_right_width_in_each_dtype_and_afterwards():
    weights = np.array([0.1, 0.2, 0.3])
    candidate = jax.jit(lambda x: x * weights)
    candidate(np.ones(3, np.float32))
    assert check(lambda x: x * weights, candidate, [SMALL], dtypes=[np.float32, np.float64])
    assert candidate(np.ones(3, np.float32)).dtype == np.float32


@pytest.mark.parametrize("ending", [KeyboardInterrupt, pytest.fail.Exception])
def test_ctrl_c_and_a_test_s_time_limit_end_the_check(ending):
    def candidate(x):
        raise ending

    with pytest.raises(ending):
        check(np.sin, candidate, (2,), dtypes="float64")
    assert not jax.config.jax_enable_x64


def test_threads_check_different_widths_at_once():
    with ThreadPoolExecutor(2) as threads:
        results = threads.map(lambda dtype: check(np.exp, jnp.exp, [SMALL], dtypes=dtype), ["float32", "float64"])
        assert [result.cases for result in results] == [4, 4]


KERNELS = """
def reference(x):
    return (x * x - 2 * x) + 1

def candidate(x):
    return (x - 1) ** 2 + 1e-3 * (x > 1.0009)
"""


def test_a_spec_that_imports_the_same_functions_gets_the_same_verdict(write, write_op, tmp_path):
    """Near its double root the reference's own steps set the bound, so this holds only if both trace them."""
    write("kernels.py", KERNELS)
    inputs, names = {"x": {"shape": "200", "min": 0.999, "max": 1.001}}, {}
    exec(KERNELS, names)
    spec = write_op("kernels.reference(x)", "kernels.candidate(x)", inputs=inputs, imports=["kernels"])
    from_spec = difftest.run(spec, seed=1, programs=1, draws=4, jobs=1, out=tmp_path / "out")
    in_process = findings_of(names["reference"], names["candidate"], inputs, op="op").result

    (ours,), (theirs,) = in_process.findings, from_spec.findings
    assert not from_spec and in_process.elements == from_spec.elements
    assert str(theirs).startswith(f"{ours}\n") and str(theirs).endswith(f"repro: {theirs.repro}")
    assert theirs.repro.is_file()
    assert ours.inputs["x"].max() > 1.0009
    assert json.loads((tmp_path / "out/results.json").read_text())["findings"][0]["id"] == theirs.id


def test_run_raises_where_the_command_exits_2_or_3(write):
    with pytest.raises(difftest.UsageError, match=r"bad\.yaml:1: "):
        difftest.run(write("bad.yaml", "op: bad"))
    with pytest.raises(difftest.JobError, match="nothing was compared"):
        difftest.run("tanh", dtypes="bool")


def test_a_host_callback_gets_float64_on_whichever_thread_it_runs():
    def roots(x, root):
        # XLA spreads these over its threads.
        return root(x @ x) + root(x.T @ x.T) + root((2 * x) @ x)

    def on_the_host(x):
        return jax.pure_callback(lambda x: np.sqrt(np.asarray(x)), x, x)

    x = np.random.default_rng(0).uniform(1, 2, (256, 256))
    assert difftest.check(lambda x: roots(x, np.sqrt), lambda x: roots(x, on_the_host), x)
    assert not jax.config.jax_enable_x64
