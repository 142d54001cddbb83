"""Ranks JAX's primitives by how well their use separates the gate's red targets from its green ones."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from difftest.records import Key
from difftest.spec.op_names import LAX_NAMES, STABLEHLO_FUNCTIONS

Uses: TypeAlias = Mapping[Key, frozenset[str]]
"""The primitives that each target uses."""

CALLS = frozenset({"jit", "pjit", "closed_call", "core_call", "custom_jvp_call", "custom_vjp_call", "remat2"})
"""These only hold other primitives, and compute nothing."""
_PRIMITIVES = {"select": "select_n"} | {name: primitive for primitive, name in LAX_NAMES.items() if name != "add"}
"""The primitive of each function in jax.lax that has another name."""


def primitives_in(stablehlo: str) -> frozenset[str]:
    """Returns the primitives of the same meaning as the elementwise ops in a module."""
    ops = STABLEHLO_FUNCTIONS.keys() & re.findall(r"\b(?:stablehlo|chlo)\.(\w+)", stablehlo)
    return frozenset(_PRIMITIVES.get(name, name) for name in map(STABLEHLO_FUNCTIONS.__getitem__, ops))


class SuspectedCause(NamedTuple):
    """Some red targets, and the primitive that they are likeliest to be red for."""

    primitive: str | None
    """None for a target that uses no primitive, or could not be traced."""
    targets: tuple[Key, ...]
    """The simplest first."""
    green_users: int
    """How many green targets, in the same dtypes and modes, use the primitive too."""


def ranked(red: Uses, green: Uses) -> list[SuspectedCause]:
    """Returns each primitive of the red targets as a cause, the likeliest first.

    The score is Ochiai's coefficient, as in spectrum-based fault localization. A defect may be in one dtype or one
    mode alone, so a green target speaks for a primitive only in a dtype and mode in which another user of it is red.
    """
    green_users = Counter((name, *key[1:]) for key, primitives in green.items() for name in primitives)
    users: dict[str, list[Key]] = {}
    for key in sorted(red, key=lambda key: (len(red[key]), key[1:] != ("float32", "jit"), key)):
        for name in red[key]:
            users.setdefault(name, []).append(key)
    causes = [
        SuspectedCause(name, tuple(keys), sum(green_users[name, *place] for place in {key[1:] for key in keys}))
        for name, keys in users.items()
    ]

    def likelihood(cause: SuspectedCause) -> tuple[float, int, bool, str]:
        score = len(cause.targets) / math.sqrt(len(red) * (len(cause.targets) + cause.green_users))
        # Where the targets can't tell two primitives apart, the one that a red op is named after goes first.
        is_an_op = any(op == cause.primitive for op, _, _ in cause.targets)
        return -score, len(red[cause.targets[0]]), not is_an_op, cause.primitive or ""

    return sorted(causes, key=likelihood)


def causes_of(red: Uses, green: Uses) -> list[SuspectedCause]:
    """Divides the red targets among causes: the likeliest takes all that use it, and the rest are ranked again."""
    left, causes = dict(red), []
    while ranking := ranked(left, green):
        causes.append(ranking[0])
        left = {key: primitives for key, primitives in left.items() if ranking[0].primitive not in primitives}
    return [*causes, *(SuspectedCause(None, (key,), 0) for key in sorted(left))]
