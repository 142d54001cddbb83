"""`trace DIR` and `capture`: dumps, suites and scripts."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

from tests.commands.trace.conftest import EXAMPLES
from tests.commands.trace.test_modules import text_of

SCRIPT = """
    import sys
    import jax
    import jax.numpy as jnp
    import numpy as np

    @jax.jit(donate_argnums=0)
    def step(w, x, unused):
        hidden = jnp.where(x > 0, x, 0) @ w
        return jnp.where(hidden > 9, 0, jnp.tanh(hidden))

    w = jax.device_put(np.full((2, 2), 0.25, jnp.bfloat16))
    for turn in (1, 2):
        w = step(w, np.full((2, 2), turn, jnp.bfloat16), 0)
    print(sys.argv[1:], w.sum())
"""


def test_a_script_is_captured_unchanged_and_a_fault_is_found_at_its_line(write, cli, tampering, tmp_path):
    write("train.py", SCRIPT)
    write("own/sitecustomize.py", "print('the environment has its own')")
    env = os.environ | {"PYTHONPATH": str(tmp_path / "own")}
    kept = cli("capture", "--out", "kept", "--", sys.executable, "train.py", "--out", "x", env=env)
    assert kept.code == 0 and "['--out', 'x'] 3.8" in kept.stdout and kept.stdout.count("has its own") == 2
    (inputs,) = tmp_path.glob("kept/*step.npz")
    assert [array.view("bfloat16").tolist()[0] for array in np.load(inputs).values()] == [[0.25, 0.25], [1, 1]]
    done = cli("trace", "kept", "--backend", "tampering", env=tampering(pattern="tanh", replacement="sine"))
    assert done.code == 1 and [(each["op"], each["source"]) for each in done.findings] == [("tanh", "train.py:9")]
    assert [op["source"] for op in done.results["model"]["ops"] if op["op"] == "select_n"] == [
        "train.py:8",
        "train.py:9",
    ]
    assert "were drawn" not in done.stdout


def test_capture_keeps_to_its_limit_and_says_what_it_left_out(write, cli, tmp_path):
    write("big.py", "import jax, numpy as np\njax.jit(abs)(np.ones(2**19, 'f'))\nraise SystemExit(7)")
    done = cli("capture", "--out", "kept", "--max-mib", "1", "--", sys.executable, "big.py")
    assert done.code == 7 and "Left out: the inputs of" in done.stdout and not list(tmp_path.glob("kept/*.npz"))
    assert "is not empty" in cli("capture", "--out", "kept", "--", sys.executable).stderr
    assert cli("capture", "--out", "none", "--", sys.executable, "-c", "").code == 3
    assert cli("capture", "--out", "none", "--", "no-such-program").code == 2


def test_a_folder_goes_on_past_a_bad_file_and_compiles_no_op_twice(write, cli, tampering, tmp_path):
    sine = "%a = stablehlo.sine %x : T\n"
    write("suite/a.mlir", text_of(sine + "%r = stablehlo.abs %a : T"))
    write("suite/bad.mlir", "func.func @main(")
    write("suite/deeper/again.mlir", "// The same.\n" + text_of(sine + "%r = stablehlo.abs %a : T"))
    write("suite/deeper/b.mlir", text_of(sine + "%r = stablehlo.negate %a : T"))
    write("suite/notes.txt", "These are modules.")
    env = tampering(log=str(tmp_path / "log"))
    done = cli("trace", "suite", "--backend", "tampering", "--jobs", "1", env=env)
    assert done.code == 3 and "suite/bad.mlir:1: this is not valid StableHLO" in done.stderr
    assert [(each["file"], each["copies"], each["state"]) for each in done.results["modules"]] == [
        ("a.mlir", ["deeper/again.mlir"], "checked"),
        ("bad.mlir", [], "unreadable"),
        ("deeper/b.mlir", [], "checked"),
    ]
    assert sum("sine" in json.loads(line) for line in (tmp_path / "log").read_text().splitlines()) == 1 + 2
    assert cli("trace", "suite", "--skip", "bad.mlir").code == 0
    assert cli("report", done.folder).code == 3
    assert "has no module" in cli("trace", write("empty/notes.txt", "").parent).stderr


@pytest.mark.parametrize("target", ["suite", pytest.param("suite/1.mlir", marks=pytest.mark.nightly)])
def test_a_trace_that_was_cut_short_is_not_green_and_can_be_resumed(write, cli, target):
    for size in (1, 2, 3):
        write(
            f"suite/{size}.mlir",
            text_of("%a = stablehlo.sine %x : T\n%r = stablehlo.abs %a : T").replace("<4x", f"<{size}x"),
        )
    short = cli("trace", target, "--budget", "0.01s")
    assert short.code == 3 and "--resume" in short.stderr
    assert cli("trace", "--resume", "--out", short.folder).code == 0
    whole, journal = short.results["totals"], short.folder / "journal.jsonl"
    lines = journal.read_text().splitlines(True)
    last_op = max(number for number, line in enumerate(lines) if json.loads(line)["event"] == "unit")
    journal.write_text("".join(lines[:last_op]))
    assert cli("trace", "--resume", "--out", short.folder).code == 0 and short.results["totals"] == whole
    journal.write_text("".join(lines[:last_op]))
    write("suite/1.mlir", text_of("%r = stablehlo.sine %x : T"))
    assert cli("trace", "--resume", "--out", short.folder).code == 2


@pytest.mark.nightly
@pytest.mark.parametrize("variable", ["JAX_DUMP_IR_TO", "XLA_FLAGS", "DIFFTEST"])
def test_a_training_script_is_checked_whole_in_each_kind_of_folder(cli, tmp_path, variable):
    command, folder = [sys.executable, EXAMPLES / "train.py"], tmp_path / "dump"
    if variable == "DIFFTEST":
        assert cli("capture", "--out", folder, "--", *command).code == 0
    else:
        value = f"--xla_dump_to={folder}" if variable == "XLA_FLAGS" else str(folder)
        subprocess.run(command, env=os.environ | {variable: value}, check=True)
    done = cli("trace", folder)
    assert done.code == 0 and {each["state"] for each in done.results["modules"]} == {"checked"}
    assert any("step" in each["file"] for each in done.results["modules"])


@pytest.mark.nightly
def test_a_fault_in_a_training_script_is_found_at_its_line(cli, tampering):
    assert cli("capture", "--out", "kept", "--", sys.executable, EXAMPLES / "train.py").code == 0
    done = cli("trace", "kept", "--backend", "tampering", env=tampering(pattern="tanh", replacement="sine"))
    (finding,) = done.findings
    assert done.code == 1 and finding["op"] == "tanh" and finding["source"].endswith("models/train.py:25")


@pytest.mark.nightly
def test_the_reference_meets_the_expectations_of_stablehlos_own_tests(cli, shared):
    done = cli("trace", shared / "stablehlo", "--skip", "rng_bit_generator")
    assert done.code == 0
    verdicts = {op["is_the_truth"] for op in done.results["model"]["ops"] if "rng_bit" not in op["source"]}
    assert verdicts == {None, True}
