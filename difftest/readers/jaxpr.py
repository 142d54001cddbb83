"""Traces a JAX function, and turns its jaxpr into a program. Nothing here compiles the function."""

import itertools
import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import jax
import numpy as np
from jax import lax

from difftest import dtypes
from difftest.backends.standalone.jax_internals import (
    UnknownJaxError,
    check_version,
    jaxprs,
    kernel_jaxprs,
    meshes,
    settings,
)
from difftest.dtypes import Array
from difftest.errors import JobError, UsageError
from difftest.program.mesh import Mesh
from difftest.program.ops import COND, CONTROL_FLOW, SCAN, WHILE
from difftest.program.program import Program, TensorType
from difftest.readers import changes, flax_modules, pallas
from difftest.readers.assembler import Assembler, Change, Model
from difftest.readers.forms import RULES, collectives
from difftest.readers.meshes import MeshReader
from difftest.readers.sources import OUR_CODE, is_a_library, is_the_users, place_of

Platform: TypeAlias = Callable[[], str]
"""Gives the name of the platform that the model will be compiled for. It is only asked if the model depends on it."""

_UNKNOWN = "(unknown)"
_JAX_CODE = f"{Path(jax.__file__).parent}/"

_IDENTITIES = frozenset(
    {
        *("copy", "device_put", "stop_gradient", "name", "optimization_barrier", "stage", "reshard"),
        *("sharding_constraint", "layout_constraint", "random_wrap", "random_unwrap", "random_clone"),
        *("relayout", "xla_metadata_value", "multiple_of", "max_contiguous"),
    }
)
"""The primitives that return their inputs. A random key is held as its words, so wrapping one changes nothing."""
_REDUCTIONS = ("reduce", "reduce_window")
"""The primitives that apply a function of their own."""
_CONTROL_FLOW = {op.name for op in CONTROL_FLOW}
_KEY_METHODS = {
    "random_seed": "seed",
    "random_split": "split",
    "random_fold_in": "fold_in",
    "random_bits": "random_bits",
}
_UNDERSTOOD = frozenset({*_CONTROL_FLOW, *_KEY_METHODS, "platform_index", "iota_2x32_shape", "empty", "empty2"})
"""The primitives that have no form, and are taken apart here."""


class _Caller(NamedTuple):
    """The equation whose jaxpr is being read, and what the reading of the whole model shares."""

    graph: Assembler
    platform: Platform
    changes: list[Change]
    meshes: MeshReader | None
    """None where values have no shardings of their own, as within a kernel or a reduction's function."""
    source: str = _UNKNOWN
    is_shared: bool = False
    """JAX traces a library's jitted function once, so its equations remember only the first of its callers."""
    grid: pallas.Grid | None = None
    """The grid of the kernel that is being read."""
    manual: Mesh | None = None
    """The manual axes of the `shard_map` that is being read."""


def capture(function: Callable[..., Any], args: Sequence[Any], platform: Platform = lambda: "cpu") -> Model:
    """Returns the function as applied to `args`, whose arrays it holds.

    Raises what tracing the function raises, and JobError if this JAX's jaxprs can't be read.
    """
    try:
        check_version(jax.__version__)
        with settings.in_this_thread(settings.NEUTRAL):
            return _captured(*flax_modules.made_pure(function, args), platform)
    except UnknownJaxError as error:
        raise JobError(f"the model can't be read: {error}") from None


def _captured(function: Callable[..., Any], args: Sequence[Any], platform: Platform) -> Model:
    leaves, tree = jax.tree_util.tree_flatten(tuple(args))
    # A Python number is as likely to be a size or a flag as a value, so it stays what it is.
    arrays = {place: leaf for place, leaf in enumerate(leaves) if isinstance(leaf, jax.Array | np.ndarray | np.generic)}

    def flat(*traced: Any) -> Any:
        filled = dict(enumerate(leaves)) | dict(zip(arrays, traced, strict=True))
        return function(*jax.tree_util.tree_unflatten(tree, filled.values()))

    closed = jax.make_jaxpr(flat)(*arrays.values())
    graph, found = Assembler(), list[Change]()
    caller = _Caller(graph, platform, found, reader := MeshReader(graph, found))
    pairs = zip(arrays.values(), closed.in_avals, strict=True)
    inputs = [_placed(_given(graph, array, aval), array, "the model's arguments", caller) for array, aval in pairs]
    return reader.finished(graph.model(inputs, _inline(closed, inputs, caller)))


