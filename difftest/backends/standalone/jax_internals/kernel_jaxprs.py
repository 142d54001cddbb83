"""Reads the equations of Pallas: a `pallas_call`, and the loads and stores within its kernel."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import jax

from . import jaxprs, pallas

LOADS, STORES = ("get", "masked_load"), ("swap", "masked_swap", "addupdate")
GRID_QUERIES = ("program_id", "num_programs")
_COMPILERS = {"mosaic": "pltpu", "triton": "plgpu"}
"""The usual name of the module of each compiler that Pallas has, by the package that holds its options."""
_SPACES = {"None": "", "default": "", "any": "pl.ANY", "smem": "pltpu.SMEM", "vmem": "pltpu.VMEM"}


class UnreadableKernelError(Exception):
    """A kernel uses more of Pallas than blocks, loads and stores. The message says what."""


class Call(NamedTuple):
    kernel: Any
    index_maps: list[Any]
    user_axes: list[int]
    """The axes of the grid that the kernel knows of. vmap adds others."""
    fields: dict[str, Any]
    """The fields of the op."""


class Access(NamedTuple):
    subscripts: tuple[tuple[tuple[int | None, int | None, int], ...], ...]
    starts: list[Any]
    value: Any = None
    mask: Any = None
    other: Any = None


def is_ref(atom: Any) -> bool:
    return hasattr(atom.aval, "inner_aval")


def axis_of(query: Any) -> int:
    """Returns the axis of the grid that one of `GRID_QUERIES` asks about."""
    return int(query.params["axis"])


def is_an_exact_reciprocal(equation: Any) -> bool:
    params = equation.params
    return equation.primitive.name == "reciprocal" and not params["approx"] and params.get("full_range", True)


def call_of(equation: Any) -> Call:
    """Raises UnreadableKernelError."""
    try:
        return _call_of(equation)
    except (AttributeError, KeyError):
        raise UnreadableKernelError(f"the Pallas of JAX {jax.__version__}") from None


def _call_of(equation: Any) -> Call:
    params, grid = equation.params, equation.params["grid_mapping"]
    kernel, maps = params["jaxpr"], [mapping.index_map_jaxpr for mapping in grid.block_mappings]
    if params.get("mesh") is not None or any(getattr(each, "transforms", ()) for each in grid.block_mappings):
        raise UnreadableKernelError("a mesh or a transformed block")
    for each in jaxprs.equations_in(kernel, *maps):
        _check(each)
    refs = jaxprs.opened(kernel)[0].invars[grid.num_index_operands :]
    aliases = tuple((int(given), int(result)) for given, result in params["input_output_aliases"])
    fields = {
        "kernel_name": params.get("name") or jaxprs.opened(kernel)[0].debug_info.func_name,
        "grid": tuple(size if isinstance(size, int) else None for size in grid.grid),
        "prefetched": grid.num_index_operands,
        "blocks": tuple(tuple(map(_block_size, mapping.block_shape)) for mapping in grid.block_mappings),
        "spaces": tuple(map(_space_of, refs)),
        "aliases": aliases,
        "options": ("interpret=True",) * bool(params["interpret"]) + tuple(_compiler_options(params)),
    }
    return Call(kernel, maps, [axis for axis in range(len(grid.grid)) if axis not in grid.vmapped_dims], fields)


def _check(equation: Any) -> None:
    name, inner = equation.primitive.name, jaxprs.jaxprs_in(equation)
    is_followed = name in ("cond", "while", "scan") or jaxprs.is_call(equation)
    if name in LOADS + STORES:
        access_of(equation, equation.invars)
    elif not is_followed and any(map(is_ref, [*equation.invars, *(x for each in inner for x in _variables(each))])):
        raise UnreadableKernelError(name)
    if any(getattr(array, "shape", ()) for each in inner for array in jaxprs.opened(each)[1]):
        raise UnreadableKernelError("an array that it closes over")


def _variables(jaxpr: Any) -> Sequence[Any]:
    return list(jaxprs.opened(jaxpr)[0].invars)


def _block_size(axis: Any) -> int | None:
    if (kind := type(axis).__name__) not in ("Blocked", "Squeezed"):
        raise UnreadableKernelError(f"a block of the kind {kind}")
    return int(axis.block_size) if kind == "Blocked" else None


def _space_of(ref: Any) -> str:
    if (space := str(getattr(ref.aval, "memory_space", None))) not in _SPACES:
        raise UnreadableKernelError(f"the memory space {space}")
    return _SPACES[space]


def _compiler_options(params: Any) -> Iterator[str]:
    if not (options := params["compiler_params"]):
        return
    if (module := _COMPILERS.get(type(options).__module__.split(".")[-2])) is None:
        raise UnreadableKernelError(f"options of the type {type(options).__name__}")
    values = {field.name: getattr(options, field.name) for field in dataclasses.fields(options)}
    given = {name: value for name, value in values.items() if value != getattr(type(options)(), name)}
    if semantics := pallas.semantics_of(params):
        given["dimension_semantics"] = tuple(semantics)
    if not all(isinstance(leaf, (int, str)) for leaf in jax.tree_util.tree_leaves(given)):
        raise UnreadableKernelError("compiler options that are neither numbers nor text")
    arguments = ", ".join(f"{name}={value!r}" for name, value in given.items())
    yield f"compiler_params={module}.CompilerParams({arguments})"


def access_of(equation: Any, operands: Sequence[Any]) -> Access:
    """Sorts out what stands for each operand of a load or a store. Raises UnreadableKernelError."""
    name, places = equation.primitive.name, [_Place(each) for each in operands]
    if name == "masked_load":
        _, indexers, mask, other = equation.params["args_tree"].unflatten(places)
        rest = {"mask": mask, "other": other}
    elif name == "masked_swap":
        _, indexers, value, mask = equation.params["args_tree"].unflatten(places)
        rest = {"value": value, "mask": mask}
    else:
        indexers = equation.params["tree"].unflatten(places[1 if name in LOADS else 2 :])
        rest = {} if name in LOADS else {"value": places[1]}
    starts: list[Any] = []

    def part(item: Any) -> tuple[int | None, int | None, int]:
        start, size, stride = (item, None, 1) if isinstance(item, _Place) else (item.start, item.size, item.stride)
        if isinstance(size, _Place):
            raise UnreadableKernelError("a slice whose size varies")
        starts.extend([start.operand] if isinstance(start, _Place) else [])
        return None if isinstance(start, _Place) else int(start), size, stride

    if not all(hasattr(indexer, "indices") for indexer in indexers):
        raise UnreadableKernelError("a ref that is reshaped or cast")
    index = tuple(tuple(map(part, indexer.indices)) for indexer in indexers if indexer.indices)
    return Access(index, starts, **{key: place and place.operand for key, place in rest.items()})


@dataclasses.dataclass
class _Place:
    """A leaf in the tree of an access, which can't be mistaken for a number that the tree itself holds."""

    operand: Any
