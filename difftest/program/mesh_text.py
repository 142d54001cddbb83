"""Writes meshes and shardings as Python, with the few functions that a program on a mesh calls."""

import re
from collections.abc import Sequence

from difftest.program.mesh import Mesh, Sharding
from difftest.program.modes.base import code

_SPLIT = """
    def split(x, *axes, mesh=mesh):
        return jax.lax.with_sharding_constraint(x, jax.sharding.NamedSharding(mesh, P(*axes)))
"""
_SPLIT_EXPLICITLY = """
    def split(x, *axes):
        return jax.sharding.reshard(x, P(*axes))
"""
_TYPED = """
    def typed(op, spec, *operands):
        try:
            return op(*operands) if spec is None else jax.sharding.reshard(op(*operands), spec)
        except Exception:  # JAX has no rule for these shardings, so the compiler is left to find a way.
            reduced = [split(x, *jax.typeof(x).sharding.spec.partitions) for x in operands]
            return jax.sharding.auto_axes(op, out_sharding=P() if spec is None else spec)(*reduced)
"""
_SHARD_MAP = """
    def shard_map(function, in_specs, out_specs, manual=None, mesh=mesh, check=True):
        specs, manual = dict(mesh=mesh, in_specs=in_specs, out_specs=out_specs), frozenset(manual or mesh.axis_names)
        if hasattr(jax, "shard_map"):
            return jax.shard_map(function, **specs, axis_names=manual, check_vma=check)
        from jax.experimental.shard_map import shard_map as older
        return older(function, **specs, auto=frozenset(mesh.axis_names) - manual, check_rep=check)
"""
_WITHIN_THE_MESH = """
    in_mesh = lambda: jax.set_mesh(mesh) if hasattr(jax, "set_mesh") else mesh

    def run(*inputs, compiled=run):
        with in_mesh():
            return compiled(*inputs)
"""


def name_of(mesh: Mesh, meshes: Sequence[Mesh]) -> str:
    return f"mesh{meshes.index(mesh) + 1}" if mesh != meshes[0] else "mesh"


def keyword(mesh: Mesh, meshes: Sequence[Mesh]) -> list[str]:
    """Returns the argument that names a mesh, unless that is the first."""
    return [f"mesh={name_of(mesh, meshes)}"] if mesh != meshes[0] else []


def made(mesh: Mesh, devices: str = "devices") -> str:
    """Writes an expression that makes a mesh from a list of devices."""
    chosen = f"[{devices}[n] for n in {mesh.devices}]" if mesh.devices else f"{devices}[:{mesh.size}]"
    grid = f"np.reshape({chosen}, {tuple(mesh.sizes.values())})" if len(mesh.axes) > 1 else chosen
    types = f", axis_types=(jax.sharding.AxisType.Explicit,) * {len(mesh.axes)}" if mesh.is_explicit else ""
    return f"jax.sharding.Mesh({grid}, {tuple(mesh.sizes)}{types})"


def _entries(sharding: Sharding) -> list[str]:
    def entry(names: tuple[str, ...] | None) -> str:
        return "P.UNCONSTRAINED" if names is None else repr(names if len(names) > 1 else names[0] if names else None)

    entries = list(map(entry, sharding.axes))
    while entries[-1:] == ["None"]:
        entries.pop()
    return entries


def spec(sharding: Sharding) -> str:
    """Writes a sharding as a PartitionSpec."""
    unreduced = [f"unreduced={{{', '.join(map(repr, sharding.unreduced))}}}"] if sharding.unreduced else []
    return f"P({', '.join([*_entries(sharding), *unreduced])})"


def split(value: str, sharding: Sharding, meshes: Sequence[Mesh]) -> str:
    return f"split({', '.join([value, *_entries(sharding), *keyword(sharding.mesh, meshes)])})"


def around(body: str, meshes: Sequence[Mesh], *, is_current: bool) -> str:
    """Returns source that defines `run`, with the meshes and with those of the functions above that it calls.

    `is_current` makes the mesh JAX's current one, which a user's function may count on. An explicit mesh always is.
    """
    if not meshes:
        return body
    is_explicit = meshes[0].is_explicit
    functions = {"typed": _TYPED, "shard_map": _SHARD_MAP}
    called = [text for name, text in functions.items() if re.search(rf"(?<![\w.]){name}\(", body)]
    lines = [
        "P = jax.sharding.PartitionSpec",
        'devices = jax.devices(getattr(jax.config.jax_default_device, "platform", None))',
        *(f"{name_of(mesh, meshes)} = {made(mesh)}" for mesh in meshes),
    ]
    parts = ["\n".join(lines), *map(code, [_SPLIT_EXPLICITLY if is_explicit else _SPLIT, *called]), body]
    return "\n\n".join([*parts, *([code(_WITHIN_THE_MESH)] if is_explicit or is_current else [])])
