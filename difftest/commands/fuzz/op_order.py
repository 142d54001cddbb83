"""Chooses the op that follows another: the one that has least often followed it."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator

from difftest.dtypes import Array

_BASIC = """
    abs add argmax bitwise_and bitwise_or bitwise_xor broadcast_in_dim cast clamp concatenate conv_general cos cumsum
    divide dot_general dynamic_slice dynamic_update_slice equal exp expm1 floor gather_windows integer_pow invert iota
    less log log1p matmul maximum minimum multiply neg pad pow reduce_max reduce_min reduce_prod reduce_sum
    reduce_window_max reduce_window_sum reshape reverse rsqrt scatter_add select shift_by_constant sigmoid sign sin
    slice sort sqrt square subtract tanh transpose
"""
BASIC = frozenset(_BASIC.split())
"""One op for each of the primitives that most others are made of. Their pairs are tried first."""

_PARTITIONED = """
    add advanced_indexing argmax argsort batch_matmul broadcast_in_dim concatenate conv_batch_groups conv_feature_groups
    conv_general conv_padded conv_transpose cummax cumsum dot_general dynamic_index dynamic_slice dynamic_update_slice
    gather_batched gather_windows iota matmul max_pool move_window multiply pad pad_from_edges python_slice reduce_max
    reduce_min reduce_prod reduce_sum reduce_window_max reduce_window_min reduce_window_sum repeat reshape reverse roll
    scatter scatter_add scatter_add_batched scatter_add_windows scatter_max scatter_min scatter_mul segment_sum select
    slice sort sort_by_keys stack take take_along_axis tile top_k transpose
"""
PARTITIONED = frozenset(_PARTITIONED.split())
"""The ops that make a partitioner move data between devices. On a mesh they take the place of the basic ones."""
_TRIES_OF_A_BASIC_OP = 64
"""How many times a basic op is tried for each try of any other op."""


class Steering:
    """Ranks the ops that could come next in a graph, and counts the pairs that were tried."""

    def __init__(self, ops: Sequence[str], tried: Array, basic: frozenset[str] = BASIC, *, is_on: bool = True) -> None:
        """`tried` counts the tries of each op after each other. Its last row is for the start of a graph."""
        self.ops = ops
        self.tried = tried
        self.is_on = is_on
        self.numbers = {op: number for number, op in enumerate(ops)}
        self.weights = np.array([_TRIES_OF_A_BASIC_OP if op in basic else 1 for op in ops])

    def candidates(self, after: str | None, rng: Generator) -> Iterator[str]:
        """Yields the ops to try after the op `after`, the best first."""
        noise = rng.random(len(self.ops))
        due = (self.tried[self._row(after)] + noise) / self.weights if self.is_on else noise
        return (self.ops[number] for number in np.argsort(due))

    def note(self, after: str | None, op: str, *, is_a_test: bool) -> None:
        """Counts a try of a pair. One that didn't fit, or could show little, counts half and so comes up again."""
        self.tried[self._row(after), self.numbers[op]] += 1 if is_a_test else 0.5

    def _row(self, after: str | None) -> int:
        return -1 if after is None else self.numbers[after]
