"""Ways in which a gate could be green, or be recorded, although it checked nothing or something else."""

import sys
from contextlib import closing
from pathlib import Path

import pytest

from difftest.backends.process import ProcessBackend
from difftest.commands.gate import digests, platforms
from difftest.commands.gate import job as gate_job
from difftest.commands.gate.options import GateOptions
from difftest.commands.shared.options import parse
from difftest.engine import execution
from difftest.engine.pool import InlinePool
from difftest.errors import Exit
from difftest.records import BackendOptions
from difftest.report import overview
from tests.helpers import run_without_difftest

FIXED = {"inputs": {"x": {"shape": "8", "min": 1, "max": 2}}}
UNSUPPORTED = "(_ for _ in ()).throw(NotImplementedError('no rule'))"
FILE = Path("gate.yaml")


@pytest.fixture
def gate(backend, tmp_path, monkeypatch):
    """Runs a gate in this process. Returns its exit code, and all that it says."""
    monkeypatch.chdir(tmp_path)

    def gate(*targets, on=backend, **flags):
        values = {"targets": targets, "gate": str(FILE)} | flags
        options = parse(GateOptions, values, lambda _: f"difftest gate --file {FILE}")
        report, _ = execution.in_memory(gate_job.prepare(options), InlinePool(on))
        lines = [gate_job.record(report)] if flags.get("update") else []
        lines += [row[-1] for row in overview.by_op(report)[0].rows]
        lines += [*report.notes(), *report.faults(), report.verdict()]
        return report.results.exit_code, "\n".join(lines)

    return gate


def test_a_check_on_another_backend_is_exit_3_unless_that_was_asked_for(gate, write_op):
    write_op("x * 3", **FIXED)
    with closing(ProcessBackend(BackendOptions(name="interpreter", kind="interpreter"))) as interpreter:
        assert gate("op.yaml", update=True, on=interpreter)[0] is Exit.OK
        code, text = gate()
        assert code is Exit.NOT_DONE and "recorded with interpreter on cpu, and this backend is jax on cpu" in text
        assert "To check with interpreter on cpu: difftest gate --file gate.yaml --backend interpreter" in text
        assert "was interpreter on cpu, and is now jax on cpu" in gate(update=True)[1]
        code, text = gate(on=interpreter)
        assert code is Exit.OK and "recorded with jax on cpu, and is checked with interpreter on cpu" in text
    FILE.write_text(FILE.read_text().replace("jax on cpu", "jax on gpu"))
    assert gate()[0] is Exit.NOT_DONE


@pytest.mark.parametrize(
    ("options", "is_asked_for"),
    [
        ({"device": "cpu"}, True),
        ({"name": "ours", "env": [("JAX_PLATFORMS", "cpu")]}, True),
        ({"name": "ours", "env": [("JAX_PLATFORMS", "cuda,cpu")]}, False),
        ({"name": "ours", "python": "cuda/bin/python"}, False),
    ],
)
def test_a_profile_that_lets_jax_fall_back_to_the_cpu_has_not_asked_for_it(options, is_asked_for):
    assert platforms.was_asked_for(BackendOptions(**options), "jax on gpu") is is_asked_for


def test_a_file_of_format_1_is_still_green_and_says_how_to_record_its_platform(gate):
    FILE.write_text(Path(__file__).with_name("format-1.yaml").read_text())
    code, text = gate("tanh")
    assert code is Exit.OK and "gate.yaml names no backend or platform" in text and "`backend: jax on cpu`" in text
    FILE.write_text(FILE.read_text() + "backend: jax on gpu\n")
    assert gate("tanh")[0] is Exit.NOT_DONE


def test_an_update_that_compared_nothing_writes_nothing(gate, write_op):
    write_op("x * 3", **FIXED)
    gate("op.yaml", update=True)
    before = FILE.read_text()
    for kernel in (UNSUPPORTED, "x.reshape(3)"):
        write_op("x * 3", kernel, **FIXED)
        code, text = gate(update=True)
        assert (code, FILE.read_text()) == (Exit.NOT_DONE, before) and "Nothing was recorded" in text


def test_an_update_soon_gives_up_on_a_backend_that_only_crashes(gate, write, write_op, tmp_path):
    script = """
        import os, runpy, sys, jax
        def jit(*_, **__):
            with open("deaths", "a") as file:
                file.write(".")
            os._exit(9)
        jax.jit = jit
        runpy.run_path(sys.argv.pop(1), run_name="__main__")
    """
    write("python", f'#!/bin/sh\nexec {sys.executable} {write("dying.py", script)} "$@"\n').chmod(0o755)
    write_op("x * 3", dtypes=["floats"], inputs={"x": {"shape": "n"}})
    with closing(ProcessBackend(BackendOptions(python="./python"))) as dying:
        code, text = gate("op.yaml", update=True, on=dying)
    assert code is Exit.NOT_DONE and "can't even add two arrays" in text and not FILE.exists()
    assert len((tmp_path / "deaths").read_text()) <= 8


@pytest.mark.nightly
def test_a_kernel_that_crashes_on_every_case_is_recorded_from_a_few(gate, write_op, tmp_path):
    write_op("x", op="fine", **FIXED)
    write_op("x", "open('deaths', 'a', 1).write('\\n') and os._exit(9)", imports=["os"], inputs={"x": {"shape": "n"}})
    with closing(ProcessBackend(BackendOptions())) as backend:
        assert gate("fine.yaml", "op.yaml", update=True, on=backend)[0] is Exit.OK
    assert "crash: [all]" in FILE.read_text() and len((tmp_path / "deaths").read_text()) <= 10


