"""Lets a function of pytrees take and return plain arrays, which are all that a program has."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import jax
import numpy as np


class JaxResultError(TypeError):
    """A reference that was taken for NumPy has returned a JAX array."""


def key_name(key: Any) -> Any:
    return next(getattr(key, field) for field in ("key", "name", "idx") if hasattr(key, field))


def flattened(tree: Any, is_leaf: Callable[[Any], bool]) -> tuple[list[tuple[list[Any], Any]], Any]:
    """Returns each leaf with the keys that lead to it, and the structure, whose `unflatten` puts others there."""
    pairs, structure = jax.tree_util.tree_flatten_with_path(tree, is_leaf)
    return [(list(map(key_name, path)), leaf) for path, leaf in pairs], structure


def leaves_like(skeleton: Any, tree: Any) -> list[tuple[Any, Any]]:
    """Pairs each leaf of `skeleton` with what `tree` has in its place. Raises ValueError."""
    pairs: list[tuple[Any, Any]] = []
    jax.tree_util.tree_map(lambda *pair: pairs.append(pair), skeleton, tree)
    return pairs


def _labelled(tree: Any, label: str = "") -> Iterator[tuple[str, Any]]:
    """Yields the leaves with their paths. Keys and fields are sorted, so that a dict can stand for a dataclass."""
    if isinstance(tree, (np.ndarray, jax.Array)):
        yield label, tree
    elif isinstance(tree, (tuple, list)):
        for index, item in enumerate(tree):
            yield from _labelled(item, f"{label}[{index}]")
    elif isinstance(tree, Mapping):
        for key in sorted(tree, key=str):
            yield from _labelled(tree[key], f"{label}.{key}")
    elif tree is not None:
        children, _ = flattened(tree, lambda node: node is not tree)
        if children and not children[0][0]:
            yield label, tree
        elif all(isinstance(path[0], int) for path, _ in children):
            yield from _labelled([item for _, item in children], label)
        else:
            yield from _labelled({path[0]: item for path, item in children}, label)


class Flat:
    """A function that is given each pytree as a tuple of its leaves, and returns an array or a tuple of them."""

    def __init__(self, function: Any, trees: dict[int | str, Any], structures: list[tuple[str, ...]]) -> None:
        """`trees` has a skeleton of each argument that is a pytree, by its position or keyword.

        `structures` is shared by both sides. It has the paths of the leaves in each kind of result that the reference
        has given. Results with no keys or fields are all of one kind, with no paths, however they nest.
        """
        self.function, self.trees, self.structures = function, trees, structures
        self.is_needed = bool(trees)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.function, self.trees, self.structures)

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        result = self.function(
            *(self._rebuilt(place, value) for place, value in enumerate(args)),
            **{place: self._rebuilt(place, value) for place, value in keywords.items()},
        )
        pairs = list(_labelled(result))
        paths, leaves = tuple(path for path, _ in pairs), tuple(leaf for _, leaf in pairs)
        self.inspect(paths if any("." in path for path in paths) else (), leaves)
        if not leaves or (len(leaves) == 1 and not isinstance(result, (tuple, list))):
            return leaves[0] if leaves else result
        return leaves

    def _rebuilt(self, place: int | str, value: Any) -> Any:
        if place not in self.trees:
            return value
        return jax.tree_util.tree_unflatten(jax.tree_util.tree_structure(self.trees[place]), value)

    def inspect(self, structure: tuple[str, ...], leaves: tuple[Any, ...]) -> None:
        raise NotImplementedError


class FlatReference(Flat):
    def inspect(self, structure: tuple[str, ...], leaves: tuple[Any, ...]) -> None:
        if structure not in self.structures:
            self.structures.append(structure)


class FlatNumpyReference(FlatReference):
    def inspect(self, structure: tuple[str, ...], leaves: tuple[Any, ...]) -> None:
        if any(isinstance(leaf, jax.Array) for leaf in leaves):
            raise JaxResultError("it returns JAX arrays for some inputs, and NumPy arrays for others")
        super().inspect(structure, leaves)


class FlatCandidate(Flat):
    def inspect(self, structure: tuple[str, ...], leaves: tuple[Any, ...]) -> None:
        allowed = self.structures or [()]
        self.is_needed = self.is_needed or bool(structure) or any(allowed)
        if structure not in allowed:
            nearest = max(allowed, key=lambda paths: len(set(paths) & set(structure)))
            ours, theirs = _described(structure, nearest), _described(nearest, structure)
            raise TypeError(f"the results differ in structure: the candidate has {ours}, and the reference {theirs}")


def _described(paths: tuple[str, ...], others: tuple[str, ...]) -> str:
    extra = [f"out{path}" for path in paths if path not in others]
    if not extra:
        return "no such leaf" if paths else "no keys or fields"
    return f"{', '.join(extra[:4])} and {len(extra) - 4} more" if len(extra) > 4 else ", ".join(extra)
