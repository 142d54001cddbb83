"""The op runs on a batch of cases at once.

The batch is the last axis of each input and output, so that an elementwise op still broadcasts as one. The JAX
side moves it to the axis that is mapped over.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from difftest.program.chooser import Chooser
from difftest.program.modes.base import Inputs, Meaning, Mode, Watch, code
from difftest.program.program import BATCH, Program
from difftest.spec import expressions

_SIZES = (3, 2, 4, 5, 1, 8, 2, 17)
_MOST_WORK = 2**15


def member(values: Any, index: int) -> Any:
    """Returns one case's share of a batched array, or of each of several."""
    if isinstance(values, tuple | list):
        return tuple(member(item, index) for item in values)
    return values[..., min(index, values.shape[-1] - 1)].copy()


def _stacked(results: list[Any]) -> Any:
    if isinstance(results[0], tuple | list):
        return tuple(_stacked(list(items)) for items in zip(*results, strict=True))
    return np.stack(results, -1)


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

    def meaning(self, inner: Meaning, program: Program) -> Meaning:
        def each(function: Callable[[Inputs, Callable[[Any], Any]], Any], inputs: Inputs) -> Any:
            """Stacks `function` of each case, called with the case's inputs and a function that picks its share."""
            # The oracle asks about a few elements of an elementwise op as one flat list.
            if inner.is_elementwise and any(inputs[name].shape != program.operands[name].shape for name in inputs):
                return function(inputs, lambda whole: whole)
            picks = [partial(member, index=n) for n in range(max(values.shape[-1] for values in inputs.values()))]
            return _stacked([function({name: pick(inputs[name]) for name in inputs}, pick) for pick in picks])

        def result(inputs: Inputs, watch: Watch) -> Any:
            return each(lambda member, _: inner.result(member, watch), inputs)

        def compared(out: Any, inputs: Inputs, watch: Watch) -> Any:
            return each(lambda member, pick: compare and compare(pick(out), member, watch), inputs)

        def masks(inputs: Inputs) -> Any:
            return each(lambda member, _: undefined and undefined(member), inputs)

        compare, undefined = inner.compare, inner.undefined
        return replace(inner, result=result, compare=compare and compared, undefined=undefined and masks)