def test_whatever_was_named_must_be_recorded(gate, write_op):
    for name in "ab":
        write_op("x * 3", op=name, dtypes=["f16", "f32"], **FIXED)
    gate("a.yaml", "b.yaml", update=True, dtypes=("float32",))
    both = ("float16", "float32")
    for asked, mending in [({"dtypes": both}, "float16 --mode jit"), ({"modes": ("jit", "vmap")}, "--mode vmap")]:
        code, text = gate(**asked)
        assert code is Exit.NOT_DONE and f"{mending} --file gate.yaml --update" in text
    gate("a", update=True, dtypes=("float16",))
    assert gate(dtypes=both)[0] is Exit.OK
    code, text = gate("a", "b", dtypes=both)
    assert code is Exit.NOT_DONE and "it is not recorded: b float16 jit" in text


def test_a_target_that_compares_no_element_is_not_ok(gate, write_op):
    write_op("x", op="fine", **FIXED)
    write_op("x", op="empty", inputs={"x": {"shape": "0"}})
    assert gate("fine.yaml", "empty.yaml", update=True)[0] is Exit.OK
    code, text = gate()
    assert code is Exit.OK and text.splitlines()[:2] == ["nothing compared", "ok"]
    assert gate("fine", "empty")[0] is Exit.NOT_DONE
    write_op("x", op="fine", output={"undefined": "np.arange(8) > 0"}, **FIXED)
    code, text = gate()
    assert code is Exit.NOT_DONE and "it compares less than half of the elements that it did: fine" in text


def test_a_shard_with_no_targets_says_so(gate, write_op):
    write_op("x", **FIXED)
    gate("op.yaml", update=True)
    code, text = gate(shard=(2, 2))
    assert code is Exit.OK and "This shard had no work" in text and "Green" not in text


def test_a_change_to_the_code_that_prepares_inputs_is_exit_3(gate, write, write_op):
    write("ours.py", "def spread(x): return x * 2")
    write_op("x", imports=["ours"], inputs={"x": {"shape": "8", "min": 1, "max": 2, "prepare": "ours.spread(x)"}})
    gate("op.yaml", update=True)
    assert gate()[0] is Exit.OK
    write("ours.py", "def spread(x): return x * 0")
    code, text = gate()
    assert code is Exit.NOT_DONE and "the code that prepares its inputs has changed" in text


MODULES = {
    "ours.py": '''
        """Our module."""
        import numpy as np
        from numpy import sqrt as root
        from parts import scale
        from parts.limits import *
        TABLE = {"shift": 1}
        TABLE["power"] = 2
        def _shifted(x): return x + TABLE["shift"]
        def spread(x):
            """Spreads the values."""
            import parts.late as late
            return root(_shifted(x)) * scale.FACTOR + late.OFFSET  # wide
        def kernel(x): return x * 3
    ''',
    "parts/__init__.py": "",
    "parts/scale.py": "from .base import UNIT\nFACTOR = 4 * UNIT\nOTHER = 5",
    "parts/base.py": "UNIT = 6",
    "parts/late.py": "OFFSET = 7",
    "parts/limits.py": "MOST = 8",
}


@pytest.mark.parametrize(
    ("old", "new", "is_covered"),
    [
        *((old, new, True) for old, new in [("x + T", "x - T"), ("] = 2", "] = 3"), ("sqrt as", "cbrt as")]),
        *((f"= {number}", "= 0", True) for number in (4, 6, 7, 8)),
        *((old, "9", False) for old in ("x * 3", "Spreads", "wide", "Our module", "5")),
    ],
)
def test_the_digest_covers_the_code_that_inputs_depend_on_and_not_the_kernel_beside_it(write, op, old, new, is_covered):
    found = []
    for change in [(old, old), (old, new)]:
        for name, text in MODULES.items():
            write(name, text.replace(*change))
        entry = {"min": 0, "max": "ours.MOST", "prepare": "ours.spread(x)"}
        found.append(digests.of_imports(op("x * 3", "ours.kernel(x)", imports=["ours"], inputs={"x": entry})))
    assert (found[0] != found[1]) is is_covered


@pytest.mark.nightly
def test_a_case_that_is_now_only_explained_is_a_finding_with_a_repro(cli, write, write_op):
    write("difftest.toml", '[backends.ampere]\njobs = 1\nnumerics = {matmul_inputs = "TF32"}')
    inputs = {"a": {"shape": "m 32", "min": 1, "max": 2}, "b": {"shape": "32 4", "min": 1, "max": 2}}

    def gate(kernel, *words):
        write_op("a @ b", kernel, inputs=inputs, dims={"m": {"max": 20}})
        return cli("gate", "op.yaml", "--file", FILE, "--backend", "ampere", *words)

    assert gate("jnp.matmul(a, b, precision='highest')", "--update").code == 0
    red = gate("lax.reduce_precision(a, 8, 10) @ lax.reduce_precision(b, 8, 10)")
    (finding,) = red.findings
    assert (red.code, finding["shrinking"]) == (1, "minimal") and "only explained" in finding["note"]
    assert run_without_difftest(red.folder / finding["repro"])[0] == cli("replay", red.folder, finding["id"]).code == 1
    assert gate("jnp.matmul(a, b, precision='highest')").code == cli("replay", red.folder, finding["id"]).code == 0
