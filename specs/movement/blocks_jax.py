"""Space to batch in JAX, by the pad, reshape and transpose that it is lowered to."""

import math
from typing import Any

import jax.numpy as jnp


def space_to_batch(x: Any, block: tuple[int, ...], lo: tuple[int, ...]) -> Any:
    rank, batch, rest = len(block), x.shape[0], x.shape[len(block) + 1 :]
    counts = [-(-(lo[i] + x.shape[i + 1]) // block[i]) for i in range(rank)]
    widths = [(lo[i], counts[i] * block[i] - lo[i] - x.shape[i + 1]) for i in range(rank)]
    x = jnp.pad(x, [(0, 0), *widths, *[(0, 0)] * len(rest)])
    x = x.reshape(batch, *(size for i in range(rank) for size in (counts[i], block[i])), *rest)
    x = jnp.moveaxis(x, range(2, 2 * rank + 1, 2), range(rank))
    return x.reshape(math.prod(block) * batch, *counts, *rest)
