"""One run and one browser, which the tests of the pages share."""

import json
import shutil
import subprocess
import sys

import pytest

from difftest.commands.run.report import RunResults

MARKUP = "</script><img src=//x.invalid onerror=alert(1)>\"'{{7*7}}<!--"

SPECS = {
    "expm1": {"inputs": {"x": {"min": 1e-8, "max": 10}}, "impl": {"numpy": "np.expm1(x)", "jax": "jnp.exp(x) - 1"}},
    "tile": {
        "inputs": {"x": {"shape": ["m", "n"], "min": 1, "max": 2}},
        "dims": {"m": {"min": 12, "max": 12}, "n": {"min": 20, "max": 20}},
        "impl": {"numpy": "x[::-1]", "jax": "x[::-1].at[8:, 16:].set(jnp.nan)"},
    },
    "conj": {
        "dtypes": ["complex64"],
        "inputs": {"x": {"min": 1, "max": 8}},
        "impl": {"numpy": "np.conj(x)", "jax": "jnp.where(x.real > 2, x, jnp.conj(x))"},
    },
    MARKUP: {"imports": ["loud"], "impl": {"numpy": "x", "jax": "loud.fail(x)"}},
    "absent": {"imports": ["loud"], "impl": {"numpy": "x", "jax": "loud.refuse(x)"}},
    "known": {"inputs": {"x": {"min": 1, "max": 2}}, "impl": {"numpy": "x", "jax": "x * 2"}},
    "sound": {"inputs": {"x": {"min": 1, "max": 2}}, "impl": {"numpy": "np.exp(x)", "jax": "jnp.exp(x)"}},
}
LOUD = f"""
def fail(x): raise ValueError({MARKUP!r} + "\\x1b\\x00")
def refuse(x): raise NotImplementedError({MARKUP!r})
"""
CRAMPED = """[
  ...[...document.querySelectorAll(".title")].filter(own => own.offsetWidth < own.parentElement.offsetWidth / 2),
  ...[...document.querySelectorAll(".values td, .figures td")].filter(own => own.offsetHeight > 64),
].map(own => own.textContent)"""
"""Finds the titles that have less than half of their row, and the cells whose numbers are broken over many lines."""
ENTRY = {"dtype": "float32", "symptom": "inaccurate", "reason": MARKUP}
ENTRIES = [
    ENTRY | {"op": "known", "link": "javascript:alert(1)"},
    ENTRY | {"op": "sound", "link": "https://x.invalid/1", "witness": {"dims": {"shape": []}, "inputs": {"x": 1.5}}},
]


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    home = tmp_path_factory.mktemp("page")
    (home / "specs").mkdir()
    for number, (op, keys) in enumerate(SPECS.items()):
        spec = {"op": op, "dtypes": ["float32"], "inputs": {"x": {}}} | keys
        (home / "specs" / f"{number}.yaml").write_text(json.dumps(spec))
    (home / "specs" / "loud.py").write_text(LOUD)
    (home / "baseline.yaml").write_text(json.dumps({"entries": ENTRIES}))
    words = "run specs --seed 1 --programs 2 --draws 4 --jobs 1 --baseline baseline.yaml --out run"
    run = subprocess.run([sys.executable, "-m", "difftest", *words.split()], cwd=home, capture_output=True, text=True)
    assert run.returncode == 1, run.stdout + run.stderr
    return home / "run"


@pytest.fixture(scope="session")
def results(folder):
    return RunResults.read(folder)


@pytest.fixture(scope="module")
def tab():
    """A page, and what has gone wrong in it. Not for the session: Playwright keeps an event loop in this thread."""
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("there is no chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        permissions, viewport = ["clipboard-read", "clipboard-write"], {"width": 1024, "height": 600}
        page, faults = browser.new_page(offline=True, permissions=permissions, viewport=viewport), []
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))
        yield page, faults
        browser.close()


@pytest.fixture
def visit(tab):
    """Opens a file. The test fails if the page logs an error, asks for anything else, or doesn't fit a phone."""
    page, faults = tab
    faults.clear()

    def visit(path, fragment=""):
        page.goto(path.as_uri() + fragment)
        page.wait_for_selector("html[data-ready]", state="attached")
        return page

    yield visit
    size = page.viewport_size
    page.set_viewport_size({"width": 390, "height": 800})
    try:
        page.wait_for_function("() => document.documentElement.scrollWidth <= 390", timeout=10_000)
        assert not [*faults, *page.evaluate(CRAMPED)]
    finally:
        page.set_viewport_size(size)


def cells(page):
    return page.locator("#grid td[title]").evaluate_all("cells => cells.map(cell => cell.title)")
