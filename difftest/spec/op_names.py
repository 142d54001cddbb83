"""The names that the same op has in the catalog, in JAX and in StableHLO."""

_PRIMITIVES_NAMED_ALIKE = """
    abs acos acosh asin asinh atan atan2 atanh bessel_i0e bessel_i1e cbrt ceil clz complex conj cos cosh digamma erf
    erf_inv erfc exp exp2 expm1 floor igamma igamma_grad_a igammac imag is_finite lgamma log log1p mulhi neg
    population_count real rem rsqrt shift_left shift_right_arithmetic shift_right_logical sign sin sinh sqrt square tan
    tanh zeta add
"""
CATALOG_OPS = {name: name for name in _PRIMITIVES_NAMED_ALIKE.split()} | {
    "add_any": "add",
    "sub": "subtract",
    "mul": "multiply",
    "div": "divide",
    "max": "maximum",
    "min": "minimum",
    "eq": "equal",
    "ne": "not_equal",
    "lt": "less",
    "le": "less_equal",
    "gt": "greater",
    "ge": "greater_equal",
    "logistic": "sigmoid",
    "not": "invert",
    "and": "bitwise_and",
    "or": "bitwise_or",
    "xor": "bitwise_xor",
    "regularized_incomplete_beta": "betainc",
}
"""The catalog's op for each primitive that has one with the same inputs."""
NEAREST_OPS = CATALOG_OPS | {
    "conv_general_dilated": "conv_general",
    "convert_element_type": "cast",
    "gather": "gather_windows",
    "rev": "reverse",
    "round": "round_away",
    "scatter-add": "scatter_add",
}
"""The op that is little more than the primitive, where their names differ. Its inputs may be others."""
LAX_NAMES = {"add_any": "add", "regularized_incomplete_beta": "betainc"} | {
    name: f"bitwise_{name}" for name in ("not", "and", "or", "xor")
}
"""The function in jax.lax for each primitive whose name it lacks."""

_STABLEHLO_NAMED_ALIKE = """
    abs acos acosh asin asinh atan atan2 atanh bessel_i1e cbrt ceil clamp complex conj cosh digamma erf erf_inv erfc
    floor imag is_finite lgamma log logistic polygamma real rsqrt shift_left shift_right_arithmetic shift_right_logical
    sign sinh sqrt square tan tanh zeta select mulhi
"""
_STABLEHLO_RENAMED = {
    "subtract": "sub",
    "divide": "div",
    "remainder": "rem",
    "power": "pow",
    "negate": "neg",
    "exponential": "exp",
    "exponential_minus_one": "expm1",
    "log_plus_one": "log1p",
    "sine": "sin",
    "cosine": "cos",
    "popcnt": "population_count",
    "count_leading_zeros": "clz",
    "next_after": "nextafter",
    "not": "bitwise_not",
}
_STABLEHLO_MONOIDS = {"add": "add", "multiply": "mul", "maximum": "max", "minimum": "min"} | {
    name: f"bitwise_{name}" for name in ("and", "or", "xor")
}
STABLEHLO_FUNCTIONS = {name: name for name in _STABLEHLO_NAMED_ALIKE.split()} | _STABLEHLO_RENAMED | _STABLEHLO_MONOIDS
"""The function in jax.lax for each of StableHLO's ops that has only operands."""

SYNONYMS = {
    **{f"jnp.a{name}": f"jnp.arc{name}" for name in ("cos", "cosh", "sin", "sinh", "tan", "tan2", "tanh")},
    **{f"jnp.linalg.{name}": f"jnp.{name}" for name in ("cross", "matmul", "matrix_transpose", "outer", "tensordot")},
    **{f"jnp.linalg.{name}": f"jnp.{name}" for name in ("vecdot", "diagonal")},
    **{f"jax.scipy.linalg.{name}": f"jnp.linalg.{name}" for name in ("det", "inv")},
    **{f"jax.scipy.special.{name}": f"jax.nn.{name}" for name in ("softmax", "log_softmax")},
    **{f"jax.scipy.special.{name}": f"lax.{name}" for name in ("digamma", "erf", "erfc")},
    "jax.scipy.special.erfinv": "lax.erf_inv",
    "jax.scipy.special.expit": "jax.nn.sigmoid",
    "jax.scipy.special.gammaln": "lax.lgamma",
    "jax.scipy.special.i0e": "lax.bessel_i0e",
    "jax.scipy.special.i1e": "lax.bessel_i1e",
    "jax.nn.hard_swish": "jax.nn.hard_silu",
    "jax.nn.identity": "jnp.positive",
    "jax.nn.swish": "jax.nn.silu",
    "jax.nn.tanh": "jnp.tanh",
    "jnp.absolute": "jnp.abs",
    "jnp.amax": "jnp.max",
    "jnp.amin": "jnp.min",
    "jnp.around": "jnp.round",
    "jnp.bitwise_invert": "jnp.invert",
    "jnp.bitwise_not": "jnp.invert",
    "jnp.bitwise_left_shift": "jnp.left_shift",
    "jnp.bitwise_right_shift": "jnp.right_shift",
    "jnp.conjugate": "jnp.conj",
    "jnp.degrees": "jnp.rad2deg",
    "jnp.divide": "jnp.true_divide",
    "jnp.pow": "jnp.power",
    "jnp.radians": "jnp.deg2rad",
    "jnp.remainder": "jnp.mod",
}
"""For each function that only hands its arguments on, the function that a spec calls in its place."""

OTHER_NAMES = {
    "jax.nn.dot_product_attention": "attention",
    "lax.select": "select",
    "lax.pow": "pow",
    "lax.reduce": "reduce_variadic",
    "lax.convert_element_type": "cast",
    "lax.conv_general_dilated": "conv_general",
    "stablehlo.convert": "cast",
    "stablehlo.bitcast_convert": "bitcast",
    "stablehlo.compare": "less",
    "stablehlo.convolution": "conv_general",
    "stablehlo.reduce_window": "reduce_window_sum",
    "stablehlo.round_nearest_afz": "round_away",
    "stablehlo.round_nearest_even": "rint",
    "stablehlo.gather": "gather_windows",
    "stablehlo.while": "while_loop",
    "stablehlo.case": "switch",
    "stablehlo.if": "cond",
}
"""The catalog's op for each function or op of StableHLO that neither a name nor a call leads to."""
