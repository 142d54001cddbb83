"""docs/findings.md is what its data gives, each repro gives what is recorded, and the right value is the catalog's."""

import sys

import numpy as np
import pytest

from benchmarks.findings import outcomes, page
from benchmarks.findings.defects import Defect, defects_of, load_topics
from benchmarks.findings.outcomes import Outcome
from benchmarks.findings.standings import History, state_of
from difftest.commands.gate import file as gate_file
from difftest.records import Symptom
from difftest.spec.files import catalog_by_stem
from difftest.spec.loader import select
from tests.guides import ROOT
from tests.helpers import symptoms, verdict_on

TOPICS, RESULTS = load_topics(), outcomes.load()
DEFECTS = defects_of(TOPICS)


def defect(repro="x", right="1", harm="edge", **more):
    return Defect(ops=["add"], cause="", repro=repro, right=right, harm=harm, **more)


def test_the_page_is_what_the_data_gives():
    assert page.PAGE.read_text() == page.render(TOPICS, RESULTS), "Run python -m benchmarks.findings"


def test_each_op_on_the_page_is_in_the_catalog():
    assert {op for defect in DEFECTS for op in defect.ops} - set(catalog_by_stem()) == set()


def test_each_op_that_fails_in_the_projects_gate_is_on_the_page():
    snapshots = gate_file.load(ROOT / "records" / "gate.yaml").snapshots
    failing = {
        op
        for (op, _, _), snapshot in snapshots.items()
        if any(outcome.symptom in set(Symptom) for outcomes in snapshot.outcomes.values() for outcome in outcomes)
    }
    assert failing and failing - {op for defect in DEFECTS for op in defect.ops} == set()


def test_the_readme_counts_the_ops_and_the_defects_that_there_are():
    ops = sum(not stem.startswith("_") for stem in catalog_by_stem())
    assert f"has {ops} ops, and has found [{len(DEFECTS)} defects" in (ROOT / "README.md").read_text()


def test_each_defect_was_wrong_on_some_version_and_run_on_the_newest():
    newest = outcomes.versions_in(RESULTS)[-1]
    for history in (History(defect, RESULTS[defect.repro], newest) for defect in DEFECTS):
        assert history.versions("wrong") and history.state(newest), history.defect.repro


@pytest.mark.nightly
def test_the_repros_are_right_or_wrong_on_the_installed_jax_as_recorded():
    version, measured = outcomes.jax_version(sys.executable), outcomes.measure(sys.executable, DEFECTS)
    changed = [
        each.repro
        for each in DEFECTS
        if state_of(each, measured[each.repro]) != state_of(each, RESULTS[each.repro][version])
    ]
    # A few depend on the CPU, such as on whether it has float16 arithmetic of its own.
    assert len(changed) <= 3, changed


def test_a_crash_among_the_repros_is_blamed_on_its_own_and_spoils_no_other():
    measured = outcomes.measure(sys.executable, [defect(repro) for repro in ["1", "os.abort()", "1 // 0", "f32(2)"]])
    assert [outcome.gives for outcome in measured.values()] == ["1", "crash", "ZeroDivisionError", "2.0"]


@pytest.mark.parametrize(
    ("right", "outcome", "state"),
    [
        ("1", Outcome(gives="1.0000019", dtype="float32"), "right"),
        ("1", Outcome(gives="1.0000021", dtype="float32"), "wrong"),
        ("11", Outcome(gives="11.1875", dtype="bfloat16"), "wrong"),
        ("0.0", Outcome(gives="-0.0", dtype="float32"), "wrong"),
        ("1e-45", Outcome(gives="-1e-45", dtype="float32"), "wrong"),
        ("nan", Outcome(gives="nan", dtype="float16"), "right"),
        ("1000", Outcome(gives="1001", dtype="int32"), "wrong"),
        ("1", Outcome(gives="hang"), "wrong"),
        ("1", Outcome(gives="AttributeError", message="module 'jax.lax' has no attribute 'mulhi'"), "lacking"),
        ("1", Outcome(gives="AttributeError", message="'NoneType' object has no attribute 'shape'"), "wrong"),
    ],
)
def test_a_version_is_right_wrong_or_lacking(right, outcome, state):
    assert state_of(defect(right=right), outcome) == state


