"""Takes the derivative of a function by one input, forward or in reverse. It is NaN wherever none exists."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.reference.derivatives.tape import NoDerivativeError, Tape, TapeNode
from difftest.reference.derivatives.variable import Variable, constant, innermost, plain


@dataclass(frozen=True)
class Recording:
    """One evaluation of a function on a tape, from which either direction of derivative can be taken."""

    tape: Tape
    outputs: list[Variable]
    """The function's float outputs."""
    is_open: list[Any]
    """For each output, a mask of the elements that are undefined or not finite, and so have no derivative."""

    def verify(self, expected: Any) -> None:
        """Raises NoDerivativeError unless the recorded outputs match `expected`, the result on plain arrays."""
        floats = [array for array in map(np.asarray, leaves(expected)) if dtypes.is_inexact(array.dtype)]
        for out, array in zip(self.outputs, floats, strict=True):
            if out.shape != array.shape:
                raise NoDerivativeError("the code takes another path when it is watched")
            recorded, wanted = (np.nan_to_num(side.astype(complex), posinf=0, neginf=0) for side in (out.value, array))
            # Rules may add in another order, so only a gross difference among moderate values counts.
            if self.is_moderate and np.any(np.abs(recorded - wanted) > 1e-3 * (1 + np.abs(wanted).max(initial=0))):
                raise NoDerivativeError("the code writes to an array through another name")

    @property
    def is_moderate(self) -> bool:
        return all(np.abs(node.value).max(initial=0) < 1e6 for node in self.tape.nodes)

    def forward(self, tangent: Any) -> list[Any]:
        tangents = self.tape.forward(tangent, [out.node for out in self.outputs if out.node])
        return [
            np.where(mask, np.nan, tangents[out.node] if out.node else np.zeros_like(out.value, _dtype(out, tangent)))
            for out, mask in zip(self.outputs, self.is_open, strict=True)
        ]

    def reverse(self, seed: Any) -> list[Any]:
        """Returns the gradient, taking as each output's cotangent `seed`, repeated or cut to the output's shape."""
        cotangents: dict[TapeNode, list[Any]] = {}
        for out, mask in zip(self.outputs, self.is_open, strict=True):
            if out.node:
                cotangent = _fitted(seed, out.shape)
                cotangents.setdefault(out.node, []).append(np.where(mask, np.nan, cotangent))
        gradient = self.tape.backward(cotangents)
        gradient = np.zeros_like(seed) if gradient is None else gradient.astype(np.result_type(gradient, seed))
        return [self.tape.off_the_kinks(gradient)]


def _fitted(seed: Any, shape: tuple[int, ...]) -> Any:
    return seed if seed.shape == shape else np.resize(seed, shape) if seed.size else np.zeros(shape)


def _dtype(out: Variable, tangent: Any) -> Any:
    return dtypes.like(out.dtype, dtypes.real_of(tangent.dtype))


def leaves(result: Any) -> list[Any]:
    return [leaf for item in result for leaf in leaves(item)] if isinstance(result, tuple | list) else [result]


def record(
    function: Callable[[Mapping[str, Any]], Any],
    inputs: Mapping[str, Any],
    by: str,
    undefined: Sequence[Any] | None,
    tape: Tape | None = None,
) -> Recording:
    """Runs `function` on a tape that follows the input `by`. `undefined` has a mask for each result, or one for all."""
    tape = tape or Tape()
    variables = {name: constant(values.copy()) for name, values in inputs.items()}
    variables[by].node = tape.record(inputs[by], [])
    if not (is_finite := np.isfinite(inputs[by])).all():
        variables[by].node.kinks = ~is_finite
    outputs, is_open = [], []
    for index, leaf in enumerate(leaves(function(variables))):
        out = leaf if isinstance(leaf, Variable) else constant(np.asanyarray(leaf))
        if isinstance(out, Variable):
            outputs.append(out)
            is_open.append(~np.isfinite(plain(out)) | (undefined[index % len(undefined)] if undefined else False))
    return Recording(tape, outputs, is_open)


def on_every_side(derivative: Callable[[int], tuple[list[Any], bool]]) -> list[Any]:
    """Returns the derivative, with NaN where the two sides of a jump disagree.

    `derivative` takes a `Tape.lean`, and returns the results and whether it met a jump.
    """
    results, met_a_jump = derivative(0)
    for lean in (1, -1) if met_a_jump else ():
        pairs = zip(results, derivative(lean)[0], strict=True)
        results = [np.where(_alike(*map(np.asarray, innermost([one, other]))), one, np.nan) for one, other in pairs]
    return results


def _alike(one: Any, other: Any) -> Any:
    return np.abs(one - other) <= 1e-12 * np.abs(one)
