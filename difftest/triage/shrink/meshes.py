"""The pass that drops each sharding, and each axis of the mesh, that a graph's failure doesn't need."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import replace

from difftest.generate.graphs.shape_fit import MisfitError
from difftest.program import shardings
from difftest.program.mesh import Mesh, Sharding
from difftest.program.program import Program
from difftest.triage.shrink.search import Search


def simpler_meshes(search: Search) -> bool:
    before = search.case
    while search.program.is_graph and any(_attempt(search, each) for each in _simpler(search.program)):
        pass
    return search.case is not before


def _attempt(search: Search, stated: Mapping[str, Sharding]) -> bool:
    with contextlib.suppress(MisfitError):
        case = (sketch := search.sketch()) and replace(sketch, shardings=stated).built()
        return bool(case and search.is_fresh(case) and search.consider(case))
    return False


def _simpler(program: Program) -> Iterator[Mapping[str, Sharding]]:
    if not (stated := program.shardings):
        return
    yield {}
    if any(mesh.is_explicit for mesh in program.meshes):
        yield shardings.automatic(stated)
    if any(each.unreduced for each in stated.values()):
        # Partial sums are only valid with the shardings of their operands, so nothing else changes while they stay.
        yield {name: replace(each, unreduced=()) for name, each in stated.items()}
        return
    # A shard_map's blocks and groups depend on its mesh.
    for mesh in () if shardings.needs_its_mesh(program) else program.meshes:
        for smaller in _smaller(mesh):
            yield {name: _moved(each, smaller) if each.mesh == mesh else each for name, each in stated.items()}
    for name in stated:
        yield {other: each for other, each in stated.items() if other != name}
    for name, sharding in stated.items():
        yield from ({**stated, name: sharding.without(axis)} for axis in sharding.names)


def _smaller(mesh: Mesh) -> Iterator[Mesh]:
    for name in mesh.sizes if len(mesh.axes) > 1 else ():
        yield replace(mesh, axes=tuple(axis for axis in mesh.axes if axis[0] != name))
    for name, size in mesh.axes:
        yield from (replace(mesh, axes=tuple((mesh.sizes | {name: less}).items())) for less in range(2, min(size, 5)))


def _moved(sharding: Sharding, mesh: Mesh) -> Sharding:
    for name in sharding.mesh.sizes.keys() - mesh.sizes.keys():
        sharding = sharding.without(name)
    return replace(sharding, mesh=mesh)
