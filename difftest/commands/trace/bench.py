"""What the checks of a model share with each other, and with those of the next model on the same backend."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial

from difftest.backends.protocol import Backend
from difftest.commands.trace.ops import ModelOps
from difftest.commands.trace.suspects import Suspects
from difftest.expectations.baseline.entry import Entry
from difftest.expectations.baseline.reader import Baseline
from difftest.records import JAX, Key
from difftest.spec.op_names import CATALOG_OPS
from difftest.triage.findings import Filed
from difftest.triage.graph_causes import Cause


@dataclass(frozen=True)
class Allowance:
    """What the user has allowed to go unchecked."""

    skipped: Collection[str]
    unsupported: Collection[Key]
    """The targets that the baseline lists as unsupported."""

    def skips(self, op: str) -> bool:
        """The remark after a name, as in "my_kernel (StableHLO)", may be left out."""
        return op in self.skipped or op.partition(" (")[0] in self.skipped


def entries_for(baseline: Baseline, primitive: str, dtype: str) -> dict[int, Entry]:
    """A sweep's entries for the catalog's op of the same meaning apply too."""
    names = primitive, CATALOG_OPS.get(primitive)
    return {index: entry for index, entry in baseline.entries.items() if entry.op in names and entry.dtype == dtype}


def platform_of(backend: Backend) -> str:
    """Returns the name that `lax.platform_dependent` has for a backend. Only JAX's own have one."""
    if (info := backend.info()).kind != JAX:
        return info.kind
    platform = info.device_platform
    return ("rocm" if "AMD" in info.device else "cuda") if platform == "gpu" else platform


@dataclass(frozen=True)
class Bench:
    ops: ModelOps
    backend: Backend
    causes: list[Cause]
    allowance: Allowance
    filed: dict[tuple[Key, str], Filed] = field(default_factory=dict)
    """The finding for each target and cause, so that a defect that many models have is shrunk once."""

    @classmethod
    def of(cls, backend: Backend, baseline: Baseline, skipped: Collection[str]) -> "Bench":
        causes = [Cause.of(entry, index) for index, entry in baseline.entries.items() if entry.graph]
        return cls(
            ModelOps(partial(entries_for, baseline)), backend, causes, Allowance(skipped, baseline.unsupported or ())
        )

    @property
    def suspects(self) -> Suspects:
        return Suspects(self.ops, self.backend, self.causes)
