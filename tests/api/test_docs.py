"""Runs what docs/python.md and docs/pallas.md show, and holds them to the output that they quote."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import difftest

ROOT = Path(__file__).parents[2]


def blocks(page, *languages):
    return re.findall(rf"^```({'|'.join(languages)})\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S)


def assert_quotes(quoted, actual):
    assert re.search(".*".join(re.escape(part.strip()) for part in quoted.split("...")), actual, re.S), actual


def test_the_pallas_bug_is_found_shrunk_and_mended(tmp_path):
    folder = shutil.copytree(ROOT / "examples/pallas", tmp_path / "pallas")
    kernels, finished = folder / "kernels.py", []
    for language, text in blocks("pallas.md", "python", "console", "diff"):
        if language == "python":
            assert text in (folder / "test_row_sum.py").read_text()
        elif language == "diff":
            old, new = (line[1:] for line in text.splitlines())
            kernels.write_text(kernels.read_text().replace(old, new))
        for command, quoted in re.findall(r"^\$ (.*)\n([^$]*)", text, re.M):
            program, *words = shlex.split(command)
            launch = [Path(sys.executable).with_name(program), *words]
            finished.append(subprocess.run(launch, cwd=folder, capture_output=True, text=True, timeout=600))
            assert_quotes(quoted, finished[-1].stdout)
    assert [process.returncode for process in finished] == [1, 0]
    assert "x = float32[1, 129]" in finished[0].stdout
    assert "difftest/api" not in finished[0].stdout, "pytest shows the caller's frame alone"


def test_the_python_page_does_what_it_says():
    names = {}
    for _, text in blocks("python.md", "python"):
        exec(text, names)
    names["test_matmul"]()
    names["test_dense"]()
    names["test_tanh"]()
    with pytest.raises(difftest.FindingError) as caught:
        names["test_expm1"]()
    assert_quotes(blocks("python.md", "text")[0][1], caught.exconly())
