"""Yields every bit pattern of a program's inputs, read off one counter. The first input changes most slowly."""

from collections.abc import Iterator

import numpy as np

from difftest import dtypes, numbers
from difftest.commands.accuracy.values.blocks import BLOCK, RAMP, Block, Inputs, Ramps, length_of, taken
from difftest.commands.accuracy.values.programs import with_length
from difftest.dtypes import Array
from difftest.generate.domain import domain_of
from difftest.program.program import Program

MOST_BITS = 32
VALUES_IN_A_TASK = 2**25
_RAMPS_AT_ONCE = 57
"""The blocks in one request, which costs about as much as two blocks. Their results still fit in the shared memory."""


def bits_of(program: Program) -> int:
    return sum(dtypes.bits(operand.dtype) for operand in program.operands.values())


def why_not(program: Program) -> str | None:
    if prepared := [name for name, operand in program.operands.items() if operand.entry.prepare]:
        return f"its input {prepared[0]} goes through `prepare`"
    if (bits := bits_of(program)) > MOST_BITS:
        inputs = " and ".join(operand.dtype.name for operand in program.operands.values())
        return f"it takes {inputs}, which is 2^{bits} values, and the most is 2^{MOST_BITS}"
    return None


class EveryValue:
    """Every combination of a program's input values, split into tasks."""

    def __init__(self, program: Program) -> None:
        self.program = program
        bounds = [
            bound
            for operand in program.operands.values()
            for bound in (operand.entry.min, operand.entry.max, *operand.entry.breakpoints)
        ]
        self.has_expressions = any(isinstance(bound, str) for bound in bounds)
        self.size: int = 2 ** bits_of(program)
        self.tasks = -(-self.size // VALUES_IN_A_TASK)

    def blocks(self, task: int) -> Iterator[Block | Ramps]:
        first = task * VALUES_IN_A_TASK
        starts = np.arange(first, min(first + VALUES_IN_A_TASK, self.size), BLOCK).astype(np.uint32)
        name, operand = next(iter(self.program.operands.items()))
        if dtypes.bits(operand.dtype) == MOST_BITS:
            # A block is monotonic, so it is within the domain if both its ends are.
            is_whole = self._inside(self._inputs(starts)) & self._inside(self._inputs(starts + RAMP[-1]))
            whole, starts = starts[is_whole], starts[~is_whole]
            for offset in range(0, len(whole), _RAMPS_AT_ONCE):
                yield Ramps(name, operand.dtype, whole[offset : offset + _RAMPS_AT_ONCE])
        for start in starts:
            inputs = self._inputs(RAMP[: self.size] + start)
            inside = self._inside(inputs)
            outside = len(inside) - int(np.count_nonzero(inside))
            yield Block(taken(inputs, inside) if outside else inputs, outside)

    def _inputs(self, counter: Array) -> Inputs:
        inputs, shift = {}, bits_of(self.program)
        for name, operand in self.program.operands.items():
            shift -= (bits := dtypes.bits(operand.dtype))
            inputs[name] = (counter >> shift & 2**bits - 1).astype(f"u{operand.dtype.itemsize}").view(operand.dtype)
        return inputs

    def _inside(self, inputs: Inputs) -> Array:
        inside = np.ones(length_of(inputs), bool)
        known = self.program.statics
        for name, operand in with_length(self.program, len(inside)).operands.items():
            entry, values = operand.entry, inputs[name]
            if entry.min is not None or entry.max is not None or entry.finite:
                domain = domain_of(self.program.spec, name, operand, known)
                low, high = domain.each_between or (domain.low, domain.high)
                inside &= (values >= low) & (values <= high)
            if len(inputs) > 1 and self.has_expressions:  # A later input's bounds may name it.
                known[name] = numbers.widened(values, dtypes.FLOAT64)
        return inside
