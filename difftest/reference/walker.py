"""Goes through a graph's nodes in order, and into its control flow. It holds a value only while that is needed."""

import contextlib
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from difftest.dtypes import Array
from difftest.program.ops import COND, LOAD, WHILE, Access, Collective, Kernel, ShardMap
from difftest.program.program import LENGTH, Node, Program, needed, releases_of
from difftest.reference import helpers
from difftest.reference.devices import DeadlockError


class NoValueError(Exception):
    """A node's results can't be computed, and so nor can those of any node that depends on it."""


class _FoundError(Exception):
    """Ends a walk that has all the values that it was asked for, perhaps early in a long loop."""


@dataclass(frozen=True)
class Walker:
    compute: Callable[[Node, list[Any]], Sequence[Any]]
    """Gives the results of a node that is no control flow. It may raise NoValueError."""
    constant: Callable[[Array], Any] = lambda array: array
    """Makes a constant into the kind of array that `compute` takes."""
    on_value: Callable[[str, Any], None] | None = None
    """Is told of each result, and of each operand of a body."""
    on_blocked: Callable[[Node], None] = lambda node: None
    """Is told of each node that lacks an operand, and of each kernel or `shard_map` that gives no results."""
    on_kernel: Callable[[Node, Mapping[str, Any]], None] = lambda node, values: None
    """Is told of each kernel that has run over its grid, with the values that it uses."""
    on_unequal: Callable[[Node, int], None] | None = None
    """Is told of each result of a `shard_map` that differs between devices which are said to hold the same."""

    def leaves(self, program: Program, inputs: Mapping[str, Any]) -> dict[str, Any]:
        """Returns the values that a graph starts from."""
        return {**inputs, **{name: self.constant(constant.array) for name, constant in program.constants.items()}}

    def steps(self, nodes: Sequence[Node], values: dict[str, Any], kept: Collection[str] = ()) -> Iterator[Node]:
        """Yields each node once it is done. `values` has the leaves at first, and in the end what is `kept`."""
        for node, released in zip(nodes, releases_of(nodes, kept), strict=True):
            self._step(node, values, released)
            yield node

    def outputs(self, program: Program, inputs: Mapping[str, Any]) -> tuple[Any, ...]:
        """Returns what a graph returns. Raises NoValueError."""
        values = self.leaves(program, inputs)
        for node, released in zip(program.nodes, program.releases, strict=True):
            self._step(node, values, released)
        try:
            return tuple(map(values.__getitem__, program.outputs or ()))
        except KeyError:
            raise NoValueError from None

    def values(
        self, program: Program, inputs: Mapping[str, Any], names: Collection[str], turn: int = 0
    ) -> dict[str, Any]:
        """Returns the named values, less any that are never computed. Within a loop they are those of one turn."""
        leaves, wanted, seen = self.leaves(program, inputs), set(names), Counter[str]()
        found = {name: leaves[name] for name in wanted if name in leaves}

        def note(name: str, value: Any) -> None:
            if name in wanted and seen[name] <= turn:
                found[name] = value
                seen[name] += 1
                if len(found) == len(wanted) and min(seen.values()) > turn:
                    raise _FoundError

        with contextlib.suppress(_FoundError):
            for _ in replace(self, on_value=note).steps(needed(program.nodes, wanted), leaves):
                pass
        return found

    def results(self, node: Node, values: Mapping[str, Any]) -> Sequence[Any]:
        """Returns the results of any node, given the values that it uses. Raises NoValueError."""
        operands = [values[name] for name in node.operands]
        if isinstance(node.op, Access):
            ref, starts, rest = node.op.sorted(operands)
            if node.op.name == LOAD:
                return [helpers.load(ref, node.op.index, starts, *rest)]
            return helpers.store(ref, node.op.index, starts, *rest)
        if isinstance(node.op, Collective):
            return list(
                helpers.together(node.name, node.op.groups, lambda *rows: self.compute(node, [*rows]), operands)
            )
        if not node.is_control_flow:
            return self.compute(node, operands)
        bodies = [partial(self._call, body, values) for body in node.bodies]
        if isinstance(node.op, Kernel):
            results = self._kernel_results(node, node.op, operands, bodies)
            self.on_kernel(node, values)
            return results
        if isinstance(node.op, ShardMap):
            on_unequal = self.on_unequal and partial(self.on_unequal, node)
            try:
                return helpers.over_devices(lambda *blocks: bodies[0](blocks), *node.op.layout, operands, on_unequal)
            except DeadlockError as error:
                raise NoValueError(str(error)) from None
        if node.op == COND:
            is_last = node.attrs.get("ends_if_negative") and operands[0] < 0
            return helpers.switch(len(bodies) if is_last else operands[0], bodies)
        if node.op == WHILE:
            try:
                return helpers.while_loop(lambda carry: bodies[0](carry)[0], bodies[1], tuple(operands))
            except helpers.EndlessLoopError as error:
                raise helpers.EndlessLoopError(f"the loop at {node.source} {error}") from None
        count, length = node.attrs["carried"], node.statics[LENGTH]

        def turn(carry: tuple[Any, ...], rows: tuple[Any, ...]) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
            outputs = bodies[0]((*carry, *rows))
            return outputs[:count], outputs[count:]

        carry, stacks = helpers.scan(turn, (*operands[:count],), (*operands[count:],), length, node.attrs["reverse"])
        return *carry, *(stacks if length else (np.empty(each.shape, each.dtype) for each in node.results[count:]))

    def _kernel_results(
        self, node: Node, op: Kernel, operands: Sequence[Any], bodies: Sequence[Callable[..., Any]]
    ) -> Sequence[Any]:
        grid, scalars, arrays, scratch = node.memory(operands, lambda blank: self.constant(blank.array))
        kernel, *maps = (partial(lambda body, *given: body(given), body) for body in bodies)
        written = helpers.over_grid(kernel, maps, grid, op.blocks, scalars, arrays, scratch)
        return written[len(arrays) - len(node.results) :]

    def _step(self, node: Node, values: dict[str, Any], released: Sequence[str]) -> None:
        try:
            if not all(map(values.__contains__, node.uses)):
                self.on_blocked(node)
                raise NoValueError
            values.update(self._noted(node.values, self.results(node, values)))
        except NoValueError:
            if node.writes:  # The whole kernel then has no results.
                raise
            if node.is_rigid:
                self.on_blocked(node)
        for name in released:
            values.pop(name, None)

    def _call(self, body: Program, outer: Mapping[str, Any], operands: Sequence[Any] = ()) -> tuple[Any, ...]:
        return self.outputs(
            body, {name: outer[name] for name in body.free_names} | self._noted(body.operands, operands)
        )

    def _noted(self, names: Collection[str], values: Sequence[Any]) -> dict[str, Any]:
        named = dict(zip(names, values, strict=True))
        if self.on_value:
            for name, value in named.items():
                self.on_value(name, value)
        return named
