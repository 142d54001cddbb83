"""One trial: a method, a kernel in all its dtypes, and a seed."""

import time
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from benchmarks.detection.methods import METHODS
from difftest.backends.process import ProcessBackend
from difftest.generate.stream import Stream
from difftest.records import BackendOptions
from difftest.spec.loader import load

KERNELS = Path(__file__).parent / "kernels"


@dataclass(frozen=True)
class Trial:
    method: str
    kernel: str
    seed: int


@dataclass(frozen=True)
class Outcome(Trial):
    found: str | None
    seconds: float


@cache
def _backend() -> ProcessBackend:
    backend = ProcessBackend(BackendOptions())
    backend.info()
    return backend


def attempt(trial: Trial) -> Outcome:
    spec, backend, start = load(KERNELS / f"{trial.kernel}.yaml"), _backend(), time.perf_counter()
    found = None
    for dtype in spec.dtypes:
        if message := METHODS[trial.method](Stream(spec, dtype, "jit", trial.seed), backend):
            found = f"{dtype} {message}"
            break
    return Outcome(**asdict(trial), found=found, seconds=round(time.perf_counter() - start, 2))
