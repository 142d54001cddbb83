"""What the readers of a page come for: its causes, what went unchecked, and plots that agree with the text."""

import json
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect

from difftest.commands.run.report import RunResults
from difftest.report import sentences
from tests.pages import cells

SPECS = {
    "cos_for_sin": {"dtypes": ["float32", "float64", "bfloat16"], "impl": {"numpy": "np.sin(x)", "jax": "jnp.cos(x)"}},
    # `compare` widens the output, which must not change the unit of the plot.
    "compared": {"impl": {"numpy": "x", "jax": "x * 1.002"}, "output": {"compare": "out + 0"}},
    "unsigned": {"inputs": {"x": {}}, "impl": {"numpy": "x * 0", "jax": "jnp.abs(x * 0)"}},
    "steep": {
        "inputs": {"x": {}},
        "impl": {"numpy": "np.sin(x)", "jax": "jnp.where(abs(x) < 1e9, 2, -1) * jnp.sin(x)"},
    },
    "open": {
        "inputs": {"x": {}},
        "impl": {"numpy": "np.sin(x) / 2", "jax": "jnp.where(abs(x) < 1e30, 0.5, -0.5) * jnp.sin(x)"},
    },
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    home = tmp_path_factory.mktemp("reading")
    for op, keys in SPECS.items():
        keys = {"op": op, "dtypes": ["float32"], "inputs": {"x": {"min": 1, "max": 2}}} | keys
        keys["output"] = keys.get("output", {}) | ({"undefined": "x == 0"} if op == "open" else {})
        (home / f"{op}.yaml").write_text(json.dumps(keys))
    (home / "lgamma.yaml").write_text(
        json.dumps({"op": "lgamma", "inputs": {"x": {}}, "dtypes": ["float32"], "impl": {"numpy": "x", "jax": "x"}})
    )
    words = ["run", ".", "--seed", "1", "--programs", "3", "--draws", "16", "--jobs", "1", "--out", "run"]
    done = subprocess.run([sys.executable, "-m", "difftest", *words], cwd=home, capture_output=True, text=True)
    assert done.returncode == 1, done.stdout + done.stderr
    return home / "run"


def opened(visit, run, op):
    finding = next(each for each in RunResults.read(run).findings if each.op == op)
    card = visit(run / "report.html", f"#{finding.id}").locator(f"#{finding.id}")
    expect(card.locator(".curve .point").first).to_be_attached()
    plot = card.locator(".curve .plot")
    return finding, plot, lambda name: plot.evaluate("(plot, name) => plot.data.filter(t => t.name == name)", name)


def test_the_page_counts_causes_as_the_summary_does_and_folds_the_other_dtypes(visit, run):
    page = visit(run / "report.html")
    count = page.locator("#count").inner_text().removeprefix("New: ").rstrip(".")
    assert "likely causes" in count and f"{count}:" in (run / "summary.md").read_text()
    cause = page.locator(".cause:has([data-op=cos_for_sin])")
    expect(cause.locator("> h3")).to_have_text("cos_for_sin: inaccurate (3 findings)")
    expect(cause.locator(".finding:visible")).to_have_count(1)
    cause.get_by_text("Show 2 more of this cause").click()
    expect(cause.locator(".finding:visible")).to_have_count(3)
    assert "StableHLO's interpreter fails in the same way" in cause.text_content()
    assert "difftest replay . cos_for_sin-" in cause.text_content()


def test_a_plots_point_agrees_with_its_card_and_names_its_input_in_full(visit, run):
    finding, plot, traces = opened(visit, run, "compared")
    heights = [y for trace in traces("wrong") for y in trace["y"]]
    assert traces("this case")[0]["y"] == [finding.element.ulps]
    assert finding.element.ulps / 2.1 < min(heights) <= max(heights) < finding.element.ulps * 2.1
    typed = [text.partition(":")[0] for text in traces("wrong")[0]["text"]]
    assert all(float(str(np.float32(text))) == float(text) for text in typed) and max(map(len, typed)) > 7

    def span():
        return plot.evaluate("plot => plot.layout.xaxis.range[1] - plot.layout.xaxis.range[0]")

    before = span()
    plot.press("+")
    assert span() == pytest.approx(before / 2)
    plot.press("0")
    assert span() == pytest.approx(before)


def test_neither_a_wrong_zero_nor_an_unjudged_value_is_drawn_as_right(visit, run):
    *_, traces = opened(visit, run, "unsigned")
    assert max(traces("wrong")[0]["y"]) < min(y for trace in traces("within the bound") for y in trace["y"])
    *_, traces = opened(visit, run, "steep")
    assert traces("unjudged") and all(y < 1e4 for trace in traces("within the bound") for y in trace["y"])


def test_the_worst_is_never_less_than_the_case_and_every_wrong_value_has_a_size(run):
    findings = RunResults.read(run).findings
    assert all(map(sentences.at_worst, findings))
    finding = next(each for each in findings if each.op == "compared")
    worse = finding.model_copy(update={"element": finding.element.model_copy(update={"ulps": 2e6})})
    assert sentences.at_worst(worse).startswith("at worst 2,000,000 ULP off")


def test_a_green_targets_panel_says_and_shows_what_went_unchecked(visit, run):
    panel = visit(run / "report.html", "#op=open&dtype=float32").locator("#panel")
    for words in ("Unjudged: ", "The explained ones are at 0 < |x| <= ", "the op leaves them undefined: "):
        expect(panel).to_contain_text(words)
    expect(panel.locator(".places .ytick")).to_have_text(["x: unjudged", "x: explained", "x: tried"])
    lanes = panel.locator(".places .plot").evaluate("plot => plot.data.map(trace => trace.x.filter(Boolean))")
    assert max(lanes[1]) < 2**-124 and min(lanes[2]) >= 1e30


def test_the_search_knows_aliases_and_dtypes_and_the_filters_survive_a_reload_and_back(visit, run):
    page = visit(run / "report.html")
    page.fill("#search", "gammaln float32")
    page.click("#legend button:has-text('passed')")
    page.click("#theme")
    page.reload()
    page.wait_for_selector("html[data-ready][data-theme=dark]", state="attached")
    assert cells(page) == ["lgamma float32: passed"]
    page.evaluate("localStorage.clear(), location.hash = 'op=open'")
    expect(page.locator("#search")).to_have_value("")
    page.go_back()
    expect(page.locator("#search")).to_have_value("gammaln float32")
    assert cells(page) == ["lgamma float32: passed"]
    page.evaluate("location.hash = 'sin-float32-0000'")
    expect(page.locator("#lost")).to_have_text("This page has nothing for the link #sin-float32-0000.")
