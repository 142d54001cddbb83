"""`difftest report` over the runs of several backends."""

import json
import re
import subprocess
import sys

import pytest

from difftest.commands.report.conformance import Cell
from difftest.runs.tally import Tally
from tests.helpers import run_without_difftest


def difftest(home, words):
    return subprocess.run([sys.executable, "-m", "difftest", *words.split()], cwd=home, capture_output=True, text=True)


@pytest.fixture(scope="module")
def home(tmp_path_factory, markup):
    home = tmp_path_factory.mktemp("conformance")
    moderate, square = {"x": {"shape": "100", "min": 1, "max": 2}}, {"x": {"shape": "2 2", "min": 1, "max": 2}}
    specs = {
        markup: (moderate, "-x"),
        "is_nan": ({"x": {"shape": "100"}}, "np.isnan(x + 1)"),
        "spectrum": (square, "np.linalg.eigvalsh(x + x.T)"),
    }
    for number, (op, (inputs, numpy)) in enumerate(specs.items()):
        impl = {"numpy": numpy, "jax": numpy.replace("np.", "jnp.")}
        (home / f"{number}.yaml").write_text(
            json.dumps({"op": op, "dtypes": ["float32"], "inputs": inputs, "impl": impl})
        )
    flags = '["--xla_cpu_enable_fast_math=true", "--xla_cpu_fast_math_honor_nans=false"]'
    (home / "difftest.toml").write_text(f"[backends.fast]\nxla_flags = {flags}\n")
    for name in ("fast", "interpreter"):
        difftest(home, f"run . --seed 1 --programs 1 --draws 4 --jobs 1 --backend {name} --out {name}")
    done = difftest(home, "report fast interpreter --out page")
    assert done.returncode == 1 and "interpreter" in done.stdout, done.stdout + done.stderr
    return home


def test_each_cell_is_right_wrong_or_unsupported(home, markup):
    results = json.loads((home / "page" / "results.json").read_text())
    states = {
        column["name"]: {op: cell["state"] for op, cell in column["ops"].items()} for column in results["backends"]
    }
    assert states == {
        "fast": {markup: "right", "is_nan": "wrong", "spectrum": "right"},
        "interpreter": {markup: "right", "is_nan": "right", "spectrum": "unsupported"},
    }


def test_the_folder_holds_the_repros_that_it_links_to(home):
    summary = (home / "page" / "summary.md").read_text()
    (link,) = re.findall(r"\]\((repro/.*?)\)", summary)
    assert run_without_difftest(home / "page" / link)[0] == 1
    assert "## Unsupported on interpreter" in summary and "<img" not in summary


def test_the_runs_of_one_backend_make_no_page(home):
    done = difftest(home, "report fast fast --out again")
    assert done.returncode == 2 and "different backends" in done.stderr and not (home / "again").exists()


@pytest.mark.parametrize("width", [390, 1280])
def test_the_page_filters_and_opens_a_finding(home, visit, markup, width):
    page = visit(home / "page" / "report.html")
    size = page.viewport_size
    page.set_viewport_size({"width": width, "height": 700})
    rows = page.locator("#conformance tbody tr:visible")
    assert rows.locator("th").all_inner_texts() == [markup, "is_nan", "spectrum"]
    page.select_option("#state", "wrong")
    assert rows.count() == 1
    rows.locator("summary").click()
    assert (home / "page" / rows.get_by_role("link", name="repro").get_attribute("href")).is_file()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.select_option("#state", "")
    page.fill("#search", "spec")
    assert page.inner_text("#count") == "1 op"
    page.fill("#search", "")
    page.locator("#state").press("/")
    page.keyboard.type("exp")  # The finding says "expected".
    assert page.inner_text("#count") == "0 ops" and "search=exp" in page.url
    assert "(XLA)" in page.text_content("#conformance thead")
    page.click("#theme")
    page.evaluate("localStorage.clear()")
    page.set_viewport_size(size)


@pytest.mark.parametrize("width", [700, 1280])
def test_the_cell_with_the_focus_is_never_behind_the_sticky_header(home, visit, width):
    page = visit(home / "page" / "report.html")
    size = page.viewport_size
    page.set_viewport_size({"width": width, "height": 500})
    row = page.locator("#conformance tbody tr:has(summary)").first
    row.evaluate("row => row.after(...Array.from({length: 60}, () => row.cloneNode(true)))")
    page.locator("#conformance summary").last.focus()
    for _ in range(40):
        page.keyboard.press("Shift+Tab")
        header, cell = (page.locator(part).bounding_box() for part in ("#conformance thead", ":focus"))
        assert cell["y"] >= header["y"] + header["height"] - 1
    page.set_viewport_size(size)


def test_a_cell_that_is_not_checked_says_why():
    skipped = Tally(why_skipped=((False, False, 0), "it has no float input"))
    assert Cell({("a", "int32", "grad"): skipped}).why_unchecked == "it has no float input"
    assert Cell().why_unchecked == "no run of this backend reached the op."
