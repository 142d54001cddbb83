"""Joins the shards of a sweep into one run's folder."""

import shlex
import shutil
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from difftest.errors import UsageError
from difftest.records import Ended, Investigated, Lost, Started, UnitDone
from difftest.runs import folder as run_folder
from difftest.runs import journal
from difftest.runs.results import Results


def missing(shards: Sequence[Results]) -> str:
    """A sentence on the shards that are not among these, or nothing."""
    given = [shard for results in shards if (shard := results.started.request.shard)]
    absent = sorted(set(range(1, given[0][1] + 1)) - {number for number, _ in given}) if given else []
    if not absent:
        return ""
    return f"Missing: shard {', '.join(f'{number}/{given[0][1]}' for number in absent[:20])}."


def _shared_facts(results: Results) -> dict[str, object]:
    started, request = results.started, results.started.request
    return {
        "seed": started.seed,
        "number of shards": request.shard and request.shard[1],
        "ops, specs or baseline": (started.digest, started.modules),
        "dtypes and modes": (request.dtypes, request.modes),
        "--programs and --draws": (request.programs, request.draws),
        "command": (request.noun, request.update),
        "backend": (started.options.name, started.options.device, started.options.xla_flags, request.limits),
        "version of difftest": started.version,
    }


def _check(runs: dict[Path, Results]) -> None:
    (first, theirs), *_ = runs.items()
    for folder, results in runs.items():
        if results.started.request.shard is None and len(runs) > 1:
            raise UsageError(f"{folder} is not a shard. Only the shards of one sweep can be merged.")
        for name, value in _shared_facts(results).items():
            if value != _shared_facts(theirs)[name]:
                raise UsageError(f"{first} and {folder} are not shards of one sweep: they differ in the {name}.")
    shard, count = Counter(results.started.request.shard for results in runs.values()).most_common(1)[0]
    if shard and count > 1:
        raise UsageError(f"shard {shard[0]}/{shard[1]} is given more than once.")
    if len(versions := {results.backend.jax for results in runs.values() if results.backend}) > 1:
        raise UsageError(f"the shards ran on different versions of JAX: {', '.join(sorted(versions))}.")


def _started(shards: list[Started]) -> Started:
    words = shlex.split(shards[0].command)
    if "--shard" in words:
        del words[words.index("--shard") : words.index("--shard") + 2]
    targets = [
        pair
        for shard in shards
        for pair in zip(shard.positions or range(len(shard.targets)), shard.targets, strict=True)
    ]
    update = {
        "command": shlex.join(words),
        "time": min(shard.time for shard in shards),
        "targets": tuple(target for _, target in sorted(targets, key=lambda pair: pair[0])),
        "positions": (),
        "units": sum(shard.units for shard in shards),
        "request": shards[0].request.model_copy(update={"shard": None}),
    }
    return shards[0].model_copy(update=update)


def _ended(runs: dict[Path, Results]) -> Ended:
    faults = [missing(list(runs.values()))]
    for folder, results in runs.items():
        if results.outcome != "complete":
            faults.append(f"{folder} did not finish. {results.ended.message if results.ended else ''}".strip())
    message = "\n".join(filter(None, faults))
    seconds = max(results.clock for results in runs.values())
    abandoned = tuple(target for results in runs.values() if results.ended for target in results.ended.abandoned)
    return Ended(outcome="failed" if message else "complete", message=message, seconds=seconds, abandoned=abandoned)


def merge(folders: Sequence[Path], out: Path | None) -> Path:
    """A shard that is missing or unfinished makes a run that failed, which still has what the others found."""
    runs = {folder: Results(journal.read(folder)) for folder in folders}
    _check(runs)
    merged = run_folder.create(out)
    with journal.Journal(merged) as log:
        log.append(_started([results.started for results in runs.values()]))
        for folder, results in runs.items():
            if (folder / "repro").is_dir():
                shutil.copytree(folder / "repro", merged / "repro", dirs_exist_ok=True)
            for event in journal.read(folder):
                is_current = isinstance(event, Lost) and (event.is_spec_error or event.op in results.lost)
                if isinstance(event, UnitDone | Investigated) or is_current:
                    log.append(event)
            for finding in results.findings:
                log.append(finding)
        log.append(_ended(runs))
    return merged
