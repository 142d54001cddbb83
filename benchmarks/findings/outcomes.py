"""What each repro gives on each version of JAX: how it is measured, and results.json, where it is kept."""

import json
import os
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from benchmarks.findings.defects import Defect

RESULTS = Path(__file__).with_name("results.json")
PREAMBLE = Path(__file__).with_name("preamble.txt").read_text()
HANG_SECONDS = 4
_SECONDS_IN_A_BATCH = 20
_LONGEST_MESSAGE = 160


class Outcome(BaseModel, frozen=True, extra="forbid"):
    gives: str
    """A value as NumPy prints it, the name of an exception, `crash` or `hang`."""
    dtype: str | None = None
    message: str | None = None


Results = dict[str, dict[str, Outcome]]
"""By repro, and then by version."""


def in_order(versions: Iterable[str]) -> list[str]:
    return sorted(set(versions), key=lambda version: [int(number) for number in re.findall(r"\d+", version)])


def versions_in(results: Results) -> list[str]:
    return in_order(version for by_version in results.values() for version in by_version)


def load(path: Path = RESULTS) -> Results:
    return TypeAdapter(Results).validate_json(path.read_text()) if path.exists() else {}


def save(results: Results, path: Path = RESULTS) -> None:
    """Writes a line for each repro and version, so that a diff shows what changed."""
    entries = []
    for repro, by_version in sorted(results.items()):
        lines = [f'  "{key}": {by_version[key].model_dump_json(exclude_none=True)}' for key in in_order(by_version)]
        entries.append(f" {json.dumps(repro)}: {{\n" + ",\n".join(lines) + "\n }")
    path.write_text("{\n" + ",\n".join(entries) + "\n}\n")


def _output_of(python: str, *arguments: str, given: str = "") -> str:
    environment = os.environ | {"JAX_PLATFORMS": "cpu"}
    process = subprocess.run([python, *arguments], input=given, capture_output=True, text=True, env=environment)
    if process.returncode:
        raise RuntimeError(f"{python} failed:\n{process.stderr[-2000:]}")
    return process.stdout


def jax_version(python: str) -> str:
    return _output_of(python, "-c", "from importlib.metadata import version; print(version('jax'))").strip()


def measure(python: str, defects: list[Defect]) -> dict[str, Outcome]:
    """Runs each repro that may be fatal in a process of its own, and the others together."""
    if not defects:
        return {}
    batches = [([defect.repro], HANG_SECONDS) for defect in defects if defect.harm == "fatal"]
    batches.append(([defect.repro for defect in defects if defect.harm != "fatal"], _SECONDS_IN_A_BATCH))
    request = json.dumps({"preamble": PREAMBLE, "batches": batches})
    found = json.loads(_output_of(python, str(Path(__file__).with_name("probe.py")), given=request))
    for outcome in found.values():
        if "message" in outcome:
            outcome["message"] = re.sub(r"(?<!\w)/\S+/", "", outcome["message"])[:_LONGEST_MESSAGE]
    return {repro: Outcome(**outcome) for repro, outcome in found.items()}
