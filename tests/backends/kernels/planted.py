"""Kernels that compute x + 1. With `faulty` each has one memory fault, and most give the right numbers even so."""

import jax
import jax.numpy as jnp
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu

BLOCK = 8
EACH_BLOCK = pl.BlockSpec((BLOCK,), lambda i: (i,))


def in_blocks(kernel, x, **options):
    options = {"grid": (pl.cdiv(x.size, BLOCK),), "in_specs": [EACH_BLOCK], "out_specs": EACH_BLOCK} | options
    return pl.pallas_call(kernel, jax.ShapeDtypeStruct(x.shape, x.dtype), **options)(x)


def add_one(x_ref, out_ref):
    out_ref[...] = x_ref[...] + 1


def block_out_of_bounds(x, faulty):
    """The plain interpreter clamps the last block's index."""
    last = pl.cdiv(x.size, BLOCK) - 1
    return in_blocks(add_one, x, in_specs=[pl.BlockSpec((BLOCK,), lambda i: (i + faulty * (i == last),))])


def slice_out_of_bounds(x, faulty):
    def slide(x_ref, out_ref):
        out_ref[...] = x_ref[pl.ds(pl.program_id(0) * faulty, BLOCK)] + 1  # the read out of bounds

    return in_blocks(slide, x)


def unwritten_scratch(x, faulty):
    def accumulate(x_ref, out_ref, total_ref):
        if not faulty:
            total_ref[...] = jnp.zeros_like(total_ref)
        out_ref[...] = jnp.nan_to_num(total_ref[...]) + x_ref[...] + 1  # the read of what nothing wrote

    return in_blocks(accumulate, x, scratch_shapes=[pltpu.VMEM((BLOCK,), x.dtype)])


def skipped_write(x, faulty):
    def skip(x_ref, out_ref):
        pl.when((pl.program_id(0) != 1) | (not faulty))(lambda: add_one(x_ref, out_ref))

    return in_blocks(skip, x)


def short_grid(x, faulty):
    return in_blocks(add_one, x, grid=(pl.cdiv(x.size, BLOCK) - faulty,))


def shared_output(x, faulty):
    """Both steps write the same values to the whole output."""
    whole = pl.BlockSpec(x.shape, lambda i: (0,))
    options = pltpu.CompilerParams(dimension_semantics=("parallel" if faulty else "arbitrary",))
    return in_blocks(add_one, x, grid=(2,), in_specs=[whole], out_specs=whole, compiler_params=options)


def copy_in_flight(x, faulty):
    def fetch(x_ref, out_ref, buffer_ref, semaphore):
        copy = pltpu.make_async_copy(x_ref, buffer_ref, semaphore)
        copy.start()
        if not faulty:
            copy.wait()
        out_ref[...] = buffer_ref[...] + 1
        if faulty:
            copy.wait()

    scratch = [pltpu.VMEM(x.shape, x.dtype), pltpu.SemaphoreType.DMA]
    anywhere = pl.BlockSpec(memory_space=pl.ANY)
    return pl.pallas_call(fetch, jax.ShapeDtypeStruct(x.shape, x.dtype), in_specs=[anywhere], scratch_shapes=scratch)(x)


def discarded_read(x):
    """A sound kernel, which reads unwritten memory in its first step and masks that away."""

    def keep(x_ref, out_ref, zero_ref):
        zero_ref[...] = jnp.where(pl.program_id(0) == 0, 0, zero_ref[...])
        out_ref[...] = zero_ref[...] + x_ref[...] + 1

    return in_blocks(keep, x, scratch_shapes=[pltpu.VMEM((BLOCK,), x.dtype)])


def output_as_scratch(x):
    """A sound kernel, whose cores race for an output that is then dropped."""

    def through(x_ref, out_ref, scratch_ref):
        add_one(x_ref, scratch_ref)
        out_ref[...] = scratch_ref[...]

    return pl.pallas_call(
        through,
        [jax.ShapeDtypeStruct(shape, x.dtype) for shape in (x.shape, (BLOCK,))],
        grid=(pl.cdiv(x.size, BLOCK),),
        in_specs=[EACH_BLOCK],
        out_specs=[EACH_BLOCK, pl.BlockSpec((BLOCK,), lambda i: (0,))],
        compiler_params=pltpu.CompilerParams(dimension_semantics=("parallel",)),
    )(x)[0]


def in_place(x):
    """A sound kernel for a GPU, where the block of an aliased output starts with the input's values."""
    return in_blocks(lambda _, out_ref: add_one(out_ref, out_ref), x, input_output_aliases={0: 0})


def for_a_gpu(x):
    try:
        from jax.experimental.pallas import triton as gpu
    except ImportError:
        from jax.experimental.pallas import mosaic_gpu as gpu

    return in_blocks(add_one, x, compiler_params=gpu.CompilerParams())


def row_of(x, row):
    """Adds one to the row that a prefetched scalar names."""
    block = pl.BlockSpec((None, x.shape[1]), lambda i, row_ref: (row_ref[0], 0))
    whole = pl.BlockSpec(x.shape[1:], lambda *_: (0,))
    grid = pltpu.PrefetchScalarGridSpec(num_scalar_prefetch=1, grid=(1,), in_specs=[block], out_specs=whole)
    shape = jax.ShapeDtypeStruct(x.shape[1:], x.dtype)
    return pl.pallas_call(lambda _, *refs: add_one(*refs), shape, grid_spec=grid)(row, x)


@jax.custom_vjp
def faulty_backward(x):
    return in_blocks(add_one, x)


faulty_backward.defvjp(lambda x: (faulty_backward(x), None), lambda _, g: (block_out_of_bounds(g, True) - 1,))


def one_large_block(x):
    return pl.pallas_call(add_one, jax.ShapeDtypeStruct(x.shape, x.dtype))(x)
