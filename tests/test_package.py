import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_wheel_has_the_catalog_and_runs_from_an_empty_folder(tmp_path):
    site, empty = tmp_path / "site", tmp_path / "empty"
    empty.mkdir()
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, ROOT], check=True)

    def installed(*words):
        options = {"cwd": empty, "env": os.environ | {"PYTHONPATH": str(site)}, "text": True}
        return subprocess.check_output([site / "bin" / "difftest", *words], **options)

    assert installed("show", "tanh").startswith(f"# {site}")
    assert "No findings" in installed("run", "tanh", "matmul", "max_pool", "--programs", "0")
    assert len(list(empty.glob("reports/*/results.json"))) == 1
