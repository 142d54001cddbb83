"""All that difftest reads of JAX's internals, which change from one release to the next.

Its modules give the same answers on every supported version, and raise UnknownJaxError for what they don't recognise.
This one names the versions, and does not import JAX.
"""

from __future__ import annotations

import re

OLDEST, NEWEST = "0.4.30", "0.12"
"""The supported versions of JAX. The newest stands for all of its patch releases."""


class UnknownJaxError(Exception):
    """This JAX is not one that difftest can read."""


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:3]))


def is_too_new(version: str) -> bool:
    return _numbers(version)[:2] > _numbers(NEWEST)


def support_for(version: str) -> str:
    """Returns a sentence that says where a version stands."""
    return f"This is JAX {version}, and difftest supports {OLDEST} to {NEWEST}."


def check_version(version: str) -> None:
    """Raises UnknownJaxError for a JAX that is too old. A newer one is tried, since it may be the one to be tested."""
    if _numbers(version) < _numbers(OLDEST):
        raise UnknownJaxError(f"{support_for(version)} Upgrade it: pip install --upgrade jax")