def _placed(name: str, array: Any, source: str, caller: _Caller) -> str:
    """Gives an operand the sharding that its array has."""
    is_placed = caller.meshes and isinstance(array, jax.Array) and name in caller.graph.operands
    return caller.meshes.stated(name, array.sharding, source, is_new=True) if caller.meshes and is_placed else name


def _is_key(aval: Any) -> bool:
    return bool(jax.numpy.issubdtype(aval.dtype, jax.dtypes.prng_key))


def _type_of(aval: Any) -> TensorType:
    if type(aval).__name__ != "ShapedArray":
        raise UsageError(f"the model has a value of the type {aval}. Only arrays can be traced, not tokens or refs.")
    aval = jax.eval_shape(jax.random.key_data, aval) if _is_key(aval) else aval
    return TensorType(np.dtype(aval.dtype), tuple(aval.shape))


def _given(graph: Assembler, array: Any, aval: Any, *, is_literal: bool = False) -> str:
    """Adds an array to the graph. A scalar literal is written into the program, where a compiler can fold it."""
    kind = _type_of(aval)
    given = np.asarray(jax.random.key_data(array) if _is_key(aval) else array, kind.dtype)
    is_constant = is_literal and not kind.shape and kind.dtype.name in dtypes.NAMES
    return graph.add_constant(given) if is_constant else graph.add_operand(kind, given)


def _inline(closed: Any, inputs: Sequence[str], caller: _Caller) -> list[str]:
    """Adds a jaxpr's equations to the graph, and returns its outputs."""
    (jaxpr, constants), graph = jaxprs.opened(closed), caller.graph
    names = dict(zip(jaxpr.invars, inputs, strict=True))
    for var, array in zip(jaxpr.constvars, constants, strict=True):
        names[var] = _placed(_given(graph, array, var.aval, is_literal=True), array, "the model's constants", caller)

    def read(atom: Any) -> str:
        return _given(graph, atom.val, atom.aval, is_literal=True) if jaxprs.is_literal(atom) else names[atom]

    # Any other equation with no outputs only prints or asserts.
    for eqn in (eqn for eqn in jaxpr.eqns if eqn.outvars or any(map(kernel_jaxprs.is_ref, eqn.invars))):
        names.update(zip(eqn.outvars, _add_sharded(eqn, jaxpr, list(map(read, eqn.invars)), caller), strict=True))
    return list(map(read, jaxpr.outvars))


def _add_sharded(eqn: Any, parent: Any, inputs: list[str], outer: _Caller) -> Sequence[str]:
    """Adds an equation, with the shardings that it asks for and those that the types of its results have."""
    source = outer.source if outer.is_shared else _source_of(eqn, outer)
    caller, reader, (before, after) = outer._replace(source=source), outer.meshes, meshes.asked_for(eqn)
    if reader is None:
        return _add(eqn, parent, inputs, caller)
    inputs = [reader.stated(*pair, source, is_new=False) for pair in zip(inputs, before, strict=True)]
    earlier, results = len(caller.graph.nodes), []
    for name, var, sharding in zip(_add(eqn, parent, inputs, caller), eqn.outvars, after, strict=True):
        added = caller.graph.nodes[earlier:]
        is_new = bool(added) and name in added[-1].values and name not in results
        name = reader.stated(name, sharding, source, is_new=is_new)
        is_stated = meshes.spans_devices(sharding)
        results.append(name if is_stated else reader.typed(name, var.aval, source, is_new=is_new))
    return results


