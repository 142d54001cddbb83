"""What a mode is, and the plain ones."""

import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, TypeAlias

from difftest.dtypes import DType
from difftest.ir.chooser import Chooser
from difftest.ir.program import Program
from difftest.spec.model import OpSpec, Tolerance

NO_FLOATS = "it has no float output"

Inputs: TypeAlias = Mapping[str, Any]
Watch: TypeAlias = Callable[[Any], Any] | None
"""Wraps each function that an expression calls."""


@dataclass(frozen=True)
class Meaning:
    """A program's NumPy side."""

    used_inputs: tuple[str, ...]
    result: Callable[[Inputs, Watch], Any]
    compare: Callable[[Any, Inputs, Watch], Any] | None
    undefined: Callable[[Inputs], Any] | None
    """Gives a mask, or a tuple with one for each output."""
    exact: Callable[[Inputs], Any] | None
    """Of one element, in mpmath's numbers."""
    is_elementwise: bool = False
    is_derivative: bool = False
    """Then a result that is not finite means that there is none."""


class Mode:
    name: ClassVar[str]
    defines: ClassVar[str] = "run"
    """The name of the function in its source. Modes that define `run` end a stack, and the others transform."""
    refusals: ClassVar[Mapping[str, str]] = {}
    """Words in an error from the backend that mean that the mode doesn't apply, and the reason to give."""
    compiles_each_case: ClassVar[bool] = False
    devices: ClassVar[int] = 1
    """How many it would like. If that is more than one, it needs two."""

    def why_not(self, spec: OpSpec, dtype: DType) -> str | None:
        """Why it applies to no program of the op."""
        return None

    def adapt(self, program: Program, chooser: Chooser) -> Program:
        """Adds its settings and inputs. Raises NotApplicableError if it needs another program."""
        return program

    def constants(self, program: Program) -> tuple[int, ...]:
        """Returns the positions of the inputs that the mode compiles into the program."""
        return ()

    def instead(self, program: Program) -> Program | None:
        """Another way to run the same cases, for when the backend refuses this one."""
        return None

    def source(self, inner: str, program: Program) -> str:
        """JAX code that wraps the function `inner`. Both functions take the inputs in order."""
        raise NotImplementedError

    def meaning(self, inner: Meaning, program: Program) -> Meaning:
        return inner

    def tolerance(self, given: Tolerance) -> Tolerance:
        return given

    def with_settings(self, program: Program, **settings: Any) -> Program:
        return replace(program, settings=program.settings | {f"{self.name}.{k}": v for k, v in settings.items()})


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
