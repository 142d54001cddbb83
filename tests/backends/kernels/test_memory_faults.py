import os
import shutil
from contextlib import closing
from pathlib import Path

import jax
import numpy as np
import pytest
from jax.experimental import pallas as pl

import difftest
from benchmarks.speed.ours import on_one_core
from difftest.backends.process import ProcessBackend
from difftest.backends.standalone import memory_faults
from difftest.backends.standalone.jax_internals.pallas import interpreted_on_cpu
from difftest.program.source import library_imports
from difftest.records import BackendOptions, MemoryChecks
from tests.helpers import run_without_difftest, units_of

PLANTED = Path(__file__).with_name("planted.py")
FOLDER = str(PLANTED.parent)
ALL_CHECKS = ("out of bounds", "races", "unwritten memory")
FAULTS = {
    "block_out_of_bounds": ("a read out of bounds, in the kernel add_one", "[24:32] of the input of x_ref"),
    "slice_out_of_bounds": ("a read out of bounds, in the kernel slide", "# the read out of bounds"),
    "unwritten_scratch": ("a read of memory that nothing wrote, in the kernel accumulate", "# the read of what"),
    "skipped_write": ("an output that nothing wrote, in the kernel skip", "At the step [1] of the grid"),
    "short_grid": ("an output that nothing wrote, in the kernel add_one", "within [16:20]"),
    "shared_output": ("a race, in the kernel add_one", "Another core"),
    "copy_in_flight": ("a race, in the kernel fetch", "a copy in flight"),
}


def ragged(size=20):
    return {"x": {"shape": str(size), "min": -100, "max": 100}}


@pytest.fixture
def outcome(op, backend):
    """Runs one program, and returns its failures' messages and what was checked of its memory."""

    def outcome(jax_side, numpy="x + 1", mode="jit", draws=3, **keys):
        spec = op(numpy, jax_side, imports=["planted"], import_from=[FOLDER], **{"inputs": ragged()} | keys)
        _, done = units_of(spec, backend, programs=1, draws=draws, modes=[mode])
        assert all(unit.cases for unit in done)
        messages = [failures.worst.message or failures.cause for unit in done for failures in unit.failures]
        return messages, MemoryChecks.joined(unit.memory for unit in done)

    return outcome


@pytest.mark.parametrize("kernel", FAULTS)
def test_a_planted_fault_is_named_and_its_sound_twin_is_quiet(outcome, kernel):
    (message,), _ = outcome(f"planted.{kernel}(x, True)")
    fault, detail = FAULTS[kernel]
    assert message.startswith(f"Memory fault: {fault}\n")
    file, line = message.rpartition("It is at ")[2].rstrip(".").split(":")
    assert Path(file).name == "planted.py" and detail in message + PLANTED.read_text().splitlines()[int(line) - 1]
    assert outcome(f"planted.{kernel}(x, False)") == ([], MemoryChecks(cases=1, checks=ALL_CHECKS))


@pytest.mark.parametrize("kernel", ["discarded_read", "output_as_scratch", "in_place"])
def test_what_is_harmless_is_no_fault(outcome, kernel):
    assert outcome(f"planted.{kernel}(x)", inputs=ragged(24)) == ([], MemoryChecks(cases=1, checks=ALL_CHECKS))


def test_an_output_that_the_op_leaves_open_may_be_unwritten(outcome):
    messages, memory = outcome("planted.short_grid(x, True)", output={"undefined": "np.arange(20) >= 16"})
    assert not messages and memory.checks == ("out of bounds", "races")


def test_a_kernel_for_a_gpu_runs_and_its_memory_is_not_checked(outcome):
    messages, memory = outcome("planted.for_a_gpu(x)")
    assert not messages and not memory.cases and "a kernel for a GPU" in memory.unchecked[0]


def test_each_case_is_checked_where_integers_steer_the_addresses(outcome):
    inputs = {"x": {"shape": "4 8"}, "row": {"shape": "1", "dtype": "int32", "min": 0, "max": 3}}
    messages, memory = outcome("planted.row_of(x, row)", "x[row[0]] + 1", draws=12, inputs=inputs)
    assert not messages and 1 < memory.cases <= 4
    inputs["row"]["max"] = 4
    (message,), _ = outcome("planted.row_of(x, row)", "x[min(row[0], 3)] + 1", draws=24, inputs=inputs)
    assert "[4, 0:8] of the input" in message


@pytest.mark.nightly
@pytest.mark.parametrize(
    ("jax_side", "mode"),
    [
        ("planted.shared_output(x, True)", "vmap"),
        ("planted.short_grid(x, True)", "eager"),
        ("lax.map(lambda row: planted.short_grid(row, True), x[None])[0]", "jit"),
    ],
)
def test_a_fault_is_found_in_each_mode_and_within_a_loop(outcome, jax_side, mode):
    (message,), _ = outcome(jax_side, mode=mode)
    assert message.startswith("Memory fault")


def test_a_case_that_would_take_too_long_is_given_up(monkeypatch):
    def add_one(x):
        block = pl.BlockSpec((8,), lambda i: (i,))
        call = pl.pallas_call(
            lambda x, out: out.__setitem__(..., x[...] + 1), x, grid=3, in_specs=[block], out_specs=block
        )
        return call(x)

    monkeypatch.setattr(memory_faults, "MOST_ACCESSES", 10)
    result = difftest.check(lambda x: x + 1, add_one, ragged(), programs=1, draws=2)
    assert result.passed == 40 and "Memory was not checked in add_one: a case makes too many" in str(result)


