"""Tells the inputs of `check` that are pytrees from those that are one array, and names their leaves."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from difftest.backends.standalone import pytrees
from difftest.spec.schema import Input

_TYPO_LIKENESS = 0.8
"""High enough that "scale" and "mean" are taken for the names of leaves, and "shap" and "dtpye" are not."""


@dataclass(frozen=True)
class Leaves:
    """The leaves of all the inputs, by the names that they have in the spec."""

    by_name: dict[str, Any]
    names: dict[str, list[str]]
    """The names of the leaves of each input that is a pytree."""
    skeletons: dict[str, Any]
    """Each such input, with its leaves replaced by their names."""

    def argument(self, name: str) -> str:
        """Returns the expression that passes an input, dim or attr to a flat function."""
        return f"({''.join(f'{leaf}, ' for leaf in self.names[name]).rstrip()})" if name in self.names else name

    def of_example(self, inputs: Mapping[str, Any]) -> dict[str, Any]:
        """Returns an example's inputs with the leaves of each pytree in its place. Raises ValueError."""
        found: dict[str, Any] = {}
        for name, value in inputs.items():
            try:
                found |= dict(pytrees.leaves_like(self.skeletons.get(name, name), value))
            except ValueError as error:
                raise ValueError(f"an example's {name!r} differs in structure from the input: {error}") from None
        return found


def leaves_of(inputs: Mapping[str, Any], taken: set[str]) -> Leaves:
    """Returns the leaves, each named after its path, as in params_w. None gets one of the `taken` names."""
    found = Leaves({}, {}, {})
    for name, value in inputs.items():
        pairs, structure = _flattened(value)
        if pairs and not pairs[0][0]:
            found.by_name[name] = value
            continue
        found.names[name] = []
        for path, leaf in pairs:
            leaf_name = re.sub(r"\W+", "_", "_".join(map(str, [name, *path])), flags=re.ASCII)
            while leaf_name in taken or leaf_name in inputs or leaf_name in found.by_name:
                leaf_name += "_"
            found.by_name[leaf_name] = leaf
            found.names[name].append(leaf_name)
        found.skeletons[name] = structure.unflatten(found.names[name])
    return found


def shapes_in(value: Any) -> list[Any]:
    """Returns the shapes that an input's leaves spell out."""
    shapes = (leaf.get("shape") if isinstance(leaf, Mapping) else leaf for _, leaf in _flattened(value)[0])
    return [shape for shape in shapes if isinstance(shape, str | tuple | list)]


def _flattened(value: Any) -> tuple[list[tuple[list[Any], Any]], Any]:
    pairs, structure = pytrees.flattened(value, _is_leaf)
    filled = [leaf for _, leaf in pairs if not _is_empty(leaf)]
    if filled and all(map(_has_a_shape, filled)):
        # In a tree that a library made, {} and () are empty branches, and not an entry and a scalar's shape.
        return pytrees.flattened(value, lambda _: False)
    return pairs, structure


def _is_empty(value: Any) -> bool:
    return isinstance(value, tuple | Mapping) and not value


def _has_a_shape(value: Any) -> bool:
    return hasattr(value, "shape") and hasattr(value, "dtype") and not isinstance(value, type | np.generic)


def _is_leaf(value: Any) -> bool:
    if isinstance(value, Mapping):
        return _is_entry(value)
    if not isinstance(value, tuple):
        return False
    is_sizes = [isinstance(item, int | np.integer) for item in value]
    if hasattr(value, "_fields"):
        return bool(value) and all(is_sizes)
    return all(is_size or isinstance(item, str) for is_size, item in zip(is_sizes, value, strict=True))


def _is_entry(mapping: Mapping[Any, Any]) -> bool:
    """Whether a dict is meant as a spec's entry, perhaps a mistyped one, which validation will then explain."""
    if all(isinstance(value, int | float) for value in mapping.values()):
        return True
    return any(
        difflib.get_close_matches(str(key), Input.model_fields, cutoff=_TYPO_LIKENESS)
        for key, value in mapping.items()
        if not isinstance(value, Mapping) and not _has_a_shape(value)
    )
