import json
import shutil

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from difftest.commands.compare.cli import compare
from difftest.records import Finding, UnitDone
from difftest.runs import journal
from tests.pages import cells

MODERATE = {"x": {"min": -10, "max": 10}}
QUICK = ["--mode", "jit", "--programs", 2, "--draws", 12, "--jobs", 1]


@pytest.mark.nightly
def test_compare_shows_what_broke_what_was_fixed_and_a_slide_within_the_bound(cli, write_op):
    def run(**kernels):
        for name, kernel in kernels.items():
            write_op("x * 3", kernel, op=name, inputs=MODERATE)
        return cli("run", ".", *QUICK, "--seed", 1).folder

    sound, wrong, slid = "x * 3", "x * 4", "x * np.float32(3 + 100 * 2**-22)"
    before = run(breaks=sound, mended=wrong, slides=sound, stays=sound)
    after = run(breaks=wrong, mended=sound, slides=slid, stays=sound)
    found = json.loads((both := cli("compare", before, after, "--json")).stdout)
    ops = {name: [finding["op"] for finding in found[name]] for name in ("broke", "fixed")}
    assert both.code == 1 and ops == {"broke": ["breaks"], "fixed": ["mended"]}
    assert "stays" not in both.stdout

    alone = cli("run", "slides.yaml", *QUICK, "--seed", 2)
    shown = cli("compare", before, alone.folder)
    assert (alone.code, shown.code) == (0, 0) and "slides float32 jit: from about 0.5 to 256 ULP" in shown.stdout
    assert cli("compare", before, alone.folder, "--fail-on-accuracy").code == 1
    assert cli("compare", before, before, "--fail-on-accuracy").code == 0


def test_compare_shows_what_broke_and_both_histograms(visit, folder, tmp_path):
    for name, mended, power in [("a", "tile", 0), ("b", "expm1", 8)]:
        shutil.copytree(folder / "repro", tmp_path / name / "repro")
        with journal.Journal(tmp_path / name) as log:
            for event in journal.read(folder):
                if isinstance(event, UnitDone) and event.op == "sound":
                    event = event.model_copy(update={"accuracy": {power: 20}})
                if not (isinstance(event, Finding) and event.op == mended):
                    log.append(event)
    path = tmp_path / "pages" / "compare.html"
    assert CliRunner().invoke(compare, [f"{tmp_path}/a", f"{tmp_path}/b", "--html", str(path)]).exit_code == 1
    page = visit(path)
    assert {"tile float32: broke", "expm1 float32: fixed", "sound float32: less accurate"} < set(cells(page))
    link = page.locator(".finding[data-status=broke] a[href$='.py']").get_attribute("href")
    assert link.startswith("../b/") and (path.parent / link).is_file()
    page.get_by_role("link", name="sound float32 jit").click()
    expect(page.locator("#panel .legendtext")).to_have_text(["A", "B"])
