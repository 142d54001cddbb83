"""Says what the modes that change a program's result make of its meaning. The other modes leave it as it is."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from difftest.program.chooser import NotApplicableError
from difftest.program.modes.grad import Grad
from difftest.program.modes.hessian import FIRST, Hessian
from difftest.program.modes.stack import stack_of
from difftest.program.modes.vmap import member
from difftest.program.program import Program
from difftest.reference.meaning import Inputs, Meaning, Watch


def in_its_mode(meaning: Meaning, program: Program) -> Meaning:
    for mode in stack_of(program.mode).modes:
        meaning = _MEANINGS[mode.name](meaning, program) if mode.name in _MEANINGS else meaning
    return meaning


def _derivative(mode: Grad, inner: Meaning, program: Program) -> Meaning:
    if inner.compare and not inner.is_elementwise:
        raise NotApplicableError("its result is not unique, so neither is its derivative")
    # Imported here because it brings in SciPy, which the other modes can do without.
    from difftest.reference.derivative import Derivative

    tangent, is_forward = mode.tangent_name(program.spec), mode.direction(program) == "forward"
    derivative = Derivative(inner, program, tangent, mode.by(program), is_forward=is_forward)
    return replace(
        inner,
        used_inputs=(*inner.used_inputs, derivative.tangent),
        result=derivative.result,
        compare=None,
        undefined=None,
        exact=inner.exact and derivative.exact,
        is_derivative=True,
    )


def _second_derivative(inner: Meaning, program: Program) -> Meaning:
    gradient = _derivative(FIRST, inner, program)
    if inner.is_elementwise:
        # The gradient by an input that is broadcast is a sum over several elements.
        whole = np.broadcast_shapes(*(program.operands[name].shape for name in inner.used_inputs))
        gradient = replace(gradient, is_elementwise=program.operands[FIRST.by(program)].shape == whole)
    return _derivative(Hessian(), gradient, program)


def _stacked(results: list[Any]) -> Any:
    if isinstance(results[0], tuple | list):
        return tuple(_stacked(list(items)) for items in zip(*results, strict=True))
    return np.stack(results, -1)


def _batched(inner: Meaning, program: Program) -> Meaning:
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


_MEANINGS: dict[str, Callable[[Meaning, Program], Meaning]] = {
    "grad": partial(_derivative, Grad()),
    "hessian": _second_derivative,
    "vmap": _batched,
}
