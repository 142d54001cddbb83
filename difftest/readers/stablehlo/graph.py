"""Walks a module's main function into a graph. Calls are entered, and tuples taken apart."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from jaxlib.mlir import ir

from difftest.dtypes import Array
from difftest.errors import UsageError
from difftest.program.ops import COND, WHILE, Opaque
from difftest.program.program import Program, computing, graph_of
from difftest.readers.assembler import Assembler
from difftest.readers.forms.form import Equation, move, numbered
from difftest.readers.primitives import primitive_from
from difftest.readers.sources import is_the_users, place_of
from difftest.readers.stablehlo import forms, region_forms
from difftest.readers.stablehlo.op_text import callee_of, with_its_text
from difftest.readers.stablehlo.operation import Operation, array_of, every_op, name_of, ops_in, type_of

MOST_NESTING = 100
"""The limit on calls and regions within one another."""
_LARGEST_LITERAL = 1024
"""A larger constant becomes an operand of the graph, as a model's weights do."""
_MEANINGS = forms.MEANINGS | region_forms.MEANINGS
_IDENTITIES = frozenset(
    {"optimization_barrier", "sharding_constraint", "reshard", "annotate_device_placement", "LayoutConstraint"}
    | {"Sharding", "xla.sdy.FuncResultSharding"}
)
_Values = dict[Any, list[str]]
"""The names for each value of the module: one for a tensor, several for a tuple, and none for a token."""


class _NoFunctionError(Exception):
    """A region uses a value from outside that is no constant."""


def _leaves(kind: Any) -> Iterator[Any]:
    if isinstance(kind, ir.TupleType):
        yield from (leaf for number in range(kind.num_types) for leaf in _leaves(kind.get_type(number)))
    elif "token" not in str(kind):
        yield kind


def _named(values: Sequence[Any], names: Sequence[str]) -> _Values:
    given = iter(names)
    return {value: [next(given) for _ in _leaves(value.type)] for value in values}


