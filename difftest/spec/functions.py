"""Finds the catalog's op for the name of a JAX function, or for that of an op of StableHLO."""

import ast
import re
from collections.abc import Sequence

from difftest.spec import expressions
from difftest.spec.model import OpSpec
from difftest.spec.op_names import CATALOG_OPS, LAX_NAMES, OTHER_NAMES, STABLEHLO_FUNCTIONS

_USUAL_SPELLINGS = {
    r"(jax\.numpy|numpy|np)\.": "jnp.",
    r"jax\.lax\.": "lax.",
    r"(?=(nn|scipy|random|image|ops)\.)": "jax.",
    r"[cm]hlo\.": "stablehlo.",
}
_OF_LAX = {LAX_NAMES.get(primitive, primitive): op for primitive, op in CATALOG_OPS.items()}
_HOMES = ("jnp", "lax", "jax.nn", "jax.scipy.special", "jnp.linalg", "jnp.fft", "stablehlo")
"""Where a name that has no module is looked for."""


def usual_spelling(name: str) -> str:
    for start, usual in _USUAL_SPELLINGS.items():
        name = re.sub(f"^{start}", usual, name)
    return name


def functions_in(spec: OpSpec) -> list[str]:
    """Returns the functions of JAX that a spec calls, the outermost first."""
    calls = (node for node in ast.walk(expressions.parse(spec.impl.jax)) if isinstance(node, ast.Call))
    names = (
        usual_spelling(text) for call in calls if re.fullmatch(r"(jax|jnp|lax)\.[\w.]+", text := ast.unparse(call.func))
    )
    return list(dict.fromkeys(names))


def ops_for(name: str, catalog: Sequence[OpSpec]) -> list[OpSpec]:
    """Returns the op that checks a function. A bare name may mean several, as `max` is both jnp's and lax's."""
    names = [usual_spelling(name)] if "." in name else [f"{home}.{name}" for home in _HOMES]
    return list({spec.op: spec for each in names if (spec := _op_for(each, catalog))}.values())


def _op_for(name: str, catalog: Sequence[OpSpec]) -> OpSpec | None:
    by_name = {each: spec for spec in catalog for each in (*spec.aliases, spec.op)}
    home, _, last = name.rpartition(".")
    if home == "stablehlo" and name not in OTHER_NAMES:
        home, last = "lax", STABLEHLO_FUNCTIONS.get(last, last)
    if (function := f"{home}.{last}") in OTHER_NAMES:
        return by_name[OTHER_NAMES[function]]
    if home == "lax" and last in _OF_LAX:
        return by_name[_OF_LAX[last]]
    namesake, callers = by_name.get(last), [spec for spec in catalog if function in functions_in(spec)]
    # An op of the same name may use an operator, or the function of another module that computes the same.
    if namesake and home in _HOMES and (namesake in callers or not any(_is_about(spec, function) for spec in callers)):
        return namesake

    def distance(spec: OpSpec) -> tuple[int, ...]:
        return not _is_about(spec, function), last not in spec.op, len(spec.inputs), len(spec.op)

    # A spec that only uses the function on its way does not check it.
    return min((spec for spec in callers if not all(distance(spec)[:2])), key=distance, default=None)


def _is_about(spec: OpSpec, function: str) -> bool:
    return functions_in(spec)[0] == function
