"""Causal flash attention in Pallas, with grouped heads and a backward pass. `bug` names a fault to plant."""

from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental import pallas as pl

BLOCK = 128
_MASKED = -1e30
_Type: Any = jax.ShapeDtypeStruct


def _logits(q: Any, k: Any, row: Any, column: Any, bug: str) -> Any:
    """Returns the masked logits of the block whose corner is at `row` and `column`."""
    logits = jnp.dot(q, k.T, preferred_element_type=jnp.float32) * q.shape[-1] ** -0.5
    rows, columns = (lax.broadcasted_iota(jnp.int32, logits.shape, axis) for axis in (0, 1))
    reach = 1 if bug == "mask_boundary" else 0
    # The wrong mask lets one row in each block see one key too many: the first of the next block.
    return jnp.where(column + columns <= row + rows + reach * (column > row), logits, _MASKED)


def _forward_kernel(q_ref: Any, k_ref: Any, v_ref: Any, out_ref: Any, *, tokens: int, bug: str) -> None:
    q, row = q_ref[...], pl.program_id(2) * BLOCK
    accumulator = jnp.bfloat16 if bug == "accumulator" else jnp.float32

    def add_block(number: Any, carry: Any) -> Any:
        total, top, weight = carry
        keys = pl.ds(number * BLOCK, BLOCK)
        logits = _logits(q, k_ref[keys, :], row, number * BLOCK, bug)
        new_top = jnp.maximum(top, logits.max(-1))
        weights, shrink = jnp.exp(logits - new_top[:, None]), jnp.exp(top - new_top)
        values = jnp.dot(weights.astype(q.dtype), v_ref[keys, :], preferred_element_type=jnp.float32)
        total = (total if bug == "rescaling" else total * shrink[:, None]) + values
        return total.astype(accumulator), new_top, weight * shrink + weights.sum(-1)

    blocks = tokens // BLOCK if bug == "last_block" else pl.cdiv(tokens, BLOCK)
    start = jnp.zeros(q.shape, accumulator), jnp.full(BLOCK, _MASKED, jnp.float32), jnp.zeros(BLOCK, jnp.float32)
    total, _, weight = lax.fori_loop(0, blocks, add_block, start)
    out = total / weight[:, None] * (1.05 if bug == "scale" else 1)
    if bug == "zeroed_tail":
        out = jnp.where(row + lax.broadcasted_iota(jnp.int32, out.shape, 0) < tokens - 16, out, 0)
    out_ref[...] = out.astype(out_ref.dtype)


def _backward_kernel(*refs: Any, bug: str) -> None:
    q, k, v, out, pull = (ref[...] for ref in refs[:5])
    logits = _logits(q, k, 0, 0, bug)
    weights = jnp.exp(logits - logits.max(-1, keepdims=True))
    weights /= weights.sum(-1, keepdims=True)
    pulled = jnp.dot(pull, v.T, preferred_element_type=jnp.float32)
    mean = 0 if bug == "backward" else (out.astype(jnp.float32) * pull).sum(-1, keepdims=True)
    slopes = weights * (pulled - mean) * q.shape[-1] ** -0.5
    for ref, gradient in zip(refs[5:], (slopes @ k, slopes.T @ q, weights.T @ pull), strict=True):
        ref[...] = gradient


def _padded(x: Any) -> Any:
    return jnp.pad(x, [(0, 0), (0, -x.shape[1] % BLOCK), (0, 0), (0, 0)])


def _whole(x: Any, head_of: Any) -> Any:
    """Returns the blocks that have all the tokens of one head."""
    return pl.BlockSpec((None, x.shape[1], None, x.shape[3]), lambda b, h, *_: (b, 0, head_of(h), 0))


@partial(jax.custom_vjp, nondiff_argnums=(3,))
def attention(q: Any, k: Any, v: Any, bug: str = "") -> Any:
    """Takes arrays of the shape (batch, tokens, heads, head size). Heads of `q` may share one of `k` and `v`."""
    (batch, tokens, heads, size), groups = q.shape, k.shape[2]
    q, k, v = map(_padded, (q, k, v))
    shared = _whole(k, lambda h: h % groups if bug == "head_mapping" else h // (heads // groups))
    rows = pl.BlockSpec((None, BLOCK, None, size), lambda b, h, i: (b, i, h, 0))
    out = pl.pallas_call(
        partial(_forward_kernel, tokens=tokens, bug=bug),
        _Type(q.shape, q.dtype),
        grid=(batch, heads, q.shape[1] // BLOCK),
        in_specs=[rows, shared, shared],
        out_specs=rows,
        interpret=True,
    )(q, k, v)
    return out[:, :tokens]


def _backward(bug: str, saved: Any, pull: Any) -> Any:
    q, k, v, out = saved
    each = q.shape[2] // k.shape[2]
    own, shared = _whole(q, lambda h: h), _whole(k, lambda h: h // each)
    dq, *others = pl.pallas_call(
        partial(_backward_kernel, bug=bug),
        [_Type(q.shape, jnp.float32)] * 3,
        grid=(q.shape[0], q.shape[2]),
        in_specs=[own, shared, shared, own, own],
        out_specs=[own] * 3,
        interpret=True,
    )(q, k, v, out, pull)
    summed = (x.reshape(*k.shape[:3], each, -1).sum(3) for x in others)
    return tuple(x.astype(q.dtype) for x in (dq, *summed))


attention.defvjp(lambda q, k, v, bug: (out := attention(q, k, v, bug), (q, k, v, out)), _backward)
