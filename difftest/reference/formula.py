"""A program's NumPy side, ready to be called on any inputs."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.program.batch import Outputs
from difftest.program.modes.base import Inputs, Meaning, Watch
from difftest.program.modes.stack import stack_of
from difftest.program.program import Program
from difftest.reference import traits
from difftest.reference.graph import GraphReference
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
        plain = GraphReference(program).meaning() if program.is_graph else _as_written(program, in_jax)
        plain = replace(plain, is_elementwise=traits.is_elementwise(program, partial(_compared_outputs, plain)))
        self.meaning = stack_of(program.mode).meaning(plain, program)
        self.primal = plain.result
        self.used_inputs = self.meaning.used_inputs
        self.is_elementwise = self.meaning.is_elementwise
        self.is_library_call = bool(re.fullmatch(r"np\.\w+\([\w, ]+\)", self.spec.impl.numpy))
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


def _as_written(program: Program, in_jax: Callable[..., Any] | None) -> Meaning:
    """Returns the meaning that the spec gives, before any mode is applied."""
    spec, statics = program.spec, program.statics
    numpy, compare, undefined, mpmath = spec.impl.numpy, spec.output.compare, spec.output.undefined, spec.impl.mpmath
    libraries = scope.libraries(spec, "np" if in_jax else numpy) | (scope.libraries(spec, compare) if compare else {})

    def evaluate(text: str, names: Mapping[str, Any], watch: Watch) -> Any:
        known = libraries | statics | dict(names) | {scope.WATCH: watch}
        with scope.limited(spec):
            return eval(scope.compiled(text, watched=watch is not None), known)

    def result(inputs: Inputs, watch: Watch) -> Any:
        if in_jax is None:
            return evaluate(numpy, inputs, watch)
        # An input that the expression doesn't name may have been left out.
        with scope.limited(spec):
            return (watch(in_jax) if watch else in_jax)(*(inputs.get(name, np.zeros(())) for name in spec.inputs))

    def compared(out: Any, inputs: Inputs, watch: Watch) -> Any:
        return evaluate(compare or "out", {**inputs, "out": out}, watch)

    def masks(inputs: Inputs) -> Any:
        return scope.evaluate(spec, ("output", "undefined"), undefined, statics | dict(inputs))

    def exact(values: Inputs) -> Any:
        return evaluate(mpmath or "", scope.libraries(spec, mpmath or "") | dict(values), None)

    return Meaning(
        used_inputs=program.used_inputs,
        result=result,
        compare=compared if compare else None,
        undefined=masks if undefined else None,
        exact=exact if mpmath else None,
    )


def _compared_outputs(meaning: Meaning, inputs: Inputs, watch: Watch) -> Outputs:
    out = meaning.result(inputs, watch)
    return as_outputs(meaning.compare(out, inputs, watch) if meaning.compare else out)
