"""The forms of the collectives.

Alone, a collective is checked on arrays that have a row for each device. Within a `shard_map` it is the plain call.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from difftest import dtypes
from difftest.program.mesh import Mesh
from difftest.readers.forms.form import Equation, Form, ints, labels, without


class CollectiveForm(NamedTuple):
    stacked: Form
    call: str
    """The expression within a `shard_map`."""
    groups: tuple[tuple[int, ...], ...]


class _Parts(NamedTuple):
    numpy: str
    """`{}` stands for the operand and the groups."""
    call: str
    """`{}` stands for the operand and the names of the mesh's axes."""
    fixed: tuple[int, ...] = ()
    """The axes of the operand whose size has to stay as it is."""
    added: int | None = None
    dropped: int | None = None
    sums: bool = False


def _reduce(ufunc: str, function: str, params: Mapping[str, Any]) -> _Parts:
    return _Parts(f"collecting.reduce(np.{ufunc}, {{}})", f"lax.{function}({{}})", sums=ufunc == "add")


def _gather(params: Mapping[str, Any]) -> _Parts:
    axis, is_tiled = int(params["all_gather_dimension"]), bool(params["tiled"])
    texts = f"collecting.gather({{}}, {axis}, {is_tiled})", f"lax.all_gather({{}}, axis={axis}, tiled={is_tiled})"
    return _Parts(*texts, fixed=(axis,)) if is_tiled else _Parts(*texts, added=axis)


def _scatter(params: Mapping[str, Any]) -> _Parts:
    axis, is_tiled = int(params["scatter_dimension"]), bool(params["tiled"])
    call = f"lax.psum_scatter({{}}, scatter_dimension={axis}, tiled={is_tiled})"
    numpy = f"collecting.scatter_sums({{}}, {axis}, {is_tiled})"
    return _Parts(numpy, call, (axis,), dropped=None if is_tiled else axis, sums=True)


def _exchange(params: Mapping[str, Any]) -> _Parts:
    # The primitive keeps the rank, even where the function was asked not to tile.
    split, concat = int(params["split_axis"]), int(params["concat_axis"])
    call = f"lax.all_to_all({{}}, split_axis={split}, concat_axis={concat}, tiled=True)"
    return _Parts(f"collecting.exchange({{}}, {split}, {concat})", call, (split, concat))


def _permute(params: Mapping[str, Any]) -> _Parts:
    pairs = ints(params["perm"])
    return _Parts(f"collecting.permute({{}}, {pairs})", f"lax.ppermute({{}}, {list(pairs)})")


_RULES: dict[str, Callable[[Mapping[str, Any]], _Parts]] = {
    **dict.fromkeys(["psum", "psum2", "psum_invariant", "unreduced_psum"], partial(_reduce, "add", "psum")),
    "pmax": partial(_reduce, "maximum", "pmax"),
    "pmin": partial(_reduce, "minimum", "pmin"),
    **dict.fromkeys(["all_gather", "all_gather_invariant", "all_gather_reduced"], _gather),
    **dict.fromkeys(["reduce_scatter", "unreduced_reduce_scatter"], _scatter),
    "all_to_all": _exchange,
    "ppermute": _permute,
}
NAMES = frozenset({*_RULES, "axis_index"})
_ONLY_WHEN_CHECKED = ("psum2", "psum_invariant")
"""`lax.psum` becomes one of these primitives in a `shard_map` that checks which values are replicated."""


def form_of(equation: Equation, mesh: Mesh) -> CollectiveForm | None:
    """`mesh` has the axes that the `shard_map` is manual in. Returns None for a collective over any other axis."""
    params, every = equation.params, tuple(mesh.sizes)
    given = params["axes" if "axes" in params else "axis_name"]
    axes = given if isinstance(given, tuple | list) else (given,)
    names = tuple(map(str, axes))
    is_typed = all(value.dtype.name in dtypes.NAMES for value in equation.outputs)
    if not names or not is_typed or any(isinstance(axis, int) for axis in axes) or not set(names) <= set(every):
        return None
    named = repr(names if len(names) > 1 else names[0])
    if equation.primitive == "axis_index":
        call, numpy = f"lax.axis_index({named})", f"np.array({mesh.indexes(names)}, dtype)"
        jax = f"shard_map(lambda: {call}[None], (), P({every}), check=False)()"
        alone = tuple((device,) for device in range(mesh.size))
        return CollectiveForm(Form({}, [(None,)], numpy, jax, "exact", rounds=False), call, alone)
    parts, groups = _RULES[equation.primitive](params), mesh.groups(names)
    call = parts.call.format(f"x, {named}")
    if (subsets := params.get("axis_index_groups")) is not None:
        groups = tuple(tuple(group[index] for index in subset) for group in groups for subset in subsets)
        call = f"{call[:-1]}, axis_index_groups={[list(subset) for subset in ints(subsets)]})"
    block = labels(len(equation.inputs[0].shape), parts.fixed)
    out = without(block, [] if parts.dropped is None else [parts.dropped])
    out = out if parts.added is None else (*out[: parts.added], None, *out[parts.added :])
    on_a_row, check = call.replace("(x, ", "(x[0], ", 1), equation.primitive in _ONLY_WHEN_CHECKED
    jax = f"shard_map(lambda x: {on_a_row}[None], P({every}), P({every}), check={check})(x)"
    rounds = parts.sums and dtypes.is_inexact(equation.outputs[0].dtype)
    numpy, tolerance = parts.numpy.format(f"x, {groups}"), "auto" if rounds else "exact"
    stacked = Form(
        {"x": (None, *block)}, [(None, *out)], numpy, jax, tolerance, {"accumulator": "dtype"}, rounds=rounds
    )
    return CollectiveForm(stacked, call, groups)
