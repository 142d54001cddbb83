"""A program's NumPy side, ready to be called on any inputs."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.program.batch import Outputs
from difftest.program.program import Program
from difftest.reference import traits
from difftest.reference.evaluator import meaning_of
from difftest.reference.meaning import Inputs, Meaning, Watch
from difftest.reference.modes import in_its_mode
from difftest.reference.trace import Trace
from difftest.spec import scope


def as_outputs(result: Any) -> Outputs:
    if isinstance(result, tuple | list):
        return tuple(array for item in result for array in as_outputs(item))
    array = np.asarray(result)
    if not dtypes.is_numeric(array.dtype):
        raise TypeError(f"it gave {type(result).__name__}, not a numeric array or a tuple of them")
    return (array,)


class Formula:
    """The reference of one program as a function of its inputs, with the program's mode applied."""

    def __init__(self, program: Program, in_jax: Callable[..., Any] | None = None) -> None:
        """`in_jax` runs `impl.reference`, if the spec has that. Raises NotApplicableError."""
        self.program = program
        self.spec = program.spec
        plain = meaning_of(program, in_jax)
        plain = replace(plain, is_elementwise=traits.is_elementwise(program, partial(_compared_outputs, plain)))
        self.meaning = in_its_mode(plain, program)
        self.primal = plain.result
        self.used_inputs = self.meaning.used_inputs
        self.is_elementwise = self.meaning.is_elementwise
        self.is_library_call = not program.is_graph and bool(re.fullmatch(r"np\.\w+\([\w, ]+\)", self.spec.impl.numpy))
        """Whether the reference is one NumPy function, whose errors on reals no kernel of a narrower type shares."""
        self.is_multilinear: bool | None = None
        """A cache for `Reference.is_multilinear`, which is None until that is asked."""

    def raw(self, inputs: Inputs, trace: Trace | None = None) -> Any:
        """Returns the result before `output.compare`."""
        with scope.quietly():
            return self.meaning.result(inputs, trace.watch if trace else None)

    def comparable(self, out: Any, inputs: Inputs, trace: Trace | None = None) -> Outputs:
        """Returns either side's result after `output.compare`, which reduces it to what is unique about it."""
        if self.meaning.compare is None:
            return as_outputs(out)
        with scope.quietly():
            return as_outputs(self.meaning.compare(out, inputs, trace.watch if trace else None))

    def __call__(self, inputs: Inputs, trace: Trace | None = None) -> Outputs:
        return self.comparable(self.raw(inputs, trace), inputs, trace)


def _compared_outputs(meaning: Meaning, inputs: Inputs, watch: Watch) -> Outputs:
    out = meaning.result(inputs, watch)
    return as_outputs(meaning.compare(out, inputs, watch) if meaning.compare else out)
