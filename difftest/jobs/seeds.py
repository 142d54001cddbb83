"""The seed of a job that was given none."""

import random
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

shared: int | None = None
"""That of the pytest session, if it has one."""


def default() -> int:
    """It neither follows nor moves the caller's `random.seed`."""
    return random.SystemRandom().randrange(10**6) if shared is None else shared


def chosen(options: Mapping[str, Any]) -> int:
    """Shards must agree on the seed and can't ask each other, so theirs is the date."""
    return int(options.get("seed", datetime.now(UTC).strftime("%Y%m%d") if "shard" in options else default()))
