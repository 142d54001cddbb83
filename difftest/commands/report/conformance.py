"""Sets the runs of several backends side by side, and says of each op whether each backend gets it right."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeAlias

from difftest.errors import Exit, UsageError
from difftest.records import JAX, BackendInfo, Finding, Key
from difftest.runs import coverage
from difftest.runs.fold import Fold
from difftest.runs.results import Results
from difftest.runs.tally import Tally, Totals

State: TypeAlias = Literal["right", "partly supported", "wrong", "unsupported", "not checked"]

_GRAVEST_FIRST = (Exit.INTERRUPTED, Exit.BAD_INPUT, Exit.NEW_FINDING, Exit.NOT_DONE, Exit.OK)


@dataclass
class Cell:
    """What one backend made of one op, in all the dtypes and modes that were run."""

    tallies: dict[Key, Tally] = field(default_factory=dict)
    findings: list[tuple[Finding, Path]] = field(default_factory=list)
    """Each finding, known or new, with the folder of its run."""

    @cached_property
    def totals(self) -> Totals:
        return Totals.of(self.tallies.values())

    @property
    def state(self) -> State:
        if self.findings:
            return "wrong"
        if self.totals.is_mostly_unjudged:
            return "not checked"
        if not self.totals.decided:
            return "unsupported" if self.totals.unsupported else "not checked"
        return "partly supported" if any(map(coverage.refusal_in, self.tallies.values())) else "right"

    @property
    def why_unchecked(self) -> str:
        if self.state != "not checked":
            return ""
        if self.totals.is_mostly_unjudged:
            return "more than half of its elements could not be judged."
        if self.totals.cases:
            return f"{coverage.why_undecided(self.totals, has_failed=False)}."
        reasons = [text for tally in self.tallies.values() for _, text in tally.problems.values()]
        reasons += [tally.why_skipped[1] for tally in self.tallies.values() if tally.why_skipped]
        return reasons[0] if reasons else "no run of this backend reached the op."

    @property
    def refusals(self) -> dict[str, str]:
        """The first line of the backend's words on each thing that it doesn't support, by cause."""
        by_cause = (item for tally in self.tallies.values() for item in tally.unsupported_by_cause.items())
        return {cause: message.partition("\n")[0] for cause, (_, message) in by_cause}


@dataclass
class Column:
    """The runs of one backend."""

    name: str
    backend: BackendInfo
    runs: list[tuple[Path, Results]]

    @property
    def title(self) -> str:
        """The kind `jax` is JAX with its own compiler."""
        return f"{self.name} (XLA)" if self.backend.kind == JAX and "xla" not in self.name.lower() else self.name

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """The cells by op. If several runs have a target, the last one that was given counts."""
        cells: defaultdict[str, Cell] = defaultdict(Cell)
        for folder, results in self.runs:
            for op, tallies in results.by_op.items():
                cell = cells[op]
                cell.tallies |= tallies
                cell.findings = [pair for pair in cell.findings if pair[0].key not in tallies]
            for finding in results.findings:
                cells[finding.op].findings.append((finding, folder))
        return dict(cells)

    def cell(self, op: str) -> Cell:
        return self.cells.get(op, Cell())

    @cached_property
    def unsupported(self) -> list[tuple[str, list[str]]]:
        """Each cause in the backend's words, with the ops that it touches. The one with the most ops is first."""
        found: dict[str, tuple[str, list[str]]] = {}
        for op, cell in sorted(self.cells.items()):
            for cause, message in cell.refusals.items():
                found.setdefault(cause, (message, []))[1].append(op)
        return sorted(found.values(), key=lambda cause: -len(cause[1]))


@dataclass(frozen=True)
class Conformance:
    columns: Sequence[Column]

    @cached_property
    def ops(self) -> list[str]:
        return sorted({op for column in self.columns for op in column.cells})

    @property
    def exit_code(self) -> Exit:
        return min((results.exit_code for c in self.columns for _, results in c.runs), key=_GRAVEST_FIRST.index)


def conformance_of(runs: Sequence[tuple[Path, Fold]]) -> Conformance | None:
    """Returns None if the runs are of one backend, or are shards, which have to be merged."""
    if any(results.started.options.shard for _, results in runs):
        return None
    columns: dict[object, Column] = {}
    for folder, results in runs:
        options = results.started.options.backend
        if not isinstance(results, Results) or not results.checks_single_ops or options.against:
            raise UsageError(f"{folder} is neither a shard, nor a run of single ops against their references.")
        if results.backend is None:
            raise UsageError(f"{folder} has no results, so its backend is not known.")
        key = options.name, options.settings, results.backend.identity, results.backend.xla_flags
        column = columns.setdefault(key, Column(options.name or results.backend.kind, results.backend, []))
        column.runs.append((folder, results))
    names = [column.name for column in columns.values()]
    for number, column in enumerate(columns.values(), 1):
        if names.count(column.name) > 1:
            column.name += f"-{number}"
    return Conformance(list(columns.values())) if len(columns) > 1 else None
