"""Chooses the op that follows another: one that XLA has rewrites for, or one that has seldom followed it."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator

from difftest.dtypes import Array

_SLICES = ("slice", "dynamic_slice", "dynamic_index", "dynamic_update_slice", "take", "gather_windows")
_PLACINGS = ("pad", "concatenate", "broadcast_in_dim", "iota", "tile", "scatter", "scatter_add")
_SHAPINGS = ("reshape", "transpose", "reverse", "broadcast_in_dim", "squeeze")
_PRODUCTS = ("multiply", "square", "divide", "divide_by_constant", "neg", "integer_pow")
_SUMS = ("add", "subtract")
_REDUCTIONS = ("reduce_sum", "reduce_max", "reduce_min", "reduce_mean", "reduce_prod", "argmax", "cumsum", "sort")
_WINDOWS = ("reduce_window_sum", "reduce_window_max", "max_pool", "avg_pool", "conv", "conv2d_nhwc", "conv_general")
_DOTS = ("matmul", "matvec", "batch_matmul", "dot_general", "tensordot", "outer")
_FUNCTIONS = ("exp", "log", "sqrt", "rsqrt", "pow", "pow_by_constant", "reciprocal", "abs", "log1p", "expm1")
_OTHER_FUNCTIONS = ("tanh", "sigmoid", "sin", "cos", "floor", "sign", "softmax", "rem_by_constant")
_CHOICES = ("maximum", "minimum", "clamp", "relu", "select")
_COMPARISONS = ("less", "greater_equal", "equal")
_BITS = ("bitwise_and", "bitwise_or", "bitwise_xor", "invert", "shift_by_constant", "logical_not")

CHAINS: tuple[tuple[Sequence[str], Sequence[str]], ...] = (
    (("pad",), _WINDOWS),
    (_SLICES, _SLICES),
    (_PLACINGS, _SLICES),
    (_PLACINGS + _SHAPINGS, _REDUCTIONS),
    (_SHAPINGS, _SHAPINGS + _SLICES),
    (_SHAPINGS + _PLACINGS, _DOTS + _WINDOWS),
    (_PRODUCTS, ("reduce_sum", "reduce_mean")),
    (_PRODUCTS, _SUMS + _PRODUCTS + _DOTS),
    (_SUMS, _SUMS + _PRODUCTS),
    (_DOTS, _REDUCTIONS),
    (_DOTS + _WINDOWS, _PRODUCTS + _SUMS + ("transpose",)),
    (_REDUCTIONS, _REDUCTIONS + _SHAPINGS),
    (_FUNCTIONS, _FUNCTIONS + _PRODUCTS),
    (_CHOICES, _CHOICES + _COMPARISONS),
    (_COMPARISONS + _BITS, ("select", "cast", *_BITS)),
    (("cast",), ("cast", *_COMPARISONS, *_DOTS, *_REDUCTIONS, *_PLACINGS)),
)
"""Pairs of groups of ops, where XLA's simplifier or fusions look for one of the second after one of the first."""

BASIC = frozenset({op for chain in CHAINS for ops in chain for op in ops} | {*_OTHER_FUNCTIONS})
"""The ops that most others are made of, whose pairs are therefore tried first."""

_SHARE_OF_CHAINS = 0.25
_TRIES_IN_A_CHAIN = 3
_TRIES_OF_A_BASIC_OP = 16
"""How many times a basic op is tried for each try of any other op."""


class Steering:
    """Ranks the ops that could come next in a graph, and counts the pairs that were tried."""

    def __init__(self, ops: Sequence[str], tried: Array) -> None:
        """`tried` counts the tries of each op after each other. Its last row is for the start of a graph."""
        self.ops = ops
        self.tried = tried
        self.numbers = {op: number for number, op in enumerate(ops)}
        self.weights = np.array([_TRIES_OF_A_BASIC_OP if op in BASIC else 1 for op in ops])
        self._chain: tuple[Sequence[str], Sequence[str]] | None = None
        """The entry of `CHAINS` that has been begun, if any."""

    def candidates(self, after: str | None, rng: Generator) -> Iterator[str]:
        """Yields the ops to try after the op `after`, the best first."""
        due = (self.tried[self._row(after)] + rng.random(len(self.ops))) / self.weights
        favoured: Sequence[str] = ()
        if self._chain and after in self._chain[0]:
            favoured, self._chain = self._chain[1], None
        elif rng.random() < _SHARE_OF_CHAINS:
            self._chain = CHAINS[rng.integers(len(CHAINS))]
            favoured = self._chain[0]
        yield from sorted(set(favoured) & set(self.numbers), key=lambda op: due[self.numbers[op]])[:_TRIES_IN_A_CHAIN]
        yield from (self.ops[number] for number in np.argsort(due))

    def note(self, after: str | None, op: str, *, has_fitted: bool) -> None:
        """Counts a try of a pair. One that didn't fit counts half, since it may fit with other shapes."""
        self.tried[self._row(after), self.numbers[op]] += 1 if has_fitted else 0.5

    def _row(self, after: str | None) -> int:
        return -1 if after is None else self.numbers[after]
