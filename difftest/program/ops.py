"""The kinds of op that a node can have."""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, ClassVar, Literal, TypeAlias, TypeVar

import numpy as np

from difftest import dtypes
from difftest.dtypes import DType
from difftest.program.mesh import Mesh, Sharding
from difftest.spec import files, scope
from difftest.spec.loader import unfiled_spec
from difftest.spec.schema import OpSpec
from difftest.spec.substitution import literal

Side = Literal["jax", "numpy"]
Block: TypeAlias = tuple[int | None, ...]
"""The shape of the part of an array that a kernel is given. None is a size of 1, whose axis the kernel doesn't see."""
Index: TypeAlias = tuple[tuple[tuple[int | None, int | None, int], ...], ...]
"""The subscripts that are applied to a ref in turn, each with a start, a size and a stride for every axis.

A start of None is given by an operand. A size of None is a plain index, which may be an array.
"""
_Value = TypeVar("_Value")

HELPER = "graphs"
"""The name under which a graph's NumPy side finds the functions of `reference/helpers.py`."""
FUNCTION = "function"
"""The name under which an op's expressions find the body of its node, as a reduction finds its combiner."""

_KEEP_SPECIAL_VALUES = """
    abs argmax argmin broadcast_in_dim clamp concatenate cummax cummin dynamic_index dynamic_slice dynamic_update_slice
    equal gather_windows greater greater_equal is_finite is_inf is_nan less less_equal max_pool maximum minimum neg
    not_equal pad reduce_max reduce_min reduce_window_max reduce_window_min relu reshape reverse roll select slice sort
    squeeze stack take tile transpose
"""
KEEP_SPECIAL_VALUES = frozenset(_KEEP_SPECIAL_VALUES.split())
"""The specs' ops that may be given NaN and infinities within a graph. They only move, choose or compare values.

Arithmetic may not, since a compiler reorders it, and that changes where such values arise.
"""

_JAX_MODULES = ("jax.extend.random",)


@dataclass(frozen=True)
class Op:
    """What a node computes."""

    name: str

    @property
    def label(self) -> str:
        """The name in a list of a graph's ops."""
        return self.name


COND, WHILE, SCAN = CONTROL_FLOW = Op("cond"), Op("while"), Op("scan")
"""The ops that run their node's bodies.

A cond's one operand is the index of the body to run. One out of range picks the nearest, or with the attr
`ends_if_negative`, the last.
 A while's operands are the first carry, and its bodies are the
test and the turn. A scan's operands are the first `carried` values and then the arrays whose rows its body is given.
"""


@dataclass(frozen=True)
class Kernel(Op):
    """A `pallas_call`, which is control flow too. Its bodies are the kernel, and an index map for each block.

    An index map's operands are the step of the grid and the prefetched scalars. The kernel's are the step, the size of
    the grid, and the refs: those scalars, the blocks of the inputs and of the results, and the scratch memory.
    """

    kernel_name: str
    grid: tuple[int | None, ...]
    """A size of None is given by an operand."""
    prefetched: int
    blocks: tuple[Block, ...]
    spaces: tuple[str, ...]
    """The memory space of each block and of each scratch buffer, as Python, or "" for the default."""
    aliases: tuple[tuple[int, int], ...]
    """Pairs the number of an input, counted from the first scalar, with that of the result that starts as it."""
    options: tuple[str, ...]
    """The other arguments of the call, as Python."""

    @property
    def label(self) -> str:
        return f"{self.name}({self.kernel_name})"

    def sorted(self, operands: Sequence[_Value]) -> tuple[list[int | _Value], list[_Value], list[_Value]]:
        """Returns the grid, the scalars and the inputs."""
        given = iter(operands)
        grid: list[int | _Value] = [next(given) if size is None else size for size in self.grid]
        return grid, [next(given) for _ in range(self.prefetched)], list(given)


@dataclass(frozen=True)
class ShardMap(Op):
    """A `shard_map`, which is control flow too. Each device runs its one body, on its own blocks of the operands."""

    mesh: Mesh
    manual: tuple[str, ...]
    """The axes of the mesh along which the operands are cut. The compiler still partitions the body over any others."""
    in_specs: tuple[Sharding, ...]
    out_specs: tuple[Sharding, ...]

    @property
    def manual_mesh(self) -> Mesh:
        return Mesh(tuple((name, self.mesh.sizes[name]) for name in self.manual))

    @property
    def layout(self) -> tuple[Any, Any, Any]:
        """The axes and the specs, as the reference takes them."""
        in_specs, out_specs = (tuple(each.axes for each in specs) for specs in (self.in_specs, self.out_specs))
        return self.manual_mesh.axes, in_specs, out_specs


LOAD, STORE = "load", "store"


@dataclass(frozen=True)
class Access(Op):
    """A kernel's load or store. A load may have a mask and a value for the rest, and a store a mask."""

    index: Index

    def sorted(self, operands: Sequence[_Value]) -> tuple[_Value, Sequence[_Value], Sequence[_Value]]:
        """Returns the ref, the starts that the index leaves open, and the rest, which begins with a store's value."""
        end = 1 + sum(start is None for parts in self.index for start, *_ in parts)
        return operands[0], operands[1:end], operands[end:]


