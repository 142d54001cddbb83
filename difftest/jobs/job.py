"""A job is a command that is ready to run: the record that starts its journal, and a director for its tasks."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, TypeAlias

from difftest import __version__, dtypes
from difftest.backends.protocol import Backend
from difftest.engine.loop import Clock, JournalDirector
from difftest.engine.plan import Plan
from difftest.engine.pool import InlinePool, Pool, open_pool
from difftest.engine.schedule import Finished
from difftest.expectations.baseline.reader import Baseline
from difftest.jobs.options import Options
from difftest.program.modes.stack import EVERY_MODE
from difftest.records import Event, Started, Target
from difftest.spec import modules
from difftest.spec.schema import OpSpec
from difftest.triage.findings import Filed

DEFAULT_BUDGET = 600


DirectorFactory: TypeAlias = Callable[[Finished, Clock, Callable[[Event | Filed], None]], JournalDirector[Any]]
"""Makes a director from the units that are done already, the clock, and the function that records an event."""


@dataclass(frozen=True)
class Job:
    started: Started
    plan: Plan
    director: DirectorFactory
    announcement: str
    """The start of the sentence that tells the user what is being done."""
    backend: Backend | None = None
    """The backend of a job whose tasks have to run in this process. It is closed with the pool."""

    def open_pool(self, options: Options) -> Pool:
        if self.backend:
            return InlinePool(self.backend)
        return open_pool(self.started.options, options.jobs, options.scheduler)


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


def started_of(plan: Plan, options: Options, **fields: Any) -> Started:
    """Returns the record that starts a job's journal. `fields` add to the plan's values, or override them."""
    keys = (stream.key for stream in plan.streams.values())
    from_the_plan = {
        "version": __version__,
        "time": datetime.now(UTC).isoformat(timespec="seconds"),
        "command": options.command_line(plan.seed),
        "seed": plan.seed,
        "options": options.backend,
        "targets": [Target(op=op, dtype=dtype, mode=mode) for op, dtype, mode in keys],
        "skipped": plan.skipped,
        "specs": {spec.op: None if spec.in_catalog else str(spec.path) for spec in plan.required},
        "named": sorted(plan.named),
        "named_dtypes": named_dtypes(options.request.dtypes),
        "named_modes": named_modes(options.request.modes),
        "request": options.request,
        "modules": modules.digest(plan.required),
        "positions": tuple(plan.streams) if options.request.shard else (),
    }
    return Started.model_validate(from_the_plan | fields)
