"""Ways in which a run could exit 0 although something went unchecked, or wrong."""

import sys

import pytest

QUICK = ["--programs", 2, "--draws", 2, "--jobs", 1, "--seed", 1, "--max-elements", 100]
NO_VMAP = "x if 'Batch' not in type(x).__name__ else (_ for _ in ()).throw(NotImplementedError('no batching rule'))"


@pytest.mark.parametrize(
    "baseline", ["entries: []", "works: {op: {jit: [float32]}}", "works: {other: {jit: [float32]}}", "unsupported: {}"]
)
def test_a_mode_that_is_unsupported_fails_unless_the_baseline_says_so(cli, write, write_op, baseline):
    write("known.yaml", baseline)
    run = cli("run", write_op("x", NO_VMAP), "--mode", "jit,vmap", "--baseline", "known.yaml", *QUICK)
    assert run.code == 3 and "op float32 vmap is unsupported: NotImplementedError: no batching rule" in run.stderr


def test_accept_records_an_unsupported_mode(cli, write_op):
    words = ["run", write_op("x", NO_VMAP), "--mode", "jit,vmap", *QUICK]
    first = cli(*words)
    assert first.code == 3 and [target["mode"] for target in first.results["newly_unsupported"]] == ["vmap"]
    assert cli("baseline", "accept", first.folder, "--baseline", "known.yaml", "--probes", 0).code == 0
    assert cli(*words, "--baseline", "known.yaml").code == 0


def test_a_baseline_that_lists_only_what_works_still_excuses_an_op_that_never_did(cli, write, write_op):
    write("known.yaml", "works: {neg: {jit: [float32]}}")
    lacking = write_op("x", "(_ for _ in ()).throw(NotImplementedError())")
    assert cli("run", "neg", lacking, "--dtype", "f32", "--baseline", "known.yaml", *QUICK).code == 0


def test_a_crash_that_passes_when_tried_again_is_a_flaky_finding(cli, write, write_op, tmp_path):
    marker = str(tmp_path / "crashed")
    write("once.py", f"import os\nif not os.path.exists({marker!r}):\n    open({marker!r}, 'w')\n    os.abort()\nk = 2")
    run = cli("run", write_op("x * 2", "x * once.k", imports=["once"]), *QUICK)
    (finding,) = run.findings
    assert (run.code, finding["kind"], finding["flaky"]) == (1, "crash", True)
    assert "Flaky: op float32 jit" in run.stdout and [flake["kind"] for flake in run.results["flaky"]] == ["crash"]


def test_a_backend_that_dies_on_every_float16_has_crashed_and_is_not_unsupported(cli, write, write_op):
    script = """
        import os, runpy, sys, jax
        def device_put(array, real=jax.device_put):
            return os.abort() if array.dtype == "float16" else real(array)
        jax.device_put = device_put
        runpy.run_path(sys.argv.pop(1), run_name="__main__")
    """
    write("python", f'#!/bin/sh\nexec {sys.executable} {write("dying.py", script)} "$@"\n').chmod(0o755)
    spec = write_op("x", dtypes=["f32", "f16"], inputs={"x": {"shape": "", "min": 0, "max": 0}})
    run = cli("run", spec, "--python", "./python", "--programs", 1, "--draws", 1, "--jobs", 1)
    assert (run.code, [(finding["dtype"], finding["kind"]) for finding in run.findings]) == (1, [("float16", "crash")])


@pytest.mark.parametrize(
    ("numpy", "jax", "code", "words"),
    [
        ("np.tahn(x)", "jnp.tanh(x)", 2, "op.yaml:7: the reference raised AttributeError"),
        ("np.tanh(x)", "jnp.tahn(x)", 2, "op.yaml:8: the JAX side names something that doesn't exist"),
        ("np.tanh(x)", "jnp.tanh(x, axsi=0)", 1, "unexpected keyword"),
    ],
)
def test_a_typo_in_a_spec_fails_a_fuzzing_run(cli, write_op, numpy, jax, code, words):
    run = cli("fuzz", write_op(numpy, jax), "neg", "--dtype", "f32", "--graphs", 3, "--jobs", 1, "--seed", 1)
    assert run.code == code and words in run.text
