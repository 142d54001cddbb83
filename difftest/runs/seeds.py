"""Chooses the seed of a job that was given none."""

import random
from datetime import UTC, datetime

shared: int | None = None
"""The seed of the pytest session, if it has one."""


def default(*, is_shard: bool = False) -> int:
    """Returns a random seed, or the date for a shard, since shards must agree and can't ask each other.

    The random seed neither depends on the state of the `random` module nor changes it.
    """
    if is_shard:
        return int(datetime.now(UTC).strftime("%Y%m%d"))
    return random.SystemRandom().randrange(10**6) if shared is None else shared
