"""Calls the kernels of jax.experimental.pallas.ops, on arrays in the layouts that the references use.

Each kernel is imported when it is called, since no version of JAX has them all.
"""

import importlib
from typing import Any

import jax


def ops(name: str) -> Any:
    return importlib.import_module(f"jax.experimental.pallas.ops.{name}")


def scale_of(q: Any) -> float:
    return float(q.shape[-1] ** -0.5)


def mha(q: Any, k: Any, v: Any, segments: Any, causal: bool, block_q: int, block_k: int) -> Any:
    module = ops("gpu.attention")
    # The backward pass takes as many blocks of keys for dk and dv as of queries for dq.
    blocks = module.BlockSizes(block_q, block_k, block_k, block_q, block_q, block_k)
    return module.mha(q, k, v, segments, scale_of(q), causal, blocks)


def flash_attention(q: Any, k: Any, v: Any, segments: Any, causal: bool, block_q: int, block_k: int) -> Any:
    module = ops("tpu.flash_attention")
    backward = [block_q, block_k, block_k, block_q, block_k, block_k, block_q]
    blocks = module.BlockSizes(block_q, block_k, block_k, 1, *backward)
    ids = None if segments is None else module.SegmentIds(segments, segments)
    q, k, v = (x.swapaxes(1, 2) for x in (q, k, v))
    out = module.flash_attention(q, k, v, None, ids, causal=causal, sm_scale=scale_of(q), block_sizes=blocks)
    return out.swapaxes(1, 2)


def splash_attention(
    q: Any, k: Any, v: Any, segments: Any, causal: bool, window: int | None, block_q: int, block_k: int, fused: bool
) -> Any:
    module, square = ops("tpu.splash_attention"), (q.shape[1], q.shape[1])
    if window:
        mask = module.LocalMask(square, (window - 1, 0 if causal else None), 0)
    else:
        mask = module.CausalMask(square) if causal else module.FullMask(square)
    for_dq = [None, None] if fused else [block_q, block_k]
    blocks = module.BlockSizes(block_q, block_k, block_k, block_q, block_k, block_k, *for_dq, fused)
    kernel = module.make_splash_mha_single_device(module.MultiHeadMask([mask] * q.shape[2]), block_sizes=blocks)
    ids = None if segments is None else module.SegmentIds(segments, segments)
    return jax.vmap(kernel)(*(x.swapaxes(1, 2) for x in (q * scale_of(q), k, v)), ids).swapaxes(1, 2)
