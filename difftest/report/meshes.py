"""Words what is known of a failure on a mesh."""

import math

from difftest.records import Finding, Shard
from difftest.report.plurals import at_most, plural

_MOST_SHARDS = 8


def title(mesh: dict[str, int]) -> str:
    return ", ".join(f"{name}={size}" for name, size in mesh.items())


def place(shard: Shard) -> str:
    return f"[{', '.join(f'{start}:{stop}' for start, stop in shard.box)}]"


def count(shard: Shard) -> str:
    return f"{shard.wrong:,} of {math.prod(stop - start for start, stop in shard.box):,} wrong"


def lines(finding: Finding) -> list[str]:
    if not finding.mesh:
        return []
    learnt, where = finding.sharded, f"It fails on the mesh {title(finding.mesh)}"
    if learnt is None:
        return [f"{where}."]
    opening = f"{where}, and is right on one device." if learnt.is_right_on_one_device else f"{where}."
    return [opening, *_shards(learnt.shards), *_partitioners(learnt.partitioners)]


def _shards(shards: tuple[Shard, ...]) -> list[str]:
    if len(shards) < 2:
        return ["The wrong output is not split: each device holds all of it."] if shards else []
    wrong = [f"  at {title(shard.devices)}: {place(shard)}, {count(shard)}" for shard in shards if shard.wrong]
    return [f"Wrong in {len(wrong)} of {plural(len(shards), 'shard')}:", *at_most(wrong, _MOST_SHARDS, "  ")]


def _partitioners(fails: dict[str, bool]) -> list[str]:
    if not fails:
        return []
    default, other = fails
    if fails[other]:
        return [f"Both partitioners have it, {default} and {other}."]
    return [f"Only the partitioner {default} has it. With jax_use_shardy_partitioner={other == 'Shardy'} it is right."]
