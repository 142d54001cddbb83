"""A program's NumPy side, ready to be called on any inputs."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.modes.base import Inputs, Meaning, Watch
from difftest.modes.stack import stack_of
from difftest.program import Program
from difftest.reference.tracing import Trace
from difftest.spec import expressions, scope

Outputs = tuple[Array, ...]


def as_outputs(result: Any) -> Outputs:
    if isinstance(result, tuple | list):
        return tuple(array for item in result for array in as_outputs(item))
    array = np.asarray(result)
    if not dtypes.is_numeric(array.dtype):
        raise TypeError(f"it gave {type(result).__name__}, not a numeric array or a tuple of them")
    return (array,)


class Formula:
    def __init__(self, program: Program, in_jax: Callable[..., Any] | None = None) -> None:
        """`in_jax` runs `impl.reference`, if the spec has that. Raises NotApplicableError."""
        self.program = program
        self.spec = program.spec
        plain = _as_written(program, in_jax)
        plain = replace(plain, is_elementwise=_is_elementwise(plain, program))
        self.meaning = stack_of(program.mode).meaning(plain, program)
        self.primal = plain.result
        self.used_inputs = self.meaning.used_inputs
        self.is_elementwise = self.meaning.is_elementwise
        self.is_library_call = bool(re.fullmatch(r"np\.\w+\([\w, ]+\)", self.spec.impl.numpy))
        """One function of NumPy, whose errors on real numbers no kernel of a narrower type shares."""
        self.is_multilinear: bool | None = None
        """None until it is asked."""

    def raw(self, inputs: Inputs, trace: Trace | None = None) -> Any:
        """The result before `output.compare`."""
        with scope.quietly():
            return self.meaning.result(inputs, trace.watch if trace else None)

    def comparable(self, out: Any, inputs: Inputs, trace: Trace | None = None) -> Outputs:
        """Either side's result, reduced to what is unique about it."""
        if self.meaning.compare is None:
            return as_outputs(out)
        with scope.quietly():
            return as_outputs(self.meaning.compare(out, inputs, trace.watch if trace else None))

    def __call__(self, inputs: Inputs, trace: Trace | None = None) -> Outputs:
        return self.comparable(self.raw(inputs, trace), inputs, trace)


def _as_written(program: Program, in_jax: Callable[..., Any] | None) -> Meaning:
    """What the spec says, before any mode."""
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
        used_inputs=tuple(name for name in spec.inputs if name in expressions.free_names(numpy)),
        result=result,
        compare=compared if compare else None,
        undefined=masks if undefined else None,
        exact=exact if mpmath else None,
    )


def _is_elementwise(meaning: Meaning, program: Program) -> bool:
    """Whether each output element depends only on the input elements in its place.

    A spec doesn't say, so this tries: a few elements on their own must give what they gave within an array.
    """
    about_axes = {name for name, attr in program.spec.attrs.items() if attr.axis or attr.per}
    if program.spec.output.error == "compound":
        return False
    if not meaning.used_inputs or expressions.free_names(program.spec.impl.numpy) & {*program.dims, *about_axes}:
        return False
    rng = np.random.default_rng(0)
    try:
        with scope.quietly():
            trials = (_trial_inputs(program, rng, *ends) for ends in [(0.1, 0.9), (1, 9), (-4, 4)])
            return all(_acts_by_element(meaning, inputs) for inputs in trials)
    except Exception:
        return False


def _trial_inputs(program: Program, rng: np.random.Generator, low: float, high: float) -> dict[str, Array]:
    inputs = {}
    for name in program.spec.inputs:
        dtype, values = program.operands[name].dtype, rng.uniform(low, high, (3, 4))
        if dtypes.is_inexact(dtype):
            inputs[name] = numbers.join(values, values[::-1]) if dtype.kind == "c" else values
        else:
            inputs[name] = rng.integers(0, 2 if dtype.kind == "b" else 7, (3, 4)).astype(dtype)
    return inputs


def _acts_by_element(meaning: Meaning, inputs: dict[str, Array]) -> bool:
    def outputs(given: Inputs) -> Outputs:
        out = meaning.result(given, None)
        return as_outputs(meaning.compare(out, given, None) if meaning.compare else out)

    whole = outputs({name: values.copy() for name, values in inputs.items()})
    for index in (0, 5, 6, 11):
        alone = outputs({name: values.ravel()[[index]] for name, values in inputs.items()})
        for array, element in zip(whole, alone, strict=True):
            if (array.shape, element.shape) != ((3, 4), (1,)):
                return False
            if not np.allclose(array.flat[index], element, rtol=1e-9, atol=0, equal_nan=True):
                return False
    return True