def test_a_fault_in_a_backward_pass_is_found(outcome):
    (message,), memory = outcome("planted.faulty_backward(x)", mode="grad")
    assert message.startswith("Memory fault: a read out of bounds") and not memory.unchecked


def test_a_kernel_is_interpreted_only_where_there_is_no_accelerator():
    def copy(x):
        return pl.pallas_call(lambda x_ref, out_ref: out_ref.__setitem__(..., x_ref[...]), x)(x)

    with interpreted_on_cpu():
        traced = jax.jit(copy).trace(np.ones((8, 128), "float32"))
        texts = [traced.lower(lowering_platforms=(platform,)).as_text() for platform in ("cpu", "tpu")]
    assert ["custom_call" in text for text in texts] == [False, True]


@pytest.mark.nightly
def test_a_backend_of_another_kind_runs_a_kernel_and_says_that_memory_was_not_checked(op):
    spec = op("x + 1", "planted.short_grid(x, False)", imports=["planted"], import_from=[FOLDER], inputs=ragged())
    with closing(ProcessBackend(BackendOptions(kind="interpreter"))) as other:
        _, (unit,) = units_of(spec, other, programs=1, draws=1)
    assert unit.passed == 20 and not unit.memory.cases and unit.memory.unchecked


def test_an_expression_may_call_pallas_with_no_import(op):
    assert library_imports("pl.pallas_call(kernel, x)(x)") == ["from jax.experimental import pallas as pl"]
    call = "jax.experimental.pallas.pallas_call(lambda x, out: out.__setitem__(..., x[...] + 1), x)"
    with closing(ProcessBackend(BackendOptions())) as fresh:
        _, (unit,) = units_of(op("x + 1", f"{call}(x)", inputs=ragged()), fresh, programs=1, draws=2)
    assert unit.passed == 40 and unit.memory.checks == ALL_CHECKS


def test_check_interprets_a_kernel_and_leaves_jax_as_it_was():
    def copy(x, past=0):
        def kernel(x_ref, out_ref):
            out_ref[...] = x_ref[pl.ds(pl.program_id(0) + past, x.size)]

        return pl.pallas_call(kernel, jax.ShapeDtypeStruct(x.shape, x.dtype), grid=(1,))(x)

    assert "Memory was checked" in str(difftest.check(lambda x: x, copy, ragged(), programs=1, draws=2))
    with pytest.raises(difftest.FindingError, match="Memory fault: a read out of bounds"):
        difftest.check(lambda x: x, lambda x: copy(x, 1), ragged(), programs=1, draws=2)
    with pytest.raises(ValueError, match="Only interpret mode"):
        copy(np.ones(3, "float32"))


@pytest.mark.nightly
def test_a_fault_is_shrunk_reported_and_replayed_and_its_repro_passes_once_it_is_mended(cli, write_op, tmp_path):
    kernels = Path(shutil.copy(PLANTED, tmp_path))
    keys = {"imports": ["planted"], "inputs": ragged("n"), "dims": {"n": {"min": 9, "max": 40}}}
    faulty = write_op("x + 1", "planted.slice_out_of_bounds(x, True)", op="faulty", **keys)
    wrong = write_op("x + 2", "planted.for_a_gpu(x)", op="wrong", **keys | {"inputs": ragged(), "dims": {}})
    run = cli("run", faulty, wrong, "--programs", 1, "--draws", 2, "--seed", 1, "--jobs", 1)
    fault, mismatch = sorted(run.findings, key=lambda finding: finding["op"])
    assert (fault["kind"], fault["case"]["inputs"]["x"]["values"]) == ("error", [0] * 9)
    assert fault["repeats"] == [10, 10] and fault["layer"] is None and fault["blame"] is None
    assert [bool(target["memory"]["checks"]) for target in run.results["ops"]] == [True, False]
    for text in (run.text, *((run.folder / name).read_text() for name in ("summary.md", "report.html"))):
        assert "Memory was checked in faulty: out of bounds" in text and "Memory was not checked in wrong" in text
    assert cli("replay", run.folder, fault["id"]).code == 1
    code, output = run_without_difftest(run.folder / mismatch["repro"])
    assert code == 1 and "expected 2.0 got 1.0" in output
    code, output = run_without_difftest(run.folder / fault["repro"])
    assert code == 1 and "Memory fault: a read out of bounds" in output
    kernels.write_text(kernels.read_text().replace("pl.program_id(0) * faulty", "0"))
    assert run_without_difftest(run.folder / fault["repro"]) == (0, "There is no memory fault.\n")


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="it needs Linux")
def test_a_large_buffer_is_checked_on_one_core(op):
    spec = op("x + 1", "planted.one_large_block(x)", imports=["planted"], import_from=[FOLDER], inputs=ragged(200_001))
    with on_one_core(), closing(ProcessBackend(BackendOptions(timeout=20))) as backend:
        _, (done,) = units_of(spec, backend, programs=1, draws=1)
    assert (done.failures, done.flakes, done.memory.cases) == ((), (), 1)
