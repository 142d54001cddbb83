"""Gives the spec of a `check` the mesh and the shardings that its inputs have."""

from collections.abc import Mapping
from typing import Any

from difftest.backends.standalone.jax_internals import meshes


def keys_for(leaves: Mapping[str, Any], mesh: Any) -> tuple[Any, dict[str, Any]]:
    """Returns the spec's `mesh`, or None, and the `sharding` of each input that has one. Raises ValueError.

    `mesh` is the one that the caller named: JAX's, or a spec's. Without it, it is the inputs' or JAX's current one.
    """
    shardings, found = {}, [] if mesh is None else [mesh if isinstance(mesh, Mapping) else meshes.as_spec(mesh)]
    for name, leaf in leaves.items():
        if not meshes.spans_devices(sharding := getattr(leaf, "sharding", None)):
            continue
        if (placement := meshes.placement_of(sharding, len(leaf.shape))) is None or placement.unreduced:
            raise ValueError(f"the input {name!r} must have a NamedSharding with no unreduced axis, not {sharding}.")
        found.append(own := meshes.as_spec(leaf.sharding.mesh))
        if found[0] not in (own, own["axes"]):
            raise ValueError(f"the inputs must be on one mesh, but {name!r} is on {own} and not on {found[0]}.")
        shardings[name] = [list(names or ()) for names in placement.axes]
    current = meshes.current()
    return found[-1] if found else current and meshes.as_spec(current), shardings
