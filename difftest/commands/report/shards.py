"""Checks that some folders are the shards of one run, and says how that run ended."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeAlias

from difftest.errors import UsageError
from difftest.records import Ended
from difftest.runs.fold import Fold

Shard: TypeAlias = tuple[int, int]
"""A shard's number, from 1, and how many there are."""


def missing(shards: Iterable[Shard | None]) -> str:
    """Returns a sentence on the shards that are not among these, or nothing."""
    given = [shard for shard in shards if shard]
    absent = sorted(set(range(1, given[0][1] + 1)) - {number for number, _ in given}) if given else []
    if not absent:
        return ""
    return f"Missing: shard {', '.join(f'{number}/{given[0][1]}' for number in absent[:20])}."


def _shared_facts(results: Fold) -> dict[str, object]:
    """Returns what all the shards of a run agree on, by the words that an error uses for each."""
    started = results.started
    work = {"ops, specs or baseline": (started.digest, started.modules), "version of difftest": started.version}
    return started.options.shared_by_shards() | work


def check(runs: Sequence[tuple[Path, Fold]]) -> None:
    """Raises UsageError unless the runs can be merged."""
    first_folder, first = runs[0]
    noun = first.started.options.noun
    for folder, results in runs:
        if results.started.options.shard is None and len(runs) > 1:
            raise UsageError(
                f"{folder} is not a shard. Give the shards of one {noun}, or whole runs on different backends."
            )
        for name, value in _shared_facts(results).items():
            if value != _shared_facts(first)[name]:
                raise UsageError(
                    f"{first_folder} and {folder} are not shards of one {noun}: they differ in the {name}."
                )
    shard, count = Counter(results.started.options.shard for _, results in runs).most_common(1)[0]
    if shard and count > 1:
        raise UsageError(f"shard {shard[0]}/{shard[1]} is given more than once.")
    if len(backends := {results.backend.identity for _, results in runs if results.backend}) > 1:
        raise UsageError(f"the shards ran on different backends: {'; '.join(sorted(backends))}.")


def ended(runs: Sequence[tuple[Path, Fold]]) -> Ended:
    """Returns the end of the merged run, which has failed if a shard is missing or unfinished."""
    faults = [missing(results.started.options.shard for _, results in runs)]
    for folder, results in runs:
        if results.outcome != "complete":
            faults.append(f"{folder} did not finish. {results.ended.message if results.ended else ''}".strip())
    message = "\n".join(filter(None, faults))
    seconds = max(results.clock for _, results in runs)
    abandoned = tuple(target for _, results in runs if results.ended for target in results.ended.abandoned)
    lost = sum(results.lost_workers for _, results in runs)
    return Ended(
        outcome="failed" if message else "complete",
        message=message,
        seconds=seconds,
        abandoned=abandoned,
        lost_workers=lost,
    )
