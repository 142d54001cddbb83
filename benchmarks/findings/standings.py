"""Whether a version of JAX has a defect, and where the defect stands over all versions."""

import re
from dataclasses import dataclass
from typing import Literal

import ml_dtypes
import numpy as np

from benchmarks.findings.defects import Defect
from benchmarks.findings.outcomes import Outcome, in_order

State = Literal["wrong", "right", "lacking"]
Standing = Literal["not found", "not searched", "reported", "documented", "mended", "not run"]

DEFAULT_ULPS = 16
DEFAULT_NARROW_ULPS = 1
_MISSING_API = re.compile(
    r"AttributeError: module '[\w.]+' has no attribute|TypeError: .* unexpected keyword argument|ImportError"
)


def _is_close(gives: str, wanted: str, dtype: str, ulps: int | None) -> bool:
    if "float" not in dtype:
        return gives == wanted
    info = ml_dtypes.finfo(np.dtype(dtype))  # type: ignore[no-untyped-call]
    got, right = (float(np.array(float(text)).astype(dtype)) for text in (gives, wanted))
    if got == 0 or right == 0 or not np.isfinite([got, right]).all():
        return repr(got) == repr(right)
    default = DEFAULT_ULPS if info.bits > 16 else DEFAULT_NARROW_ULPS
    ulp = 2.0 ** (max(np.frexp(right)[1] - 1, info.minexp) - info.nmant)
    # A subnormal has so few digits that 16 ULP could span both signs.
    return bool(abs(got - right) <= min((default if ulps is None else ulps) * ulp, abs(right) / 2))


def state_of(defect: Defect, outcome: Outcome) -> State:
    if outcome.dtype is not None:
        wanted = filter(None, [defect.right, defect.flushed])
        is_right = any(_is_close(outcome.gives, value, outcome.dtype, defect.ulps) for value in wanted)
        return "right" if is_right else "wrong"
    error = f"{outcome.gives}: {outcome.message}"
    return "lacking" if _MISSING_API.match(error) or (defect.lacking and defect.lacking in error) else "wrong"


@dataclass(frozen=True)
class History:
    """A defect, with what its repro gave on each version that it was run on."""

    defect: Defect
    outcomes: dict[str, Outcome]
    newest: str
    """The newest version that any repro was run on."""

    def state(self, version: str) -> State | None:
        return state_of(self.defect, self.outcomes[version]) if version in self.outcomes else None

    def versions(self, state: State) -> list[str]:
        return [version for version in in_order(self.outcomes) if self.state(version) == state]

    @property
    def last_wrong(self) -> str:
        if not (wrong := self.versions("wrong")):
            raise ValueError(f"No version gets this wrong. Is `right` or `ulps` mistaken? {self.defect.repro}")
        return wrong[-1]

    @property
    def mended_in(self) -> str | None:
        """The first version that is right after the last one that is wrong, if the newest is right."""
        if self.state(self.newest) != "right":
            return None
        ordered = in_order([self.last_wrong, *self.versions("right")])
        return ordered[ordered.index(self.last_wrong) + 1]

    def could_be_mended_in(self, version: str) -> bool:
        if self.mended_in is None or version in self.outcomes:
            return False
        return in_order([self.last_wrong, version, self.mended_in])[1] == version

    @property
    def standing(self) -> Standing:
        if self.state(self.newest) != "wrong":
            return "mended" if self.mended_in else "not run"
        if self.defect.documented:
            return "documented"
        if self.defect.reported:
            return "reported"
        return "not found" if self.defect.searched else "not searched"
