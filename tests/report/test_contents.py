"""What goes into the pages, without a browser."""

import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

from difftest.expectations.baseline import reader, witnesses
from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.records import Limits
from difftest.report import entries
from difftest.report.findings import FindingsReport
from difftest.report.html import cards, links, recorded, values
from difftest.report.html import run as run_page
from difftest.spec.loader import load
from difftest.triage import pictures
from difftest.triage.shrink.search import Search
from tests.helpers import case_of


def test_report_makes_the_same_files_from_a_moved_folder_without_jax(folder, tmp_path):
    names = ["report.html", "summary.md", "junit.xml", "results.json"]
    shutil.copytree(folder, tmp_path / "moved", ignore=shutil.ignore_patterns(*names))
    launch = "import sys; sys.modules['jax'] = None; from difftest.cli import main; main()"
    run = subprocess.run([sys.executable, "-c", launch, "report", tmp_path / "moved"], capture_output=True, text=True)
    assert (run.returncode, "Traceback" in run.stderr) == (1, False)
    assert all((tmp_path / "moved" / name).read_bytes() == (folder / name).read_bytes() for name in names)


def test_the_entry_shown_accepts_its_finding(folder, results, backend, write):
    specs = {spec.op: spec for spec in map(load, (folder.parent / "specs").glob("*.yaml"))}
    for finding in results.new:
        text = entries.text(
            finding, recorded.pictures(folder, finding).failing, finding.worst.excess if finding.worst else 0
        )
        known = reader.load(write("baseline.yaml", f"entries:\n{text}".encode())).entries
        assert known[0].op == finding.op and ("x" in known[0].where) == (finding.op == "expm1")
        if finding.op != "tile":  # Its case is too large for a witness.
            case = witnesses.case_of(specs[finding.op], known[0])
            assert [mismatch.entry for mismatch in Checker(case.program, known).check(case, backend).mismatches] == [0]


def test_the_curve_is_over_its_bound_where_the_values_are_wrong(folder, results):
    (finding,) = (finding for finding in results.new if finding.op == "expm1")
    (curve,) = recorded.pictures(folder, finding).pictures
    x, errors, bounds = (np.array(curve[name]) for name in ("x", "errors", "bounds"))
    wrong = np.array([mark == "1" for mark in curve["wrong"]])
    assert x.min() >= 1e-8 and x.max() <= 10 and wrong[x < 1e-6].all() and not wrong[x > 0.1].any()
    assert (errors >= bounds)[wrong].all() and (errors <= bounds)[~wrong].all()


@pytest.mark.parametrize(("dims", "limits"), [({"s": {"rank": [0, 2], "max": 6}}, {}), ({}, {"max_elements": 40})])
def test_a_curve_keeps_to_the_sizes_that_are_allowed(op, backend, dims, limits):
    spec = op("x", "jnp.where(x > 1, 0, x)", inputs={"x": {"shape": "*s", "finite": True}}, dims=dims)
    case = case_of(spec, {"x": 2.0}, "float32")
    evidence = Checker(case.program).check(case, backend).mismatches[0].evidence
    stream = Stream(spec, "float32", "jit", 1, Limits(**limits))
    (content,) = pictures.take("id", lambda: case, Search(case, evidence, backend), {}, stream).values()
    (curve,) = json.loads(content)["pictures"]
    assert 30 <= len(curve["x"]) <= 40 and 2 in curve["x"] and min(curve["x"]) < 0
    assert curve["wrong"] == "".join(str(int(x > 1)) for x in curve["x"])


def test_one_wrong_element_shows_in_the_map_of_a_large_array():
    mask = np.zeros((1, 100_001), bool)
    mask[0, -1] = True
    picture = pictures._map(mask, is_batched=False)
    (row,) = picture["rows"]
    assert row.lstrip("0") == "1" and len(row) <= 160 and picture["extent"] == [[0, 0], [100_000, 100_000]]


@pytest.mark.parametrize(
    ("dtype", "got", "row"),
    [
        ("float32", 0.1, ("0x1.99999ap-4", "0x3dcccccd")),
        ("bfloat16", -0.0, ("-0x0p+0", "0x8000")),
        ("float16", 0.1234567, ("0x1.f9adbcp-4", "0x3dfcd6de")),  # Only a wider output spells it so.
        ("float64", "-inf", ("", "0xfff0000000000000")),
    ],
)
def test_a_value_is_shown_in_hex_and_as_bits(results, dtype, got, row):
    finding = next(finding for finding in results.new if finding.op == "expm1")
    element = finding.element.model_copy(update={"expected": 1.0, "got": got})
    shown = values.table(finding.model_copy(update={"dtype": dtype, "element": element}), None)[-1]
    assert (shown.hex, shown.bits) == row


def test_only_web_and_relative_addresses_become_links():
    good = ["https://x.invalid/a?b=c:d", "HTTP://x.invalid", "docs/a.md#b:c", "../a"]
    bad = ["javascript:alert(1)", "java\tscript:a", " javascript:a", "data:text/html,a", "//host/a", "\\\\host", "a b"]
    assert [text for text in good + bad if links.href(text)] == good


def test_damaged_pictures_and_files_outside_the_folder_are_left_out(results, tmp_path, write):
    finding = results.new[0]
    for content in ("{", "[]", json.dumps({"format": 2, "pictures": [{}]})):
        write(f"run/repro/.pictures/{finding.id}.json", content)
        assert recorded.pictures(tmp_path / "run", finding).pictures == []
    write("outside.txt", "text")
    assert recorded.text(tmp_path / "run", "../outside.txt") is None


def test_findings_that_the_page_has_no_room_for_keep_their_text(folder, results, monkeypatch):
    monkeypatch.setattr(cards, "_ROOM", 1200 * len(results.findings) + 1)
    text = run_page.render(FindingsReport(results), folder)
    assert text.count("Shown in brief") == len(results.findings) - 1
    assert all(f'href="{finding.repro}"' in text for finding in results.findings)


def test_a_bug_report_has_the_versions_the_numbers_and_a_script_that_fails(folder, results, tmp_path):
    finding = next(finding for finding in results.new if finding.op == "expm1")
    report = (folder / "repro" / f"{finding.id}.md").read_text()
    assert f"JAX {results.backend.jax}" in report and f"got {finding.element.got}" in report
    (tmp_path / "pasted.py").write_text(report.partition("```python\n")[2].partition("```")[0])
    pasted = subprocess.run([sys.executable, tmp_path / "pasted.py"], capture_output=True, text=True)
    assert (pasted.returncode, pasted.stdout.split()[0]) == (1, "expected")
    assert f"repro/{finding.id}.md" in (folder / "report.html").read_text()
