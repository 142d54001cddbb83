"""The seed of a job that was given none."""

import random
from datetime import UTC, datetime

shared: int | None = None
"""That of the pytest session, if it has one."""


def default(*, is_shard: bool = False) -> int:
    """Shards must agree on the seed and can't ask each other, so theirs is the date.

    A random seed neither follows nor moves the caller's `random.seed`.
    """
    if is_shard:
        return int(datetime.now(UTC).strftime("%Y%m%d"))
    return random.SystemRandom().randrange(10**6) if shared is None else shared
