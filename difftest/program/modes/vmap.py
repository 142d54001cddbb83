"""The op runs on a batch of cases at once.

The batch is the last axis of each input and output, so that an elementwise op still broadcasts as one. The JAX
side moves it to the axis that is mapped over.
"""

from dataclasses import replace
from typing import Any

from difftest.program.chooser import Chooser
from difftest.program.modes.base import Mode, code
from difftest.program.program import BATCH, Program
from difftest.spec import expressions

_SIZES = (3, 2, 4, 5, 1, 8, 2, 17)
_MOST_WORK = 2**15


def member(values: Any, index: int) -> Any:
    """Returns one case's share of a batched array, or of each of several."""
    if isinstance(values, tuple | list):
        return tuple(member(item, index) for item in values)
    return values[..., min(index, values.shape[-1] - 1)].copy()


def _depend_on_each_other(program: Program) -> bool:
    return any(
        expressions.free_names(text) & (set(program.operands) - {name})
        for name, operand in program.operands.items()
        for text in (operand.entry.min, operand.entry.max, operand.entry.prepare, *operand.entry.breakpoints)
        if isinstance(text, str)
    )


class Vmap(Mode):
    """The mode that maps the op over a batch of cases with `jax.vmap`."""

    name = "vmap"
    defines = "batched"

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        size = max(min(chooser.option(BATCH, None, _SIZES), max(_MOST_WORK // max(program.work, 1), 2)), 1)
        used, in_axes, operands = program.used_inputs, [], {}
        for slot, operand in enumerate(program.operands.values()):
            axis = chooser.option("vmap.in_axes", slot, [0, -1, None, 1])
            in_axes.append(axis and min(axis, len(operand.shape)))
        is_mapped = [axis is not None for name, axis in zip(program.operands, in_axes, strict=True) if name in used]
        if not any(is_mapped) or _depend_on_each_other(program):
            in_axes = [axis or 0 for axis in in_axes]
        for (name, operand), axis in zip(program.operands.items(), in_axes, strict=True):
            shape = (*operand.shape, 1 if axis is None else size)
            operands[name] = replace(operand, axes=(*operand.axes, (BATCH, None)), shape=shape)
        batched = replace(program, batch_size=size, operands=operands)
        return self.with_settings(batched, in_axes=tuple(in_axes))

    def source(self, inner: str, program: Program) -> str:
        return code(f"""
            def batched(*inputs):
                in_axes = {program.settings["vmap.in_axes"]}
                inputs = [x[..., 0] if i is None else jnp.moveaxis(x, -1, i) for x, i in zip(inputs, in_axes)]
                return jax.vmap({inner}, in_axes, out_axes=-1)(*inputs)
        """)
