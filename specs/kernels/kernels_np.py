"""What the references of kernels need besides the layers, in NumPy."""

from itertools import pairwise
from typing import Any

import numpy as np


def seen(tokens: int, causal: bool = False, window: int | None = None, segments: Any = None) -> Any:
    """Says which keys each query sees. A window holds the query's own token and those just before it."""
    behind = np.arange(tokens)[:, None] - np.arange(tokens)
    kept = ((behind >= 0) | (not causal)) & (behind < (window or tokens))
    return kept if segments is None else kept & (segments[:, None, :, None] == segments[:, None, None, :])


def between(start: Any, end: Any, tokens: int) -> Any:
    """Says which keys the one query of each sequence sees."""
    place = np.arange(tokens)
    return (np.reshape(start, (-1, 1, 1, 1)) <= place) & (place < np.reshape(end, (-1, 1, 1, 1)))


def unpaged(pages: Any, table: Any) -> Any:
    """Turns [head, page, slot, feature] into [batch, position, head, feature], by each sequence's list of pages."""
    heads, _, _, features = pages.shape
    return np.moveaxis(pages[:, table], 0, -2).reshape(len(table), -1, heads, features)


def lengths_adding_up_to(total: int, cuts: Any) -> Any:
    return np.diff(np.sort(cuts[1:]), prepend=0, append=total)


def _spans(lengths: Any) -> list[slice]:
    return [slice(start, end) for start, end in pairwise([0, *np.cumsum(lengths).tolist()])]


def grouped_matmul(lhs: Any, rhs: Any, sizes: Any) -> Any:
    """Multiplies each group of rows by a matrix of its own."""
    return np.concatenate([lhs[rows] @ rhs[group] for group, rows in enumerate(_spans(sizes))])


def transposed_grouped_matmul(lhs: Any, rhs: Any, sizes: Any) -> Any:
    """Gives a product for each group, which sums over that group's rows of `rhs`."""
    return np.stack([lhs[:, rows] @ rhs[rows] for rows in _spans(sizes)])
