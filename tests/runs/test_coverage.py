"""Every element ends in one of four ways, and a run is not green where too little was compared or judged."""

import json
from xml.etree import ElementTree

import jax.numpy as jnp
import numpy as np
import pytest

import difftest
from difftest.commands.compare import comparison, differences
from difftest.commands.report.conformance import Cell
from difftest.commands.run.job import campaign_of
from difftest.commands.run.options import RunOptions
from difftest.commands.sweep import job as sweep
from difftest.commands.sweep.options import SweepOptions
from difftest.engine import execution
from difftest.engine.pool import InlinePool
from difftest.engine.selection import baseline_at
from difftest.errors import Exit
from difftest.report import overview
from difftest.report.findings import FindingsReport
from difftest.runs.results import Results
from difftest.spec.loader import Selection

# Rounding the product moves the angle by many turns, so any value from -1 to 1 is within the bound.
SINE, COSINE = "np.sin(x * 1.1)", "jnp.cos(x * 1.1)"
HUGE = {"inputs": {"x": {"shape": "50", "min": 1e10, "max": 1e12}}}
PLENTY = {"inputs": {"x": {"shape": "500", "min": 1, "max": 2}}}
UNSUPPORTED = "(_ for _ in ()).throw(NotImplementedError('no rule'))"


@pytest.fixture
def run(backend, tmp_path):
    def run(*specs, as_catalog=False, save=False, **request):
        names = () if as_catalog else tuple(spec.op for spec in specs)
        options = RunOptions(**{"targets": names, "seed": 1, "programs": 1, "draws": 8} | request)
        job = campaign_of(Selection(list(specs), frozenset(names)), baseline_at(None), options)
        report, unsaved = execution.in_memory(job, InlinePool(backend))
        if save:
            unsaved.save(tmp_path)
            report.read(tmp_path).write(tmp_path)
        return report.results

    return run


def test_a_named_op_that_is_mostly_unjudged_is_exit_3_and_every_report_says_where(run, op, tmp_path):
    results = run(op("x", op="fine", **PLENTY), op(SINE, COSINE, op="blind", **HUGE), save=True)
    data = json.loads((tmp_path / "results.json").read_text())
    fine, blind = data["ops"]
    assert (data["exit_code"], data["findings"], list(data["unchecked"])) == (3, [], ["blind"])
    assert (fine["passed"], fine["unjudged"], fine["unjudged_where"]) == (fine["elements"], 0, {})
    assert blind["elements"] / 2 < blind["unjudged"] == data["totals"]["unjudged"]
    low, high = map(float, blind["unjudged_where"]["x"].split(" <= x <= "))
    assert 9e9 <= low < high <= 1.1e12

    line = f"{blind['unjudged']} of {blind['elements']} elements, for "
    assert f"Unjudged: blind float32 jit: {line}" in "\n".join(FindingsReport(results).notes())
    assert FindingsReport(results).faults()[0].startswith("blind: too little could be judged")
    for name in ("summary.md", "report.html", "junit.xml"):
        text = (tmp_path / name).read_text()
        assert line in text and "informative" not in text
    assert ElementTree.parse(tmp_path / "junit.xml").find(".//*[@classname='blind']/skipped") is not None
    assert Cell(results.by_op["blind"]).state == "not checked"


def test_the_four_outcomes_add_up_to_what_was_compared(run, op):
    kernel = "jnp.where(x > 5, 0, x * 0.5)"
    totals = run(
        op("x * 0.5", kernel, inputs={"x": {"shape": "99"}}), op(SINE, COSINE, op="b", **HUGE), draws=32
    ).totals
    counts = [totals.passed, totals.explained.total(), totals.unjudged, totals.failed]
    assert all(counts) and sum(counts) == totals.elements


def test_in_the_catalog_only_the_run_as_a_whole_must_be_checked(run, op):
    fine, blind = op("x", op="fine", **PLENTY), op(SINE, COSINE, op="blind", **HUGE)
    young = op("x", UNSUPPORTED, op="young", **PLENTY)
    listed = run(fine, blind, young, as_catalog=True)
    assert listed.exit_code is Exit.OK
    assert [row[-1] for row in overview.by_op(FindingsReport(listed))[0].rows] == [
        "ok",
        "mostly unjudged",
        "unsupported",
    ]
    for alone, words in [(blind, "too little could be judged"), (young, "unsupported: NotImplementedError: no rule")]:
        results = run(alone, as_catalog=True)
        assert results.exit_code is Exit.NOT_DONE and words in FindingsReport(results).faults()[0]


