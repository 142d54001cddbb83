"""Runs a command in an environment in which each Python keeps what JAX compiles."""

import json
import os
import shlex
import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path

from difftest.backends import environment
from difftest.commands.shared.shell import note
from difftest.errors import JobError, UsageError
from difftest.report import heartbeat
from difftest.report.plurals import plural
from difftest.runs import folder as run_folder

_STARTUP = Path(__file__).with_name("startup")


def run(command: Sequence[str], out: str | None, max_mib: int) -> int:
    """Returns the command's exit code. Raises UsageError, and JobError if it succeeds and the capture doesn't."""
    if out and Path(out).is_dir() and any(Path(out).iterdir()):
        raise UsageError(f"--out: {out} is not empty. Choose another folder, or remove it first.")
    folder, variables = run_folder.create(Path(out) if out else None), environment.as_given()
    variables["DIFFTEST_CAPTURE"] = json.dumps({"folder": str(folder.absolute()), "most_bytes": max_mib << 20})
    variables["PYTHONPATH"] = os.pathsep.join(filter(None, [str(_STARTUP), variables.get("PYTHONPATH")]))
    heartbeat.stop()  # The output is the script's own.
    try:
        process = subprocess.Popen(command, env=variables)
    except OSError as error:
        raise UsageError(f"can't run {command[0]}: {error.strerror}.") from None
    # Ctrl-C reaches the script too, which decides when to end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())
    code = process.wait()
    modules, with_inputs = (len(list(folder.glob(f"*.{suffix}"))) for suffix in ("mlir", "npz"))
    log = folder / "left-out.log"
    left_out = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    for line in left_out[:10]:
        note(f"Left out: {line}")
    if modules:
        note(f"Kept {plural(modules, 'module')}, {with_inputs:,} of them with their inputs.")
        note(f"To check them: {shlex.join(['difftest', 'trace', str(folder)])}")
    if not code and any(line.startswith("the module") for line in left_out):
        raise JobError(f"not every module was kept. {log} lists them.")
    if not code and not modules:
        raise JobError("the command compiled nothing with JAX, or ran a Python that ignores PYTHONPATH.")
    return code if code >= 0 else 128 - code
