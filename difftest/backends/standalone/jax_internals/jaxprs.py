"""Reads jaxprs: their equations, the parameters of those, and the context in which each was traced."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import jax

from . import UnknownJaxError, support_for

CUSTOM_PARTITIONING = "custom_partitioning"
_CALLS = {
    **dict.fromkeys(["jit", "pjit", "remat2", "checkpoint", "composite", "compute_on", "xla_metadata_call"], "jaxpr"),
    **dict.fromkeys(["call", "closed_call", "eval_jaxpr", "custom_jvp_call", "custom_vjp_call"], "call_jaxpr"),
    **dict.fromkeys(["custom_vmap_call", "custom_partitioning"], "call"),
    "custom_vjp_call_jaxpr": "fun_jaxpr",
}
"""The primitives that only call a jaxpr, each with the parameter that holds it."""

_WINDOW = "window_dimensions window_strides padding"
_DILATED_WINDOW = f"{_WINDOW} base_dilation window_dilation"
_INDEXING = "dimension_numbers indices_are_sorted unique_indices mode"
_TABLE = {
    "all_gather": "all_gather_dimension axis_name axis_index_groups tiled | axis_size",
    "all_gather_invariant all_gather_reduced": "all_gather_dimension axis_name tiled | axis_size",
    "all_to_all": "split_axis concat_axis axis_name axis_index_groups | tiled",
    "axis_index": "axis_name",
    "argmax argmin": "axes | index_dtype",
    "bitcast_convert_type convert_element_type": "| new_dtype weak_type",
    "broadcast_in_dim": "broadcast_dimensions | shape",
    "concatenate": "dimension",
    "cond": "branches branches_platforms | linear",
    "conj": "| input_dtype",
    "conv_general_dilated": "window_strides padding lhs_dilation rhs_dilation dimension_numbers feature_group_count "
    "batch_group_count precision | preferred_element_type",
    "cumlogsumexp cummax cummin cumprod cumsum": "axis reverse",
    "custom_linear_solve": "const_lengths jaxprs",
    "dot_general": "dimension_numbers precision | preferred_element_type",
    "dynamic_slice": "| slice_sizes",
    "eigh": "lower sort_eigenvalues subset_by_index algorithm",
    "empty empty2 iota_2x32_shape": "| dtype shape memory_space",
    "fft": "fft_type fft_lengths",
    "gather": f"{_INDEXING} slice_sizes fill_value",
    "integer_pow": "y",
    "iota": "dimension | dtype shape",
    "mul": "| out_dtype",
    "pad": "padding_config",
    "platform_index": "platforms",
    "polynomial": "unroll",
    "ppermute": "axis_name perm",
    "psum psum2 psum_invariant unreduced_psum pmax pmin": "axes axis_index_groups",
    "qr": "full_matrices pivoting | use_magma",
    "ragged_dot_general": "ragged_dot_dimension_numbers precision group_offset | preferred_element_type",
    "random_bits": "bit_width shape num_streams",
    "random_seed": "| impl",
    "random_split": "shape",
    "reduce": "jaxpr dimensions | computation",
    "reduce_and reduce_max reduce_min reduce_or reduce_prod reduce_sum reduce_xor": "axes",
    "reduce_precision": "exponent_bits mantissa_bits",
    "reduce_scatter unreduced_reduce_scatter": "axis_name scatter_dimension axis_index_groups tiled | axis_size",
    "reduce_window": f"jaxpr {_DILATED_WINDOW} | consts",
    "reduce_window_max reduce_window_min reduce_window_sum": _DILATED_WINDOW,
    "reshape": "dimensions | new_sizes",
    "rev squeeze": "dimensions",
    "round": "rounding_method",
    "scan": "jaxpr length reverse unroll num_consts num_carry | linear _split_transpose",
    "scatter scatter-add scatter-max scatter-min scatter-mul scatter-sub": f"{_INDEXING} update_jaxpr | update_consts",
    "select_and_gather_add": f"select_prim {_DILATED_WINDOW}",
    "select_and_scatter_add": f"select_prim {_WINDOW}",
    "shard_map": "jaxpr mesh in_specs out_specs manual_axes | check_vma check_rep rewrite",
    "slice": "start_indices limit_indices strides",
    "sort": "dimension is_stable num_keys",
    "split": "axis sizes",
    "stack unstack": "axis",
    "svd": "full_matrices compute_uv subset_by_index algorithm",
    "tile": "reps",
    "top_k": "k axis is_stable",
    "transpose": "permutation",
    "triangular_solve": "left_side lower transpose_a conjugate_a unit_diagonal",
    "tridiagonal_solve": "perturb_singular | m n ldb t",
    "while": "cond_jaxpr cond_nconsts body_jaxpr body_nconsts",
    # The calls. Each also has the parameter that holds its jaxpr.
    "composite": "name | attributes version",
    "compute_on": "| compute_type out_memory_spaces is_async compiler_options_json",
    "custom_jvp_call custom_vjp_call custom_vjp_call_jaxpr": "| num_consts symbolic_zeros jvp_jaxpr_fun "
    "jvp_jaxpr_thunk fwd_jaxpr_thunk bwd out_trees",
    "custom_partitioning": "| partition propagate_user_sharding infer_sharding_from_operands decode_shardings "
    "sharding_rule in_tree out_tree static_args",
    "custom_vmap_call": "| rule in_tree out_tree",
    "jit pjit": "compiler_options_kvs | name inline keep_unused donated_invars in_shardings out_shardings in_layouts "
    "out_layouts ctx_mesh resource_env",
    "remat2 checkpoint": "| prevent_cse differentiated policy",
    "xla_metadata_call": "| xla_metadata ad_metadata",
}
"""The parameters of each primitive that has any. Those before the bar are read. Those after it are known to say
nothing of the values that the types of the results don't say."""
_PARAMETERS = {
    primitive: (text.partition("|")[0].split(), text.partition("|")[2].split())
    for primitives, text in _TABLE.items()
    for primitive in primitives.split()
}
_SHARDINGS = ("sharding", "out_sharding", "out_type")
"""Any primitive may have these. They say again what the types of its results say."""
_WHEN_ABSENT: dict[str, dict[str, Any]] = {
    **{name: {"axis_index_groups": None} for name in ("psum_invariant", "unreduced_psum", "unreduced_reduce_scatter")},
    "cond": {"branches_platforms": None},
    "eigh": {"algorithm": None},
    "pjit": {"compiler_options_kvs": ()},
    "polynomial": {"unroll": None},
    "qr": {"pivoting": False},
    "random_bits": {"num_streams": 1},
    "svd": {"algorithm": None},
    "top_k": {"axis": -1, "is_stable": True},
    "tridiagonal_solve": {"perturb_singular": False},
}
"""What JAX does where an equation lacks a parameter, as those of the versions before it do."""
_DTYPE_PARAMETERS = ("new_dtype", "dtype", "preferred_element_type", "out_dtype")
_LAYOUT_PARAMETERS = ("in_layouts", "out_layouts", "layout")


