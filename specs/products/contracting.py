"""General products of two arrays, and their dimension numbers."""

import math
from typing import Any

import numpy as np


def dimension_numbers(form: str) -> tuple[tuple[list[int], ...], ...]:
    lhs, rhs, result = form.replace("->", ",").split(",")
    contracted, batch = [c for c in lhs if c not in result], [c for c in result if c in lhs and c in rhs]
    return tuple(tuple([side.index(c) for c in letters] for side in (lhs, rhs)) for letters in (contracted, batch))


def dot(a: Any, b: Any, numbers: Any) -> Any:
    """XLA's DotGeneral, as a batch of matrix products."""
    (a_summed, b_summed), (a_batch, b_batch) = numbers
    a_free = [axis for axis in range(a.ndim) if axis not in (*a_summed, *a_batch)]
    b_free = [axis for axis in range(b.ndim) if axis not in (*b_summed, *b_batch)]

    def grouped(x: Any, *groups: Any) -> Any:
        sizes = [math.prod(x.shape[axis] for axis in group) for group in groups]
        return x.transpose([axis for group in groups for axis in group]).reshape(sizes)

    products = grouped(a, a_batch, a_free, a_summed) @ grouped(b, b_batch, b_summed, b_free)
    return products.reshape([*(a.shape[axis] for axis in (*a_batch, *a_free)), *(b.shape[axis] for axis in b_free)])


def ragged(a: Any, b: Any, sizes: Any) -> Any:
    """Each group of rows is multiplied by its own matrix. Rows past the last group give zeros."""
    *groups, rest = np.split(a, np.cumsum(sizes))
    unused = np.zeros_like(a, shape=(len(rest), b.shape[-1]))
    return np.concatenate([*(rows @ b[group] for group, rows in enumerate(groups)), unused])