class GraphReader:
    def __init__(self, module: Any, file: str) -> None:
        self.module, self.file = module, file
        functions = (op for op in ops_in(module.operation.regions[0]) if op.name == "func.func")
        self.functions = {op.attributes["sym_name"].value: op for op in functions}
        self._calls: list[tuple[str, str]] = []
        """The function and the source of each call that is under way."""
        self._depth = 0

    def main(self, graph: Assembler, arguments: Sequence[str]) -> list[str]:
        """Adds the module's ops to a graph, and returns its outputs. Raises UsageError."""
        return self._region(self.functions["main"].regions[0], arguments, {}, graph)

    def _region(
        self, region: Any, arguments: Sequence[str], outer: Mapping[Any, list[str]], graph: Assembler
    ) -> list[str]:
        if self._depth >= MOST_NESTING:
            raise UsageError(f"{self.file}: its calls and regions are nested more than {MOST_NESTING} deep.")
        values, (*ops, end) = {**outer, **_named(region.blocks[0].arguments, arguments)}, ops_in(region)

        def names(op: Any) -> list[str]:
            for value in (value for value in op.operands if value not in values):
                if isinstance(value.owner, ir.Block) or name_of(value.owner.operation) != "constant":
                    raise _NoFunctionError
                values[value] = [self._constant(value.owner.operation, graph)]
            return [name for value in op.operands for name in values[value]]

        self._depth += 1
        try:
            for op in ops:
                values |= _named(op.results, self._results(op, names(op), values, graph))
        finally:
            self._depth -= 1
        return names(end)

    def _results(self, op: Any, operands: list[str], values: _Values, graph: Assembler) -> Sequence[str]:
        name, results = name_of(op), [type_of(leaf) for value in op.results for leaf in _leaves(value.type)]
        if name in _IDENTITIES or name == "tuple":
            return operands
        if name == "get_tuple_element":
            kind, index = op.operands[0].type, op.attributes["index"].value
            return operands[sum(1 for number in range(index) for _ in _leaves(kind.get_type(number))) :]
        if name == "constant":
            return [self._constant(op, graph)]
        if name == "get_dimension_size":
            return [graph.add_constant(np.array(graph.types[operands[0]].shape[op.attributes["dimension"].value], "i"))]
        if (callee := callee_of(op)) and name not in _MEANINGS:
            self._calls.append((callee, self.source_of(op)))
            try:
                return self._region(self.functions[callee].regions[0], operands, {}, graph)
            finally:
                self._calls.pop()
        if not results:  # It only prints or asserts.
            return []
        if name in ("while", "if", "case"):
            return self._control_flow(op, operands, results, values, graph)
        operation = Operation(op, tuple(graph.types[each] for each in operands), tuple(results), self._function(op))
        # Within a region, a scalar stands for all the elements that it is evaluated on at once.
        if graph.prefixes == "pkr" and name in ("reshape", "broadcast_in_dim") and not results[0].shape:
            return operands
        return self._add(name, operation, operands, graph)

    def _add(self, name: str, operation: Operation, operands: list[str], graph: Assembler) -> Sequence[str]:
        is_known = name in _MEANINGS and bool(operation.function) == bool(len(operation.op.regions))
        is_empty = is_known and all(0 in kind.shape for kind in operation.outputs)
        meaning = forms.of_nothing(name, operation) if is_empty else _MEANINGS[name](operation) if is_known else None
        bodies = (operation.function,) if meaning and meaning.uses_function and operation.function else ()
        if meaning is None:
            # Only the text is of use. It lets XLA on CPU give a value, so that the ops after it can be checked.
            form = move(*forms.unlabelled(operation, numbered("x", len(operands))), "()", "")
            meaning = forms.Meaning(f"{name} (StableHLO)", form)
        equation = Equation(meaning.name, {}, operation.inputs, operation.outputs)
        is_known, source = meaning.form.numpy != "()", self.source_of(operation.op)
        if not is_known and len(operation.op.regions):
            return graph.add_read_op(Opaque(meaning.name), {}, equation, operands, source)
        op, dims = primitive_from(equation, with_its_text(meaning.form, operation, self.functions, meaning.lists))
        if not is_known:
            return graph.add_read_op(Opaque(meaning.name, op), dims, equation, operands, source)
        return graph.add_read_op(op, dims, equation, operands, source, bodies=bodies)

    def _function(self, op: Any) -> Program | None:
        """Reads an op's regions. Returns None if it has none, or if they can't run on many elements at once."""
        if name_of(op) not in region_forms.MEANINGS:
            return None
        graph, outputs = Assembler("pkr"), []
        try:
            for region in op.regions:
                operands = [graph.add_operand(type_of(value.type)) for value in region.blocks[0].arguments]
                outputs += self._region(region, operands, {}, graph)
        except _NoFunctionError:
            return None
        is_plain = all(not node.bodies and not isinstance(node.op, Opaque) for node in graph.nodes)
        if graph.inputs or not is_plain or any(kind.shape for kind in graph.types.values()):
            return None
        return graph_of(list(computing(graph.nodes)), outputs, graph.types, graph.operands, graph.constants)

    def _control_flow(
        self, op: Any, operands: list[str], results: list[Any], values: _Values, graph: Assembler
    ) -> Sequence[str]:
        def body(region: Any, own: Sequence[Any] = ()) -> Program:
            return graph.body(own, lambda arguments: self._region(region, arguments, values, graph))

        name, source, regions = name_of(op), self.source_of(op), list(op.regions)
        if name == "while":
            return graph.add_control_flow(WHILE, operands, results, [body(each, results) for each in regions], source)
        regions = regions[::-1] if name == "if" else regions
        if (index := self._known(operands[0], graph)) is not None:
            # The number of a platform is known, and the branches for the others may hold what only they can run.
            return list(self._region(regions[index if 0 <= index < len(regions) else -1], (), values, graph))
        branches = list(map(body, regions))
        return graph.add_control_flow(COND, operands, results, branches, source, ends_if_negative=name == "case")

    def _known(self, name: str, graph: Assembler) -> int | None:
        for node in reversed(graph.nodes):
            name = node.operands[0] if node.name == name and node.op.name == "convert_element_type" else name
        is_known = name in graph.constants and graph.types[name].dtype.kind in "bi"
        return int(graph.constants[name].array) if is_known else None

    def _constant(self, op: Any, graph: Assembler) -> str:
        array: Array = array_of(op, self._resource)
        is_literal = 0 < array.size <= _LARGEST_LITERAL and (array == array).all()
        if is_literal or not array.shape:
            return graph.add_constant(array)
        return graph.add_operand(type_of(op.results[0].type), array)

    @cached_property
    def _resources(self) -> dict[str, str]:
        # The first four bytes of each are its alignment.
        return dict(re.findall(r'(?m)^ +(\S+): "0x\w{8}(\w*)"', str(self.module).partition("dialect_resources:")[2]))

    def _resource(self, name: str) -> str:
        if name not in self._resources:
            raise UsageError(f"{self.file} has no data for the constant {name}.")
        return self._resources[name]

    def _users_line(self, op: Any) -> str | None:
        places = re.findall(r'"([^"]+)":(\d+)', str(op.location))
        if line := next((place_of(*place) for place in places if place[0] != "-" and is_the_users(place[0])), None):
            return line
        return f"{self.file}:{places[0][1]}" if places and places[0][0] == "-" else None

    @cached_property
    def _callers(self) -> defaultdict[str, set[str | None]]:
        lines = defaultdict[str, set[str | None]](set)
        for op in every_op(self.module.operation):
            if callee := callee_of(op):
                lines[callee].add(self._users_line(op))
        return lines

    def source_of(self, op: Any) -> str:
        """Returns the innermost place in the user's code that the op's location names, or else its line in the file."""
        line = self._users_line(op)
        # JAX lowers a library's function once, so its ops remember only the first of its callers.
        if self._calls and (line is None or any(line in self._callers[callee] for callee, _ in self._calls)):
            return self._calls[-1][1]
        return line or self.file
