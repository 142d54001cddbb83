"""Runs what the manual shows, and holds it to the output that it quotes."""

import re

import pytest

import difftest
from difftest.spec.loader import load
from docs import command_reference
from tests.guides import ROOT, assert_quotes, blocks, followed
from tests.versions import IS_RECENT_JAX

EXIT_CODES = {
    "tutorial.md": [0, 1, 0],
    "guides/kernel.md": [1, 0],
    "guides/backend.md": [1, 0, 0, 0, 1, 0],
    "guides/gate.md": [0, 1],
    "guides/upgrade.md": [1, 1, 1, 0],
    "guides/model.md": [1, 0, 0, 0],
    "guides/sharded.md": [1],
}
SLOW = ("guides/upgrade.md", "guides/backend.md", "guides/model.md")


@pytest.mark.parametrize(
    "page", [pytest.param(page, marks=[pytest.mark.nightly] * (page in SLOW)) for page in EXIT_CODES]
)
def test_a_guide_works_as_it_is_written(page, tmp_path):
    if page == "guides/upgrade.md":
        if not (ROOT / ".venv-old").is_dir():
            pytest.skip("there is no .venv-old, which .ci/run makes")
        (tmp_path / "old").symlink_to(ROOT / ".venv-old")
        if IS_RECENT_JAX:  # The page quotes JAX 0.10.2, whose regression has been mended since.
            *_, finished = next(followed(page, tmp_path))
            assert finished.returncode == 0 and "No regressions, 1 old." in finished.stdout
            return
    codes = []
    for _, quoted, finished in followed(page, tmp_path):
        assert quoted
        assert_quotes(quoted, finished.stdout)
        assert "difftest/api" not in finished.stdout, "pytest shows the caller's frame alone"
        codes.append(finished.returncode)
    assert codes == EXIT_CODES[page]


def test_no_guide_is_left_out():
    assert {f"guides/{path.name}" for path in (ROOT / "docs" / "guides").iterdir()} < set(EXIT_CODES)


def test_the_page_of_commands_is_what_help_prints():
    assert command_reference.PAGE.read_text() == command_reference.text()


def test_the_python_page_does_what_it_says():
    names = {}
    for *_, text in blocks("reference/python.md", "python"):
        exec(text, names)
    names["test_matmul"]()
    names["test_dense"]()
    names["test_tanh"]()
    with pytest.raises(difftest.FindingError) as caught:
        names["test_expm1"]()
    assert_quotes(blocks("reference/python.md", "text")[0][2], caught.exconly())


def test_the_op_and_the_mode_that_contributors_are_shown_work(write, backend, monkeypatch):
    from difftest.engine.units import Unit
    from difftest.generate.stream import Stream
    from difftest.program.modes.stack import MODES

    pages = (ROOT / "CONTRIBUTING.md").read_text() + (ROOT / "docs/how-it-works/architecture.md").read_text()
    texts, names = dict(re.findall(r"^```(\w+)\n(.*?)^```", pages, re.M | re.S)), {}
    exec(texts["python"], names)
    monkeypatch.setitem(MODES, "remat", names["Remat"]())
    done = Unit(Stream(load(write("cube.yaml", texts["yaml"])), "float32", "remat", 1), 0, 4)(backend)
    assert done.passed and not done.failures


@pytest.mark.parametrize("page", ["CONTRIBUTING.md", "docs/how-it-works/architecture.md"])
def test_the_files_that_contributors_are_sent_to_exist(page):
    paths = re.findall(r"`([a-z_]+/[a-z_/]*(?:\.py)?)`", (ROOT / page).read_text())
    assert paths
    assert [path for path in paths if not any((root / path).exists() for root in (ROOT, ROOT / "difftest"))] == []
