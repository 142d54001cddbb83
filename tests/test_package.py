import functools
import inspect
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import difftest
from difftest.cli import main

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


RELEASED = json.loads((Path(__file__).parent / "released-interface.json").read_text())


@pytest.mark.parametrize(("name", "flags"), RELEASED["commands"].items())
def test_a_released_command_keeps_its_flags(name, flags):
    command = functools.reduce(lambda group, word: group.commands[word], name.split(), main)
    assert set(flags) <= {flag for option in command.params for flag in option.opts}


@pytest.mark.parametrize(("name", "members"), RELEASED["names"].items())
def test_a_released_python_name_keeps_its_arguments_and_fields(name, members):
    value = getattr(difftest, name)
    now = list(inspect.signature(value).parameters) if members else []
    assert [member for member in now if member in members] == members
