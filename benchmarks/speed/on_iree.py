"""Times a whole `difftest run` on IREE, and the same compiles and runs with nothing around them."""

import subprocess
import sys
import tempfile
import time
from contextlib import closing

from difftest.backends.process import ProcessBackend
from difftest.backends.standalone.plugins import PluginBackend
from difftest.commands.run.job import prepare
from difftest.commands.run.options import RunOptions
from difftest.program.source import source_of
from difftest.records import BackendOptions

OPS = ("abs", "add", "ceil", "divide", "exp", "floor", "multiply", "neg", "sqrt", "subtract")
"""IREE has no finding in these, so nothing is shrunk."""


def whole_command(seed: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--backend", "iree", "--dtype", "float32", "--seed", str(seed), "--out", f"{folder}/run"]
        # The bare loop compiles one module at a time, so the command must too.
        options += ["--jobs", "1"]
        start = time.monotonic()
        subprocess.run([sys.executable, "-m", "difftest", "run", *OPS, *options], check=True, stdout=subprocess.DEVNULL)
        return time.monotonic() - start


def compiles_and_runs(seed: int) -> float:
    """The modules are lowered and the inputs drawn off the clock."""
    plan = prepare(RunOptions(targets=tuple(OPS), dtypes=("float32",), seed=seed)).plan
    iree, seconds = PluginBackend({"kind": "iree", "settings": {}}), 0.0
    with closing(ProcessBackend(BackendOptions(kind="iree"))) as backend:
        for unit in plan.units:
            cases = list(unit.cases())
            inputs = [list(case.inputs.values()) for case in cases]
            module = backend.frontend.lower(source_of(cases[0].program), inputs[0]).model_dump()
            start = time.monotonic()
            executable = iree.compile(module)
            for arrays in inputs:
                executable.run(arrays)
            seconds += time.monotonic() - start
    return seconds
