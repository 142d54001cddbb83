"""Derives the traits of an op that a spec doesn't declare, by trying its reference on made-up inputs."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TypeAlias

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.program.batch import Outputs
from difftest.program.program import Program
from difftest.reference.behaviours import Dice
from difftest.reference.meaning import Inputs, Watch
from difftest.reference.trace import Behaviour, Step, Trace
from difftest.spec import expressions, scope

_Evaluate: TypeAlias = Callable[[Inputs], Outputs]

_SHAPE = (3, 4)
_RANGES = ((0.1, 0.9), (1, 9), (-4, 4))
_WATCHED = (0, 5, 6, 11)
"""The flat positions of the elements whose results are compared."""
_HUGE = 1e30
_FAR = 2.0**60
"""A scale past any point at which a formula that looks linear might stop being so."""


def is_elementwise(program: Program, watched: Callable[[Inputs, Watch], Outputs]) -> bool:
    """Whether each output element depends only on the input elements in its place.

    A few elements must give the same results alone as within an array. That is not enough for an op such as clipping
    by norm, which looks elementwise until its norm passes a threshold. So the results must also stay the same when
    the other elements are extreme, and when any reduction within the reference is.
    """
    spec = program.spec
    names = expressions.free_names(spec.impl.numpy)
    about_axes = {name for name, attr in spec.attrs.items() if attr.axis or attr.per}
    if program.output.error == "compound" or names.isdisjoint(spec.inputs) or names & {*program.dims, *about_axes}:
        return False

    # Inputs of the shapes "m" and "n" are not aligned as broadcasting aligns them, even where m is 1.
    last_axes = {program.operands[name].axes[-1] for name in program.used_inputs if program.operands[name].axes}
    if len({text for text, slot in last_axes if slot is None and text.isidentifier()}) > 1:
        return False

    def evaluate(inputs: Inputs, trace: Trace | None = None) -> Outputs:
        copies = {name: values.copy() for name, values in inputs.items()}
        if trace is None:
            return watched(copies, None)
        return watched({name: trace.wrap(values) for name, values in copies.items()}, trace.watch)

    rng = np.random.default_rng(0)
    trials = [_ordinary_inputs(program, rng, *ends) for ends in _RANGES]
    with scope.quietly():
        try:
            if not all(_acts_alone(evaluate, inputs) for inputs in trials):
                return False
        except Exception:
            return False
        mild = trials[0]
        variants = [partial(evaluate, inputs) for inputs in _among_extremes(program, mild)]
        variants.append(partial(evaluate, mild, Trace([_HugeReductions()])))
        usual = evaluate(mild)
        return all(_gives_the_same(variant, usual) for variant in variants)


class _HugeReductions(Behaviour):
    """Makes the first few reductions huge. The rest stay, so a loop that runs until its terms are small still ends."""

    def __init__(self) -> None:
        self.left = 8

    def result(self, value: Array, step: Step) -> Array:
        if self.left and value.size < math.prod(_SHAPE) and any(np.shape(x) == _SHAPE for x in step.operands):
            self.left -= 1
            return np.full_like(value, _HUGE)
        return value


def _ordinary_inputs(program: Program, rng: np.random.Generator, low: float, high: float) -> dict[str, Array]:
    inputs = {}
    for name in program.spec.inputs:
        dtype, values = program.operands[name].dtype, rng.uniform(low, high, _SHAPE)
        if dtypes.is_inexact(dtype):
            inputs[name] = numbers.join(values, values[::-1]) if dtype.kind == "c" else values
        else:
            inputs[name] = rng.integers(0, 2 if dtype.kind == "b" else 7, _SHAPE).astype(dtype)
    return inputs


def _agree(one: Array, other: Array) -> bool:
    return np.allclose(one, other, rtol=1e-9, atol=0, equal_nan=True)


def _acts_alone(evaluate: _Evaluate, inputs: Inputs) -> bool:
    whole = evaluate(inputs)
    for index in _WATCHED:
        alone = evaluate({name: values.ravel()[[index]] for name, values in inputs.items()})
        for array, element in zip(whole, alone, strict=True):
            if (array.shape, element.shape) != (_SHAPE, (1,)) or not _agree(array.flat[index], element):
                return False
    return True


def _gives_the_same(variant: Callable[[], Outputs], usual: Outputs) -> bool:
    try:
        pairs = zip(usual, variant(), strict=True)
        return all(_agree(before.take(_WATCHED), after.take(_WATCHED)) for before, after in pairs)
    except Exception:  # A reference that can't be traced, or that refuses a value, says nothing by that.
        return True


def _among_extremes(program: Program, inputs: Inputs) -> Iterator[dict[str, Array]]:
    """Yields the inputs with all but the watched elements of one of them set to an extreme value.

    No value lies past a bound, since that may be there to keep the reference from taking too long.
    """
    for name, values in inputs.items():
        entry = program.spec.inputs[name]
        if values.dtype.kind == "b" or entry.prepare:
            continue
        low, high = (-_HUGE, _HUGE) if dtypes.is_inexact(values.dtype) else dtypes.limits(values.dtype)
        extremes = [end for end, bound in [(low, entry.min), (high, entry.max)] if bound is None]
        if len(extremes) == 2 and dtypes.is_inexact(values.dtype) and not entry.finite:
            extremes.append(np.nan)
        for extreme in extremes:
            changed = np.full_like(values, extreme)
            changed.put(_WATCHED, values.take(_WATCHED))
            yield {**inputs, name: changed}


def is_multilinear(inputs: Inputs, evaluate: Callable[[Inputs], Outputs | None]) -> bool:
    """Whether the result is linear in each real float input that it depends on, with the others as in `inputs`."""
    floats = [name for name, values in inputs.items() if dtypes.is_inexact(values.dtype)]
    if not floats or any(dtypes.is_complex(inputs[name].dtype) for name in floats):
        return False

    def rolled(sample: int) -> dict[str, Array]:
        dice = Dice(sample, uniform=False)
        return {name: np.asarray(dice.roll(n, inputs[name].shape)) for n, name in enumerate(floats)}

    def result(changed: Inputs) -> Array:
        outputs = evaluate({**inputs, **first, **changed})
        return np.concatenate([array.ravel() for array in outputs]) if outputs else np.array([np.nan])

    @cache
    def with_second(name: str) -> Array:
        return result({name: second[name]})

    def is_linear_in(name: str, scale: float) -> bool:
        other, scaled = with_second(name), result({name: (first[name] + second[name]) * scale})
        if not base.shape == other.shape == scaled.shape:
            return False
        is_unused = np.array_equal(base, other) and np.array_equal(base, scaled)
        return is_unused or bool(np.abs(scaled / scale - base - other).max() < 1e-10 * np.abs(base).max())

    first, second = rolled(0), rolled(1)
    base = result({})
    # A special function may never return from huge inputs, so only what is linear in mild ones is given them.
    return base.dtype.kind == "f" and all(is_linear_in(name, scale) for scale in (1, _FAR) for name in floats)
