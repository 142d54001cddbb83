"""Turns a mode's name, such as "grad+vmap", into the modes that it stacks."""

import re
from dataclasses import dataclass
from functools import cache

from difftest.dtypes import DType
from difftest.errors import did_you_mean
from difftest.program.chooser import Chooser
from difftest.program.modes.base import Eager, Jit, Mode
from difftest.program.modes.grad import Grad
from difftest.program.modes.hessian import Hessian
from difftest.program.modes.placement import Const, Donate, Layout
from difftest.program.modes.sharded import Sharded
from difftest.program.modes.vmap import Vmap
from difftest.program.program import Program
from difftest.spec.schema import OpSpec, Tolerance

MODES: dict[str, Mode] = {
    mode.name: mode for mode in [Jit(), Eager(), Const(), Vmap(), Grad(), Hessian(), Layout(), Donate(), Sharded()]
}
EVERY_MODE = (*MODES, "grad+vmap")
"""Each mode alone, and the stack that training a model uses."""


@dataclass(frozen=True)
class Stack:
    """Modes that are applied one around another."""

    modes: tuple[Mode, ...]
    """The modes, innermost first. The last one runs the program."""

    @property
    def name(self) -> str:
        names = [mode.name for mode in reversed(self.modes)]
        return "+".join(names[1:] if names[0] == "jit" and len(names) > 1 else names)

    @property
    def runner(self) -> Mode:
        return self.modes[-1]

    @property
    def derivative(self) -> str | None:
        """The name of the mode that differentiates, if there is one."""
        return next((mode.name for mode in self.modes if mode.differentiates), None)

    def run_by(self, runner: str) -> str:
        """Returns the name of the stack that has this one's transformations within another runner."""
        return Stack((*self.modes[:-1], MODES[runner])).name

    def why_not(self, spec: OpSpec, dtype: DType) -> str | None:
        return next(filter(None, (mode.skipped_by(spec) or mode.why_not(spec, dtype) for mode in self.modes)), None)

    def refusal(self, message: str) -> str | None:
        return next((why for mode in self.modes for words, why in mode.refusals.items() if words in message), None)

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        for mode in self.modes:
            program = mode.adapt(program, chooser)
        return program

    def instead(self, program: Program) -> Program | None:
        return next(filter(None, (mode.instead(program) for mode in self.modes)), None)

    def source(self, program: Program) -> str:
        """Returns the Python source that defines `run` from `kernel`."""
        inner = ["kernel", *(mode.defines for mode in self.modes)]
        return "\n\n".join(mode.source(name, program) for mode, name in zip(self.modes, inner, strict=False))

    def tolerance(self, tolerance: Tolerance) -> Tolerance:
        for mode in self.modes:
            tolerance = mode.tolerance(tolerance)
        return tolerance


@cache
def stack_of(text: str) -> Stack:
    """Parses a name such as "grad+vmap", "grad of vmap" or "grad(vmap)". Raises ValueError."""
    names = [name for name in re.split(r"[\s+()]+", text.lower()) if name not in ("", "of")] or [text]
    for name in names:
        if name not in MODES:
            hint = did_you_mean(name, MODES) or f" The modes are {', '.join(MODES)}."
            raise ValueError(f"unknown mode {name!r}.{hint}")
        if names.count(name) > 1:
            raise ValueError(f"{name} can be in a stack only once.")
    runners = [MODES[name] for name in names if MODES[name].defines == "run"]
    if len(runners) > 1:
        raise ValueError(
            f"{runners[0].name} and {runners[1].name} don't stack: only grad, hessian and vmap go inside a mode."
        )
    if sum(MODES[name].differentiates for name in names) > 1:
        raise ValueError("grad and hessian don't stack: there is no mode for a third derivative.")
    transforms = [MODES[name] for name in reversed(names) if MODES[name].defines != "run"]
    return Stack((*transforms, *(runners or [MODES["jit"]])))
