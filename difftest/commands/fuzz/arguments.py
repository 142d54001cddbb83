"""Chooses the arguments of an op that joins a graph: values that the graph has, constants and new operands."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.random import Generator

from difftest import dtypes, numbers
from difftest.generate.domain import Domain
from difftest.generate.graphs.builder import Builder, domain_around, domain_for
from difftest.generate.graphs.cases import sample
from difftest.program.program import Program
from difftest.spec.schema import OpSpec

_SIGNED, _POSITIVE = (-4.0, 4.0), (0.25, 4.0)
_WHOLE = (-99.0, 99.0)
_REACHES = (_POSITIVE, (0.125, 0.875), (1.25, 4.0))
"""The ranges of values to try for an op that isn't finite on the graph's usual range."""
_INTEGER_REACHES = ((-9, 9), (-9, 9), (1, 40), (-math.inf, math.inf))
_ROUND_CONSTANTS = (1, -1, 2, 0.5, 0, 3, -2, 4)
_MOST_LISTED = 12


def usual_attrs(spec: OpSpec, dims: Mapping[str, Any], rng: Generator) -> dict[str, Any]:
    """Returns attrs as programs mostly have them: a switch at its first choice, or on for just one axis.

    A switch such as `descending` puts another primitive between two ops, and a draw for each axis seldom picks one.
    """
    usual: dict[str, Any] = {}
    for name, attr in spec.attrs.items():
        if not attr.choice or not all(isinstance(option, bool) for option in attr.choice):
            continue
        if not attr.per:
            usual[name] = attr.choice[0]
        elif rank := len(dims.get(attr.per.lstrip("*"), ())):
            usual[name] = (np.arange(rank) == rng.integers(rank)).tolist()
    return usual


class Arguments:
    """Makes the arguments for one graph. Each method adds to `trial`, returns a name, and may raise MisfitError."""

    def __init__(self, dtype: str, rng: Generator, *, is_whole: bool = False) -> None:
        """With `is_whole`, floats are whole numbers wherever an op takes those, so that sums of them are exact."""
        self.rng = rng
        self.usual_reach = self.reach = _WHOLE if is_whole else _SIGNED if rng.random() < 0.7 else _POSITIVE
        self.integer_reach = _INTEGER_REACHES[rng.integers(3 + (not dtypes.is_inexact(np.dtype(dtype))))]

    def begin(self, attempt: int) -> None:
        """Chooses the range of the values for one attempt to fit an op."""
        self.reach = self.usual_reach if attempt == 0 else _REACHES[self.rng.integers(len(_REACHES))]

    def any(self, trial: Builder, program: Program, name: str) -> str:
        operand, roll = program.operands[name], self.rng.random()
        alike = [
            other
            for other in trial.values
            if (trial.types[other].shape, trial.types[other].dtype) == (operand.shape, operand.dtype)
        ]
        if roll < 0.45 and alike:
            return alike[self.rng.integers(len(alike))]
        return (self.constant if roll > 0.72 and trial.operands else self.operand)(trial, program, name)

    def operand(self, trial: Builder, program: Program, name: str) -> str:
        domain = self._domain(program, name)
        values = sample(self.rng, program.operands[name].shape, domain)
        if self.reach == _WHOLE and dtypes.is_float(domain.dtype):
            # Different ones, while there are enough, so that a misplaced element shows and no maximum is tied.
            whole = np.resize(self.rng.permutation(np.arange(_WHOLE[0], _WHOLE[1] + 1)), values.shape)
            values = whole.astype(domain.dtype) if (domain.low, domain.high) == _WHOLE else values
        return trial.add_operand(
            domain_around(program, name, values) if dtypes.is_inexact(domain.dtype) else domain, values
        )

    def constant(self, trial: Builder, program: Program, name: str) -> str:
        domain = self._domain(program, name)
        values = sample(self.rng, program.operands[name].shape, domain)
        if domain.each_between and values.size > _MOST_LISTED:
            return trial.add_operand(domain, values)
        if values.size > _MOST_LISTED or self.rng.random() < 0.4:
            values = np.full(
                values.shape, self.rng.choice(_ROUND_CONSTANTS) if self.rng.random() < 0.7 else values.flat[0]
            )
        if dtypes.is_inexact(domain.dtype):
            values = np.round(numbers.widened(values, dtypes.FLOAT64) * 8) / 8
        return trial.add_constant(domain, values)

    def _domain(self, program: Program, name: str) -> Domain:
        is_float = dtypes.is_inexact(program.operands[name].dtype)
        return domain_for(program, name, self.reach if is_float else self.integer_reach)
