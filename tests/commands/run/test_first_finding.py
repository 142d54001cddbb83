"""How a failure reaches the person who is waiting for it."""

import os
from xml.etree import ElementTree

import pytest

from difftest.records import CaseRecord, InputRecord
from difftest.report import case_layout

MODERATE = {"x": {"min": 1, "max": 2}}


@pytest.mark.parametrize("command", ["run", "sweep", "fuzz"])
def test_fail_fast_stops_at_the_first_shrunk_finding(cli, write_op, command):
    specs = [write_op("x", "x * 1.01", op=op, inputs={"x": {"finite": True}}) for op in ("one", "two")]
    run = cli(command, *specs, "--fail-fast", "--jobs", 1, "--seed", 1, "--dtype", "f32")
    assert (run.code, run.results["totals"]["programs"] <= 2, run.stderr) == (1, True, "")
    # The failing program may have a second symptom, which is filed as it is.
    assert [finding["shrinking"] for finding in run.findings].count("minimal") == 1


def test_fail_fast_goes_on_past_a_known_finding(cli, write, write_op):
    write("known.yaml", "entries:\n- {op: op, dtype: float32, symptom: inaccurate}\n")
    run = cli(
        "run", write_op("x", "x * 1.01", inputs=MODERATE), "--fail-fast", "--programs", 3, "--baseline", "known.yaml"
    )
    assert (run.code, run.results["totals"]["programs"]) == (0, 3)


def test_a_matrix_is_shown_as_rows_with_the_wrong_element_marked(cli, write_op):
    inputs = {"x": {"shape": "2 2", "min": 1, "max": 2}, "y": {"shape": "2", "min": 1, "max": 2}}
    run = cli("run", write_op("x.T + y", "(x.T + y).at[1, 0].set(7)", inputs=inputs), "--programs", 1, "--jobs", 1)
    assert (
        """
  x = [[1.0, 1.0],
       [1.0, 1.0]]
  y = [1.0, 1.0]
  expected = [[  2.0,   2.0],
              [>2.0<,   2.0]]
  got      = [[  2.0,   2.0],
              [>7.0<,   2.0]]
  at [1, 0]  expected 2.0  got 7.0"""
        in run.stdout
    )


def test_a_large_input_is_summed_up_and_a_broadcast_one_is_marked_where_it_was_read():
    large = InputRecord(dtype="float32", shape=(8, 8), values=[0.0] * 63 + ["nan"])
    column = InputRecord(dtype="int32", shape=(2, 1), values=[3, 4])
    assert case_layout.inputs(CaseRecord(attrs={"axis": 1}, dims={}, inputs={"x": large, "y": column}), (1, 5)) == [
        "x = float32[8, 8] of zeros but for nan at [7, 7]",
        "y = [[  3],",
        "     [>4<]]",
        "axis = 1",
    ]


def test_many_findings_open_with_their_few_causes(cli, write_op):
    keys = {"inputs": MODERATE, "dtypes": ["float32", "float64"]}
    write_op("np.cos(x)", "jnp.sin(x)", op="alone", **keys)
    write_op("np.cos(x) + x", "jnp.sin(x) + x", op="within", **keys)
    write_op("x + 1", "x * x + 1", op="apart", **keys)
    run = cli("run", ".", "--programs", 1, "--draws", 2, "--jobs", 1)
    causes = ["   4  the primitive sin, in alone, within: inaccurate", "   2  apart: inaccurate"]
    assert run.stdout.splitlines()[1:4] == [
        "6 findings, by 2 likely causes:",
        *sorted(causes, key=run.stdout.index),
    ]
    for text in (run.stdout, (run.folder / "summary.md").read_text()):
        assert all(line in text for line in causes)
        assert text.count("  expected ") - text.count("worst seen") == text.count("Likely of the same cause:") == 2
        assert all(finding["id"] in text for finding in run.findings)
    failures = [failure.text for failure in ElementTree.parse(run.folder / "junit.xml").iter("failure")]
    assert sum("of 2, with 4 findings: the primitive sin" in text for text in failures) == 4


def test_a_jobs_summary_has_no_link_that_would_lead_nowhere(cli, write_op):
    job = {"GITHUB_SERVER_URL": "https://x.invalid", "GITHUB_REPOSITORY": "a/b", "GITHUB_RUN_ID": "7"}
    run = cli("run", write_op("x", "x * 2", inputs=MODERATE), "--programs", 1, "--fail-fast", env=os.environ | job)
    summary = (run.folder / "summary.md").read_text()
    assert summary.count("](") == 1 and "](<https://x.invalid/a/b/actions/runs/7#artifacts>)" in summary


@pytest.mark.parametrize(("typed", "offered"), [("run softma", "plain,softmax"), ("show ./my", "file,./my")])
def test_the_shell_completes_ops_and_else_paths(typed, offered):
    from click.shell_completion import BashComplete

    from difftest.cli import main

    *words, start = typed.split()
    shell = BashComplete(main, {}, "difftest", "_DIFFTEST_COMPLETE")
    assert list(map(shell.format_completion, shell.get_completions(words, start))) == [offered]


@pytest.mark.parametrize("name", ["results.json", "journal.jsonl"])
def test_a_folder_that_is_no_runs_is_refused_with_no_advice_to_resume(cli, write, name):
    taken = write(f"mine/{name}", "{}\n")
    run = cli("sweep", "exp", "--out", "mine")
    assert (run.code, taken.read_text()) == (2, "{}\n") and f"holds {name}" in run.stderr and "resume" not in run.text
