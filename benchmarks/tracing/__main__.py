"""Measures `difftest trace` on the example models: its time and memory, and what it makes of planted faults.

It downloads distilgpt2 and ResNet-18, and needs huggingface_hub and safetensors.
"""

import argparse
import contextlib
import json
import linecache
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil

from benchmarks.tracing.faults import FAULTS, ROOT, python_with

MODELS = "benchmarks/tracing/models.py"
SOUND = [
    "examples/models/gpt2.py:distilgpt2",
    "examples/models/gpt2.py:distilgpt2_bfloat16",
    "examples/models/resnet.py:resnet18",
    "examples/models/resnet.py:resnet18_bfloat16",
    "examples/models/training.py:step",
    "examples/models/training.py:step_bfloat16",
]
LARGE = [f"{MODELS}:{name}" for name in ("shallow", "ten_times_as_deep", "long_loop")]


def traced(model: str, folder: Path, *options: str | Path) -> tuple[dict[str, Any], float, float]:
    """Returns the results, the seconds, and the most gigabytes that the command's processes held together."""
    command = [sys.executable, "-m", "difftest", "trace", model, "--out", folder / "run", *options]
    start, most = time.monotonic(), 0
    process = psutil.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            most = max(most, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
        time.sleep(0.05)
    return json.loads((folder / "run" / "results.json").read_text()), time.monotonic() - start, most / 1e9


def sound_models(models: list[str], options: list[str]) -> None:
    print("| Model | Ops | Findings | Whole | Seconds | GB |\n|---|--:|---|---|--:|--:|")
    for model in models:
        with tempfile.TemporaryDirectory() as folder:
            results, seconds, gigabytes = traced(model, Path(folder), *options)
        found = ", ".join(f"{' > '.join(each['graph'])}: {each['symptom']}" for each in results["findings"]) or "none"
        cells = [model.partition(":")[2], len(results["model"]["ops"]), found, results["model"]["whole"]["outcome"]]
        print(f"| {' | '.join(map(str, cells))} | {seconds:.0f} | {gigabytes:.1f} |", flush=True)


def planted_faults(words: list[str]) -> None:
    """Plants each fault whose name has all the words."""
    print("| Fault | Model | First finding | Right line | Inputs of the repro | It fails alone | Seconds |")
    print("|---|---|---|---|---|---|--:|")
    for name, fault in (each for each in FAULTS.items() if all(word in each[0] for word in words)):
        with tempfile.TemporaryDirectory() as temporary:
            python = python_with(name, folder := Path(temporary))
            results, seconds, _ = traced(f"{MODELS}:{fault.model}", folder, "--python", python)
            cells = _about(results["findings"][0], fault.line, python) if results["findings"] else ["none", "", "", ""]
        print(f"| {' | '.join([name, fault.model, *cells])} | {seconds:.0f} |", flush=True)


def _about(finding: dict[str, Any], words: str, python: Path) -> list[str]:
    file, _, line = finding["source"].rpartition(":")
    # Copied away from the run's folder, the script has no file of arrays beside it.
    script = shutil.copy(python.parent / "run" / finding["repro"], python.parent)
    faulty, sound = (
        subprocess.run([each, script], capture_output=True).returncode for each in (python, sys.executable)
    )
    return [
        " > ".join(finding["graph"]),
        "yes" if words in linecache.getline(str(ROOT / file), int(line)) else "no",
        ", ".join(str(each["shape"]) for each in finding["case"]["inputs"].values()),
        "yes" if (faulty, sound) == (1, 0) else "no",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["sound", "large", "faults"])
    arguments, options = parser.parse_known_args()
    if arguments.part != "faults":
        sound_models(SOUND if arguments.part == "sound" else LARGE, options)
    else:
        planted_faults(options)


if __name__ == "__main__":
    main()
