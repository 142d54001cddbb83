"""The results that `check` and `run` return, and the error that `check` raises."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from numpy.typing import NDArray


@dataclass(frozen=True, eq=False, kw_only=True)
class Finding:
    """The failing cases that share a cause, with the smallest of them. `str` gives the terminal's words for it."""

    id: str
    op: str
    dtype: str
    mode: str
    kind: str
    """One of "mismatch", "error", "crash" and "timeout"."""
    status: str
    """Either "new", or "known" if the baseline accepts the finding."""
    inputs: Mapping[str, NDArray[Any]] = field(repr=False)
    """The inputs of the shrunk case."""
    attrs: Mapping[str, Any]
    index: tuple[int, ...] | None
    """The index of the wrong element. Like `expected` and `got`, it is None for an error or a wrong shape or dtype."""
    expected: Any
    got: Any
    repro: Path | None
    """The path of a script that shows the finding, if the run has a folder."""
    source: str | None = None
    """In a trace, the `file:line` of the op in the model's code."""
    graph: tuple[str, ...] = ()
    """In a trace, the primitives that go wrong together. `op` is the last of them."""
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


@dataclass(frozen=True, eq=False, kw_only=True)
class Result:
    """The result of a run that compared cases. It is true if no finding is new, and `str` sums it up."""

    seed: int
    programs: int
    cases: int
    elements: int
    """How many elements were compared. Each is counted in one of `passed`, `explained`, `unjudged` and `failed`."""
    passed: int
    explained: int
    unjudged: int
    failed: int
    unjudged_where: Mapping[tuple[str, str, str], Mapping[str, str]]
    """For each op, dtype and mode that has unjudged elements, the ranges of each input in which they lie."""
    findings: tuple[Finding, ...]
    skipped: Mapping[tuple[str, str, str], str]
    """Each op, dtype and mode that is unsupported or doesn't apply, with the reason."""
    _text: str = field(repr=False)

    def __bool__(self) -> bool:
        return all(finding.status != "new" for finding in self.findings)

    def __str__(self) -> str:
        return self._text


class FindingError(AssertionError):
    """The candidate differs from the reference."""

    __module__ = "difftest"

    def __init__(self, result: Result) -> None:
        super().__init__(result)
        self.result = result

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.result.findings
