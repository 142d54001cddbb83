"""Checks that some folders are the shards of one run, and says how that run ended."""

import shlex
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from difftest.errors import UsageError
from difftest.records import BackendInfo, Ended

Shard: TypeAlias = tuple[int, int]
"""Its number, from 1, and how many there are."""


class Part(NamedTuple):
    """What merging needs to know about one folder."""

    folder: Path
    shard: Shard | None
    facts: Mapping[str, object]
    """What all the parts must agree on, by the words that an error uses for each."""
    backend: BackendInfo | None
    ended: Ended | None
    seconds: float


def missing(shards: Iterable[Shard | None]) -> str:
    """Returns a sentence on the shards that are not among these, or nothing."""
    given = [shard for shard in shards if shard]
    absent = sorted(set(range(1, given[0][1] + 1)) - {number for number, _ in given}) if given else []
    if not absent:
        return ""
    return f"Missing: shard {', '.join(f'{number}/{given[0][1]}' for number in absent[:20])}."


def check(parts: Sequence[Part], noun: str) -> None:
    """Raises UsageError unless the parts can be merged. `noun` says what they are parts of, such as "sweep"."""

    def facts(part: Part) -> dict[str, object]:
        return {**part.facts, "number of shards": part.shard and part.shard[1]}

    first = parts[0]
    for part in parts:
        if part.shard is None and len(parts) > 1:
            raise UsageError(f"{part.folder} is not a shard. Only the shards of one {noun} can be merged.")
        for name, value in facts(part).items():
            if value != facts(first)[name]:
                raise UsageError(
                    f"{first.folder} and {part.folder} are not shards of one {noun}: they differ in the {name}."
                )
    shard, count = Counter(part.shard for part in parts).most_common(1)[0]
    if shard and count > 1:
        raise UsageError(f"shard {shard[0]}/{shard[1]} is given more than once.")
    if len(versions := {part.backend.jax for part in parts if part.backend}) > 1:
        raise UsageError(f"the shards ran on different versions of JAX: {', '.join(sorted(versions))}.")


def ended(parts: Sequence[Part]) -> Ended:
    """Returns the end of the merged run, which has failed if a shard is missing or unfinished."""
    faults = [missing(part.shard for part in parts)]
    for part in parts:
        if not part.ended or part.ended.outcome != "complete":
            faults.append(f"{part.folder} did not finish. {part.ended.message if part.ended else ''}".strip())
    message = "\n".join(filter(None, faults))
    seconds = max(part.seconds for part in parts)
    abandoned = tuple(target for part in parts if part.ended for target in part.ended.abandoned)
    return Ended(outcome="failed" if message else "complete", message=message, seconds=seconds, abandoned=abandoned)


def without_shard(command: str) -> str:
    words = shlex.split(command)
    if "--shard" in words:
        del words[words.index("--shard") : words.index("--shard") + 2]
    return shlex.join(words)