def _add(eqn: Any, parent: Any, inputs: list[str], caller: _Caller) -> Sequence[str]:
    name, source, graph = eqn.primitive.name, caller.source, caller.graph
    caller.changes.extend(changes.of_equation(eqn, source))
    given, results = [graph.types[each] for each in inputs], [_type_of(var.aval) for var in eqn.outvars]
    is_idle = name == "convert_element_type" and given[0].dtype == results[0].dtype
    if name in _IDENTITIES or is_idle or meshes.is_a_cast(eqn):
        return inputs
    if name == "shard_map" and caller.meshes and not caller.manual:
        mapped = caller.meshes.add_shard_map(eqn, inputs, results, source, partial(_body_on_each_device, caller))
        if mapped is not None:
            return mapped
    if name in collectives.NAMES and caller.manual:
        # An older JAX applies one equation to all the leaves of a tree.
        operands, params, run = [[each] for each in inputs] or [[]], jaxprs.parameters(eqn), partial(_run, eqn, parent)
        pairs = zip(operands, results, strict=True)
        return [graph.add_op(name, params, own, [kind], source, run, over=caller.manual)[0] for own, kind in pairs]
    if caller.grid and name in kernel_jaxprs.GRID_QUERIES:
        return [getattr(caller.grid, name)[kernel_jaxprs.axis_of(eqn)]]
    if caller.grid and name in kernel_jaxprs.LOADS + kernel_jaxprs.STORES:
        return pallas.add_access(
            eqn, inputs, graph, source, lambda function, *given: _expanded(function, given, caller)[0]
        )
    if name == "pallas_call":
        try:
            return pallas.add_kernel(eqn, inputs, results, graph, source, partial(_inline_in_kernel, caller))
        except kernel_jaxprs.UnreadableKernelError as error:
            name = f"{name} (it uses {error})"
    if results and all(kind.dtype == jax.dtypes.float0 for kind in results):  # The tangent of an integer holds nothing.
        return [graph.add_operand(kind, np.zeros(kind.shape, kind.dtype)) for kind in results]
    if jaxprs.is_call(eqn):
        called, arguments = jaxprs.call_of(eqn, inputs)
        is_shared = caller.is_shared or (name in ("jit", "pjit") and is_a_library(jaxprs.file_of(called)))
        return _inline(called, arguments, caller._replace(is_shared=is_shared))
    # Any other primitive has no reference, and is run by JAX itself.
    params = jaxprs.parameters(eqn) if name in RULES or name in _UNDERSTOOD else {}
    if name == "platform_index":
        if (branch := jaxprs.branch_for(platform := caller.platform(), params["platforms"])) is None:
            raise UsageError(
                f"{source}: platform_dependent has no default branch, and none for the platform {platform!r}."
            )
        return [_given(graph, branch, eqn.outvars[0].aval, is_literal=True)]
    if name in _CONTROL_FLOW:
        return _add_control_flow(name, params, inputs, results, caller)
    if expansion := _expansion(eqn, params):
        # The random bits depend on a setting, which the model may have changed for this equation alone.
        with jaxprs.as_it_was_traced(eqn):
            return _expanded(expansion, inputs, caller)
    functions = [_function(params["jaxpr"], caller)] if name in _REDUCTIONS else []
    return graph.add_op(name, params, inputs, results, source, partial(_run, eqn, parent), functions)


def _expanded(function: Callable[..., Any], inputs: Sequence[str], caller: _Caller) -> list[str]:
    """Adds the primitives of a function in the place of the caller's equation."""
    given = (caller.graph.types[name] for name in inputs)
    closed = jax.make_jaxpr(function)(*(jax.core.ShapedArray(kind.shape, kind.dtype) for kind in given))
    return _inline(closed, inputs, caller._replace(is_shared=True, meshes=None))


def _inline_in_kernel(caller: _Caller, closed: Any, inputs: Sequence[str], grid: pallas.Grid) -> list[str]:
    return _inline(closed, inputs, caller._replace(grid=grid, meshes=None))


def _body_on_each_device(caller: _Caller, closed: Any, manual: Mesh) -> Program:
    blocks = [_type_of(var.aval) for var in jaxprs.opened(closed)[0].invars]
    return caller.graph.body(blocks, lambda operands: _inline(closed, operands, caller._replace(manual=manual)))


def _add_control_flow(
    name: str, params: dict[str, Any], inputs: list[str], results: list[TensorType], caller: _Caller
) -> Sequence[str]:
    graph = caller.graph

    def body(closed: Any, shared: list[str]) -> Program:
        """Reads a body, which uses the values that are the same in every turn by their own names."""
        own = [_type_of(var.aval) for var in jaxprs.opened(closed)[0].invars[len(shared) :]]
        return graph.body(own, lambda operands: _inline(closed, [*shared, *operands], caller))

    if name == "cond":
        if inputs[0] in graph.constants:
            return _inline(params["branches"][int(graph.constants[inputs[0]].array)], inputs[1:], caller)
        branches = [body(branch, inputs[1:]) for branch in params["branches"]]
        return graph.add_control_flow(COND, inputs[:1], results, branches, caller.source)
    if name == "while":
        first, second = params["cond_nconsts"], params["cond_nconsts"] + params["body_nconsts"]
        bodies = [body(params["cond_jaxpr"], inputs[:first]), body(params["body_jaxpr"], inputs[first:second])]
        return graph.add_control_flow(WHILE, inputs[second:], results, bodies, caller.source)
    fixed, attrs = params["num_consts"], {key: params[key] for key in ("length", "reverse", "unroll")}
    turn = body(params["jaxpr"], inputs[:fixed])
    return graph.add_control_flow(
        SCAN, inputs[fixed:], results, [turn], caller.source, carried=params["num_carry"], **attrs
    )