def test_a_defect_is_mended_in_the_first_right_version_after_the_last_wrong_one():
    given = {"0.4.30": "1", "0.9.0": "2", "0.10.0": "3", "0.11.0": "1", "0.12.0": "1"}
    by_version = {version: Outcome(gives=value, dtype="int32") for version, value in given.items()}
    mended, live = History(defect(), by_version, "0.12.0"), History(defect(right="3"), by_version, "0.12.0")
    assert (mended.standing, mended.mended_in, live.standing) == ("mended", "0.11.0", "not searched")
    assert [mended.could_be_mended_in(version) for version in ("0.9.1", "0.10.2", "0.11.1")] == [False, True, False]


@pytest.mark.parametrize(
    ("name", "dtype", "inputs", "right", "wrong"),
    [
        ("divide", "float32", {"x": 1e38, "y": 1e38}, 1.0, 0.0),
        ("pow", "int32", {"x": 2, "y": 64}, 0, 1),
        ("pow", "float32", {"x": 1e-38, "y": 0.1}, 0.0001584893, 3.0517573e-05),
        ("pow", "complex64", {"x": 0j, "y": 1 + 1j}, 0j, complex(np.nan, np.nan)),
        ("mod", "float32", {"x": -4, "y": 2}, 0.0, -0.0),
        ("floor_divide", "float32", {"x": -1, "y": -2}, 0.0, -0.0),
        ("lgamma", "float32", {"x": 1}, 0.0, 4.7683716e-07),
        ("digamma", "float32", {"x": 1.45}, -0.011316376, -0.011315823),
        ("log1p", "float64", {"x": -0.41}, -0.5276327420823719, -0.527632742082361),
        ("log1p", "complex64", {"x": -1 + 1e-25j}, -57.564627 + 1.5707964j, complex(-np.inf, 1.5707964)),
        ("cosh", "float64", {"x": 700}, 5.0711602736750225e303, 5.0711602736753014e303),
        ("erfc", "float32", {"x": 8.81}, 1.245799e-35, 1.245803e-35),
        ("sqrt", "complex64", {"x": complex(-1, -0.0)}, -1j, 1j),
        ("sinh", "complex64", {"x": 1e-8 + 0j}, 1e-8 + 0j, 0j),
        ("tanh", "complex64", {"x": 1e-4 + 4.712389j}, 10000 - 1.1924881j, 9995.56 - 1.1919587j),
        ("softplus", "complex64", {"x": 1e-4j}, 0.6931472 + 5e-05j, 0.6931472 + 5.00679e-05j),
        ("expm1", "complex64", {"x": -20 + 1j}, -1 + 1.734401e-09j, -1 + 0j),
        ("rsqrt", "complex64", {"x": -1 + 0j}, -1j, -4.371139e-08 - 1j),
        ("cos", "complex64", {"x": 89j}, 2.2448064e38 + 0j, complex(np.inf, 0)),
        ("sign", "complex64", {"x": 3e38 + 3e38j}, 0.70710677 + 0.70710677j, 0j),
        ("abs", "complex64", {"x": complex(np.nan, np.inf)}, np.array(np.inf, "f4"), np.array(np.nan, "f4")),
        ("angle", "complex64", {"x": 1e-38 + 1e-38j}, np.array(0.7853982, "f4"), np.array(np.nan, "f4")),
    ],
)
def test_the_catalog_passes_the_right_value_and_not_the_wrong_one(name, dtype, inputs, right, wrong):
    (spec,) = select([name]).specs
    assert symptoms(verdict_on(spec, right, dtype, **inputs)) == []
    assert symptoms(verdict_on(spec, wrong, dtype, **inputs))
