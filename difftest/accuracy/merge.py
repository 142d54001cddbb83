"""Joins the shards of a measurement into one folder."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from difftest.accuracy.records import TaskDone
from difftest.runs import folder as run_folder
from difftest.runs import journal, shards
from difftest.runs.measurements import Measurements, events_in, read


def _part(folder: Path, results: Measurements) -> shards.Part:
    begun, options = results.begun, results.begun.options
    facts = {
        "seed": begun.seed,
        "ops or specs": (begun.digest, begun.modules),
        "dtypes, attrs or samples": (begun.targets, begun.request.samples, begun.request.attrs),
        "backend": (options.name, options.device, options.xla_flags),
        "version of difftest": begun.version,
    }
    return shards.Part(folder, begun.request.shard, facts, results.backend, results.ended, results.clock)


def merge(folders: Sequence[Path], out: Path | None) -> Path:
    """A shard that is missing or unfinished makes a measurement that failed, with the figures of the others."""
    runs = [read(folder) for folder in folders]
    parts = list(map(_part, folders, runs))
    shards.check(parts, "`difftest accuracy` run")
    merged, begun = run_folder.create(out), runs[0].begun
    if not begun.request.shard:
        shutil.copyfile(folders[0] / journal.NAME, merged / journal.NAME)
        return merged
    whole = {
        "command": shards.without_shard(begun.command),
        "request": begun.request.model_copy(update={"shard": None}),
    }
    with journal.Journal(merged) as log:
        log.append(begun.model_copy(update=whole))
        for event in (event for folder in folders for event in events_in(folder)):
            if isinstance(event, TaskDone):
                log.append(event)
        log.append(shards.ended(parts))
    return merged