def _unreadable(equation: Any, cause: str) -> UnknownJaxError:
    return UnknownJaxError(f"the primitive {equation.primitive.name} {cause}. {support_for(jax.__version__)}")


def parameters(equation: Any) -> dict[str, Any]:
    """Returns the parameters that say what an equation computes, under the same names on every version.

    Raises UnknownJaxError if one is missing, or if there is another that is not known to be harmless.
    """
    name = equation.primitive.name
    given = {"accuracy": None, **_WHEN_ABSENT.get(name, {}), **equation.params}
    if name == "scan" and "ft_in" in given and "ft_out" in given:
        constants, carry, _ = given.pop("ft_in").unpack()
        del given["ft_out"]
        given.update(num_consts=len(constants), num_carry=len(carry))
    if name == "platform_index" and given.pop("has_default", False):
        given["platforms"] = (*given["platforms"], None)
    if name == "shard_map":
        _name_the_specs(given)
    if name == "composite" and "call_jaxpr" in given:
        given["jaxpr"] = given.pop("call_jaxpr")
    read, harmless = _PARAMETERS.get(name, ((), ()))
    read = ["accuracy", *read, *([_CALLS[name]] if name in _CALLS else [])]
    for key in sorted(given.keys() - {*read, *harmless, *_SHARDINGS}):
        raise _unreadable(equation, f"has a parameter {key!r} that difftest doesn't know")
    for key in sorted(set(read) - given.keys()):
        raise _unreadable(equation, f"lacks the parameter {key!r}, which difftest reads")
    return {key: given[key] for key in read}


def _name_the_specs(given: dict[str, Any]) -> None:
    """Gives the parameters of a `shard_map` one form."""
    if "newly_manual_axes" in given:
        given["manual_axes"] = given.pop("newly_manual_axes")
    if "auto" in given:
        given["manual_axes"] = set(given["mesh"].axis_names) - given.pop("auto")
    for side in (side for side in ("in", "out") if f"{side}_names" in given):
        by_axis = given.pop(f"{side}_names")
        given[f"{side}_specs"] = [list(map(names.get, range(1 + max(names, default=-1)))) for names in by_axis]


def is_call(equation: Any) -> bool:
    """Whether an equation's results are those of a jaxpr that it holds."""
    return equation.primitive.name in _CALLS or equation.primitive.name in ("custom_linear_solve", "call_hi_primitive")


def call_of(equation: Any, operands: Sequence[Any]) -> tuple[Any, list[Any]]:
    """Returns the jaxpr that a call runs, and those of the operands that it is given. Raises UnknownJaxError."""
    if equation.primitive.name == "call_hi_primitive":  # JAX lowers it by tracing the function that it stands for.
        expansion = partial(equation.primitive.to_lojax, **equation.params)
        return jax.make_jaxpr(expansion)(*(atom.aval for atom in equation.invars)), list(operands)
    params = parameters(equation)
    if equation.primitive.name in _CALLS:
        return params[_CALLS[equation.primitive.name]], list(operands)
    matvec, vecmat, solve, _ = lengths = params["const_lengths"]
    return params["jaxprs"].solve, [*operands[matvec + vecmat :][:solve], *operands[sum(lengths) :]]


