"""Draws arguments for a module that comes without any. Each suits what the ops that use it need."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.program.ops import WHILE
from difftest.program.program import Node, Program, TensorType, nested


class _Need(NamedTuple):
    low: float = -math.inf
    high: float = math.inf
    is_a_matrix: bool = False
    """Whether it is factorized or solved with, and so has to be positive definite."""


_POSITIVE = _Need(low=0)
_DOMAINS = {
    **dict.fromkeys(["sqrt", "rsqrt", "log", "log2", "log1p", "pow", "lgamma", "digamma", "polygamma"], _POSITIVE),
    **dict.fromkeys(["acosh", "zeta"], _Need(low=1)),
    **dict.fromkeys(["cholesky", "triangular_solve"], _Need(is_a_matrix=True)),
}
"""What an op needs of its first operand. A float is otherwise drawn between -1 and 1."""
_PASS_IT_ON = frozenset(
    {"broadcast_in_dim", "reshape", "transpose", "rev", "slice", "concatenate", "pad", "convert_element_type"}
    | {"add", "mul", "div", "max", "min", "select_n", "clamp", "dynamic_slice", "gather", "reduce_sum", "reduce_max"}
)
"""The ops whose result is in a range if their operands are, or nearly so."""
_COUNT = 6
"""An integer of which nothing is needed may count the turns of a loop, so it is at most this."""


def _needs_of(node: Node, types: Mapping[str, TensorType], needs: Mapping[str, _Need]) -> Iterator[tuple[str, _Need]]:
    name, operands = node.op.name, node.operands
    if node.op == WHILE:
        for body in node.bodies:
            yield from ((outer, needs[own]) for outer, own in zip(operands, body.operands, strict=True) if own in needs)
        return
    if name in _DOMAINS:
        yield operands[0], _DOMAINS[name]
    if name in ("div", "rem", "batch_norm_inference", "batch_norm_grad"):
        yield operands[{"batch_norm_inference": 4, "batch_norm_grad": 3}.get(name, 1)], _POSITIVE
    if name in ("dynamic_slice", "dynamic_update_slice"):
        whole, part = (types[each].shape for each in (operands[0], operands[1] if "update" in name else node.values[0]))
        starts = zip(operands[len(operands) - len(whole) :], whole, part, strict=True)
        yield from ((start, _Need(0, size - length)) for start, size, length in starts)
    if name == "gather" or name.startswith("scatter"):
        # The axes that are indexed are among those whose size the op's form fixes, or calls a number of rows.
        labels = next(iter(node.spec_op.spec.inputs.values())).shape.split()
        sizes = [size for label, size in zip(labels, types[operands[0]].shape, strict=True) if label[0] not in "bd"]
        yield operands[len(operands) // 2], _Need(0, min((size for size in sizes if size > 1), default=1) - 1)
    is_a_square = name == "mul" and operands[0] == operands[1]
    if name in _PASS_IT_ON and not is_a_square and (need := needs.get(node.values[0])):
        passed = operands[:1] if name in ("dynamic_slice", "gather") else operands[name == "select_n" :]
        yield from ((operand, need) for operand in passed)


def _needs(program: Program) -> dict[str, _Need]:
    needs: dict[str, _Need] = {}
    nodes = list(nested(program.nodes))
    # A loop comes before its bodies, so it learns of their needs in the second pass.
    for node in nodes[::-1] * 2:
        for name, need in list(_needs_of(node, program.types, needs)):
            old = needs.get(name, _Need())
            needs[name] = _Need(max(old.low, need.low), min(old.high, need.high), old.is_a_matrix or need.is_a_matrix)
    return needs


def _drawn(kind: TensorType, need: _Need, rng: np.random.Generator) -> Array:
    shape, dtype, count = kind.shape, kind.dtype, math.prod(kind.shape)
    if dtype.kind == "b":
        return np.asarray(rng.random(shape) < 0.5)
    if not dtypes.is_inexact(dtype):
        if need.high < math.inf:
            # Indices differ from each other while they can, since a scatter may promise that.
            choices = int(min(need.high, np.iinfo(dtypes.native(dtype)).max)) + 1
            return np.asarray(rng.choice(choices, shape, replace=count > choices)).astype(dtype)
        is_bits = dtype.kind == "u" and need == _Need()
        return np.asarray(rng.integers(1, np.iinfo(dtype).max if is_bits else _COUNT, shape, np.uint64)).astype(dtype)
    values = rng.uniform(need.low + 0.05, need.low + 1, shape) if need.low >= 0 else rng.uniform(-1, 1, shape)
    if len(shape) > 1 and need.low < 0:  # As weights are, so that a deep model's values neither vanish nor overflow.
        values *= min(math.sqrt(3 / max(count / max(shape[-1], 1), 1)), 1)
    values = values + 1j * rng.permuted(values) if dtype.kind == "c" and count else values
    if need.is_a_matrix and len(shape) > 1 and shape[-1] == shape[-2]:
        values = values @ np.conj(values).mT / shape[-1] + np.eye(shape[-1])
    return numbers.cast(np.asarray(values), dtype)


def for_arguments(program: Program, arguments: Sequence[str], seed: int) -> list[Array]:
    needs, rng = _needs(program), np.random.default_rng(abs(seed))
    return [_drawn(program.operands[name], needs.get(name, _Need()), rng) for name in arguments]
