"""The NumPy reference of causal attention with grouped heads, and of its backward pass."""

from typing import Any

import numpy as np


def _by_head(x: Any, heads: int) -> Any:
    return np.repeat(x, heads // x.shape[2], 2).transpose(0, 2, 1, 3)


def _weights(q: Any, k: Any) -> Any:
    logits = np.where(np.tri(q.shape[2], dtype=bool), q @ k.mT / np.sqrt(q.shape[3]), -np.inf)
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True)


def attention(q: Any, k: Any, v: Any) -> Any:
    q, k, v = (_by_head(x, q.shape[2]) for x in (q, k, v))
    return (_weights(q, k) @ v).transpose(0, 2, 1, 3)


def query_gradient(q: Any, k: Any, v: Any, pull: Any) -> Any:
    q, k, v, pull = (_by_head(x, q.shape[2]) for x in (q, k, v, pull))
    weights, pulled = _weights(q, k), pull @ v.mT
    slopes = weights * (pulled - (weights * pulled).sum(-1, keepdims=True))
    return (slopes @ k / np.sqrt(q.shape[3])).transpose(0, 2, 1, 3)
