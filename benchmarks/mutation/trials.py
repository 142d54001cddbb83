"""Runs the gate on one mutant."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.mutation.mutants import Mutant
from difftest.commands.gate.results import GateResults, GateSummary
from difftest.errors import Exit
from difftest.records import Symptom


class Trial(NamedTuple):
    mutant: Mutant
    red_targets: int
    suspects: list[str]
    headlines: int

    @property
    def is_named_first(self) -> bool:
        return self.suspects[:1] == [self.mutant.primitive]


def check(gate: Path, out: Path, words: Sequence[object]) -> GateResults:
    command = [sys.executable, "-m", "difftest", "gate", *map(str, words), "--file", str(gate), "--out", str(out)]
    finished = subprocess.run(command, capture_output=True, text=True, check=False)
    if finished.returncode not in (Exit.OK, Exit.NEW_FINDING):
        raise RuntimeError(f"the gate gave no verdict:\n{finished.stderr}")
    return GateResults.read(out)


def trial(mutant: Mutant, gate: Path, sound: GateSummary, *, whole: bool = False) -> Trial:
    """Runs the targets of the mutant's dtype and mode. `sound` is their check on the backend as it is.

    Unless `whole`, those that don't use the primitive are not run again, and count with their sound results.
    """
    results = {key: result for key, result in sound.results.items() if key[1:] == (mutant.dtype, mutant.mode)}
    ops = [op for (op, _, _), result in results.items() if whole or mutant.primitive in result.primitives]
    summary = GateSummary()
    summary.results = results
    if ops:
        with tempfile.TemporaryDirectory() as folder:
            options = ["--dtype", mutant.dtype, "--mode", mutant.mode, "--python", mutant.interpreter(Path(folder))]
            run = check(gate, Path(folder, "run"), [*ops, *options])
        # A mutant that merely fails to compile would be found too easily.
        if run.new and all(finding.symptom in (Symptom.ERROR, Symptom.WITHDRAWN) for finding in run.new):
            raise RuntimeError(f"{mutant} gives only errors: {run.new[0].message}")
        summary.results |= run.gate.results
    return Trial(mutant, len(summary.red), summary.suspects, len(summary.causes))
