"""Cuts a large case into blocks, each of which is a case of its own whose results are a part of the whole's."""

import math
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from difftest.dtypes import Array
from difftest.generate.builder import axes_of, rebuild
from difftest.generate.preferred import Preferred
from difftest.program.ops import Primitive
from difftest.program.program import Axis, Case, Program
from difftest.spec import shapes

_BLOCK_ELEMENTS = 2**17
"""A block's inputs and results have about this many elements, if the op's shape allows."""


class Block(NamedTuple):
    case: Case
    cuts: Mapping[Axis, slice]
    """The part of each axis that the block covers, if that is not all of it."""

    def place_in(self, output: int) -> tuple[Any, ...]:
        """Returns the index of the block's part of one of the whole case's results."""
        return (*(self.cuts.get(axis, slice(None)) for axis, _ in result_axes(self.case.program)[output]), ...)


def result_axes(program: Program) -> list[list[tuple[Axis, int]]]:
    """Returns the axes of each result with their sizes, if the program is one primitive. Other ops don't say."""
    op = None if program.is_graph else program.nodes[0].op
    parsed = (shapes.parse(shape, "result") for shape in (op.result_shapes if isinstance(op, Primitive) else ()))
    return [[pair for term in terms for pair in axes_of(term, program.dims).items()] for terms in parsed]


def best_cut(program: Program) -> tuple[Axis, int, int] | None:
    """Returns the axis to cut along, its size and that of a block. Returns None if the program needs no cut."""
    if not (results := result_axes(program)):
        return None
    arrays = [*results, *(list(zip(each.axes, each.shape, strict=True)) for each in program.operands.values())]
    counts = [math.prod(size for _, size in array) for array in arrays]
    options = []
    for axis, size in results[0] if sum(counts) > 2 * _BLOCK_ELEMENTS else ():
        if axis[0] in program.dims and size > 1 and all((axis, size) in result for result in results):
            along = sum(count for count, array in zip(counts, arrays, strict=True) if (axis, size) in array)
            # Every block repeats the work on the arrays that lack the axis, so it is no smaller than they are.
            step = max(size * max(_BLOCK_ELEMENTS, sum(counts) - along) // max(along, 1), 1)
            options += [(sum(counts) - along + along * step // size, (axis, size, step))] * (2 * step <= size)
    return min(options, key=lambda option: option[0])[1] if options else None


def blocks_of(case: Case, cuts: Mapping[Axis, slice] | None = None) -> Iterator[Block]:
    """Yields the blocks of a case. One that is small, or can't be cut, is its only block."""
    cut, cuts, programs = best_cut(case.program), cuts or {}, dict[int, Program]()
    if cut is None or cut[0] in cuts:
        yield Block(case, cuts)
        return
    axis, size, step = cut
    for start in range(0, size, step):
        part = slice(start, min(start + step, size))
        if (length := part.stop - start) not in programs:
            programs[length] = _resized(case.program, axis, length)
        inputs: dict[str, Array] = {
            name: case.inputs[name][(*(part if each == axis else slice(None) for each in operand.axes), ...)]
            for name, operand in case.program.operands.items()
        }
        yield from blocks_of(Case(programs[length], inputs, inputs), {**cuts, axis: part})


def _resized(program: Program, axis: Axis, size: int) -> Program:
    name, slot = axis
    whole: Any = program.dims[name]
    resized = size if slot is None else (*whole[:slot], size, *whole[slot + 1 :])
    return rebuild(program, Preferred(program.dims | {name: resized}))
