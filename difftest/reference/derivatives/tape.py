"""Records how each value depends on earlier ones, and carries a tangent forward or a cotangent back.

Where a function has no derivative, as at a kink, the result is NaN.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from difftest import dtypes

Linear: TypeAlias = Callable[[Any], Any]


class NoDerivativeError(Exception):
    """The function being differentiated does something that has no derivative rule."""


@dataclass(frozen=True)
class Edge:
    """The linear dependence of a node on `source`. `push` carries a tangent forward, and `pull` a cotangent back."""

    source: "TapeNode"
    push: Linear
    pull: Linear
    """The transpose of `push`. As in JAX, complex values are not conjugated."""


@dataclass(eq=False)
class TapeNode:
    """A value that depends on the input."""

    value: Any
    tape: "Tape"
    edges: list[Edge]
    kinks: Any = None
    """A mask of the elements that tied in a sort or an argmax."""

    def fitted(self, derivative: Any) -> Any:
        return derivative.real if np.iscomplexobj(derivative) and not np.iscomplexobj(self.value) else derivative


@dataclass
class Tape:
    """The values that depend on the input, in the order computed. The first node is the input."""

    lean: int = 0
    """With 1 or -1, a value that sits on a jump counts as lying just above or below it."""
    holds_extremes: bool = False
    """Whether the maximum or minimum of an array is taken as a constant."""
    shares_ties: bool = False
    """Whether elements that tie for a maximum or minimum share the derivative equally. If not, a tie has none."""
    met_a_jump: bool = False
    met_an_extreme: bool = False
    nodes: list[TapeNode] = field(default_factory=list)

    def record(self, value: Any, edges: Iterable[Edge]) -> TapeNode:
        self.nodes.append(TapeNode(value, self, list(edges)))
        return self.nodes[-1]

    def forward(self, tangent: Any, outputs: Iterable[TapeNode]) -> dict[TapeNode, Any]:
        """Returns the tangent of each node that leads to `outputs`, given the tangent of the first node."""
        tangents = {self.nodes[0]: self.off_the_kinks(tangent)}
        for node in self._leading_to(outputs)[1:]:
            terms = [edge.push(tangents[edge.source]) for edge in node.edges]
            total = _total([_spread(term, node.value.shape) for term in terms])
            tangents[node] = node.fitted(total + 0j if dtypes.is_complex(node.value.dtype) else total)
        return tangents

    def backward(self, cotangents: Mapping[TapeNode, list[Any]]) -> Any:
        """Returns the cotangent of the first node, or None if no output depends on it."""
        terms, cotangent = {node: list(terms) for node, terms in cotangents.items()}, None
        for node in reversed(self._leading_to(cotangents)):
            cotangent = node.fitted(_total(terms.pop(node)))
            for edge in node.edges:
                terms.setdefault(edge.source, []).append(summed_to(edge.pull(cotangent), edge.source.value.shape))
        return cotangent

    def off_the_kinks(self, derivative: Any) -> Any:
        """Returns `derivative`, which has the input's shape, with NaN in each element that a tied value depends on."""
        tied = {node: [np.where(node.kinks, np.nan, 0)] for node in self.nodes if node.kinks is not None}
        return np.where(np.isnan(self.backward(tied)), np.nan, derivative) if tied else derivative

    def _leading_to(self, outputs: Iterable[TapeNode]) -> list[TapeNode]:
        needed = set(outputs)
        for node in reversed(self.nodes):
            needed.update(edge.source for edge in node.edges if node in needed)
        return [node for node in self.nodes if node in needed]


def _total(terms: list[Any]) -> Any:
    """Adds up the terms in one step, since a kernel may add them in any order."""
    return terms[0] if len(terms) == 1 else np.stack(terms).sum(0)


def _spread(values: Any, shape: tuple[int, ...]) -> Any:
    return values if getattr(values, "shape", None) == shape else np.broadcast_to(values, shape)


def summed_to(values: Any, shape: tuple[int, ...]) -> Any:
    """Sums `values` down to `shape`, which is the transpose of broadcasting from `shape`."""
    if getattr(values, "shape", None) == shape:
        return values
    values = _spread(values, np.broadcast_shapes(np.shape(values), shape))
    padded = (1,) * (values.ndim - len(shape)) + shape
    axes = tuple(axis for axis, size in enumerate(padded) if size != values.shape[axis])
    return (values.sum(axes, keepdims=True) if axes else values).reshape(shape)
