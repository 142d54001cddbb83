"""What has happened to one op of a model so far. A loop visits it many times, and a sample of those is checked."""

from dataclasses import dataclass, field
from typing import Any

from difftest.dtypes import Array
from difftest.engine.tally import UnitTally
from difftest.engine.units import Unit
from difftest.program.program import Case
from difftest.records import MemoryChecks

_EVERY_TURN = 1024
"""Up to this many visits are all checked. After that, each doubling of their number adds `_FOR_EACH_DOUBLING`."""
_FOR_EACH_DOUBLING = 256


@dataclass
class Visits:
    tally: UnitTally
    unit: Unit | None = None
    step: dict[str, Any] = field(default_factory=dict)
    ending: dict[str, str] = field(default_factory=dict)
    count: int = 0
    latest: list[Array] | None = None
    """The inputs of the latest visit, unless it has been taken up."""
    waiting: list[Case] = field(default_factory=list)
    compared: int = 0
    unjudged: int = 0
    has_a_number: bool = False
    """Whether the truth has ever been anything but NaN."""
    runs: list[MemoryChecks | None] = field(default_factory=list)
    """For a kernel, what was checked of its memory in each run."""

    def counts(self, inputs: list[Array]) -> bool:
        """Notes a visit, and returns whether it is one of the sample. The step is odd, so as to meet every phase."""
        self.count, self.latest = self.count + 1, inputs
        return self.count <= _EVERY_TURN or not self.count % (
            (1 << self.count.bit_length() - 1) // _FOR_EACH_DOUBLING + 1
        )

    @property
    def is_sampled(self) -> bool:
        return self.count > _EVERY_TURN + 1

    @property
    def is_hopeless(self) -> bool:
        """Whether another turn of a loop would only repeat a refusal, a crash or a slow verdict."""
        is_slow = (failures.entry is None and not failures.bands for failures in self.tally.failures)
        return "unsupported" in self.ending or any(is_slow)

    def why_unjudged(self) -> str | None:
        """Returns why the op showed too little to pass, although it ran and nothing failed."""
        if self.ending or self.tally.failures or not self.compared:
            return None
        if 2 * self.unjudged > self.compared:
            return "more than half of its elements are unjudged"
        return None if self.has_a_number else "its true result is all NaN, which shows nothing"
