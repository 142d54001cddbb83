"""Holds the commands. A folder has all that is particular to one command, and `shared/` what several of them use.

Each folder in `NAMES` has `cli.py`, with its click commands as `COMMANDS`. `--help` imports that, so it stays light.
A command that keeps a journal also has `job.py` with `prepare`, and `report.py` with its report's class as `REPORT`.
"""

import importlib
from types import ModuleType

NAMES = (
    "accuracy",
    "baseline",
    "capture",
    "compare",
    "coverage",
    "fuzz",
    "gate",
    "replay",
    "report",
    "run",
    "specs",
    "sweep",
    "trace",
)


def module_of(command: str, name: str) -> ModuleType:
    return importlib.import_module(f"{__name__}.{command}.{name}")