def branch_for(platform: str, branches: Sequence[Sequence[str] | None]) -> int | None:
    """Returns the number of the branch of a `platform_dependent` that names a platform, or else of the default."""
    return next((number for number, names in enumerate(branches) if names is None or platform in names), None)


def opened(jaxpr: Any) -> tuple[Any, Sequence[Any]]:
    """Returns a jaxpr, closed or not, as an open one and the values of its `constvars`."""
    return getattr(jaxpr, "jaxpr", jaxpr), getattr(jaxpr, "consts", ())


def is_literal(atom: Any) -> bool:
    return hasattr(atom, "val")


def stated(equation: Any) -> list[Any]:
    """Returns the values of all of an equation's parameters, known or not, with each tuple replaced by its items."""
    values = equation.params.values()
    return [item for value in values for item in (value if isinstance(value, (tuple, list)) else [value])]


def jaxprs_in(equation: Any) -> list[Any]:
    return [item for item in stated(equation) if hasattr(opened(item)[0], "eqns")]


def equations_in(*jaxprs: Any) -> Iterator[Any]:
    """Yields the equations of some jaxprs, and those of every jaxpr within them."""
    for jaxpr in jaxprs:
        for equation in opened(jaxpr)[0].eqns:
            yield equation
            yield from equations_in(*jaxprs_in(equation))


def precision_of(equation: Any) -> str | None:
    """Returns the precision that a product or a convolution asks for, in words, and None for any other equation."""
    return str(equation.params["precision"]) if "precision" in equation.params else None


def applied(equation: Any, operands: Sequence[Any], **changed: Any) -> list[Any]:
    """Applies an equation's primitive to other operands."""
    outputs = equation.primitive.bind(*operands, **{**equation.params, **changed})
    return list(outputs) if equation.primitive.multiple_results else [outputs]


def dtypes_named(equation: Any) -> dict[str, Any]:
    """Returns the parameters that name the dtype of a result."""
    return {key: equation.params[key] for key in _DTYPE_PARAMETERS if key in equation.params}


def asks_for_a_layout(equation: Any) -> bool:
    placements = (item for item in stated(equation) if hasattr(item, "sharding"))
    # An abstract array has a sharding and a layout too, and asks for neither.
    formats = (item for item in placements if not hasattr(item, "shape"))
    has_a_format = any(getattr(item, "layout", None) is not None for item in formats)
    return has_a_format or bool(jax.tree_util.tree_leaves([equation.params.get(key) for key in _LAYOUT_PARAMETERS]))


def has_xla_metadata(equation: Any) -> bool:
    return equation.primitive.name.startswith("xla_metadata") or bool(getattr(equation.ctx, "xla_metadata", None))


def is_computed_elsewhere(equation: Any) -> bool:
    """Whether `compute_on` applies to an equation. It was a part of the context before it became a primitive."""
    return equation.primitive.name == "compute_on" or bool(getattr(equation.ctx, "compute_type", None))


def as_it_was_traced(equation: Any) -> Any:
    """Returns a context manager that puts in force the settings that JAX keeps for each equation."""
    return equation.ctx.manager


def generator_of(key: Any) -> Any:
    """Returns the random generator of an array of keys, abstract or not."""
    return key.dtype._impl


def words_of(key: Any) -> Any:
    return jax.random.key_data(key)


def file_of(jaxpr: Any) -> str:
    """Returns the file and the line of the function that a jaxpr was traced from, or "" if JAX doesn't say."""
    return str(getattr(opened(jaxpr)[0].debug_info, "func_src_info", "")).partition(" at ")[2]


def frames_of(equation: Any) -> list[tuple[str, int]]:
    """Returns the file and the line of each call that was under way when an equation was traced, the latest first."""
    traceback = equation.source_info.traceback
    return [(frame.file_name, frame.line_num) for frame in traceback.frames] if traceback else []


def run_alone(equation: Any, parent: Any, arguments: dict[Any, Any]) -> list[Any]:
    """Runs one equation of a jaxpr in this process. `arguments` has the value of each variable that it reads."""
    from jax.extend import core

    if equation.primitive.name == "pallas_call" and jax.devices()[0].platform == "cpu":
        equation = equation.replace(params={**equation.params, "interpret": equation.params["interpret"] or True})
    parts = {"invars": list(arguments), "eqns": [equation], "outvars": equation.outvars, "effects": equation.effects}
    return list(core.jaxpr_as_fun(core.ClosedJaxpr(parent.replace(constvars=[], **parts), []))(*arguments.values()))
