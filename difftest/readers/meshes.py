"""Reads a model's shardings, its `shard_map`s and the collectives within those."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from difftest.backends.standalone.jax_internals import jaxprs, meshes
from difftest.backends.standalone.jax_internals.meshes import Placement
from difftest.program import shardings
from difftest.program.mesh import Mesh, Sharding
from difftest.program.ops import ShardMap
from difftest.program.program import TensorType
from difftest.readers.assembler import Assembler, Change, Model, dropped_sharding
from difftest.readers.forms.movement import CONSTRAINT


class MeshReader:
    """Puts shardings on the values of a graph that is being read."""

    def __init__(self, graph: Assembler, found: list[Change]) -> None:
        """What can't be kept is added to `found`."""
        self.graph, self.found = graph, found
        self._devices = 0
        """The size of the first mesh. JAX compiles nothing that has meshes of two sizes."""
        self._unreduced_at = ""

    def _sharding(self, placement: Placement) -> Sharding | None:
        size = math.prod(size for _, size in placement.mesh)
        self._devices = self._devices or (size if size > 1 else 0)
        mesh = Mesh(placement.mesh, placement.is_explicit)
        return Sharding(mesh, placement.axes, placement.unreduced) if size in (1, self._devices) else None

    def stated(self, name: str, sharding: Any, source: str, *, is_new: bool) -> str:
        """Returns the name of a value that has been given one of JAX's shardings. `is_new` says that it has no user."""
        if not meshes.spans_devices(sharding):
            return name
        if (placement := meshes.placement_of(sharding, len(self.graph.types[name].shape))) is None:
            self.found.append(dropped_sharding(source, "it names no mesh, and was dropped"))
            return name
        return self._placed(name, placement, source, is_new=is_new)

    def typed(self, name: str, aval: Any, source: str, *, is_new: bool) -> str:
        """Does as `stated` for the sharding that is part of a value's type, if it has one."""
        placement = meshes.in_the_type(aval, len(self.graph.types[name].shape))
        return self._placed(name, placement, source, is_new=is_new) if placement else name

    def _placed(self, name: str, placement: Placement, source: str, *, is_new: bool) -> str:
        graph = self.graph
        if (sharding := self._sharding(placement)) is None:
            self.found.append(dropped_sharding(source, "its mesh has other devices than the first has"))
            return name
        is_plain_scalar = not graph.types[name].shape and not sharding.unreduced
        if graph.shardings.get(name) == sharding or (is_plain_scalar and name not in graph.shardings):
            return name
        if not is_new or name in graph.shardings:
            (name,) = graph.add_op(CONSTRAINT, {"accuracy": None}, [name], [graph.types[name]], source, lambda x: [x])
        graph.shardings[name] = sharding
        self._unreduced_at = self._unreduced_at or (source if sharding.unreduced else "")
        return name

    def add_shard_map(
        self,
        eqn: Any,
        inputs: Sequence[str],
        results: Sequence[TensorType],
        source: str,
        body: Callable[[Any, Mesh], Any],
    ) -> Sequence[str] | None:
        """`body` reads a jaxpr for the mesh of the manual axes. Returns None for what a program can't hold."""
        ranks = ([len(kind.shape) for kind in kinds] for kinds in (map(self.graph.types.__getitem__, inputs), results))
        mapped = meshes.mapped_by(eqn, *ranks)
        specs = [self._sharding(each._replace(is_explicit=False)) for each in (*mapped.in_specs, *mapped.out_specs)]
        kept = tuple(each for each in specs if each and not each.unreduced)
        if len(kept) < len(specs) or not results:
            return None
        op = ShardMap("shard_map", kept[0].mesh, mapped.manual, kept[: len(inputs)], kept[len(inputs) :])
        return self.graph.add_control_flow(op, inputs, results, [body(mapped.body, op.manual_mesh)], source)

    def finished(self, model: Model) -> Model:
        """Returns the model with its shardings.

        JAX lowers an explicit sharding to a constraint after each op. Writing those gives the compiler the same
        module, and can't break a rule of JAX's types when the graph is cut. Only partial sums need the types.
        """
        program = replace(model.case.program, shardings=self.graph.shardings)
        is_typed = len(program.meshes) == 1 and program.meshes[0].is_explicit
        if not (self._unreduced_at and is_typed):
            program = replace(program, shardings=shardings.automatic(program.shardings))
            if self._unreduced_at:
                self.found.append(Change("unreduced", self._unreduced_at, "the partial sums were added up at once"))
        kept = (change for change in self.found if program.meshes or change.op != jaxprs.CUSTOM_PARTITIONING)
        return replace(model, case=replace(model.case, program=program), changes=tuple(dict.fromkeys(kept)))
