"""Defines the base class of modes, with the two simplest: jit and eager."""

import textwrap
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from difftest.dtypes import DType
from difftest.program.chooser import Chooser
from difftest.program.program import Program
from difftest.spec.schema import OpSpec, Tolerance

NO_FLOATS = "it has no float output"


class Mode:
    """A way to run a program. It makes another program of it, and writes the code that runs the kernel."""

    name: ClassVar[str]
    defines: ClassVar[str] = "run"
    """The function that the mode's source defines. A mode that defines `run` ends a stack; the others transform."""
    refusals: ClassVar[Mapping[str, str]] = {}
    """Maps words in a backend's error that mean that the mode doesn't apply to the reason to report."""
    compiles_each_case: ClassVar[bool] = False
    differentiates: ClassVar[bool] = False
    favours_special_points: ClassVar[bool] = False
    """Whether many draws lie exactly at zero, at a breakpoint or at another operand."""

    def skipped_by(self, spec: OpSpec) -> str | None:
        """Returns the spec's own reason for ruling the mode out. One that rules out grad rules out every derivative."""
        return spec.skip.get(self.name) or (spec.skip.get("grad") if self.differentiates else None)

    def why_not(self, spec: OpSpec, dtype: DType) -> str | None:
        """Returns the reason why the mode applies to no program of the op, or None if it may apply."""
        return None

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        """Adds the mode's settings and inputs to a program. Raises NotApplicableError if the program doesn't suit."""
        return program

    def constants(self, program: Program) -> tuple[int, ...]:
        """Returns the positions of the inputs that the mode compiles into the program."""
        return ()

    def fits_any_mesh(self, program: Program) -> bool:
        """Whether the program makes do with as few as two devices, if its mesh has more."""
        return False

    def instead(self, program: Program) -> Program | None:
        """Returns a program that runs the same cases in another way, for when the backend refuses this one."""
        return None

    def source(self, inner: str, program: Program) -> str:
        """Returns JAX code that wraps the function `inner`. Both functions take the inputs in order."""
        raise NotImplementedError

    def tolerance(self, given: Tolerance) -> Tolerance:
        return given

    def with_settings(self, program: Program, **settings: Any) -> Program:
        return replace(program, settings={**program.settings, **{f"{self.name}.{k}": v for k, v in settings.items()}})


def code(text: str) -> str:
    return textwrap.dedent(text).strip()


class Jit(Mode):
    name = "jit"

    def source(self, inner: str, program: Program) -> str:
        return f"run = jax.jit({inner})"


class Eager(Mode):
    name = "eager"

    def source(self, inner: str, program: Program) -> str:
        return f"def run(*inputs):\n    return {inner}(*map(jax.device_put, inputs))"
