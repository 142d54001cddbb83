"""Draws a mesh for a graph, and shardings for its values."""

import math
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from difftest.dtypes import Shape
from difftest.generate.sizes import SizeClass
from difftest.program.mesh import Mesh, Sharding
from difftest.program.program import Node, Program

_SHAPES = {
    (2,): 10,
    (4,): 12,
    (3,): 5,
    (8,): 3,
    (2, 2): 20,
    (2, 4): 18,
    (4, 2): 10,
    (2, 3): 6,
    (3, 2): 4,
    (2, 2, 2): 12,
}
"""The shapes of meshes, each with its percentage of graphs."""
_LENGTHS = (4, 8, 8, 8, 16, 12, 6, 6, 2, 3, 5, 7, 9, 10)
_MOST_ELEMENTS = 600
_SHARE_OF_EXPLICIT = 0.2
_SHARE_OF_EVEN = 0.45
"""The share of the graphs on an automatic mesh in which every stated sharding divides its array, as in most models."""
_CHANCE_OF_A_CONSTRAINT = 0.55
_CHANCE_THAT_AN_AXIS_SPLITS = 0.8
_CHANCE_OF_PARTIAL_SUMS = 0.7
_PRODUCTS = ("matmul", "batch_matmul")


def _sizes(rng: Generator, count: int) -> list[int]:
    """Returns sizes of a few elements for each device: mostly multiples of a mesh's axes, and some that are not."""
    sizes: list[int] = []
    for _ in range(count):
        size = int(rng.choice(_LENGTHS))
        sizes.append(size if math.prod(sizes) * size <= _MOST_ELEMENTS else int(rng.integers(1, 3)))
    return sizes


SIZES = SizeClass(_sizes, (1, 2, 2, 2, 3))


def sharded(graph: Program, rng: Generator) -> Program:
    """Returns the graph with a sharding on each operand and output, and on some of the values between."""
    sizes = list(_SHAPES)[rng.choice(len(_SHAPES), p=np.array([*_SHAPES.values()]) / 100)]
    # Control flow would need the same types on all its paths.
    is_explicit = rng.random() < _SHARE_OF_EXPLICIT and not any(node.is_control_flow for node in graph.nodes)
    mesh = Mesh(tuple(zip("abc", sizes, strict=False)), bool(is_explicit))
    is_even = mesh.is_explicit or rng.random() < _SHARE_OF_EVEN
    stated = {name: _drawn(mesh, each.shape, rng, is_even=is_even) for name, each in graph.operands.items()}
    for node in graph.nodes:
        for name, result in zip(node.values, node.results, strict=True):
            if name in (graph.outputs or ()) or rng.random() < _CHANCE_OF_A_CONSTRAINT:
                stated[name] = _drawn(mesh, result.shape, rng, is_even=is_even)
    products = [node for node in graph.nodes if node.op.name in _PRODUCTS and mesh.is_explicit]
    for node in products[:1]:
        stated |= partial_sums(graph, node, mesh, rng) if rng.random() < _CHANCE_OF_PARTIAL_SUMS else {}
    return replace(graph, shardings=stated)


def _drawn(mesh: Mesh, shape: Shape, rng: Generator, *, is_even: bool) -> Sharding:
    axes: list[tuple[str, ...]] = [()] * len(shape)
    for name in map(str, rng.permutation(list(mesh.sizes))):
        fitting = [
            axis
            for axis, size in enumerate(shape)
            if size > 1 and not (is_even and size % mesh.parts((*axes[axis], name)))
        ]
        if fitting and rng.random() < _CHANCE_THAT_AN_AXIS_SPLITS:
            axes[rng.choice(fitting)] += (name,)
    return Sharding(mesh, tuple(axes))


def partial_sums(graph: Program, product: Node, mesh: Mesh, rng: Generator) -> dict[str, Sharding]:
    """A result can only be unreduced along an axis of the mesh that splits what the product sums over."""
    name, (left, right) = str(rng.choice(list(mesh.sizes))), product.operands
    first, second = (graph.types[operand].shape for operand in product.operands)
    may_be_split = left != right and graph.constants.keys().isdisjoint(product.operands)
    across = len(first) - (2 if product.attrs.get("adjoint_a") else 1)
    down = len(second) - (1 if product.attrs.get("adjoint_b") else 2)
    if not may_be_split or min(len(first), len(second)) < 2 or first[across] % mesh.sizes[name]:
        return {}
    return {
        left: Sharding(mesh, (*[()] * across, (name,))),
        right: Sharding(mesh, (*[()] * down, (name,))),
        product.name: Sharding(mesh, (), unreduced=(name,)),
    }
