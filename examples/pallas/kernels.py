"""A Pallas kernel with a bug in its last block. docs/pallas.md finds it and mends it."""

from functools import partial

import jax
import jax.numpy as jnp
from jax.experimental import pallas as pl

BLOCK = 128


def add_block(x_ref, total_ref, *, n):
    @pl.when(pl.program_id(0) == 0)
    def _():
        total_ref[...] = jnp.zeros_like(total_ref)

    # The last block may reach past the end of the row.
    column = jax.lax.broadcasted_iota(jnp.int32, x_ref.shape, 1)
    total_ref[...] += jnp.where(column < n, x_ref[...], 0).sum(axis=1)


def row_sum(x):
    m, n = x.shape
    return pl.pallas_call(
        partial(add_block, n=n),
        grid=(pl.cdiv(n, BLOCK),),
        in_specs=[pl.BlockSpec((m, BLOCK), lambda j: (0, j))],
        out_specs=pl.BlockSpec((m,), lambda j: (0,)),
        out_shape=jax.ShapeDtypeStruct((m,), x.dtype),
        interpret=True,
    )(x)