def _function(closed: Any, caller: _Caller) -> Model:
    """Reads the function of a reduction. It has names of its own, so that equal reductions make equal programs."""
    graph = Assembler("pkr")
    operands = [graph.add_operand(_type_of(var.aval)) for var in jaxprs.opened(closed)[0].invars]
    return graph.model(operands, _inline(closed, operands, caller._replace(graph=graph, meshes=None)))


def _expansion(eqn: Any, params: dict[str, Any]) -> Callable[..., Any] | None:
    """Returns a function of plainer primitives that an equation stands for, with each random key as its words."""
    name, out = eqn.primitive.name, eqn.outvars[0].aval
    keys = [atom.aval for atom in (*eqn.invars, *eqn.outvars) if _is_key(atom.aval)]
    if name == "iota_2x32_shape":
        return lambda: (lax.full(out.shape, 0, out.dtype), lax.iota(out.dtype, out.size).reshape(out.shape))
    if name in ("empty", "empty2"):
        return lambda: lax.full(_type_of(out).shape, 0, _type_of(out).dtype)
    if name == "broadcast_to":
        return lambda x: jax.numpy.broadcast_to(x, out.shape)
    if kernel_jaxprs.is_an_exact_reciprocal(eqn):
        return lambda x: 1 / x
    if name == "mul" and any(atom.aval.dtype != out.dtype for atom in eqn.invars):
        return lambda x, y: x.astype(out.dtype) * y.astype(out.dtype)
    if name in _KEY_METHODS and (name != "random_bits" or params["num_streams"] == 1):
        options = [params[key] for key in ("bit_width", "shape") if key in params]
        return partial(_key_method, eqn, jaxprs.generator_of(keys[0]), options)
    if keys and name not in _CONTROL_FLOW and _is_key(out):
        # Moving keys about moves each of their words alike.
        axes = [-1 if _is_key(atom.aval) else None for atom in eqn.invars]
        return jax.vmap(lambda *words: jaxprs.applied(eqn, words), axes, -1)
    return None


def _key_method(eqn: Any, generator: Any, options: list[Any], *arrays: Any) -> Any:
    """Applies a method of a random generator, which takes one key, to each of an array of keys."""
    batch = np.broadcast_shapes(*(atom.aval.shape for atom in eqn.invars))
    flat = []
    for array, atom in zip(arrays, eqn.invars, strict=True):
        words = array.shape[atom.aval.ndim :]
        flat.append(jax.numpy.broadcast_to(array, batch + words).reshape(math.prod(batch), *words))
    method = getattr(generator, _KEY_METHODS[eqn.primitive.name])
    result = jax.vmap(lambda *each: method(*each, *options))(*flat)
    return result.reshape(batch + result.shape[1:])


def _run(eqn: Any, parent: Any, *arrays: Any) -> list[Array]:
    with settings.in_this_thread(settings.NEUTRAL):
        arguments = {
            atom: jax.random.wrap_key_data(array, impl=jaxprs.generator_of(atom.aval)) if _is_key(atom.aval) else array
            for atom, array in zip(eqn.invars, arrays, strict=True)
            if not jaxprs.is_literal(atom)
        }
        outputs = jaxprs.run_alone(eqn, parent, arguments)
        return [np.asarray(jax.random.key_data(array) if _is_key(array) else array) for array in outputs]


def _source_of(eqn: Any, caller: _Caller) -> str:
    """Returns the innermost line of the user's own code. A traceback may end where the equation's jaxpr begins."""
    frames = list(itertools.takewhile(lambda frame: not frame[0].startswith(OUR_CODE), jaxprs.frames_of(eqn)))
    chosen = [(file, line) for file, line in frames if is_the_users(file)]
    if not chosen and caller.source == _UNKNOWN:  # The model itself comes from a library.
        chosen = [(file, line) for file, line in frames if not file.startswith(_JAX_CODE)]
    return place_of(*chosen[0]) if chosen else caller.source