@pytest.mark.parametrize(
    ("kernel", "asked", "words"),
    [
        ("x", {"dtypes": ("float32", "int8")}, "nothing was compared in int8: none of the ops can be run in it"),
        ("x", {"dtypes": ("int32",), "modes": ("jit", "grad")}, "nothing was compared in grad: the mode doesn't apply"),
        (f"x if x.dtype == 'int32' else {UNSUPPORTED}", {"dtypes": ("int32", "float32")}, "in float32: unsupported"),
        ("x", {"dtypes": ("float16", "bfloat16", "float32", "float64")}, None),
    ],
    ids=["a dtype that no op has", "a mode that doesn't apply", "an unsupported dtype", "a group"],
)
def test_each_dtype_and_mode_that_was_named_must_compare_something(run, op, kernel, asked, words):
    results = run(op("x", kernel, dtypes=["float32", "int32"], **PLENTY), draws=1, **asked)
    assert results.exit_code is (Exit.NOT_DONE if words else Exit.OK)
    assert [words in line for line in FindingsReport(results).faults()] == ([True] if words else [])


def test_a_named_dtype_that_is_mostly_unjudged_is_exit_3_though_the_op_is_not(run, op):
    spec = op(SINE, f"{COSINE} if x.dtype == 'float32' else jnp.sin(x * 1.1)", dtypes=["f32", "f64"], **HUGE)
    assert run(spec).exit_code is Exit.OK
    named = run(spec, dtypes=("float32", "float64"))
    assert (
        named.exit_code is Exit.NOT_DONE
        and "too little could be judged in float32" in FindingsReport(named).faults()[0]
    )


def test_a_named_op_that_the_budget_did_not_reach_is_exit_3(op, backend):
    specs = [op("x", op=name, **PLENTY) for name in ("first", "second")]
    for named, code in [(frozenset(), Exit.OK), (frozenset(["first", "second"]), Exit.NOT_DONE)]:
        options = SweepOptions(targets=["*"], modes=["jit"], programs=1, draws=1, budget=600)
        job = sweep.campaign_of(Selection(specs, named), baseline_at(None), options)
        started, first, _, ended = execution.in_memory(job, InlinePool(backend))[1].events
        assert Results([started, first, ended]).exit_code is code


def test_an_integer_result_of_floats_counts_as_checked_and_a_result_that_is_always_nan_does_not(run, op):
    assert run(op("np.argmax(x)", **PLENTY)).exit_code is Exit.OK
    assert run(op("np.sqrt(-x).sum()", **PLENTY)).exit_code is Exit.NOT_DONE


def test_compare_names_a_target_that_can_no_longer_be_judged(run, op):
    found = comparison.compare(run(op("np.sin(x)", **HUGE)), run(op(SINE, COSINE, **HUGE)))
    assert "No longer judged:" in differences.lines(found)
    assert "x" in differences.to_json(found)["no_longer_judged"][0]["unjudged_where"]


@pytest.mark.parametrize("before", [UNSUPPORTED, "x.reshape(3)"], ids=["unsupported", "an error"])
def test_compare_says_that_wrong_values_in_place_of_none_broke(run, op, before):
    found = comparison.compare(run(op("x", before, **PLENTY), draws=1), run(op("x", "x * 0", **PLENTY), draws=1))
    assert [finding.kind for finding in found.broke] == ["mismatch"]


def test_check_raises_if_most_is_unjudged_and_else_counts_it():
    def check(least):
        def candidate(x):
            return jnp.where(x > 1e9, jnp.cos(x * 1.1), jnp.sin(x * 1.1))

        inputs = {"x": np.array([*[least] * 9, *np.linspace(1e10, 1e11, 8)], np.float32)}
        return difftest.check(lambda x: np.sin(x * 1.1), candidate, inputs, seed=1)

    result = check(1)
    assert result.passed + result.explained + result.unjudged == result.elements == 17
    assert result.unjudged and [list(where) for where in result.unjudged_where.values()] == [["x"]]
    with pytest.raises(difftest.JobError, match="too little could be judged"):
        check(2e11)
