"""Keeps the verdicts on cases that passed, so that the same outputs for the same inputs are not judged twice.

The backend always runs. A failure is never kept, and a cache that can't be read or written is an empty one.
"""

import contextlib
import gzip
import hashlib
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

import numpy as np
from pydantic import ConfigDict, ValidationError

from difftest.dtypes import Array
from difftest.harness.probes import ProbedHabits
from difftest.oracle.verdict import Verdict
from difftest.records import Record
from difftest.records.failures import BandsByInput
from difftest.runs import folder as run_folder


class Pass(Record):
    """The verdict on some cases of a batch, none of which failed."""

    model_config = ConfigDict(ser_json_inf_nan="constants")

    rows: tuple[int, ...]
    compared: int
    finite_passes: int
    unjudged: int
    unjudged_bands: BandsByInput
    explained: Counter[str]
    explained_bands: BandsByInput
    undefined: int
    excused: tuple[int, ...]
    worst_ulps: tuple[float, ...]

    @classmethod
    def of(cls, rows: Sequence[int], verdict: Verdict) -> Self:
        arrays = {"excused": verdict.excused.tolist(), "worst_ulps": verdict.worst_ulps.tolist()}
        return cls.model_validate(vars(verdict) | arrays | {"rows": rows})

    def verdict(self) -> Verdict:
        verdict = Verdict(**{name: value for name, value in self if name != "rows"})
        return replace(verdict, excused=np.array(self.excused), worst_ulps=np.array(self.worst_ulps))


class _KeptBatch(Record):
    outputs: str
    passes: list[Pass]


class _Contents(Record):
    model_config = ConfigDict(ser_json_inf_nan="constants")

    context: str
    habits: dict[str, str]
    """What the probes said of the backend's arithmetic, by dtype. An explanation may rest on that."""
    batches: dict[str, _KeptBatch]
    """By the digest of the program, its standard and the inputs."""
    primitives: dict[str, frozenset[str]]
    """What each program traced to, by the digest of its source, its types and JAX's version."""
    choice: dict[str, int]
    """The index of each program that was chosen for the target, by the program's name."""


class VerdictCache:
    """The verdicts of one target, in one file. `context` is a digest of all else that they depend on."""

    def __init__(self, path: Path, context: str, habits: ProbedHabits) -> None:
        self.path, self.context, self.habits = path, context, habits
        contents = self._read()
        self.earlier, self.traced = (contents.batches, contents.primitives) if contents else ({}, {})
        self.earlier_choice = contents.choice if contents else {}
        self.choice: dict[str, int] = {}
        self.used: dict[str, _KeptBatch] = {}
        self.primitives: dict[str, frozenset[str]] = {}

    def primitives_of(self, program: str, trace: Callable[[], frozenset[str]]) -> frozenset[str]:
        self.primitives[program] = self.traced[program] if program in self.traced else trace()
        return self.primitives[program]

    def knows(self, inputs: str) -> bool:
        return inputs in self.earlier

    def passes(self, inputs: str, outputs: str) -> list[Pass]:
        """Returns the verdicts that are kept for a batch with these digests."""
        kept = self.earlier.get(inputs)
        self.used[inputs] = _KeptBatch(outputs=outputs, passes=kept.passes if kept and kept.outputs == outputs else [])
        return list(self.used[inputs].passes)

    def keep(self, inputs: str, rows: Sequence[int], verdict: Verdict) -> None:
        """Adds a verdict to the batch that `passes` was asked about."""
        if not verdict.mismatches:
            self.used[inputs].passes.append(Pass.of(rows, verdict))

    def save(self) -> None:
        """Writes the verdicts that this run used or made, and drops the others."""
        if self.used and (self.used, self.primitives) != (self.earlier, self.traced):
            habits = self.habits.findings()
            contents = _Contents(
                context=self.context, habits=habits, batches=self.used, primitives=self.primitives, choice=self.choice
            )
            with contextlib.suppress(OSError):
                run_folder.write(self.path.parent, self.path.name, gzip.compress(contents.model_dump_json().encode()))

    def _read(self) -> _Contents | None:
        try:  # The checksum of gzip shows any damage.
            contents = _Contents.model_validate_json(gzip.decompress(self.path.read_bytes()))
        except (OSError, EOFError, zlib.error, ValidationError):
            return None
        return contents if contents.context == self.context and self.habits.agree(contents.habits) else None


def digest(facts: object, arrays: Iterable[Array] = ()) -> str:
    """Hashes some facts by their `repr`, and the types and bytes of some arrays."""
    hashed = hashlib.sha256(repr(facts).encode())
    for array in arrays:
        hashed.update(f"{array.dtype.name}{array.shape}".encode())
        hashed.update(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
    return hashed.hexdigest()
