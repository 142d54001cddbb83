"""The seed of a job that was given none."""

import random

shared: int | None = None
"""That of the pytest session, if it has one."""


def default() -> int:
    """It neither follows nor moves the caller's `random.seed`."""
    return random.SystemRandom().randrange(10**6) if shared is None else shared
