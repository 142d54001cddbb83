"""Defines the value that a command hands to the engine."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Generic, TypeAlias, TypeVar

from difftest import __version__, dtypes
from difftest.backends.protocol import Backend
from difftest.engine.loop import Clock, Director
from difftest.engine.plan import Plan
from difftest.engine.pool import InlinePool, Pool, open_pool
from difftest.engine.schedule import Finished
from difftest.expectations.baseline.reader import Baseline
from difftest.program.modes.stack import EVERY_MODE
from difftest.records import Event, named
from difftest.report.base import Report
from difftest.runs.options import Options
from difftest.runs.started import Started
from difftest.spec import modules
from difftest.spec.schema import OpSpec
from difftest.triage.findings import Filed

AnyReport = TypeVar("AnyReport", bound=Report)
_Started = TypeVar("_Started", bound=Started)

DirectorFactory: TypeAlias = Callable[[Finished, Clock, Callable[[Event | Filed], None]], Director[Any]]
"""Makes a director from the units that are done already, the clock, and the function that records an event."""


@dataclass(frozen=True)
class Campaign(Generic[AnyReport]):
    """A run that is ready to start. The engine knows nothing else of the command that made it."""

    started: Started
    """The first event of the journal, which has the options."""
    plan: Plan
    """The targets to check, and the failures that are known in them."""
    director: DirectorFactory
    report: type[AnyReport]
    """The class that folds the journal and writes the reports."""
    announcement: str
    """The start of the sentence that tells the user what is being done."""
    backend: Backend | None = None
    """The backend, if the tasks have to run in this process. It is closed with the pool."""
    conclude: Callable[[AnyReport], str] | None = None
    """Acts on the results of a run that has a folder, and returns a sentence on what it did."""

    def open_pool(self) -> Pool:
        options = self.started.options
        return InlinePool(self.backend) if self.backend else open_pool(options.backend, options.jobs, options.scheduler)


def digest_of(specs: list[OpSpec], baseline: Baseline) -> str:
    contents = [[spec.data for spec in specs], [(index, entry.digest) for index, entry in baseline.entries.items()]]
    return hashlib.sha256(json.dumps(contents).encode()).hexdigest()


def named_dtypes(asked_for: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """Returns each group that was asked for whole, and each other dtype, with its members."""
    groups = {name: members for name, members in dtypes.GROUPS.items() if set(members) <= set(asked_for)}
    grouped = {dtype for members in groups.values() for dtype in members}
    return {**groups, **{dtype: (dtype,) for dtype in asked_for if dtype not in grouped}}


def named_modes(asked_for: Sequence[str]) -> tuple[str, ...]:
    """Returns the modes that were asked for one by one, and not as all of them."""
    has_all = set(EVERY_MODE) <= set(asked_for)
    return tuple(mode for mode in asked_for if not (has_all and mode in EVERY_MODE))


def started_of(kind: type[_Started], plan: Plan, options: Options, **fields: object) -> _Started:
    """Returns the first event of a journal. `fields` add to the plan's values, or override them."""
    from_the_plan = {
        "version": __version__,
        "time": datetime.now(UTC).isoformat(timespec="seconds"),
        "command": options.command_line(plan.seed),
        "options": options,
        "targets": [named(stream.key) for stream in plan.streams.values()],
        "skipped": plan.skipped,
        "specs": {spec.op: None if spec.in_catalog else str(spec.path) for spec in plan.required},
        "named": sorted(plan.named),
        "named_dtypes": named_dtypes(options.dtypes),
        "named_modes": named_modes(options.modes),
        "modules": modules.digest(plan.required),
        "positions": tuple(plan.streams) if options.shard else (),
    }
    return kind.model_validate(from_the_plan | fields)
