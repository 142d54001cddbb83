"""`difftest run` on ops that work in blocks: what it finds, how soon it says so, and what it claims."""

import io
import shlex
import time
from pathlib import Path

import pytest

from difftest.report import heartbeat

FLASH = Path(__file__).parents[3] / "benchmarks" / "kernels"
ROWS = {"inputs": {"x": {"shape": "t 8", "min": 1, "max": 9}}, "dims": {"t": {"min": 256, "max": 1024}}}
ROW = "jnp.arange(t)[:, None]"


def rows_op(write_op, jax):
    return write_op("2 * x", jax, dtypes=["float32"], **ROWS)


@pytest.mark.nightly
def test_a_ragged_last_block_is_shown_at_once_and_then_mapped(cli, write_op):
    done = cli("run", rows_op(write_op, f"jnp.where({ROW} < t // 128 * 128, 2 * x, 0)"), "--seed", 1)
    (finding,) = done.findings
    assert done.code == 1 and "Found: op float32" in done.stderr
    assert finding["wrong"] == {"elements": 8, "of": 257 * 8, "axes": [[256, 257], None]}
    assert "t is not a multiple of 128" in done.stdout and "index 256 of axis 0 (the last)" in done.stdout
    again = cli(*shlex.split(done.results["repeat"])[1:])
    assert again.results["totals"] == done.results["totals"]


@pytest.mark.nightly
def test_a_least_size_is_claimed_only_if_larger_sizes_fail_too(cli, write_op):
    done = cli("run", rows_op(write_op, f"jnp.where({ROW} < 300, 2 * x, 0)"), "--seed", 1)
    assert "t >= 301" in done.stdout and "multiple" not in done.stdout


@pytest.mark.nightly
def test_a_budget_ends_a_run_and_the_repeat_line_pins_what_was_reached(cli, write_op):
    slow = write_op("(time.sleep(0.3), 2 * x)[1]", "2 * x", dtypes=["float32"], imports=["time"], **ROWS)
    first = cli("run", slow, "--seed", 1, "--budget", "15s")
    assert first.code == 0 and 0 < first.results["totals"]["programs"] < 16
    again = cli(*shlex.split(first.results["repeat"])[1:])
    assert again.results["totals"] == first.results["totals"]


def test_a_log_that_is_no_terminal_gets_a_line_now_and_then(monkeypatch):
    monkeypatch.setattr("sys.stderr", log := io.StringIO())
    monkeypatch.setattr(heartbeat, "_SECONDS_TO_THE_FIRST", 0.01)
    with heartbeat.beating():
        heartbeat.set_status("3 of 9 tasks")
        while "tasks" not in log.getvalue():
            time.sleep(0.01)
    assert log.getvalue().startswith("Still running after ")


@pytest.mark.nightly
@pytest.mark.parametrize("spec", sorted(FLASH.glob("planted/*.yaml")), ids=lambda path: path.stem)
def test_a_bug_in_flash_attention_is_found_with_the_default_options(cli, spec):
    done = cli("run", spec, "--seed", 1)
    assert done.code == 1
    if rows := {"last_block": [256, 257], "zeroed_tail": [241, 257]}.get(spec.stem):
        assert done.findings[0]["wrong"]["axes"][1] == rows


@pytest.mark.nightly
def test_sound_flash_attention_is_quiet(cli):
    assert cli("run", *FLASH.glob("sound/*.yaml"), "--seed", 1).code == 0
