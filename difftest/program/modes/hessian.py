"""Checks a second derivative: that of a gradient by one input, taken again by the same input or by another."""

from difftest.program.chooser import Chooser
from difftest.program.modes.grad import Grad
from difftest.program.program import Program


class _Gradient(Grad):
    directions = ("reverse",)


FIRST = _Gradient()


class Hessian(Grad):
    """The mode that differentiates a gradient, forward over reverse or reverse over reverse."""

    name = "hessian"
    defines = "second_derivative"
    most_work = 2**10
    tangent = "second_tangent"
    directions = ("forward", "reverse")
    favours_special_points = True

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        return super().adapt(FIRST.adapt(program, chooser), chooser)

    def source(self, inner: str, program: Program) -> str:
        return f"{FIRST.source(inner, program)}\n\n{super().source(FIRST.defines, program)}"
