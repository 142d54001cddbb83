"""Finds the catalog's op for the name of a JAX function, or for that of an op of StableHLO."""

import ast
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from difftest.spec import expressions
from difftest.spec.op_names import CATALOG_OPS, LAX_NAMES, OTHER_NAMES, STABLEHLO_FUNCTIONS, SYNONYMS
from difftest.spec.outlines import Outline

_USUAL_SPELLINGS = {
    r"(jax\.numpy|numpy|np)\.": "jnp.",
    r"jax\.lax\.": "lax.",
    r"(?=(nn|scipy|random|image|ops)\.)": "jax.",
    r"[cm]hlo\.": "stablehlo.",
}
_OF_LAX = {LAX_NAMES.get(primitive, primitive): op for primitive, op in CATALOG_OPS.items()}
_HOMES = ("jnp", "lax", "jax.nn", "jax.scipy.special", "jnp.linalg", "jnp.fft", "stablehlo")
"""Where a name that has no module is looked for."""
_OPERATORS: dict[object, str] = {
    **{ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "true_divide", ast.USub: "negative"},
    **{ast.BitAnd: "bitwise_and", ast.BitOr: "bitwise_or", ast.BitXor: "bitwise_xor", ast.Invert: "invert"},
    **{ast.Eq: "equal", ast.NotEq: "not_equal", ast.Lt: "less", ast.LtE: "less_equal", ast.Gt: "greater"},
    **{ast.GtE: "greater_equal", ast.MatMult: "matmul"},
}


def usual_spelling(name: str) -> str:
    for start, usual in _USUAL_SPELLINGS.items():
        name = re.sub(f"^{start}", usual, name)
    return name


def functions_in(spec: Outline) -> list[str]:
    """Returns the functions of JAX that a spec calls, the outermost first. A lone operator is a call too."""
    return _called_in(spec.jax)


@lru_cache(maxsize=4096)
def _called_in(expression: str) -> list[str]:
    tree = expressions.parse(expression).body
    if not any(isinstance(node, ast.Call | ast.Constant) for node in ast.walk(tree)):
        operators = [_OPERATORS[kind] for node in ast.walk(tree) if (kind := type(node)) in _OPERATORS]
        return [f"jnp.{name}" for name in operators] if len(operators) == 1 else []
    calls = (ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call))
    return list(dict.fromkeys(usual_spelling(text) for text in calls if re.fullmatch(r"(jax|jnp|lax)\.[\w.]+", text)))


def callers_by_function(specs: Sequence[Outline]) -> dict[str, list[Outline]]:
    """Returns the specs that call each function. The one that is most nearly about the function comes first."""
    ranked = defaultdict(list)
    for spec in specs:
        for depth, name in enumerate(functions_in(spec)):
            last = name.rpartition(".")[2]
            is_named = last in (spec.op, *spec.aliases) or OTHER_NAMES.get(name) == spec.op
            rank = not is_named, depth > 0, last not in spec.op, spec.inputs, len(spec.op), spec.op
            ranked[name].append((rank, spec))
    by_op = {spec.op: spec for spec in specs}
    # These ops call their function from a module of their own.
    through_a_module = {name: [by_op[op]] for name, op in OTHER_NAMES.items() if op in by_op}
    return through_a_module | {
        name: [spec for _, spec in sorted(pairs, key=lambda pair: pair[0])] for name, pairs in ranked.items()
    }


def ops_for(name: str, catalog: Sequence[Outline]) -> list[Outline]:
    """Returns the op that checks a function. A bare name may mean several, as `max` is both jnp's and lax's."""
    names = [usual_spelling(name)] if "." in name else [f"{home}.{name}" for home in _HOMES]
    by_name = {each: spec for spec in catalog for each in (*spec.aliases, spec.op)}
    callers = callers_by_function(catalog)
    return list({spec.op: spec for each in names if (spec := _op_for(each, by_name, callers))}.values())


def _op_for(name: str, by_name: dict[str, Outline], callers: dict[str, list[Outline]]) -> Outline | None:
    home, _, last = (name if name in callers else SYNONYMS.get(name, name)).rpartition(".")
    if home == "stablehlo" and name not in OTHER_NAMES:
        home, last = "lax", STABLEHLO_FUNCTIONS.get(last, last)
    if (function := f"{home}.{last}") in OTHER_NAMES:
        return by_name[OTHER_NAMES[function]]
    if home == "lax" and last in _OF_LAX:
        return by_name[_OF_LAX[last]]
    first = next(iter(callers.get(function, ())), None)
    # The function of the same name in jax.numpy does little more than call the primitive.
    is_indirect = first is None or functions_in(first)[0] != function
    return by_name[last] if home == "lax" and is_indirect and last in by_name else first
