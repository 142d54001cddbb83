"""Checks a second derivative: that of a gradient by one input, taken again by the same input or by another."""

from dataclasses import replace

import numpy as np

from difftest.program.chooser import Chooser
from difftest.program.modes.base import Meaning
from difftest.program.modes.grad import Grad
from difftest.program.program import Program


class _Gradient(Grad):
    directions = ("reverse",)


_FIRST = _Gradient()


class Hessian(Grad):
    """The mode that differentiates a gradient, forward over reverse or reverse over reverse."""

    name = "hessian"
    defines = "second_derivative"
    most_work = 2**10
    tangent = "second_tangent"
    directions = ("forward", "reverse")
    favours_special_points = True

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        return super().adapt(_FIRST.adapt(program, chooser), chooser)

    def source(self, inner: str, program: Program) -> str:
        return f"{_FIRST.source(inner, program)}\n\n{super().source(_FIRST.defines, program)}"

    def meaning(self, inner: Meaning, program: Program) -> Meaning:
        gradient = _FIRST.meaning(inner, program)
        if inner.is_elementwise:
            # The gradient by an input that is broadcast is a sum over several elements.
            whole = np.broadcast_shapes(*(program.operands[name].shape for name in inner.used_inputs))
            gradient = replace(gradient, is_elementwise=program.operands[_FIRST.by(program)].shape == whole)
        return super().meaning(gradient, program)
