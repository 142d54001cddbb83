"""Writes a graph as Python, with one assignment for each constant and node.

The JAX side is what a backend compiles. The NumPy side is only written when a graph is saved as a spec.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TypeAlias

from difftest import dtypes, numbers
from difftest.dtypes import DType
from difftest.program import kernel_text, mesh_text
from difftest.program.mesh import Sharding
from difftest.program.modes.stack import stack_of
from difftest.program.ops import COND, FUNCTION, HELPER, SCAN, Access, Collective, Kernel, ShardMap, Side
from difftest.program.program import LENGTH, Constant, Node, Program
from difftest.spec.substitution import listed, literal, substituted

Step: TypeAlias = tuple[str, str]
"""A name, and the expression that is assigned to it."""

_BATCHED_WHILE = (
    "(lambda test, turn: lax.while_loop(lambda carry: test(carry).any(), lambda carry: tuple("
    "map(lambda new, old: jnp.where(test(carry).T, new.T, old.T).T, turn(carry), carry)), {start}))({test}, {turn})"
)
"""A while under vmap, as JAX lowers it: the members of the batch that have finished keep their values."""


@cache
def wide(dtype: DType) -> DType:
    """Returns the dtype in which the NumPy side holds a value of a graph."""
    return dtypes.like(dtype, dtypes.FLOAT64) if dtypes.is_inexact(dtype) else dtype


def in_steps(steps: Sequence[Step], result: str) -> str:
    """Writes one expression that assigns each name in turn, and then gives `result`."""
    if steps and result in (steps[-1][0], f"({steps[-1][0]},)"):
        steps, result = steps[:-1], result.replace(*steps[-1])
    return f"({''.join(f'{name} := {text}, ' for name, text in steps)}{result})[-1]" if steps else result


@dataclass(frozen=True)
class Writer:
    """Writes one side of a graph."""

    program: Program
    side: Side
    is_guarded: bool = False
    """Whether the NumPy side raises where an op can't be judged."""
    _parameters: dict[str, str] = field(default_factory=dict)
    """The expression that reads each operand of a body."""

    def steps(self) -> list[Step]:
        if self.program.written and self.side == "jax":
            return []
        steps = [*self.placed_inputs(), *self._steps_of(self.program.nodes)]
        named = {*(self.program.outputs or ()), *re.findall(r"\w+", " ".join(text for _, text in steps))}
        return [(name, self._constant(each)) for name, each in self.program.constants.items() if name in named] + steps

    def placed_inputs(self) -> Iterator[Step]:
        for name, operand in self.program.operands.items():
            if sharding := self._shardings.get(name):
                # JAX takes and returns no uneven shards, and the gradient by an input is returned as the input came.
                given = name if sharding.divides(operand.shape) else self._whole(name, sharding)
                yield name, mesh_text.split(given, sharding, self.program.meshes)

    @property
    def _shardings(self) -> Mapping[str, Sharding]:
        return self.program.shardings if self.side == "jax" else {}

    @property
    def _is_typed(self) -> bool:
        return self.side == "jax" and any(mesh.is_explicit for mesh in self.program.meshes)

    def _whole(self, value: str, like: Sharding) -> str:
        return mesh_text.split(value, Sharding(like.mesh, ()), self.program.meshes)

    def _output(self, name: str) -> str:
        """Joins the shards of an output if JAX can't return it as it is, or would want its cotangent in shards too."""
        if self._is_typed:
            is_unreduced = any(sharding.unreduced for sharding in self._shardings.values())
            return f"split({name})" if is_unreduced or stack_of(self.program.mode).derivative else name
        sharding = self._shardings.get(name)
        is_uneven = sharding and not sharding.divides(self.program.types[name].shape)
        return self._whole(name, sharding) if sharding and is_uneven else name

    def returned(self) -> str:
        """Returns the expression for the graph's outputs."""
        program = self.program
        if program.written and self.side == "jax":
            return program.written.call(program.operands)
        outputs = [
            f"{self._output(name)}.astype({dtype.name!r})"
            if self.side == "jax" and dtype and dtype != program.types[name].dtype
            else self._output(name)
            for name, dtype in zip(program.outputs or (), program.output_dtypes, strict=True)
        ]
        return outputs[0] if len(outputs) == 1 else listed(outputs)

    def function(self) -> str:
        """Writes the graph as a lambda of its operands that returns a tuple."""
        return (
            f"lambda {', '.join(self.program.operands)}: {in_steps(self.steps(), listed(self.program.outputs or ()))}"
        )

    def _names(self, values: Iterable[str]) -> list[str]:
        return [self._parameters.get(name, name) for name in values]

    def _steps_of(self, nodes: Iterable[Node]) -> Iterator[Step]:
        for node in nodes:
            if node.is_control_flow:
                text = self._with_bodies(node)
                yield from self._placed(node, f"{text}[0]" if len(node.results) == 1 else text)
                continue
            if isinstance(node.op, Access):
                yield node.name, kernel_text.access(node.op, self._names(node.operands), self.side)
                continue
            yield from self._guards(self._filled(node, fault) for fault in node.spec_op.faults())
            yield from [(node.name, self._typed(node))] if self._is_typed else self._placed(node, self._op(node))
            floats = (name for name in node.values if dtypes.is_inexact(self.program.types[name].dtype))
            yield from self._guards(
                text for name in floats for text in node.spec_op.range_faults(name, self.program.dtype)
            )

    def _placed(self, node: Node, text: str) -> Iterator[Step]:
        """Yields the steps that compute a node's results, and put on them the shardings that are stated."""

        def placed(name: str, value: str) -> str:
            sharding = None if self._is_typed else self._shardings.get(name)
            return mesh_text.split(value, sharding, self.program.meshes) if sharding else value

        yield node.name, placed(node.name, text)
        if (each := list(map(placed, node.values, node.values))) != list(node.values) and len(each) > 1:
            yield node.name, listed(each)

    def _typed(self, node: Node) -> str:
        """Writes an op on an explicit mesh, where JAX's own rules say how its result is split unless that is stated."""
        stated = [self._shardings.get(name) for name in node.values]
        specs = [mesh_text.spec(sharding) if sharding else "P()" for sharding in stated]
        spec = "None" if not any(stated) else specs[0] if len(specs) == 1 else listed(specs)
        own = replace(self, _parameters={name: f"a{number}_" for number, name in enumerate(node.operands)})
        op = f"lambda {', '.join(own._parameters.values())}: {own._op(node)}".replace("lambda :", "lambda:")
        return f"typed({', '.join([op, spec, *self._names(own._parameters)])})"

    def _guards(self, faults: Iterable[str]) -> Iterator[Step]:
        if self.is_guarded and (tests := " or ".join(faults)):
            yield "_", f"{HELPER}.rule_out({tests})"

    def _constant(self, constant: Constant) -> str:
        values = numbers.widened(constant.array, dtypes.FLOAT64)
        library, dtype = ("jnp", constant.dtype) if self.side == "jax" else ("np", values.dtype)
        if constant.shape and len(constant.values) == 1:
            return self._watched(f"{library}.full({constant.shape}, {literal(values.flat[0].item())}, {dtype.name!r})")
        return self._watched(f"{library}.array({literal(values.tolist())}, {dtype.name!r})")

    def _watched(self, text: str) -> str:
        return f"{HELPER}.beside({self.program.inputs[0]}, {text})" if self.side == "numpy" else text

    def _filled(self, node: Node, text: str) -> str:
        """Returns an expression of a node's op with the graph's names, and with the node's dims, attrs and body."""
        names = dict(zip(node.arguments, self._names(node.operands), strict=True))
        names.update((FUNCTION, Writer(body, self.side).function()) for body in node.bodies)
        libraries = node.spec_op.libraries(*node.spec_op.faults()) if node.dims or node.attrs else {}
        return substituted(text, names, node.statics, libraries)

    def _op(self, node: Node) -> str:
        if isinstance(node.op, Collective) and self.side == "numpy":
            collective = f"lambda {', '.join(node.arguments)}: [{node.op.expression('numpy')}]"
            operands = listed(self._names(node.operands))
            return f"{HELPER}.together({node.name!r}, {node.op.groups}, {collective}, {operands})[0]"
        text, result = self._filled(node, node.spec_op.expression(self.side)), node.results[0]
        text = text if result.pick is None else f"({text})[{result.pick}]"
        if result.casts_kernel if self.side == "jax" else result.casts_reference:
            text = f"({text}).astype({(result.dtype if self.side == 'jax' else wide(result.dtype)).name!r})"
        return text if node.operands else self._watched(text)

    def _with_bodies(self, node: Node) -> str:
        """Writes an expression that gives the tuple of the results of some control flow."""
        if isinstance(node.op, Kernel):
            return self._kernel(node, node.op)
        return self._shard_map(node, node.op) if isinstance(node.op, ShardMap) else self._control_flow(node)

    def _shard_map(self, node: Node, op: ShardMap) -> str:
        (body,), operands = node.bodies, self._names(node.operands)
        result = in_steps(list(self._steps_of(body.nodes)), listed(self._names(body.outputs or ())))
        function = f"lambda {', '.join(body.operands)}: {result}"
        if self.side == "numpy":
            return f"{HELPER}.over_devices({function}, {', '.join(map(str, op.layout))}, {listed(operands)})"
        specs = [listed(map(mesh_text.spec, each)) for each in (op.in_specs, op.out_specs)]
        options = [str(op.manual), *mesh_text.keyword(op.mesh, self.program.meshes), "check=False"]
        return f"shard_map({', '.join([function, *specs, *options])})({', '.join(operands)})"

    def _kernel(self, node: Node, op: Kernel) -> str:
        # Pallas lets a body close over no array, so each constant is written where it is used.
        constants = {name: self._constant(self.program.constants[name]) for name in node.uses[len(node.operands) :]}
        within = replace(self, _parameters=constants)

        def written(body: Program, asked: Sequence[str] = ()) -> str:
            """`asked` are the expressions for the first operands."""
            steps = [(name, text) for name, text in zip(body.operands, asked, strict=False) if name in body.used_names]
            result = "None" if body is kernel else listed(within._names(body.outputs or ()))
            parameters = ", ".join([*body.operands][len(asked) :])
            return f"lambda {parameters}: {in_steps([*steps, *within._steps_of(body.nodes)], result)}"

        operands, (kernel, *maps) = self._names(node.operands), node.bodies
        index_maps = list(map(written, maps))
        if self.side == "jax":
            asked = [f"pl.{query}({axis})" for query in ("program_id", "num_programs") for axis in range(len(op.grid))]
            return kernel_text.call(node, op, written(kernel, asked), index_maps, operands)
        grid, scalars, arrays, scratch = node.memory(operands, self._constant)
        groups = index_maps, map(str, grid), map(str, op.blocks), scalars, arrays, scratch
        inputs = len(arrays) - len(node.results)
        return f"{HELPER}.over_grid({written(kernel)}, {', '.join(map(listed, groups))})[{inputs}:]"

    def _control_flow(self, node: Node) -> str:
        module, operands = "lax" if self.side == "jax" else HELPER, self._names(node.operands)
        carry, rows = f"{node.name}_carry", f"{node.name}_rows"
        count = node.attrs["carried"] if node.op == SCAN else len(operands)
        for body in node.bodies:
            places = [*(f"{carry}[{n}]" for n in range(count)), *(f"{rows}[{n}]" for n in range(len(operands)))]
            self._parameters.update(zip(body.operands, places, strict=False))
        outputs = [self._names(body.outputs or ()) for body in node.bodies]

        def written(number: int, parameters: str, result: str) -> str:
            return f"lambda {parameters}: {in_steps(list(self._steps_of(node.bodies[number].nodes)), result)}"

        if node.op == COND:
            branches = [written(number, "", listed(names)) for number, names in enumerate(outputs)]
            if self.side == "jax" and self.program.types[node.operands[0]].dtype.kind == "b":
                return f"lax.cond({operands[0]}, {branches[1]}, {branches[0]})"
            index = operands[0]
            if node.attrs.get("ends_if_negative"):
                index = f"{'jnp' if self.side == 'jax' else 'np'}.where({index} < 0, {len(branches)}, {index})"
            return f"{module}.switch({index}, {listed(branches)})"
        if node.op == SCAN:
            turn = written(0, f"{carry}, {rows}", listed([listed(outputs[0][:count]), listed(outputs[0][count:])]))
            options = [
                node.dims[LENGTH],
                node.attrs["reverse"],
                *([node.attrs["unroll"]] if self.side == "jax" else []),
            ]
            arguments = [turn, listed(operands[:count]), listed(operands[count:]), *map(str, options)]
            return f"sum({module}.scan({', '.join(arguments)}), ())"
        test, turn = written(0, carry, outputs[0][0]), written(1, carry, listed(outputs[1]))
        if self.side == "jax" and self.program.types[(node.bodies[0].outputs or ())[0]].shape:
            return _BATCHED_WHILE.format(test=test, turn=turn, start=listed(operands))
        return f"{module}.while_loop({test}, {turn}, {listed(operands)})"
