"""Makes a backend with planted bugs, and says which of them a finding is about."""

import shlex
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

import jax

from benchmarks.fuzzing import faulty_jit
from difftest.generate import stored
from difftest.program.source import source_of
from difftest.records import Finding
from difftest.runs import folder as run_folder
from difftest.spec.loader import load


def interpreter(folder: Path, bugs: Collection[str]) -> Path:
    """For --python."""
    script = folder / "faulty-python"
    script.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, faulty_jit.__file__, ",".join(bugs)])} "$@"\n')
    script.chmod(0o755)
    return script


def bugs_in(run: Path, finding: Finding) -> set[str]:
    """Those whose pair of primitives is in its graph."""
    if finding.mode != "jit":  # The bugs are planted only where the kernel itself is given to jit.
        return set()
    case = stored.finding_case(
        load(run / str(finding.spec)), finding, run_folder.inputs_of(run_folder.reader(run), finding)
    )
    source, names, met = source_of(case.program), dict[str, Any](), set[str]()
    sys.path[:0] = source.search_path
    exec(str(source), names)
    jax.eval_shape(faulty_jit.rewritten(names["kernel"], faulty_jit.BUGS, met), *case.inputs.values())
    return met


def is_real(run: Path, finding: Finding) -> bool:
    """Whether it shows without the planted bugs too."""
    return subprocess.run([sys.executable, run / finding.repro], capture_output=True, check=False).returncode != 0