def unwritten(dtype: DType) -> float:
    """Returns what a kernel's memory holds before it is written, as in Pallas's interpreter."""
    return math.nan if dtypes.is_inexact(dtype) else False if dtype.kind == "b" else np.iinfo(dtype).min


@dataclass(frozen=True)
class Opaque(Op):
    """An op of a model for which difftest has no truth."""

    runnable: "Primitive | None" = field(default=None, compare=False, repr=False)
    """For an op of a module, its source, with which XLA on CPU may give the ops after it their inputs."""


@dataclass(frozen=True)
class SpecOp(Op):
    """An op whose truth and source are the two expressions of a spec."""

    spec: OpSpec = field(compare=False, repr=False)

    takes_any_size: ClassVar[bool] = False

    def expression(self, side: Side) -> str:
        """Returns the op's source or its truth, as they are within a graph."""
        return self.spec.impl.jax if side == "jax" else self.spec.impl.numpy

    def libraries(self, *texts: str) -> dict[str, Any]:
        """Returns the modules that the truth and these other expressions of the op name."""
        named = (scope.libraries(self.spec, text) for text in (self.expression("numpy"), *texts))
        return {name: module for libraries in named for name, module in libraries.items()}

    def faults(self) -> Iterator[str]:
        """Yields expressions on the op's inputs, which are true where it can't be judged within a graph."""
        if self.name not in KEEP_SPECIAL_VALUES:
            yield f"{HELPER}.has_special_values({', '.join(self.spec.inputs)})"
        for name, entry in self.spec.inputs.items():
            if entry.min is not None or entry.max is not None:
                ends = [-math.inf if entry.min is None else entry.min, math.inf if entry.max is None else entry.max]
                low, high = (f"({end})" if isinstance(end, str) else literal(end) for end in ends)
                yield f"{HELPER}.outside({name}, {low}, {high})"
        yield from self._where_undefined()

    def range_faults(self, result: str, dtype: DType) -> Iterator[str]:
        """Yields an expression that is true if a product of two floats like `result` might leave the dtype's range."""
        precision = dtypes.precision(dtype if dtypes.is_inexact(dtype) else dtypes.FLOAT32)
        least, most = (precision.smallest_subnormal**2, precision.max / 8) if precision.is_cramped else (1e-18, 1e12)
        tested = f"{HELPER}.finite({result})" if self.name in KEEP_SPECIAL_VALUES else result
        yield f"{HELPER}.strays({tested}, {least:.3g}, {most:.3g})"

    def _where_undefined(self) -> Iterator[str]:
        if self.spec.output.undefined:
            yield f"np.any(({self.spec.output.undefined}))"


@dataclass(frozen=True)
class Primitive(SpecOp):
    """A primitive of JAX with its parameters, as a model uses it.

    A model's values are not drawn, so they may be of any size and in any range.
    """

    spec: OpSpec = field(init=False, compare=False, repr=False)
    definition: str
    """The keys of the spec, as JSON."""
    result_shapes: tuple[str, ...]
    """The shape of each result. Along an axis that has a name there, the op can be judged block by block."""
    rounds: bool
    """Whether a result may have to be rounded. It need not where the op only moves or picks values."""
    widened: str | None = None
    """The truth within a graph, where floats are held in float64, if the spec's expression won't do for that."""

    takes_any_size: ClassVar[bool] = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "spec", _spec_of(self.name, self.definition))

    def expression(self, side: Side) -> str:
        return self.widened if self.widened and side == "numpy" else super().expression(side)

    def faults(self) -> Iterator[str]:
        return self._where_undefined()

    def range_faults(self, result: str, dtype: DType) -> Iterator[str]:
        return iter(())


@dataclass(frozen=True, kw_only=True)
class Collective(Primitive):
    """An op by which the devices of a `shard_map` exchange values. Its spec's arrays have a row for each device."""

    call: str
    """The source within the `shard_map`, where a device has only its own row."""
    groups: tuple[tuple[int, ...], ...]
    """The sets of devices that wait for each other."""

    def expression(self, side: Side) -> str:
        return self.call if side == "jax" else super().expression(side)


@lru_cache(maxsize=4096)
def _spec_of(name: str, definition: str) -> OpSpec:
    return catalog_like_spec(name, json.loads(definition))


def catalog_like_spec(name: str, data: Mapping[str, Any]) -> OpSpec:
    """Makes a spec that has no file. It imports whichever of the catalog's modules its expressions name."""
    texts = [text for key in ("impl", "output") for text in data.get(key, {}).values() if isinstance(text, str)]
    spec = unfiled_spec(name, {"imports": sorted(_named_in(" ".join(texts), _catalog_modules())), **data})
    return spec.model_copy(update={"search_path": files.catalog_folders()})


@cache
def _catalog_modules() -> tuple[str, ...]:
    return *_JAX_MODULES, *(path.stem for folder in files.catalog_folders() for path in folder.glob("*.py"))


def _named_in(code: str, modules: Sequence[str]) -> list[str]:
    """Returns those of the modules whose attributes some code reads."""
    dotted = set(re.findall(r"(?<![\w.])[\w.]+\.", code))
    return [module for module in modules if any(name.startswith(f"{module}.") for name in dotted)]
