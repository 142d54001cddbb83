"""A command can be deleted, with its line in the list of commands, and the others still work."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import difftest

SOURCE, RUNS = Path(difftest.__file__).parent, Path(__file__).parent / "runs"
WITH_A_JOURNAL = ("accuracy", "fuzz", "gate", "sweep", "trace")

# One process does it all, since starting one takes longer than any of these commands.
USES = """
import contextlib, importlib, pkgutil, sys
import numpy
from click.testing import CliRunner
import difftest
from difftest.backends.process import ProcessBackend
from difftest.cli import main
from difftest.engine import campaign, pool
from difftest.records import BackendOptions

gone = sys.argv[1]
assert gone not in main.commands
for module in pkgutil.walk_packages(difftest.__path__, "difftest."):
    if ".backends." not in module.name:
        importlib.import_module(module.name)

def call(line, code=0):
    if gone not in line.split():
        done = CliRunner().invoke(main, line.split())
        assert done.exit_code == code, (line, done.output)
        return done.output

backend = ProcessBackend(BackendOptions())
campaign.open_pool = lambda *_: contextlib.nullcontext(pool.InlinePool(backend))
call("run same.yaml --programs 1 --draws 1 --seed 1 --out ran")
call("sweep same.yaml --mode jit --programs 1 --draws 1 --seed 1 --out swept")
call("fuzz neg exp --dtype float32 --mode jit --graphs 1 --max-elements 4 --seed 1")
call("gate same.yaml --file gate.yaml --update")
call("gate --file gate.yaml")
call("accuracy sign --dtype float8_e5m2")
call("compare ran swept")
call("baseline accept ran --baseline known.yaml --probes 0")
call("show same.yaml")
if gone != "trace":
    assert difftest.trace(lambda x: -x, numpy.ones(2, "float32"))
for command, code in {"accuracy": 0, "fuzz": 0, "gate": 1, "sweep": 0, "trace": 1}.items():
    output = call(f"report format-4-{command}", 2 if command == gone else code)
    assert (f"`difftest {gone}`, whose runs this difftest can't read" in output) == (command == gone)
"""


@pytest.mark.parametrize("gone", ["gate", "fuzz", "trace", "accuracy"])
def test_the_other_commands_work_without(gone, tmp_path, write_op):
    copy = shutil.copytree(SOURCE, tmp_path / "difftest")
    if not (copy / "specs").exists():
        (tmp_path / "specs").symlink_to(SOURCE.parent / "specs")
    shutil.rmtree(copy / "commands" / gone)
    names = copy / "commands" / "__init__.py"
    names.write_text(names.read_text().replace(f'    "{gone}",\n', ""))
    for command in WITH_A_JOURNAL:
        shutil.copytree(RUNS / f"format-4-{command}", tmp_path / f"format-4-{command}")
    write_op("-x", op="same", inputs={"x": {"shape": "2", "min": 1, "max": 2}})
    done = subprocess.run([sys.executable, "-c", USES, gone], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
