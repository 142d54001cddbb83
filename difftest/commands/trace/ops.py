"""Computes the ops of a model one at a time: with the reference, or on the backend."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from difftest import dtypes, numbers
from difftest.backends import on_cpu
from difftest.backends.standalone import mapped_arrays
from difftest.dtypes import Array
from difftest.errors import SpecError, describe
from difftest.expectations.baseline.entry import Entry
from difftest.generate.blocks import blocks_of
from difftest.generate.builder import alone
from difftest.generate.preferred import Preferred
from difftest.harness.checker import Checker
from difftest.program.ops import Collective, Opaque, Primitive
from difftest.program.program import Case, Node, Program, nested
from difftest.program.writer import wide
from difftest.reference.formula import as_outputs
from difftest.reference.walker import NoValueError
from difftest.spec import scope

SMALL = 4096
"""The most elements in the inputs of an op whose turns are checked together."""
_CALLS_OF_A_LOOP = 100


def steps_of(nodes: Sequence[Node]) -> list[Node]:
    """Returns the nodes that are checked alone, in order: the ops, and each kernel after the ops within it."""
    return sorted((node for node in nested(nodes) if node.position is not None), key=position_of)


def position_of(node: Node) -> int:
    assert node.position is not None
    return node.position


def case_of(program: Program, arrays: Sequence[Array]) -> Case:
    """Returns the case of an op alone. One that has no operands takes an input that it doesn't use."""
    inputs = dict(zip(program.operands, arrays or [np.zeros((), np.int32)], strict=True))
    return Case(program, inputs, inputs)


class ModelOps:
    """The checker of each node. Nodes that make the same program share one, and are compiled once."""

    def __init__(self, known: Callable[[str, str], Mapping[int, Entry]]) -> None:
        """`known` gives the baseline's entries for a primitive and a dtype."""
        self.known = known
        self._checkers: dict[object, Checker] = {}
        self._calls: Counter[Checker] = Counter()
        self._quick: dict[Checker, Callable[..., Sequence[Array]]] = {}

    def checker(self, node: Node) -> Checker | None:
        """Returns None if the node has no reference."""
        if not isinstance(node.op, Primitive):
            return None
        if (key := (node.op, *node.dims.values(), node.bodies)) not in self._checkers:
            program = alone(node, Preferred(node.dims))
            self._checkers[key] = checker = Checker(program, self.known(program.name, program.dtype.name))
            checker.source = replace(checker.source, is_kept=True)
        return self._checkers[key]

    def values(self, node: Node, inputs: list[Array]) -> Sequence[Array]:
        """Returns the reference's results, rounded to the model's dtypes. Without one, they are JAX's on CPU.

        Raises NoValueError.
        """
        try:
            if checker := self.checker(node):
                if quick := self._quick.get(checker):
                    return quick(*inputs)
                self._calls[checker] += 1
                if self._calls[checker] == _CALLS_OF_A_LOOP and checker.program.size <= SMALL and not node.bodies:
                    self._quick[checker] = _quick(node)
                return _truth(node, checker, inputs)
        except (SpecError, np.linalg.LinAlgError):  # As NumPy raises for a singular matrix.
            pass
        finally:
            mapped_arrays.page_out(inputs)
        try:
            return node.in_jax(*inputs) if node.in_jax else _on_cpu(node, inputs)
        except Exception as error:
            raise NoValueError(describe(error)) from None


def _on_cpu(node: Node, inputs: list[Array]) -> Sequence[Array]:
    op = node.op.runnable if isinstance(node.op, Opaque) else node.op
    if op is None:
        raise NoValueError("its regions can't be written")
    case = case_of(alone(replace(node, op=op), Preferred(node.dims)), inputs)
    return on_cpu.outputs_of(case.program, list(case.inputs.values()))


def _quick(node: Node) -> Callable[..., Sequence[Array]]:
    """Returns the bare truth of an op in double precision. In a long loop, all else would cost far more than it."""
    op, types = node.spec_op, [result.dtype for result in node.results]
    names = op.libraries() | node.statics
    bare = eval(f"lambda {', '.join(f'{name}=0' for name in op.spec.inputs)}: ({op.spec.impl.numpy})", names)
    is_widened = rounds(node) and dtypes.is_inexact(node.dtype)

    def quick(*inputs: Array) -> Sequence[Array]:
        out = bare(*(x.astype(wide(x.dtype)) for x in inputs)) if is_widened else bare(*inputs)
        return list(map(np.asarray, out if len(types) > 1 else [out], types))

    return quick


def rounds(node: Node) -> bool:
    return isinstance(node.op, Primitive) and node.op.rounds


def _truth(node: Node, checker: Checker, inputs: list[Array]) -> Sequence[Array]:
    case = case_of(checker.program, inputs)
    if not rounds(node):
        # The result may then be a view of an input, so a weight that is transposed takes no more memory.
        with scope.blamed_on(checker.spec, ("impl", "numpy")):
            moved = zip(as_outputs(checker.formula.raw(case.inputs)), node.results, strict=True)
        return [array.astype(result.dtype, copy=False) for array, result in moved]
    rows = (checker.program.meshes[0].size,) if isinstance(node.op, Collective) else ()
    outputs = [np.empty(rows + result.shape, result.dtype) for result in node.results]
    for block in blocks_of(case):
        for number, truth in enumerate(checker.of_block(block.case).truth(block.case).raw):
            outputs[number][block.place_in(number)] = numbers.cast(truth, outputs[number].dtype)
    return outputs
