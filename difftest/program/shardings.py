"""Reads and changes the shardings of a whole program."""

from collections.abc import Mapping
from dataclasses import replace

from difftest.program.mesh import Sharding
from difftest.program.modes.stack import stack_of
from difftest.program.ops import Primitive, ShardMap
from difftest.program.program import Node, Program, TensorType, nested
from difftest.spec import expressions


def needs_its_mesh(program: Program) -> bool:
    """Whether the program says itself what each device does, so that it can't run on one."""
    if program.is_graph:
        return any(isinstance(node.op, ShardMap) for node in nested(program.nodes))
    return bool(program.spec.mesh and expressions.free_names(program.spec.impl.jax) & expressions.ON_A_MESH)


def on_one_device(program: Program) -> Program | None:
    """Returns the program without its mesh, or None if it needs that."""
    if needs_its_mesh(program):
        return None
    stack = stack_of(program.mode)
    mode = stack.run_by("jit") if stack.runner.name == "sharded" else program.mode
    return replace(program, mode=mode, mesh=None, shardings={})


def automatic(shardings: Mapping[str, Sharding]) -> dict[str, Sharding]:
    """Returns the same shardings as constraints, on meshes whose axes are left to the compiler."""
    return {name: Sharding(replace(each.mesh, is_explicit=False), each.axes) for name, each in shardings.items()}


def likely(graph: Program, stated: Mapping[str, Sharding]) -> dict[str, Sharding]:
    """Returns the stated shardings, and for each other value the one that a compiler is likely to pass on to it.

    It is only a guess, for a value that becomes an input when a graph is cut. The graph is then tried again.
    """
    found = dict(stated)

    def pass_on(nodes: tuple[Node, ...]) -> None:
        for node in nodes:
            if isinstance(node.op, ShardMap):
                found.update(dict(zip(node.values, node.op.out_specs, strict=True)) | found)
                continue
            for body in node.bodies if node.is_control_flow else ():
                for inner, outer in zip(body.operands, node.operands, strict=False):
                    if outer in found:  # A scan's body is given rows, which lack the first axis.
                        dropped = len(graph.types[outer].shape) - len(graph.types[inner].shape)
                        found[inner] = Sharding(found[outer].mesh, found[outer].axes[dropped:])
                pass_on(body.nodes)
            for number, name in enumerate(node.values):
                if name not in found and (inherited := _inherited(node, number, graph.types, found)):
                    found[name] = inherited

    pass_on(graph.nodes)
    return found


def _inherited(
    node: Node, result: int, types: Mapping[str, TensorType], found: Mapping[str, Sharding]
) -> Sharding | None:
    """A result's axis is split as an operand's is that has the same label, or else the same place."""
    rank, split = len(node.results[result].shape), [name for name in node.operands if name in found]
    if not split or not rank:
        return None
    labels = _labels("", rank)
    given = {name: _labels("", len(types[name].shape)) for name in split}
    if isinstance(node.op, Primitive):
        labels = _labels(node.op.result_shapes[result], rank)
        texts = {name: node.op.spec.inputs[key].shape for key, name in node.arguments.items()}
        given = {name: _labels(texts[name], len(types[name].shape)) for name in split}
    mesh, axes = found[split[0]].mesh, dict[object, tuple[str, ...]]()
    for name in (name for name in split if found[name].mesh == mesh):
        for label, names in zip(given[name], found[name].axes, strict=False):
            is_free = all(set(names or ()).isdisjoint(taken) for taken in axes.values())
            if names and label in labels and is_free:
                axes.setdefault(label, names)
    return Sharding(mesh, tuple(axes.get(label, ()) for label in labels)) if axes else None


def _labels(shape: str, rank: int) -> list[object]:
    words = shape.split() if "*" not in shape and shape else ["0"] * rank
    return [(rank, axis) if word.isdigit() else word for axis, word in enumerate(words)]
