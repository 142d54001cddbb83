"""Reads meshes and shardings from JAX's objects, as plain data."""

from __future__ import annotations

import contextlib
from typing import Any, NamedTuple

import jax
import numpy as np

from . import jaxprs

_P: Any = jax.sharding.PartitionSpec
CASTS = frozenset(
    {"pvary", "preduced", "mesh_cast"}
    | {f"{cast}{ending}" for cast in ("vary_unreduced_cast", "reduced_vary_cast") for ending in ("", "_p")}
)
"""The primitives that only change what JAX knows of how a value differs between devices."""


class Placement(NamedTuple):
    """A sharding."""

    mesh: tuple[tuple[str, int], ...]
    is_explicit: bool
    """Whether every axis of the mesh is explicit."""
    axes: tuple[tuple[str, ...] | None, ...]
    """For each axis of the array, the axes of the mesh that split it. None leaves that to the compiler."""
    unreduced: tuple[str, ...]


class Mapped(NamedTuple):
    """What a `shard_map` does."""

    body: Any
    manual: tuple[str, ...]
    in_specs: list[Placement]
    out_specs: list[Placement]


def is_a_cast(equation: Any) -> bool:
    # The name pbroadcast has since gone to a collective that sends data.
    return equation.primitive.name in CASTS or (equation.primitive.name == "pbroadcast" and "axes" in equation.params)


def _axis_types(mesh: Any) -> set[str]:
    types = getattr(mesh, "axis_types", None) or ()
    return {each.name for each in types} or {"Auto"}


def _placement(mesh: Any, spec: Any, rank: int) -> Placement:
    def names(entry: Any) -> tuple[str, ...] | None:
        if entry is _P.UNCONSTRAINED:
            return None
        return () if entry is None else tuple(map(str, entry if isinstance(entry, (tuple, list)) else [entry]))

    entries = [*getattr(spec, "partitions", spec), *[None] * rank][:rank]
    sizes = tuple((str(name), int(size)) for name, size in mesh.shape.items())
    unreduced = tuple(sorted(map(str, getattr(spec, "unreduced", ()))))
    return Placement(sizes, _axis_types(mesh) == {"Explicit"}, tuple(map(names, entries)), unreduced)


def spans_devices(sharding: Any) -> bool:
    if isinstance(sharding, jax.sharding.NamedSharding):  # Its mesh may be abstract, and then has no devices to list.
        return bool(sharding.mesh.size > 1)
    return isinstance(sharding, jax.sharding.Sharding) and len(sharding.device_set) > 1


def placement_of(sharding: Any, rank: int) -> Placement | None:
    """Returns None unless the sharding names the axes of a mesh of several devices."""
    is_named = isinstance(sharding, jax.sharding.NamedSharding) and spans_devices(sharding)
    return _placement(sharding.mesh, sharding.spec, rank) if is_named else None


def in_the_type(aval: Any, rank: int) -> Placement | None:
    """Returns the sharding that is part of a value's type. Only explicit axes give it one."""
    sharding: Any = getattr(aval, "sharding", None)
    if (placement := placement_of(sharding, rank)) is None or "Explicit" not in _axis_types(sharding.mesh):
        return None
    is_open = "Auto" in _axis_types(sharding.mesh)
    return placement._replace(axes=tuple(names or None if is_open else names for names in placement.axes))


def asked_for(equation: Any) -> tuple[list[Any], list[Any]]:
    """Returns the sharding that an equation puts on each operand and on each result, or else None for it."""
    name, params = equation.primitive.name, equation.params
    before, after = params.get("in_shardings", ()), params.get("out_shardings", ())
    if name == "sharding_constraint":
        after = [params["sharding"]]
        if opened := params.get("unconstrained_dims"):  # An older JAX keeps these apart.
            spec = getattr(after[0], "spec", ())
            entries = [*getattr(spec, "partitions", spec), *[None] * len(opened)]
            if _P.UNCONSTRAINED not in entries and hasattr(after[0], "mesh"):
                entries += [None] * equation.outvars[0].aval.ndim
                marked = (_P.UNCONSTRAINED if n in opened else each for n, each in enumerate(entries))
                after = [jax.sharding.NamedSharding(after[0].mesh, _P(*marked))]
    if name == "device_put":
        after = params.get("devices", [params.get("device")])

    def listed(items: Any, atoms: Any) -> list[Any]:
        return [getattr(item, "sharding", item) for item in items] or [None] * len(atoms)

    return listed(before, equation.invars), listed(after, equation.outvars)


def mapped_by(equation: Any, in_ranks: list[int], out_ranks: list[int]) -> Mapped:
    """Reads a `shard_map`. Raises UnknownJaxError."""
    params = jaxprs.parameters(equation)
    mesh = params["mesh"]

    def placements(specs: Any, ranks: list[int]) -> list[Placement]:
        return [_placement(mesh, spec, rank) for spec, rank in zip(specs, ranks)]  # noqa: B905

    manual = tuple(str(name) for name in mesh.axis_names if name in params["manual_axes"])
    return Mapped(
        params["jaxpr"], manual, placements(params["in_specs"], in_ranks), placements(params["out_specs"], out_ranks)
    )


def outside_any_mesh() -> contextlib.AbstractContextManager[Any]:
    """Sets aside the mesh that a caller has made the current one, on which JAX would run everything."""
    return jax.set_mesh(None) if hasattr(jax, "set_mesh") else contextlib.nullcontext()


def current() -> Any:
    """Returns the mesh that a caller has made the current one, or None."""
    mesh = jax.sharding.get_mesh() if hasattr(jax.sharding, "get_mesh") else None
    return mesh if mesh and mesh.size > 1 else None


def as_spec(mesh: Any) -> dict[str, Any]:
    """Returns a mesh as a spec has it. Raises ValueError."""
    if len(types := _axis_types(mesh)) > 1:
        raise ValueError(f"the axes of a mesh must be all automatic or all explicit, unlike those of {mesh}.")
    devices = list(mesh.devices.flat) if isinstance(mesh, jax.sharding.Mesh) else []
    places = [jax.devices(device.platform).index(device) for device in devices]
    written: dict[str, Any] = {"axes": {str(name): int(size) for name, size in mesh.shape.items()}}
    written |= {"explicit": True} if types == {"Explicit"} else {}
    return written | ({} if places == list(range(len(places))) else {"devices": places})


def partitioner(devices: list[Any]) -> str:
    """Returns the name of the partitioner in force. A newer JAX takes the setting for the other, and ignores it."""
    halves = jax.sharding.NamedSharding(jax.sharding.Mesh(devices[:2], ("d",)), _P("d"))
    lowered = jax.jit(lambda x: x, out_shardings=halves).lower(np.zeros(2, np.float32))
    return "Shardy" if "sdy." in lowered.as_text() else "GSPMD"
