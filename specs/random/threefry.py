"""Threefry-2x32 with 20 rounds, and how jax.random makes keys and samples of it."""

import math
from typing import Any

import ml_dtypes
import numpy as np

ROTATIONS = (13, 15, 26, 6, 17, 29, 16, 24)
PARITY = 0x1BD11BDA


def block(key: Any, left: Any, right: Any) -> tuple[Any, Any]:
    words = (key[0], key[1], key[0] ^ key[1] ^ PARITY)
    left, right = left + words[0], right + words[1]
    for step in range(20):
        by = ROTATIONS[step % 8]
        left = left + right
        right = (right << by | right >> 32 - by) ^ left
        if step % 4 == 3:
            n = step // 4 + 1
            left, right = left + words[n % 3], right + words[(n + 1) % 3] + n
    return left, right


def _counted(key: Any, shape: tuple[int, ...]) -> tuple[Any, Any]:
    """Each element encrypts its own flat index."""
    index = np.arange(math.prod(shape), dtype=np.uint32).reshape(shape)
    return block(key, np.zeros_like(index), index)


def split(key: Any, count: int) -> Any:
    return np.stack(_counted(key, (count,)), -1)


def bits(key: Any, shape: tuple[int, ...], dtype: Any) -> Any:
    high, low = _counted(key, shape)
    return high.astype(dtype) << 32 | low if np.dtype(dtype).itemsize == 8 else (high ^ low).astype(dtype)


def uniform(key: Any, shape: tuple[int, ...], dtype: Any) -> Any:
    """In float64: as many leading bits as the dtype's mantissa has, as a fraction. bfloat16 draws only a byte."""
    mantissa = ml_dtypes.finfo(dtype).nmant  # type: ignore[no-untyped-call]
    width = 8 if mantissa < 8 else 8 * dtype.itemsize
    return (bits(key, shape, f"uint{width}") >> width - mantissa) / 2.0**mantissa


def randint(key: Any, shape: tuple[int, ...], low: int, high: int, dtype: Any) -> Any:
    """Two words modulo the span, in arithmetic that wraps at the dtype's width."""
    word = np.dtype(f"u{dtype.itemsize}")
    first, second = (bits(half, shape, word) for half in split(key, 2))
    span, modulus = max(high - low, 1), 256**word.itemsize
    weight = (math.isqrt(modulus) % span) ** 2 % modulus % span
    return ((first % span * weight + second % span) % span + low % modulus).astype(dtype)


def shuffled(key: Any, x: Any) -> Any:
    """Stable sorts by random words, enough of them to make ties unlikely."""
    for _ in range(math.ceil(3 * math.log(max(x.size, 1), 2**32 - 1))):
        key, subkey = split(key, 2)
        x = x[np.argsort(bits(subkey, x.shape, np.uint32), kind="stable")]
    return x
